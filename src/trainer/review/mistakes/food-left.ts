/**
 * Food and prey that the hint pointed to, and that the player left. Ignoring advice for a moment is harmless, so it
 * counts only if the player was free to take it and never did. It is dated to where it was first ignored.
 */
import { shelfLife } from "../../../advice/appetite.js";
import { yieldOf } from "../../../advice/fetching.js";
import { roomFor } from "../../../advice/hunting.js";
import { LEAST_MISTAKE } from "../../../advice/mistakes.js";
import type { Suggestion } from "../../../advice/suggestion.js";
import { subjectOf } from "../../../advice/meal-wording.js";
import { explain } from "../../../advice/wording.js";
import { probability } from "../../../engine/dice.js";
import { isHungry, wantsChunks } from "../../../engine/food/odds.js";
import type { Meal } from "../../../engine/view/food-situation.js";
import { counted } from "../../../narration/grammar.js";
import { aMonster } from "../../../narration/names.js";
import type { Mistake } from "../findings.js";
import { type History, type PastStep, batchOf, mealTaken, struckABlow } from "../history.js";
import { lostFood } from "./drops.js";
import { isFaintingWithFood } from "./going-hungry.js";

/** Time enough to notice the advice, on top of the time that it takes. */
const GRACE_TURNS = 5;
/** Meat that is less safe than this is a gamble, which a player may decline for as long as there is other food. */
const SAFE_MEAT = 0.9;
/** Prey further off than this is easily overlooked, and the chase is hard to foresee. */
const LONGEST_CHASE = 80;
/** A chase gains this many squares within its first steps. */
const CHASE = { gain: 2, steps: 8 } as const;

/** A step at which the hint pointed to food. `seen` holds the food that has been judged already. */
type Opening = Suggestion & { readonly step: PastStep; readonly seen: Set<string> };

export function foodLeft(history: History): Mistake[] {
  const meals = lossesBy(mealLeft, history, () => true);
  // Whoever leaves meat lying would have had no use for more, until they are seen to eat it again.
  const meatEaten = history.steps.filter((step) => mealTaken(step)?.item?.of !== undefined);
  const wantsMeat = ({ index }: PastStep): boolean =>
    meals.every(({ step }) =>
      meatEaten.some((eaten) => eaten.index > Math.min(step, index) && eaten.index < Math.max(step, index)),
    );
  return [...meals, ...lossesBy(preyLeft, history, wantsMeat)];
}

function lossesBy(find: typeof mealLeft, history: History, counts: (step: PastStep) => boolean): Mistake[] {
  const seen = new Set<string>();
  // A stomach takes only so much: had the player taken one chance, they would have had no room for the next.
  let fedUntil = 0;
  return history.steps.flatMap((step) => {
    const best = step.advice.find(({ topic }) => topic === "meal" || topic === "fetch" || topic === "hunt");
    if (!step.isFresh || step.began < fedUntil || best === undefined || best.worth < LEAST_MISTAKE) return [];
    const mistake = counts(step) ? find(history, { ...best, step, seen }) : null;
    if (mistake !== null) fedUntil = step.began + mistake.cost / Math.max(1, step.situation.hungerRate);
    return mistake ?? [];
  });
}

function mealLeft(history: History, { step, reason, worth, seen }: Opening): Mistake | null {
  const { situation, began } = step;
  const meal = "meal" in reason ? reason.meal : null;
  const spoils = meal?.item?.decaysIn !== undefined;
  if (meal === null || (meal.where === "pack" && !spoils)) return null;
  const steps = reason.kind === "fetch" ? reason.food.steps : 0;
  const worthNow = reason.kind === "fetch" ? worth : yieldOf(situation, meal);
  const cost = Math.min(worthNow, meal.odds.gain * meal.servings.mean);
  const key = keyOf(meal, step);
  if (seen.has(key) || !wasFree(history, step, steps)) return null;
  seen.add(key);

  const spoilsAt = spoils ? began + shelfLife(situation, meal) : Infinity;
  const later = history.steps.slice(step.index).filter((each) => each.began < spoilsAt);
  // Other meat may have taken its room. So may a ration beside it, which is a mistake of its own.
  const isCrowdedOut = steps === 0 && !wantsChunks(situation.eater);
  const isFilling = (each: PastStep): boolean => {
    const taken = mealTaken(each);
    const displaces = isCrowdedOut || taken?.item?.decaysIn !== undefined;
    return taken !== undefined && displaces && !isHungry(each.satiation);
  };
  const hadItsFill = spoils && later.some(isFilling);
  const isEaten = later.some((each) => takes(each, key));
  const sankBesideIt = steps === 0 && later.some(isFaintingWithFood);
  if (hadItsFill || isEaten || sankBesideIt) return null;

  const advice = explain(reason, situation);
  const isSure = probability(meal.odds.safe) >= SAFE_MEAT;
  if (spoils && isSure && steps <= 1 && history.end.turn >= spoilsAt) {
    const deed = `You left ${subjectOf(meal)} to spoil on turn ${spoilsAt}.`;
    return lostFood(history, [step], { kind: "let-rot", cost, deed, advice });
  }
  const isGone = isSure && history.end.place !== situation.place;
  if (!isGone && history.lastFamine < began) return null;
  const where = steps > 1 ? `, ${counted(steps, "step")} away,` : "";
  const deed = `You passed by ${subjectOf(meal)}${where} at ${situation.eater.satiation} satiation.`;
  return lostFood(history, [step], { kind: "passed-food", cost, deed, advice });
}

function preyLeft(history: History, { step, reason, worth, seen }: Opening): Mistake | null {
  if (!("prey" in reason)) return null;
  const { situation } = step;
  const { id, monster, chase, dx, dy } = reason.prey;
  // Someone who is fed may have better things to do, such as resting or fleeing the level, unless a famine says not.
  const wasNeeded = isHungry(situation.eater.satiation) || history.lastFamine >= step.began;
  const isPlain = wasNeeded && chase.turns <= LONGEST_CHASE && roomFor(situation, 0) > 0;
  if (seen.has(`prey ${id}`) || !isPlain || !wasFree(history, step, chase.turns)) return null;
  // A chase that failed is no mistake, and it shows as ground made towards where the prey stood.
  const from = history.steps[step.index - 1] ?? step;
  const gapAfter = ({ x, y }: PastStep): number =>
    Math.max(Math.abs(from.x + dx - x), Math.abs(from.y + dy - y));
  const opening =
    step.command?.type === "descend" ? [] : history.steps.slice(step.index, step.index + CHASE.steps);
  if (opening.some((each) => gapAfter(each) <= Math.max(1, gapAfter(from) - CHASE.gain))) return null;
  seen.add(`prey ${id}`);
  const isCaught = history.steps
    .slice(step.index)
    .some((later) => later.situation.place === situation.place && mealTaken(later)?.item?.of === monster);
  const { end, death } = history;
  const isStillOpen =
    death === null &&
    end.place === situation.place &&
    (history.steps.at(-1)?.ended ?? 0) < step.began + LONGEST_CHASE;
  if (isCaught || isStillOpen) return null;
  const cost = Math.min(worth, chase.servings * chase.serving - chase.satiation);
  const deed = `You let ${aMonster(monster)} go at ${situation.eater.satiation} satiation.`;
  const advice = explain(reason, situation);
  return lostFood(history, [step], { kind: "missed-hunt", cost, deed, advice });
}

/** Whether the player did nothing but walk or stand about, in peace, for as long as it would have taken. */
function wasFree({ steps, death }: History, { index, began }: PastStep, turns: number): boolean {
  for (const step of steps.slice(index)) {
    const { command, situation } = step;
    if (step.began > began + turns + GRACE_TURNS) return true;
    if (situation.threatDistance !== null || struckABlow(step)) return false;
    if (command?.type === "descend") return true;
    if (command?.type !== "move" && command?.type !== "wait") return false;
  }
  return death === "starvation";
}

/** A shop, a bush or a fountain counts as one thing on its level, since any use of it will do. */
function keyOf({ item, command }: Meal, { situation }: PastStep): string {
  return item === null || command.type === "buy"
    ? `${situation.place}/${command.type}`
    : batchOf(item, situation.turn);
}

function takes(step: PastStep, key: string): boolean {
  const { command, situation } = step;
  const meal = mealTaken(step);
  if (meal !== undefined) return keyOf(meal, step) === key && meal.command.type !== "butcher";
  const isStored = (each: Meal): boolean =>
    keyOf(each, step) === key && (command?.type !== "pickup" || each.item?.decaysIn === undefined);
  return ["pickup", "bottle", "smoke"].includes(command?.type ?? "") && situation.meals.some(isStored);
}
