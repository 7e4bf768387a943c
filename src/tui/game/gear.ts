/** Wielding and wearing, from the pack or straight from the floor. */
import type { StepCommand } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { View } from "../../engine/view/view.js";
import { capitalise } from "../../narration/grammar.js";
import { theItem } from "../../narration/item-names.js";
import type { Choice } from "../kit/menu.js";
import { comparison } from "./comparing.js";
import type { GameScreen } from "./game-screen.js";
import { commandChoice, floorKey } from "./item-menus.js";
import { type Walk, walkChoice, walkTo, walksTo } from "./walks.js";

type Verb = "wield" | "wear";

export const GEAR_CLASSES: Readonly<Record<Verb, readonly ItemView["class"][]>> = {
  wield: ["weapon"],
  wear: ["armour", "ring", "amulet"],
};

export async function equip(screen: GameScreen, type: Verb): Promise<void> {
  const { view } = screen;
  const suits = (item: ItemView): boolean =>
    GEAR_CLASSES[type].includes(item.class) && !item.equipped && item.price === undefined;
  const atHand = [
    ...view.floor.filter(suits).map((item) => commandChoice(screen, item, { type: "pickup", item: item.id })),
    ...view.pack.filter(suits).map((item) => commandChoice(screen, item, { type, item: item.id })),
    ...(type === "wield" ? emptyHand(screen) : []),
  ];
  const walks = betterGearSeen(view, suits).map((walk, index) => ({
    ...walkChoice(screen, walk),
    cells: [comparison(screen, walk.item) ?? ""],
    key: floorKey(view.floor.length + index),
  }));
  if (atHand.length + walks.length === 0) return screen.say(`You have nothing to ${type}.`);

  const rows = [...atHand, ...walks];
  const start = atHand[0]?.key === "-" ? walks[0]?.value : undefined;
  const picked = await screen.choose<StepCommand | Walk>({ title: capitalise(type), rows, start });
  if (picked === null) return;
  if (!("type" in picked)) {
    if (await walkTo(screen, picked)) await equip(screen, type);
    return;
  }
  const wasThreatened = screen.threatened;
  const events = (await screen.perform(picked)) ?? [];
  const [taken] = events.flatMap((event) => (event.type === "picked-up" ? [event.item] : []));
  const isCalm = screen.goesOn && screen.threatened === wasThreatened;
  if (taken !== undefined && isCalm) await screen.perform({ type, item: taken.id });
}

/** Gear on this level that would add to damage or armour, and that nothing guards. The nearest come first. */
function betterGearSeen(view: View, suits: (item: ItemView) => boolean): Walk[] {
  const unwon = view.wagers().filter(({ begun, guards }) => !begun || guards.length > 0);
  const prizes = unwon.flatMap(({ prize }) => prize.map(({ item }) => item.id));
  const addsSomething = ({ id }: ItemView): boolean => {
    const { damage, armour } = view.withGear(id);
    return damage > view.player.damage || armour > view.player.armour;
  };
  return walksTo(
    view,
    ({ item, dropped }) => suits(item) && !prizes.includes(item.id) && !dropped && addsSomething(item),
  );
}

function emptyHand(screen: GameScreen): Choice<StepCommand>[] {
  const weapon = screen.view.pack.find((item) => item.equipped && item.class === "weapon");
  if (weapon === undefined) return [];
  const choice = commandChoice(screen, weapon, { type: "remove", item: weapon.id });
  return [{ ...choice, key: "-", text: "nothing", detail: [`Puts away ${theItem(weapon)}.`] }];
}
