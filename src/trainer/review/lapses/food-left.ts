/**
 * Food that the judge would have taken, and that the player left. Safe meat within a step is `let-rot` as soon as
 * it spoils. Anything else is `passed-food`, and counts only if the player then went hungry for the want of it.
 */
import { type Errand, squaresKnown, yieldOf } from "../../../advice/errands.js";
import { LEAST_MISTAKE, type Reason } from "../../../advice/judgement.js";
import { subjectOf } from "../../../advice/wording.js";
import { appetiteFor, isMeatMeal, shelfLife } from "../../../advice/worth.js";
import { isHungry, wantsChunks } from "../../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../../engine/view/food-situation.js";
import { counted } from "../../../narration/grammar.js";
import { type Decision, followsAdvice } from "../decision.js";
import type { FoundMistake } from "../findings.js";
import type { PastStep } from "../history.js";
import { type Lapse, type Upshot, batchOf, ignoring, ledToFamine } from "./lapse.js";

interface Left {
  readonly mistake: FoundMistake;
  /** Infinity for food that keeps. */
  readonly spoilsAt: number;
}

/** Advice to walk somewhere. Only a later situation shows whether it was taken. */
interface Bearing {
  readonly decision: Decision;
  readonly errand: Errand;
  readonly meal: Meal;
}

/** Advice that is about the stomach, the gods or the pack, and loses no food if it is ignored. */
const LOSES_NOTHING: readonly Reason[] = [
  "gods-table",
  "needs-blood",
  "opens-rage",
  "last-resort",
  "quickest",
];
/** An enemy that turns up within this many steps is excuse enough, and so is a detour of this length. */
const GRACE_STEPS = 5;

export class FoodLeft implements Lapse {
  readonly #atRisk = new Map<string, Left>();
  readonly #spoilt: FoundMistake[] = [];
  #bearing: Bearing | null = null;

  consider(decision: Decision): void {
    this.#checkBearing(decision.situation);
    this.#notice(decision);
    this.#excuse(decision);
  }

  pass({ ended }: PastStep): void {
    for (const [key, { mistake, spoilsAt }] of this.#atRisk) {
      if (ended < spoilsAt) continue;
      this.#spoilt.push(mistake);
      this.#atRisk.delete(key);
    }
  }

  mistakes(upshot: Upshot): FoundMistake[] {
    if (upshot.end !== null) this.#checkBearing(upshot.end);
    const stillThere = [...this.#atRisk.values()].map(({ mistake }) => mistake);
    return [
      ...this.#spoilt.filter((mistake) => mistake.kind === "let-rot" || ledToFamine(mistake, upshot)),
      ...stillThere.filter((mistake) => mistake.kind === "passed-food" && ledToFamine(mistake, upshot)),
    ];
  }

  #notice(decision: Decision): void {
    const { situation, advice } = decision;
    const { errand, best, neglect } = advice;
    const { meal } = best;
    if (meal === null || advice.command === null || followsAdvice(decision)) return;
    if (!isHeldTo(situation, meal, errand) || LOSES_NOTHING.includes(best.reason)) return;
    // That lapse has a name of its own.
    if (neglect?.kind === "starved-with-food") return void this.#atRisk.delete(keyOf(situation, meal));
    if (errand !== null && errand.food.steps > 1) this.#bearing ??= { decision, errand, meal };
    else this.#leave(decision, meal);
  }

  #leave(decision: Decision, meal: Meal): void {
    const { situation, advice } = decision;
    const key = keyOf(situation, meal);
    const cost = Math.round(advice.errand?.worth ?? yieldOf(situation, meal, advice.best));
    if (this.#atRisk.has(key)) return;
    const spoilsAt =
      meal.item?.decaysIn === undefined ? Infinity : situation.turn + shelfLife(situation, meal);
    const it = subjectOf(meal);
    if (advice.neglect?.kind === "let-rot") {
      const mistake = ignoring(decision, advice.neglect, `You left ${it} to spoil on turn ${spoilsAt}.`);
      this.#atRisk.set(key, { mistake, spoilsAt });
    } else if (cost >= LEAST_MISTAKE) {
      const steps = advice.errand?.food.steps ?? 0;
      const where = steps > 1 ? `, ${counted(steps, "step")} away,` : "";
      const deed = `You passed by ${it}${where} at ${situation.eater.satiation}.`;
      this.#atRisk.set(key, { mistake: ignoring(decision, { kind: "passed-food", cost }, deed), spoilsAt });
    }
  }

  #checkBearing(now: FoodSituation): void {
    if (this.#bearing === null) return;
    const { decision, errand, meal } = this.#bearing;
    const then = decision.situation;
    const key = keyOf(then, meal);
    const holdsIt = (meals: readonly Meal[]): boolean => meals.some((each) => keyOf(now, each) === key);
    const steps = squaresKnown(now).find(({ meals }) => holdsIt(meals))?.steps;
    const elapsed = now.turn - then.turn;
    const excused = now.threatDistance !== null || holdsIt(now.meals);
    const nearer = steps !== undefined && steps < errand.food.steps;
    const leftTheLevel = now.place !== then.place && errand.food.place === then.place;
    if (!excused && !nearer && !leftTheLevel && elapsed <= GRACE_STEPS) return;

    this.#bearing = null;
    const lostFromView = steps === undefined && !leftTheLevel && elapsed <= errand.food.steps + GRACE_STEPS;
    if (!excused && !nearer && !lostFromView) this.#leave(decision, meal);
  }

  #excuse(decision: Decision): void {
    const { step, situation, advice, taken } = decision;
    const forget = (meal: Meal): unknown => this.#atRisk.delete(keyOf(situation, meal));
    for (const { meal, reason } of advice.options) {
      // A ration eaten over it has been charged already.
      const overEaten = taken?.mistake && isMeatMeal(meal);
      if (isPutToUse(step, meal) || reason === "enough-meat" || overEaten) forget(meal);
    }
    // A fight may lead anywhere. Food that is still at hand afterwards is noticed afresh.
    if (situation.threatDistance !== null) {
      [...situation.meals, ...situation.beside].filter(({ where }) => where === "floor").forEach(forget);
      this.#forgetWhere(
        ({ mistake }) => mistake.kind === "passed-food" && step.index - mistake.step <= GRACE_STEPS,
      );
    }
    // Where there was room for only one of two meats, it does not matter which was eaten.
    const ateMeat = taken?.command.type === "eat" && isMeatMeal(taken.meal);
    if (ateMeat && appetiteFor(situation, taken.meal, taken.meal.odds.gain) === 0) {
      this.#forgetWhere(({ spoilsAt }) => spoilsAt !== Infinity);
    }
    if (taken !== undefined) this.#bearing = null;
  }

  #forgetWhere(holds: (left: Left) => boolean): void {
    for (const [key, left] of this.#atRisk) if (holds(left)) this.#atRisk.delete(key);
  }
}

/** Meat on the floor is held only against those who could eat it. Anyone else may have had better things to do. */
function isHeldTo({ eater }: FoodSituation, meal: Meal, errand: Errand | null): boolean {
  if (meal.where === "pack") return meal.item?.decaysIn !== undefined;
  const canEatNow = errand === null && (wantsChunks(eater) || eater.feedsOn === "blood");
  return !isMeatMeal(meal) || isHungry(eater.satiation) || canEatNow;
}

/** A shop, a bush or a fountain counts as one thing on its level, since any use of it will do. */
function keyOf({ turn, place }: FoodSituation, { item, command }: Meal): string {
  return item === null || command.type === "buy" ? `${place}/${command.type}` : batchOf(item, turn);
}

function isPutToUse({ command }: PastStep, meal: Meal): boolean {
  if (command === null || command.type === "drop") return false;
  if (command.type === "pickup") return !isMeatMeal(meal);
  return meal.item === null
    ? command.type === meal.command.type
    : "item" in command && command.item === meal.item.id;
}
