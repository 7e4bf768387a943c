/** Getting to a corpse, and cutting it up. */
import type { StepCommand } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { Eater } from "../../engine/food/odds.js";
import type { View } from "../../engine/view/view.js";
import { counted } from "../../narration/grammar.js";
import { isMeal } from "../../picture/worth.js";
import type { Choice } from "../kit/menu.js";
import type { GameScreen } from "./game-screen.js";
import { commandChoice, floorKey } from "./item-menus.js";
import { type Walk, walkChoice, walkTo, walksTo } from "./walks.js";

/** A longer walk to a corpse is a decision, and not a chore. */
const LONGEST_WALK = 12;

/** Meals before the rest, and clean meat before a gamble. */
function rank(eater: Eater, corpse: ItemView): number {
  if (!isMeal(eater, corpse)) return 2;
  return corpse.meat === "clean" || eater.ghoulish ? 0 : 1;
}

/** Those a short walk away: the best meat first, and of that the nearest. */
export function corpsesNearby(view: View): Walk[] {
  const eater = view.eater();
  return walksTo(view, ({ item }) => item.class === "corpse")
    .filter(({ steps }) => steps <= LONGEST_WALK)
    .sort((one, other) => rank(eater, one.item) - rank(eater, other.item));
}

/**
 * With no corpse at hand it walks to the best nearby. One corpse needs no menu, unless it is no meal and one
 * nearby is. A vampire bottles, and is asked before it wastes blood on butchery.
 */
export async function butcher(screen: GameScreen): Promise<void> {
  const { view } = screen;
  const eater = view.eater();
  const corpses = [...view.floor, ...view.pack]
    .filter((item) => item.class === "corpse")
    .sort((one, other) => rank(eater, one) - rank(eater, other));
  const [first] = corpses;
  const [nearby] = corpsesNearby(view);
  if (first === undefined) {
    if (nearby === undefined) screen.refuse("no-corpse");
    else if (await walkTo(screen, nearby)) await butcher(screen);
    return;
  }

  const vampire = eater.feedsOn === "blood";
  const better = nearby && !isMeal(eater, first) && isMeal(eater, nearby.item) ? [nearby] : [];
  const usual: StepCommand = { type: vampire ? "bottle" : "butcher", item: first.id };
  if (corpses.length + better.length === 1 && (!vampire || view.check(usual).ok)) {
    await screen.perform(usual);
    return;
  }
  const choices = [
    ...better.map((corpse) => walkChoice(screen, corpse)),
    ...corpses.flatMap((corpse) => cuts(screen, corpse, vampire)),
  ];
  const picked = await screen.choose<StepCommand | Walk>({
    title: vampire ? "Blood or meat" : "Butcher",
    rows: choices.map((choice, index) => ({ ...choice, key: floorKey(index) })),
  });
  if (picked === null) return;
  if ("type" in picked) await screen.perform(picked);
  else if (await walkTo(screen, picked)) await butcher(screen);
}

function cuts(screen: GameScreen, corpse: ItemView, vampire: boolean): Choice<StepCommand>[] {
  if (!vampire) return [commandChoice(screen, corpse, { type: "butcher", item: corpse.id })];
  const potions = screen.view.lazyFood().bottling.find((each) => each.corpse === corpse.id)?.potions;
  return (["bottle", "drain", "butcher"] as const).map((type) => {
    const note = type === "bottle" && potions !== undefined ? counted(potions, "potion") : undefined;
    return commandChoice(screen, corpse, { type, item: corpse.id }, { verb: type, note });
  });
}
