/** Why the player died: the last good meal, the food that was lost, where the turns went, and the last fight. */
import { reserves } from "../../advice/costs.js";
import type { MistakeKind } from "../../advice/judgement.js";
import { LEAST_MEAL } from "../../advice/provisions.js";
import { HUNGER_STATES } from "../../content/hunger.js";
import { MONSTERS } from "../../content/monsters.js";
import type { DeathCause } from "../../engine/core/state.js";
import { isHungry } from "../../engine/food/odds.js";
import { hungerStateOf } from "../../engine/food/satiation.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import { counted, listed, withArticle } from "../../narration/grammar.js";
import { itemNoun } from "../../narration/item-names.js";
import { hungerStateName, outcomeName } from "../../narration/names.js";
import type { FoundMistake } from "./findings.js";
import { type History, type PastStep, diedOfFood } from "./history.js";
import { canBeJudged } from "./known-ids.js";
import { type Outlay, type Spent, spendingOf } from "./spending.js";

export interface Cause {
  readonly kind: Outlay | "passed-food" | "wasted-food" | "uneaten-food" | "bad-meal" | "fight";
  readonly turn: number;
  /** In satiation. For what killed the player, it is all that was left in the stomach and the pack. */
  readonly cost: number;
  readonly text: string;
}

export interface PostMortem {
  readonly summary: string;
  /** Largest first. */
  readonly causes: readonly Cause[];
  /** What to say in place of "No mistakes", when hunger had a part in the death. */
  readonly acquittal: string | null;
}

const OUTLAYS: Readonly<Record<Outlay, (turns: string) => string>> = {
  walking: (turns) => `Walking took ${turns}, and`,
  resting: (turns) => `Resting and waiting took ${turns}, and`,
  chasing: (turns) => `Chasing prey took ${turns}, and`,
  fighting: (turns) => `Fighting took ${turns}, and`,
  chores: (turns) => `Meals and other chores took ${turns}, and`,
  gear: (turns) => `Hungry gear, worn for ${turns},`,
  burden: (turns) => `A burden, carried for ${turns},`,
  magic: () => "Spells and abilities",
  rage: () => "The end of your rages",
  drained: () => "Monsters, cards and draughts",
};

const PASSED: readonly MistakeKind[] = ["passed-food", "let-rot"];
const WASTED: readonly MistakeKind[] = ["overate", "ration-before-chunk", "ate-early", "bad-buy"];
/** An outlay under this share of the whole is not worth a line. */
const LEAST_SHARE = 0.04;

export function postMortemOf(history: History, mistakes: readonly FoundMistake[]): PostMortem | null {
  const { steps, end, death } = history;
  if (death === null) return null;
  const meals = steps.filter((step) => gainOf(step) >= LEAST_MEAL);
  const goodMeal = meals.findLast(({ satiation }) => !isHungry(satiation));
  const spending = [...spendingOf(history, goodMeal === undefined ? 0 : goodMeal.index + 1)];
  const outlays = outlayCauses(spending);
  const uneaten = canBeJudged(end) ? Math.round(reserves(end)) : 0;
  const hungerTold =
    diedOfFood(history) || (hungers(end) && end.eater.satiation <= HUNGER_STATES["near-starving"].upTo);
  const ofHunger = [...lostFood(mistakes), ...uneatenCause(end, uneaten), ...outlays];
  const causes = [...lastBlow(history, death, uneaten), ...(hungerTold ? ofHunger : [])];

  const summary = [
    `You ${endOf(end, death)}.`,
    ...(hungers(end) ? [mealsTold(goodMeal, steps.filter(isAnyMeal)), turnsTold(spending)] : []),
    ...(hungerTold || !end.canStarve ? [] : ["Hunger had no part in it."]),
  ];
  return {
    summary: summary.filter((sentence) => sentence !== "").join(" "),
    causes: causes.sort((one, other) => other.cost - one.cost),
    acquittal: hungerTold ? acquittalOf(history, uneaten, goodMeal, meals) : null,
  };
}

/** A vampire cannot starve, but its thirst keeps it from healing. */
function hungers({ canStarve, eater }: FoodSituation): boolean {
  return canStarve || eater.feedsOn === "blood";
}

function gainOf({ events }: PastStep): number {
  return events.reduce((sum, event) => {
    const fed = event.type === "satiation" && event.amount > 0 && event.cause !== "limit";
    return sum + (fed ? event.amount : 0);
  }, 0);
}

/** A crumb counts, but not the little that comes with a bite or a potion. */
function isAnyMeal(step: PastStep): boolean {
  return gainOf(step) >= LEAST_MEAL || step.events.some((event) => event.type === "ate" && event.gain > 0);
}

function endOf(end: FoodSituation, death: string): string {
  const { turn, eater } = end;
  const fate = `${outcomeName("dead", death as DeathCause)} on turn ${turn}`;
  if (death === "starvation") return fate;
  const name = hungerStateName(hungerStateOf(eater.satiation), eater.feedsOn === "blood");
  const state = hungers(end) ? `, ${name} at ${eater.satiation}` : "";
  return `${fate.startsWith("killed") ? "were " : ""}${fate}${state}`;
}

function mealsTold(goodMeal: PastStep | undefined, meals: readonly PastStep[]): string {
  const later = meals.filter(({ index }) => index > (goodMeal?.index ?? -1));
  const total = later.reduce((sum, step) => sum + gainOf(step), 0);
  const scraps = `${counted(later.length, "small meal")}, worth ${total}`;
  if (goodMeal === undefined) return later.length === 0 ? "You never ate." : `You ate only ${scraps}.`;
  const eaten = goodMeal.events.find((event) => event.type === "ate" || event.type === "quaffed");
  const what = eaten !== undefined && "item" in eaten ? `${withArticle(itemNoun(eaten.item))}, ` : "";
  const since = later.length === 0 ? "" : `, and after it came ${scraps}`;
  return `Your last good meal was ${what}on turn ${goodMeal.began}${since}.`;
}

function turnsTold(spending: readonly (readonly [Outlay, Spent])[]): string {
  const uses = spending
    .filter(([outlay]) => ["walking", "resting", "chasing", "fighting"].includes(outlay))
    .sort(([, one], [, other]) => other.turns - one.turns)
    .map(([outlay, { turns }]) => `${counted(turns, "turn")} ${outlay}`);
  return uses.length === 0 ? "" : `At the last you spent ${listed(uses)}.`;
}

function outlayCauses(spending: readonly (readonly [Outlay, Spent])[]): Cause[] {
  const total = spending.reduce((sum, [, { cost }]) => sum + cost, 0);
  return spending
    .filter(([, { cost }]) => cost >= total * LEAST_SHARE)
    .map(([kind, { turn, turns, cost }]) => ({
      kind,
      turn,
      cost,
      text: `${OUTLAYS[kind](counted(turns, "turn"))} burnt ${cost}.`,
    }));
}

function lostFood(mistakes: readonly FoundMistake[]): Cause[] {
  const sum = (kind: Cause["kind"], kinds: readonly MistakeKind[], lead: string): Cause[] => {
    const found = mistakes.filter((mistake) => kinds.includes(mistake.kind));
    const [worst] = found;
    if (worst === undefined) return [];
    const cost = found.reduce((total, mistake) => total + mistake.cost, 0);
    const which = found.length === 1 ? "On" : `It happened ${found.length} times, and worst on`;
    return [
      { kind, turn: worst.turn, cost, text: `${lead} ${cost}. ${which} turn ${worst.turn}: ${worst.deed}` },
    ];
  };
  return [
    ...sum("passed-food", PASSED, "The food that you passed by was worth"),
    ...sum("wasted-food", WASTED, "Food that was badly spent lost you"),
  ];
}

function uneatenCause({ turn }: FoodSituation, uneaten: number): Cause[] {
  if (uneaten < LEAST_MEAL) return [];
  return [{ kind: "uneaten-food", turn, cost: uneaten, text: `You died with ${uneaten} of food at hand.` }];
}

function lastBlow(history: History, death: string, uneaten: number): Cause[] {
  const { steps, start, end } = history;
  const cost = Math.max(0, end.eater.satiation) + uneaten;
  const badMeal = steps.findLast(({ events }) =>
    events.some((event) => "hazard" in event && event.hazard === death),
  );
  if (badMeal !== undefined && diedOfFood(history)) {
    return [
      {
        kind: "bad-meal",
        turn: badMeal.began,
        cost,
        text: `The ${death} came from your meal on turn ${badMeal.began}.`,
      },
    ];
  }
  if (death === "starvation") return [];

  const lastPeace = steps.findLast(({ situation }) => situation?.threatDistance === null)?.index ?? -1;
  const opening = steps.find(({ index, situation }) => index > lastPeace && situation !== null);
  const { turn, hp, maxHp } = opening?.situation ?? (lastPeace === -1 ? start : end);
  if (opening === undefined && !Object.hasOwn(MONSTERS, death)) return [];
  const fight = `The last fight began on turn ${turn}, with you at ${Math.max(0, hp)} of ${maxHp} HP.`;
  const faints = steps
    .slice(opening?.index ?? -1)
    .flatMap(({ events }) => events.filter(({ type }) => type === "fainted"));
  return [{ kind: "fight", turn, cost, text: [fight, ...handicaps(end, faints.length)].join(" ") }];
}

function handicaps({ eater, canStarve, powers = [] }: FoodSituation, faints: number): string[] {
  const starving = canStarve && eater.satiation <= HUNGER_STATES.starving.upTo;
  const tooHungry =
    powers.some(({ command }) => command.type === "ability" && command.ability === "berserk") &&
    isHungry(eater.satiation);
  return [
    ...(starving ? ["Starving weakened your blows."] : []),
    ...(tooHungry ? ["You were too hungry to rage."] : []),
    ...(faints > 0 ? [`You fainted ${faints === 1 ? "once" : `${faints} times`} in it.`] : []),
  ];
}

function acquittalOf(
  { end }: History,
  uneaten: number,
  goodMeal: PastStep | undefined,
  meals: readonly PastStep[],
): string {
  const inSight = (end.afar ?? []).some(({ meals: offers }) =>
    offers.some(({ odds }) => odds.gain >= LEAST_MEAL),
  );
  if (uneaten >= LEAST_MEAL || inSight) return "The food came too late, or at too bad a moment.";
  const since = end.turn - (meals.at(-1) ?? goodMeal ?? { ended: 0 }).ended;
  return `The food was not there: ${counted(since, "turn")} without a meal.`;
}
