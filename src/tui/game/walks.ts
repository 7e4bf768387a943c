/** Walks that a menu offers, and what they cost. */
import { faint, ink } from "../../drawing/text.js";
import type { Command } from "../../engine/commands/command.js";
import type { Eater } from "../../engine/food/odds.js";
import type { KnownItem } from "../../engine/view/view.js";
import { counted } from "../../narration/grammar.js";
import { itemLine } from "../../narration/item-names.js";
import { briefRefusal, explainRefusal } from "../../narration/refusals.js";
import { itemColour } from "../../picture/frame-map.js";
import { canFeed } from "../../picture/worth.js";
import type { Choice } from "../kit/menu.js";
import type { GameScreen } from "./game-screen.js";

export interface Walk extends Pick<KnownItem, "place" | "x" | "y" | "item"> {
  readonly steps: number;
}

export function travelTo({ place, x, y }: Pick<KnownItem, "place" | "x" | "y">): Command {
  return { type: "travel", to: { place, at: { x, y } } };
}

/** A walk's length and, if numbers are shown, its price. */
export function walkCost({ view, numbers }: GameScreen, steps: number | null): string {
  if (steps === null) return briefRefusal("no-route");
  const food = view.hungerOver(steps);
  return numbers && food > 0 ? `${counted(steps, "turn")}, ${food} food` : counted(steps, "turn");
}

/** Tells whether the player got there with nothing more pressing to see to. */
export async function walkTo(screen: GameScreen, walk: Walk): Promise<boolean> {
  await screen.perform(travelTo(walk));
  const { place, player } = screen.view;
  const isThere = place === walk.place && player.x === walk.x && player.y === walk.y;
  return isThere && screen.goesOn && !screen.threatened;
}

export function walkChoice({ view }: GameScreen, eater: Eater, walk: Walk): Choice<Walk> {
  const { item, steps } = walk;
  const verdict = view.check(travelTo(walk));
  return {
    value: walk,
    text: [ink(itemColour(item), itemLine(item)), faint(`, ${counted(steps, "step")} away`)],
    disabled: !verdict.ok,
    detail: [
      ...(item.meat === undefined || canFeed(eater, item) ? [] : [ink("lightred", "It is no meal for you.")]),
      verdict.ok ? "Walks there first." : explainRefusal(verdict),
    ],
  };
}
