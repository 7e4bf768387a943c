/**
 * The chance of winning, at once, from a few facts that the player knows. It is a logistic regression, whose weights
 * `npm run fit` writes to assets/chance.json.
 */
import TABLE from "../../../assets/chance.json" with { type: "json" };
import { meleeToll } from "../../advice/danger.js";
import { larderOf, reserves } from "../../advice/supplies.js";
import { BURDENS, HUNGER_STATES, STARVATION } from "../../content/hunger.js";
import type { SpeciesId } from "../../content/species.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";

export interface Facts {
  readonly species: SpeciesId;
  readonly eats: boolean;
  readonly canStarve: boolean;
  readonly depth: number;
  readonly level: number;
  readonly boons: number;
  readonly satiation: number;
  /** The satiation in the food that is carried. */
  readonly pack: number;
  /** Without any burden, since otherwise more food could seem to last for fewer turns. */
  readonly hungerRate: number;
  readonly hp: number;
  readonly maxHp: number;
  /** The share of the HP left that the enemies in sight are expected to take. */
  readonly danger: number;
}

export type Weights = Readonly<Record<string, number>>;

/** Meat rots, so it counts for half, and only up to what can be eaten in time. */
const MOST_MEAT = 2000;
/** Each measure of food is 0 at an ordinary supply, which is also its value for those who have no such need. */
const ORDINARY = { turns: 2000, food: 8000 } as const;
/** Past this, a fight is as lost as it can be. */
const MOST_DANGER = 2;

export function factsOf(situation: FoodSituation): Facts {
  const { species, depth, level, eater, canStarve, hungerParts, hungerRate, hp, maxHp } = situation;
  const larder = larderOf(situation);
  const meat = Math.max(0, reserves(situation) - larder);
  const burden = hungerParts.find(({ cause }) => Object.hasOwn(BURDENS, cause))?.amount ?? 0;
  return {
    species,
    eats: eater.feedsOn !== "nothing",
    canStarve,
    depth,
    level,
    boons: situation.boons.length,
    satiation: eater.satiation,
    pack: larder + Math.min(MOST_MEAT, meat / 2),
    hungerRate: Math.max(1, hungerRate - burden),
    hp,
    maxHp,
    danger: situation.threatDistance === null ? 0 : meleeToll(situation),
  };
}

/**
 * Each of these is the larger the better the position, and the fit keeps its weight above 0. So more food or health
 * never lowers the chance.
 */
export function meritsOf(facts: Facts): Record<string, number> {
  const { eats, canStarve, satiation, pack, hungerRate, hp, maxHp, danger } = facts;
  const food = Math.max(1, satiation + pack - STARVATION.dieUnder);
  const health = Math.max(1, hp) / Math.max(1, hp, maxHp);
  return {
    "turns of food (log)": canStarve ? Math.log(food / hungerRate / ORDINARY.turns) : 0,
    "food to spend (root)": eats ? Math.sqrt(food / ORDINARY.food) - 1 : 0,
    "not Starving": canStarve ? Math.min(0, satiation / HUNGER_STATES.starving.upTo - 1) : 0,
    "share of health (log)": Math.log(health),
    "safety from enemies in sight": -Math.min(MOST_DANGER, danger),
    "each boon": facts.boons,
    "each experience level": facts.level - 1,
  };
}

/** Every row of the table that bears on a position, with what its weight is multiplied by. */
export function termsOf(facts: Facts): Record<string, number> {
  return {
    base: 1,
    "each level down": facts.depth - 1,
    [facts.species]: 1,
    [`depth ${facts.depth}`]: 1,
    ...meritsOf(facts),
  };
}

export function chanceOf(facts: Facts, weights: Weights = TABLE.weights): number {
  const terms = Object.entries(termsOf(facts));
  const logOdds = terms.reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0);
  return 1 / (1 + Math.exp(-logOdds));
}

/** The widest gap between the chance given and the share won, in games that the table was not fitted to. */
export const MARGIN: number = TABLE.margin;
/** What the careful bot has bought, on average, for each level that it has left behind. */
export const BOONS_A_LEVEL: number = TABLE.boonsALevel;

/** Fine enough to rank small mistakes, and short enough to print. */
export function rounded(chance: number): number {
  return Number(chance.toPrecision(4));
}
