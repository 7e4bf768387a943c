/** What each boon is worth to a character. The figures are our estimates. */
import type { AbilityId } from "../content/abilities.js";
import { idsOf } from "../content/basics.js";
import { BOONS, type BoonId, GROWTH } from "../content/boons.js";
import { ITEMS } from "../content/items.js";
import { MUTATIONS, type MutationId, type MutationLevels } from "../content/mutations.js";
import { SPECIES } from "../content/species.js";
import type { TraitBonus } from "../content/traits.js";
import { nutritionFor } from "../engine/food/eater.js";
import { wantsChunks } from "../engine/food/odds.js";
import type { FoodAtHand } from "../engine/view/food-situation.js";
import { TURNS_A_LEVEL, levelsLeft } from "./supplies.js";
import { tollWith } from "./tactics.js";

/** A boon that takes this many per cent off every fight is worth the first price. Food is cheap to those who pay more. */
const FAIR_PER_CENT = 20;
/** The ending burns as much as this many levels. */
const LEVELS_AT_THE_COMB = 2;

/** The per cent that a point of each trait takes off a fight, for those that `tollWith` leaves out. */
const TRAITS: TraitBonus = {
  thorns: 5,
  sweep: 8,
  killHealing: 2.5,
  stepTime: -2,
  stealth: 0.05,
  magic: 2,
  intelligence: 2,
  resistPoison: 14,
  slowHealing: -5,
};

const ABILITIES: Readonly<Partial<Record<AbilityId, number>>> = {
  blink: 3,
  "spit-poison": 4,
  "breathe-fire": 18,
  "breathe-frost": 18,
  invisibility: 6,
  hellfire: 25,
  berserk: 18,
};

/** The satiation that a level of each mutation gains on every level that is left. */
function savingOf({ eater }: FoodAtHand, mutation: MutationId): number {
  switch (mutation) {
    case "fast-metabolism":
      return -TURNS_A_LEVEL;
    case "slow-metabolism":
      return TURNS_A_LEVEL;
    case "herbivorous":
      return -400;
    case "carnivorous":
      return -150 - 100 * eater.herbivorous;
    default:
      return 0;
  }
}

/** What a change of diet would add to the food that is in the pack, or take from it. */
function changeInLarder(
  { eater, meals }: FoodAtHand,
  { carnivorous = 0, herbivorous = 0 }: MutationLevels,
): number {
  if (carnivorous + herbivorous === 0) return 0;
  const changed = {
    ...eater,
    carnivorous: eater.carnivorous + carnivorous,
    herbivorous: eater.herbivorous + herbivorous,
  };
  return meals.reduce((sum, { item, odds, where }) => {
    const food = where === "pack" && item?.item ? ITEMS[item.item].food : undefined;
    if (item === null || food === undefined) return sum;
    return sum + (nutritionFor(changed, food) - odds.gain) * item.count;
  }, 0);
}

/** In satiation. It is under 0 if the catch outweighs the good. */
export function boonWorth(food: FoodAtHand, boon: BoonId): number {
  const { traits = {}, whileHungry = {}, whileFed = {}, mutations = {}, ability } = BOONS[boon];
  const perCentOf = (bonus: TraitBonus): number =>
    idsOf(bonus).reduce(
      (sum, id) => sum + (bonus[id] ?? 0) * (TRAITS[id] ?? 0),
      -100 * Math.log(tollWith(food, bonus)),
    );
  // Whoever can eat meat at any time is seldom Hungry.
  const hungryShare = wantsChunks(food.eater) ? 0.2 : 0.5;
  let perCent =
    (100 * GROWTH.hp) / food.maxHp + perCentOf(traits) + (ability ? (ABILITIES[ability] ?? 0) : 0);
  perCent += hungryShare * perCentOf(whileHungry) + (1 - hungryShare) * perCentOf(whileFed);
  let saving = mutations.carnivorous && !wantsChunks(food.eater) ? 700 : 0;
  for (const id of idsOf(mutations)) {
    const levels = mutations[id] ?? 0;
    perCent += levels * perCentOf(MUTATIONS[id].traits ?? {});
    saving += levels * savingOf(food, id);
  }
  return Math.round(
    (perCent / FAIR_PER_CENT) * SPECIES[food.species].boonPrice +
      changeInLarder(food, mutations) +
      saving * (levelsLeft(food) + LEVELS_AT_THE_COMB),
  );
}
