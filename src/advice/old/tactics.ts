/** The ways to win a fight, each with its price in food and in blood. The sums are rough, and so are the limits. */
import { ABILITIES } from "../../content/abilities.js";
import type { Effect } from "../../content/effects.js";
import { FOOD_COSTS, STARVATION } from "../../content/hunger.js";
import { SPELLS } from "../../content/spells.js";
import { damageToMonster } from "../../engine/combat/odds.js";
import { magicDamage } from "../../engine/magic/damage.js";
import type { Foe, FoodSituation, HungryPower } from "../../engine/view/food-situation.js";
import { judgeCost, judgeRage } from "./costs.js";

export interface Tactic {
  /** Null for hand to hand. */
  readonly power: HungryPower | null;
  /** The HP that the fight is expected to cost, as a share of the HP that is left. */
  readonly toll: number;
  readonly food: number;
}

/** A tactic with no greater toll than this will do, so nothing dearer is needed. */
export const SAFE_TOLL = 0.35;
/** From this toll up, a run of bad luck is death, and food no longer counts. */
export const DEADLY_TOLL = 0.7;
/** A rage doubles the blows, adds to each and to the player's HP, and leaves about this share of the toll. */
const TOLL_IN_A_RAGE = 0.3;

export function effectsOf({ command }: HungryPower): readonly Effect[] {
  return command.type === "cast" ? SPELLS[command.spell].effects : ABILITIES[command.ability].effects;
}

export function isRage(power: HungryPower): boolean {
  return effectsOf(power).some(({ kind }) => kind === "berserk");
}

export function isAttack(power: HungryPower): boolean {
  return effectsOf(power).some(({ kind }) => kind === "bolt" || kind === "burst");
}

export function meanFood({ food: [least, most] }: HungryPower): number {
  return Math.round((least + most) / 2);
}

/** Those who threaten the player, or else the nearest sleeper, as the one whom the player might attack. */
export function opponents({ foes = [] }: FoodSituation): readonly Foe[] {
  const threats = foes.filter(({ threat }) => threat);
  return threats.length > 0 ? threats : foes.slice(0, 1);
}

export function handToHand(situation: FoodSituation): Tactic {
  return fightWith(situation, null);
}

/** Every tactic that is open now and would not be the player's death by hunger. */
export function tacticsOf(situation: FoodSituation): Tactic[] {
  const melee = handToHand(situation);
  const tactics = [melee];
  for (const power of situation.powers ?? []) {
    if (power.refusal !== null || !isSurvivable(situation, power)) continue;
    if (isAttack(power)) tactics.push(fightWith(situation, power));
    if (isRage(power)) {
      tactics.push({ power, toll: melee.toll * TOLL_IN_A_RAGE, food: judgeRage(situation, power.food).cost });
    }
  }
  return tactics;
}

function isSurvivable(situation: FoodSituation, power: HungryPower): boolean {
  const { lowest } = isRage(power) ? judgeRage(situation, power.food) : judgeCost(situation, power.food);
  return !situation.canStarve || lowest >= STARVATION.dieUnder;
}

export function isAffordableTactic(situation: FoodSituation, { power }: Tactic): boolean {
  if (power === null || power.food[1] === 0) return true;
  if (isRage(power)) return judgeRage(situation, power.food).affordable;
  return judgeCost(situation, power.food).reason !== "faints";
}

/** The cheapest that will do. If none will, the safest that can be paid for, and in deadly danger the safest of all. */
export function bestTactic(situation: FoodSituation): Tactic {
  const all = tacticsOf(situation).sort((one, other) => one.toll - other.toll);
  const affordable = all.filter((tactic) => isAffordableTactic(situation, tactic));
  const enough = affordable.filter(({ toll }) => toll <= SAFE_TOLL);
  const [cheapest] = enough.sort((one, other) => one.food - other.food);
  const safeEnough = affordable.find(({ toll }) => toll < DEADLY_TOLL);
  return cheapest ?? safeEnough ?? all[0] ?? handToHand(situation);
}

/** Kills one after another, with the power for as long as it lasts. Each hits until it is dead. */
function fightWith(situation: FoodSituation, power: HungryPower | null): Tactic {
  // An ability leaves its user out of breath or of piety, so it is counted once.
  let uses = power === null ? 0 : (power.uses ?? 1);
  let turns = 0;
  let harm = 0;
  let food = 0;
  for (const [index, foe] of opponents(situation).entries()) {
    const blast = power === null ? 0 : meanBlast(situation, power, foe);
    const casts = blast === 0 ? 0 : Math.min(uses, Math.ceil(foe.hp / blast));
    const left = foe.hp - casts * blast;
    const blows = left <= 0 ? 0 : Math.max(1, left / foe.dealt);
    const approach = foe.distance - 1;
    turns += casts;
    if (blows > 0 && index === 0) turns = Math.max(turns, approach);
    turns += blows;
    uses -= casts;
    harm += foe.taken * Math.max(0, turns - approach);
    food += blows * FOOD_COSTS.melee + (power === null ? 0 : casts * meanFood(power));
  }
  return { power, toll: harm / Math.max(1, situation.hp), food: Math.round(food) };
}

function meanBlast({ level }: FoodSituation, power: HungryPower, { monster }: Foe): number {
  return effectsOf(power).reduce((sum, effect) => {
    if (effect.kind !== "bolt" && effect.kind !== "burst") return sum;
    const [least, most] = magicDamage(effect.damage, level);
    return sum + damageToMonster(monster, effect.element, Math.floor((least + most) / 2));
  }, 0);
}

/** The HP that the threats are expected to take while the player spends some turns on something else. */
export function harmWithin({ foes = [] }: FoodSituation, turns: number): number {
  return foes
    .filter(({ threat }) => threat)
    .reduce((sum, { taken, distance }) => sum + taken * Math.max(0, turns - (distance - 1)), 0);
}
