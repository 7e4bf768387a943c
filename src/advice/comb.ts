/** The ending: cutting the Comb out of its wax. */
import { COMB } from "../content/wagers.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { KnownItem, View } from "../engine/view/view.js";
import { restingUpTo } from "./resting.js";
import { walkTo } from "./route.js";
import { type Suggestion, suggest } from "./suggestion.js";

export function* takingTheComb(view: View, situation: FoodSituation, comb: KnownItem): Generator<Suggestion> {
  const isHere = comb.at === view.player.at;
  // The first cut rouses the Hive, so it waits for full health.
  if (isHere && comb.item.wax === COMB.wax) yield* restingUpTo(view, situation, 1);
  yield suggest("comb", isHere ? { type: "pickup", item: comb.item.id } : walkTo(comb), { kind: "cut-comb" });
}
