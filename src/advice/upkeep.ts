/** What to do between fights: curing, trying potions and learning spells. */
import { ITEMS } from "../content/items.js";
import type { ItemView } from "../engine/core/item-view.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { View } from "../engine/view/view.js";
import { allPowers, isCaster } from "./powers.js";
import { type Suggestion, suggest } from "./suggestion.js";
import { mean } from "./tactics.js";

/** The share of HP with which an unknown potion, which may be poison, is safe to try. */
const FIT_TO_TRY = 0.65;

/** A cure for poison that could kill, or failing that, healing. */
export function curing(view: View, situation: FoodSituation): Suggestion[] {
  const { hp, statuses } = view.player;
  if ((statuses.poisoned ?? 0) < hp) return [];
  const powers = allPowers(view, situation);
  const cures = powers.filter(({ effects }) =>
    effects.some((effect) => effect.kind === "end" && effect.statuses.includes("poisoned")),
  );
  const heals = powers.filter(({ effects }) => effects.some(({ kind }) => kind === "heal"));
  return [...cures, ...heals].map(({ id, command, food }) =>
    suggest("upkeep", command, { kind: "cure", power: id, food: mean(food) }),
  );
}

export function* tendingSelf(view: View): Generator<Suggestion> {
  for (const item of view.pack) {
    if (item.class === "potion" && isWorthDrinking(view, item))
      yield suggest("upkeep", { type: "quaff", item: item.id }, { kind: "try-out", item });
  }
  const hasBook = view.pack.some(({ item }) => item !== null && ITEMS[item].spells !== undefined);
  for (const { spell, known, refusal } of hasBook && isCaster(view) ? view.spells() : []) {
    if (!known && refusal === null)
      yield suggest("upkeep", { type: "memorise", spell }, { kind: "learn", power: spell, food: 0 });
  }
}

/** One of a pair is worth drinking, to know the other when it matters. */
function isWorthDrinking({ player }: View, { item, count, looks = "" }: ItemView): boolean {
  if (item !== null) return item === "potion-of-experience";
  // Porridge shows by its looks, and is a meal like any other. Blood and water show too, and are no use to try.
  if (looks.startsWith("gluggy")) return player.hungerState === "starving" && player.canStarve;
  return count > 1 && !/^(red|lumpy|clear)/.test(looks) && player.hp > player.maxHp * FIT_TO_TRY;
}
