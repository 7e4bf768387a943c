/** The second use of meat: thrown to a beast, or left behind so that it draws none. */
import { CHUNK } from "../../content/meat.js";
import type { StepCommand } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { probability } from "../../engine/dice.js";
import { isSafe } from "../../engine/food/odds.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import type { MonsterView, View } from "../../engine/view/view.js";
import { itemName, theItem } from "../../narration/item-names.js";
import { theMonster } from "../../narration/names.js";
import { appetiteFor, isGoodMeat } from "./worth.js";

export interface Baiting {
  readonly command: StepCommand;
  readonly item: ItemView;
  /** Null for meat that is only being left. */
  readonly beast: MonsterView | null;
}

/** A fight that is expected to cost this share of the HP that is left is worth a meal to thin out. */
const DESPERATE_TOLL = 0.8;

/** The carried chunks that will spoil before there is room for them, or that are no food to this player at all. */
export function spareChunks(situation: FoodSituation): { item: ItemView; count: number }[] {
  const chunks = situation.meals
    .filter(({ item, where }) => where === "pack" && item?.class === "chunk")
    .sort(
      (one, other) =>
        probability(other.odds.safe) - probability(one.odds.safe) ||
        (one.item?.decaysIn ?? 0) - (other.item?.decaysIn ?? 0),
    );
  let eaten = 0;
  return chunks.flatMap((meal) => {
    const appetite = isGoodMeat(situation, meal) ? appetiteFor(situation, meal, eaten * CHUNK.nutrition) : 0;
    // A doubtful chunk may come back up, and a ghoul needs meat for its flesh whatever its stomach says.
    const extra =
      (appetite > 0 && !isSafe(meal.odds) ? 1 : 0) + (situation.eater.ghoulish ? situation.rot : 0);
    const wanted = Math.min(meal.servings.mean, appetite + extra);
    eaten += wanted;
    const count = meal.servings.mean - wanted;
    return meal.item !== null && count > 0 ? [{ item: meal.item, count }] : [];
  });
}

/** Spare meat goes to any beast that is coming. A meal goes to one only when the fight looks lost. */
export function bestBait(view: View, situation: FoodSituation): Baiting | null {
  const threats = view.monsters.filter(({ threat }) => threat);
  if (!threats.some(({ hungry }) => hungry)) return null;
  const desperate = view.duel(threats).toll >= view.player.hp * DESPERATE_TOLL;
  const offers = desperate
    ? view.pack.filter((item) => item.class === "chunk")
    : spareChunks(situation).map(({ item }) => item);
  for (const item of offers) {
    const drawn = view.baitFor(item.id).map(({ monster }) => monster);
    const beast = threats.find(({ id }) => drawn.includes(id));
    if (beast === undefined) continue;
    return { command: { type: "throw", item: item.id, target: { dx: beast.dx, dy: beast.dy } }, item, beast };
  }
  return null;
}

/** Spare meat only draws predators, unless there is a smokehouse to take it to. */
export function lightening(view: View, situation: FoodSituation): Baiting | null {
  const [spare] = spareChunks(situation);
  if (spare === undefined || situation.threatDistance !== null) return null;
  const hasUse =
    spare.item.meat === "clean" && view.landmarks().some(({ feature }) => feature === "smokehouse");
  const hasCompanion = view.monsters.some(({ fedFor }) => fedFor !== undefined);
  if (hasUse && !hasCompanion) return null;
  return {
    command: { type: "drop", item: spare.item.id, count: spare.count },
    item: spare.item,
    beast: null,
  };
}

export function explainBait({ item, beast }: Baiting): string {
  if (beast === null) return `Leave ${theItem(item)} that you will not eat: the smell draws predators.`;
  return `Throw ${itemName({ ...item, count: 1 })} to ${theMonster(beast.monster)}: it will stop to eat, and can be stabbed as it does.`;
}
