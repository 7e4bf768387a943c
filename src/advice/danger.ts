/** The risk of a fight, and its price. Harm is priced in satiation, so that it can be weighed against food. */
import type { Foe, FoodAtHand, FoodSituation } from "../engine/view/food-situation.js";

/** What a life is worth in satiation. A risk of one in a hundred is run for a hundredth of it. */
export const LIFE = 25_000;

/** A toll is the HP that a fight is expected to cost, as a share of those left. Up to this one, it is safe. */
export const SAFE_TOLL = 0.35;
/** From this toll up, a run of bad luck is death. */
export const DEADLY_TOLL = 0.7;

/** The turns of rest that it takes to heal all one's HP, less those that walking on would have taken anyway. */
const TURNS_RESTED = 150;

/** Even at a toll of 1, one in five at DEADLY_TOLL, and one in seventy at SAFE_TOLL. */
export function deathChance(toll: number): number {
  return 1 - 1 / (1 + toll ** 4);
}

/** The risk of dying of some wounds. Whoever lives pays the food to heal them too, and whatever else was `spent`. */
export function priceOfHarm(food: FoodAtHand, harm: number, hp = food.hp, spent = 0): number {
  const healing = (Math.min(harm, hp) / food.maxHp) * TURNS_RESTED * Math.max(1, food.hungerRate);
  const dies = deathChance(harm / Math.max(1, hp));
  return dies * LIFE + (1 - dies) * (healing + spent);
}

/** Those who threaten the player, in the order of killing them, or else the one whom the player might attack. */
export function opponents({ foes }: FoodSituation): readonly Foe[] {
  const threats = foes.filter(({ threat }) => threat).sort(firstToKill);
  return threats.length > 0 ? threats : foes.slice(0, 1);
}

export function firstToKill(one: Pick<Foe, "distance" | "hp">, other: Pick<Foe, "distance" | "hp">): number {
  return one.distance - other.distance || one.hp - other.hp;
}

/** An attack that can be repeated: its damage to each foe, and how many times. */
export interface Barrage {
  damageTo(foe: Foe): number;
  readonly uses: number;
}

export interface FightSum {
  readonly harm: number;
  readonly turns: number;
  /** How much of the barrage is spent. */
  readonly uses: number;
}

/** Kills one foe after another, after `delay` turns spent on something else. Each hits until it is dead. */
export function sumUp(foes: readonly Foe[], delay = 0, barrage?: Barrage): FightSum {
  let turns = delay;
  let harm = 0;
  let uses = 0;
  for (const foe of foes) {
    const damage = barrage?.damageTo(foe) ?? 0;
    const shots = barrage && damage > 0 ? Math.min(barrage.uses - uses, Math.ceil(foe.hp / damage)) : 0;
    const left = foe.hp - shots * damage;
    const approach = foe.distance - 1;
    uses += shots;
    turns += shots;
    if (left > 0) turns = Math.max(turns, approach) + Math.max(1, left / foe.dealt);
    // The last blow is the player's, so half of the last turn is spared.
    harm += foe.taken * Math.max(0, turns - approach - 0.5);
  }
  return { harm, turns, uses };
}

/** The toll of fighting hand to hand. */
export function meleeToll(situation: FoodSituation): number {
  return sumUp(opponents(situation)).harm / Math.max(1, situation.hp);
}

/** The HP that the threats are expected to take while the player spends some turns on something else. */
export function harmWithin({ foes }: FoodSituation, turns: number): number {
  return foes
    .filter(({ threat }) => threat)
    .reduce((sum, { taken, distance }) => sum + taken * Math.max(0, turns - (distance - 1)), 0);
}
