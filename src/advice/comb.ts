/** The ending. Cutting the Comb free costs food on every turn, and calls the swarm in waves. */
import { FEEDING } from "../content/habits.js";
import { HUNGER_STATES, STARVATION } from "../content/hunger.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { KnownItem, View } from "../engine/view/view.js";
import { feedsNow, overflow, servingWorth } from "./appetite.js";
import { SAFE_TOLL, harmWithin } from "./danger.js";
import { throwBait } from "./escaping.js";
import { restingUpTo } from "./resting.js";
import { walkTo } from "./route.js";
import { type Suggestion, suggest } from "./suggestion.js";
import { reserves } from "./supplies.js";

/** The share of HP with which to go on cutting, while there is food to rest on. */
const FIT_TO_CUT = 0.85;
/** The cuts that come between two chances to eat, and the turns that a wave takes to fight. */
const STRETCH = { cuts: 12, turns: 30 };

function costOfCutting(view: View, cuts: number): number {
  return cuts * (view.cutCost() + view.player.hungerRate);
}

/** What the stomach and the pack would still hold once the Comb was free. */
export function spareAtTheEnd(view: View, situation: FoodSituation, { item }: KnownItem): number {
  if (!situation.canStarve) return Infinity;
  return (
    situation.eater.satiation +
    reserves(situation) -
    costOfCutting(view, item.wax ?? 0) -
    STARVATION.faintUnder
  );
}

export function* takingTheComb(view: View, situation: FoodSituation, comb: KnownItem): Generator<Suggestion> {
  if (comb.at !== view.player.at) return yield suggest("comb", walkTo(comb), { kind: "cut-comb" });
  const { eater, hungerRate, meals } = situation;
  // Only the cutting calls a wave, so the time to eat and to rest is before each stretch of it.
  const stretch =
    costOfCutting(view, Math.min(STRETCH.cuts, comb.item.wax ?? 0)) + STRETCH.turns * hungerRate;
  if (eater.satiation - stretch <= HUNGER_STATES.hungry.upTo) {
    yield* meals
      .filter((meal) => feedsNow(meal) && servingWorth(situation, meal) > overflow(situation, meal.odds.gain))
      .map((meal) => suggest("comb", meal.command, { kind: "to-cut", meal }));
  }
  if (spareAtTheEnd(view, situation, comb) > STRETCH.turns * hungerRate)
    yield* restingUpTo(view, situation, FIT_TO_CUT);
  yield suggest("comb", { type: "pickup", item: comb.item.id }, { kind: "cut-comb" });
}

/** Near the end, cutting on under the stings if they cannot kill in time, or else holding the swarm off with food. */
export function lastCuts(view: View, situation: FoodSituation): Suggestion[] {
  const comb = view.floor.find(({ item }) => item === "queens-comb");
  if (comb === undefined) return [];
  const cuts = comb.wax ?? 1;
  const starves =
    situation.canStarve && situation.eater.satiation - costOfCutting(view, cuts) < STARVATION.faintUnder;
  if (starves || cuts > FEEDING.turns) return [];
  if (harmWithin(situation, cuts - 1) < situation.hp * SAFE_TOLL)
    return [suggest("comb", { type: "pickup", item: comb.id }, { kind: "cut-comb" })];

  const bee = view.monsters.find(({ threat, doing }) => threat && doing !== "seeking-food");
  const item = view.pack.find(({ id }) =>
    view.baitFor(id).some(({ monster, turns }) => monster === bee?.id && turns >= cuts - 1),
  );
  return bee === undefined || item === undefined ? [] : [throwBait("comb", item, bee)];
}
