/**
 * The judge of the food at hand. counsel.ts widens it, and is what the hint, the menus and the review ask.
 * Its best move is also the whole diet of the bot `routine`, which is a baseline, so that must not change.
 */
import { STARVATION } from "../../content/hunger.js";
import type { Command } from "../../engine/commands/command.js";
import { probability } from "../../engine/dice.js";
import { expectedGain, isHungry, isSafe } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import { appraiseBlood, bottlingOf } from "./blood.js";
import { burdenToll, shedding } from "./burden.js";
import { reserves } from "./costs.js";
import {
  type Appraisal,
  type Judgement,
  LEAST_MISTAKE,
  type Mistake,
  type Move,
  type Option,
  advise,
  dissuade,
} from "./judgement.js";
import { appraiseMeat } from "./meat.js";
import {
  RELIEF,
  appraiseFountain,
  appraiseHarvest,
  appraisePrayer,
  appraiseProvision,
  appraisePurchase,
} from "./provisions.js";
import {
  isAboutToFaint,
  isMeatMeal,
  isPressed,
  isWithinReach,
  meatDisplaced,
  overflow,
  servingWorth,
  turnsToEat,
} from "./worth.js";

/** Meat at least this likely to go down well is a mistake to leave. Passing up a longer chance is not. */
const SAFE_ENOUGH = 0.9;
/** What a Starving player would give to be spared one turn of an enemy's free blows. */
export const FREE_BLOW_PRICE = 400;

export function judge(situation: FoodSituation): Judgement {
  const appraisals = appraiseAll(situation).sort(byMerit);
  const best = bestMove(situation, appraisals);
  const options = appraisals.map((appraisal) => toOption(situation, appraisal, best));
  return { best, options, neglect: neglectOf(situation, best) };
}

/** The option that a command takes, if it is a food choice. Items must be named by handle, as in a step. */
export function optionTaken({ options }: Judgement, command: Command): Option | undefined {
  const handleOf = (step: Command): unknown => ("item" in step ? step.item : undefined);
  return options.find(
    (option) => option.command.type === command.type && handleOf(option.command) === handleOf(command),
  );
}

function appraiseAll(situation: FoodSituation): Appraisal[] {
  const appraisals = situation.meals.map((meal) => withEnemyNear(situation, appraise(situation, meal)));
  const desperate =
    isAboutToFaint(situation) && !appraisals.some(({ sound, meal }) => sound && feedsNow(meal));
  return desperate ? appraisals.map(asLastResort) : appraisals;
}

export function appraise(situation: FoodSituation, meal: Meal): Appraisal {
  if (meal.command.type === "pray") return appraisePrayer(situation, meal);
  if (!isWithinReach(meal)) return dissuade(meal, "refused");
  if (situation.eater.feedsOn === "blood") return appraiseBlood(situation, meal);
  if (isMeatMeal(meal)) return appraiseMeat(situation, meal);
  switch (meal.command.type) {
    case "harvest":
      return appraiseHarvest(situation, meal);
    case "buy":
      return appraisePurchase(situation, meal);
    case "drink":
      return appraiseFountain(situation, meal);
    default:
      return appraiseProvision(situation, meal);
  }
}

export function feedsNow({ command, refusal, servingRefusal }: Meal): boolean {
  return command.type !== "buy" && refusal === null && servingRefusal === null;
}

export function freeBlowsFor(meal: Meal, threatDistance: number): number {
  return Math.max(0, turnsToEat(meal) - Math.max(1, threatDistance - 1));
}

/** Only starvation is reason to eat under an enemy's eye, and then each turn past its arrival has a price. */
function withEnemyNear(situation: FoodSituation, appraisal: Appraisal): Appraisal {
  const { threatDistance } = situation;
  const { meal, sound, worth } = appraisal;
  if (threatDistance === null || !sound) return appraisal;
  const freeBlows = freeBlowsFor(meal, threatDistance);
  const interrupted = meal.preparation >= threatDistance;
  if (!isPressed(situation) || !feedsNow(meal) || interrupted) {
    return dissuade(meal, "enemy-near", -freeBlows * FREE_BLOW_PRICE);
  }
  // A crumb that leaves the player Starving would only give the enemy a turn.
  const relief = Math.min(RELIEF, expectedGain(meal.odds)) - RELIEF;
  return advise(meal, "quickest", Math.min(worth, 2 * RELIEF) + relief - freeBlows * FREE_BLOW_PRICE);
}

/** On the brink of fainting, any chance of food beats none, whatever the gods or the stomach say. */
function asLastResort(appraisal: Appraisal): Appraisal {
  const { meal, reason } = appraisal;
  const gain = expectedGain(meal.odds);
  const hopeless = !feedsNow(meal) || gain === 0 || reason === "enemy-near" || reason === "rots-first";
  return hopeless ? appraisal : advise(meal, "last-resort", gain);
}

function byMerit(one: Appraisal, other: Appraisal): number {
  const spoilsIn = ({ meal }: Appraisal): number => meal.item?.decaysIn ?? Number.MAX_SAFE_INTEGER;
  return (
    Number(other.sound) - Number(one.sound) ||
    Number(one.meal.refusal !== null) - Number(other.meal.refusal !== null) ||
    other.worth - one.worth ||
    spoilsIn(one) - spoilsIn(other)
  );
}

function bestMove(situation: FoodSituation, appraisals: readonly Appraisal[]): Move {
  const [first] = appraisals;
  const moves: (Move | null)[] = [first?.sound === true ? toMove(first) : null];
  if (situation.threatDistance === null) {
    moves.push(...situation.meals.map((meal) => bottlingOf(situation, meal)));
    if (moves[0] === null || !isPressed(situation)) moves.push(shedding(situation));
  }
  const [best] = moves.filter((move) => move !== null).sort((one, other) => other.worth - one.worth);
  return best ?? waiting(situation, appraisals);
}

export function toMove({ meal, reason, worth }: Appraisal): Move {
  return { command: meal.command, reason, meal, item: meal.item, worth: Math.round(worth) };
}

/** Reasons for leaving a meal that are also the best account of why to eat nothing yet, most telling first. */
const TELLING = [
  "unripe",
  "not-hungry-yet",
  "thirst-is-cheap",
  "rots-first",
  "bad-odds",
  "forbidden",
  "zin-provides",
] as const;

function waiting(situation: FoodSituation, appraisals: readonly Appraisal[]): Move {
  const wait = { command: null, meal: null, item: null, worth: 0 };
  const { eater, threatDistance, canStarve } = situation;
  if (eater.feedsOn === "nothing") return { ...wait, reason: "no-hunger" };
  if (threatDistance !== null) return { ...wait, reason: "fight-first" };
  for (const reason of TELLING) {
    const meal = appraisals.find((appraisal) => appraisal.reason === reason)?.meal;
    if (meal !== undefined) return { ...wait, reason, meal, item: meal.item };
  }
  if (!isHungry(eater.satiation)) return { ...wait, reason: "well-fed" };
  return { ...wait, reason: canStarve && reserves(situation) === 0 ? "no-food" : "hunt" };
}

function toOption(situation: FoodSituation, appraisal: Appraisal, best: Move): Option {
  const { meal } = appraisal;
  const isBest = meal.command === best.command;
  const mistake =
    isBest || meal.refusal !== null
      ? null
      : (mistakeOf(situation, appraisal) ?? slowMeal(situation, meal, best));
  const regret = isBest ? 0 : Math.round(mistake?.cost ?? Math.max(0, best.worth - appraisal.worth));
  return {
    meal,
    reason: appraisal.reason,
    sound: appraisal.sound,
    command: meal.command,
    item: meal.item,
    worth: Math.round(appraisal.worth),
    regret,
    mistake,
  };
}

function mistakeOf(situation: FoodSituation, { meal, reason, sound }: Appraisal): Mistake | null {
  // Cutting, picking and buying put nothing in the mouth.
  if (!["eat", "quaff", "drink", "drain"].includes(meal.command.type) || reason === "last-resort")
    return null;
  const hurried = situation.threatDistance !== null && isPressed(situation);
  const displaced = hurried ? 0 : meatDisplaced(situation, meal);
  const worth = servingWorth(situation, meal);
  const keeps = !isMeatMeal(meal) && meal.item !== null;

  const charges: Mistake[] = [];
  if (keeps) charges.push({ kind: "ration-before-chunk", cost: displaced });
  if (keeps && !sound) charges.push({ kind: "overate", cost: overflow(situation, meal.odds.gain) });
  if (!isSafe(meal.odds) && meal.odds.hazard !== null) {
    charges.push({
      kind: "needless-gamble",
      cost: isMeatMeal(meal) ? Math.max(0, displaced) - worth : -worth,
    });
  }
  const [worst] = charges.sort((one, other) => other.cost - one.cost);
  return worst !== undefined && worst.cost >= LEAST_MISTAKE
    ? { ...worst, cost: Math.round(worst.cost) }
    : null;
}

/** A long meal under an enemy's blows, when a quick one would have done, is a gamble with one's life. */
function slowMeal({ threatDistance }: FoodSituation, meal: Meal, best: Move): Mistake | null {
  if (threatDistance === null || best.meal === null || meal.command.type !== "eat") return null;
  const blows = freeBlowsFor(meal, threatDistance) - freeBlowsFor(best.meal, threatDistance);
  return blows > 0 ? { kind: "needless-gamble", cost: blows * FREE_BLOW_PRICE } : null;
}

export function neglectOf(situation: FoodSituation, { command, reason, meal, worth }: Move): Mistake | null {
  if (command === null) return null;
  if (reason === "dead-weight") return { kind: "costly-burden", cost: burdenToll(situation) };
  if (meal === null) return null;
  if (isAboutToFaint(situation) && feedsNow(meal)) {
    // The nearer to death, the more of the meal's whole value is at stake.
    const { warnUnder, dieUnder } = STARVATION;
    const peril = Math.min(1, (warnUnder - situation.eater.satiation) / (warnUnder - dieUnder));
    return { kind: "starved-with-food", cost: Math.round(RELIEF + peril * expectedGain(meal.odds)) };
  }
  const safe = meal.odds.hazard === null || probability(meal.odds.safe) >= SAFE_ENOUGH;
  const spoils = meal.item?.decaysIn !== undefined && reason !== "needs-blood" && reason !== "starving";
  return spoils && safe && worth >= LEAST_MISTAKE ? { kind: "let-rot", cost: worth } : null;
}
