/** Menus whose rows are commands on items. */
import { type Text, clip, faint, ink } from "../../drawing/text.js";
import type { StepCommand } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { describeItem } from "../../narration/describe/things.js";
import { decayNote, itemLine } from "../../narration/item-names.js";
import { briefRefusal } from "../../narration/refusals.js";
import { itemColour } from "../../picture/frame-map.js";
import type { Key } from "../kit/keys.js";
import type { Choice, Menu } from "../kit/menu.js";
import { withTarget } from "./aiming.js";
import { comparison } from "./comparing.js";
import type { GameScreen } from "./game-screen.js";

const WIDEST_NAME = 48;

/** What lies on the floor is picked by digit, so that it never takes a letter from the pack. */
export function floorKey(index: number): Key | undefined {
  return index < 9 ? `${index + 1}` : undefined;
}

export function itemText(item: ItemView): Text {
  return clip(ink(itemColour(item), itemLine(item)), WIDEST_NAME);
}

export function aboutItem({ reader }: GameScreen, item: ItemView): Text[] {
  return [describeItem(item, reader).join(" ")];
}

export function decayText(screen: GameScreen, item: ItemView): string {
  return (screen.numbers ? decayNote(item) : null) ?? "";
}

/** Greyed, with the reason, if the command would be refused for anything but the want of a target. */
export function commandChoice(
  screen: GameScreen,
  item: ItemView,
  command: StepCommand,
  { verb, note }: { verb?: string; note?: string } = {},
): Choice<StepCommand> {
  const verdict = screen.view.check(command);
  const refusal = verdict.ok || verdict.reason === "no-target" ? null : verdict.reason;
  const remark = comparison(screen, item) ?? faint(note ?? decayText(screen, item));
  return {
    value: command,
    key: screen.letterOf(item) ?? floorKey(screen.view.floor.findIndex(({ id }) => id === item.id)),
    text: [verb === undefined ? "" : `${verb} `, itemText(item)],
    cells: [refusal === null ? remark : faint(briefRefusal(refusal))],
    disabled: refusal !== null,
    detail: aboutItem(screen, item),
  };
}

export async function chooseCommand(screen: GameScreen, menu: Menu<StepCommand>): Promise<void> {
  const command = await screen.choose(menu);
  if (command !== null) await carryOut(screen, command);
}

/** Asks for a target first, if the item takes one. */
export async function carryOut(screen: GameScreen, command: StepCommand): Promise<void> {
  const aimable = (command.type === "evoke" || command.type === "throw") && typeof command.item === "number";
  if (command.type === "fire") await withTarget(screen, command, "needed");
  else if (aimable) await withTarget(screen, command, screen.view.aiming(Number(command.item)));
  else await screen.perform(command);
}
