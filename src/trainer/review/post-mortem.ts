/** Why the player died. Food is blamed only if it had a part. */
import { sum } from "simple-statistics";
import { LEAST_MEAL } from "../../advice/provisions.js";
import type { MistakeKind } from "../../advice/mistakes.js";
import { reserves } from "../../advice/supplies.js";
import { idsOf } from "../../content/basics.js";
import { HUNGER_STATES } from "../../content/hunger.js";
import { MONSTERS } from "../../content/monsters.js";
import type { DeathCause } from "../../engine/core/state.js";
import { isHungry } from "../../engine/food/odds.js";
import { hungerStateOf } from "../../engine/food/satiation.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import { counted } from "../../narration/grammar.js";
import { hungerStateName, outcomeName } from "../../narration/names.js";
import { canBeJudged } from "../../recording/situations.js";
import type { Mistake } from "./findings.js";
import type { History, PastStep } from "./history.js";
import { type Outlay, outlaysIn } from "./spending.js";

export interface Cause {
  readonly kind: Outlay | keyof typeof VICES | "uneaten-food" | "bad-meal" | "fight";
  readonly turn: number;
  /** In satiation. For what killed the player, it is all that was left in the stomach and the pack. */
  readonly cost: number;
  readonly text: string;
}

export interface PostMortem {
  readonly summary: string;
  /** Largest first. */
  readonly causes: readonly Cause[];
  /** What to say in place of "No mistakes". */
  readonly acquittal: string;
}

/** Every game spends food. Where food was also lost, an outlay is a cause only if it was this mistake. */
const NEEDLESS: Partial<Record<Cause["kind"], MistakeKind>> = {
  resting: "idled",
  gear: "costly-gear",
  burden: "costly-burden",
  magic: "costly-spell",
  rage: "unaffordable-rage",
};
/** Poison or rot is put down to a bad meal that was eaten no more than this many turns before. */
const BAD_MEAL_TURNS = 100;

/** The mistakes that make up each cause, and the words that lead up to their cost. */
const VICES = {
  "passed-food": [["passed-food", "let-rot"], "The food that you passed by was worth"],
  "wasted-food": [["overate", "ration-before-chunk", "ate-early", "bad-buy"], "Badly spent food lost you"],
  "missed-hunt": [["missed-hunt"], "The prey that you let go was worth"],
  overgrew: [["overgrew"], "Boons that you could not afford took"],
  hoarded: [["hoarded"], "You were weaker than you need have been, for you left boons that would have cost"],
} satisfies Record<string, [MistakeKind[], string]>;

export function postMortemOf(history: History, mistakes: readonly Mistake[]): PostMortem | null {
  const { steps, end, death } = history;
  if (death === null) return null;
  const uneaten = canBeJudged(end) ? reserves(end) : 0;
  const killer = lastBlow(history, death, Math.max(0, end.eater.satiation) + uneaten);
  const vices = vicesOf(mistakes);
  const largestFirst = (causes: Cause[]): Cause[] => causes.sort((one, other) => other.cost - one.cost);

  if (death !== "starvation" && handicapsOf(history).length === 0) {
    const ateBadly = killer[0]?.kind === "bad-meal";
    return {
      summary: `You ${endOf(end, death)}.${ateBadly || !hungers(end) ? "" : " Hunger had no part in it."}`,
      causes: largestFirst([...killer, ...vices.filter(({ kind }) => kind === "hoarded")]),
      acquittal: ateBadly
        ? "A fair gamble on a meal killed you."
        : "No mistakes with food: hunger had no part in this death.",
    };
  }

  const meals = steps.filter(isAnyMeal);
  const goodMeal = meals.findLast((step) => gainOf(step) >= LEAST_MEAL && !isHungry(step.satiation));
  const losses = vices.filter(({ kind }) => kind !== "hoarded");
  const outlays = outlaysIn(steps.slice((goodMeal?.index ?? -1) + 1)).filter(
    ({ kind }) => losses.length === 0 || mistakes.some((mistake) => mistake.kind === NEEDLESS[kind]),
  );
  const hadFood = uneaten >= LEAST_MEAL;
  const text = `You died with ${uneaten} of food at hand.`;
  const leftOver: Cause[] = hadFood ? [{ kind: "uneaten-food", turn: end.turn, cost: uneaten, text }] : [];
  return {
    summary: `You ${endOf(end, death)}. ${mealsTold(goodMeal, meals)}`,
    causes: largestFirst([...killer, ...losses, ...leftOver, ...outlays]),
    acquittal:
      hadFood || end.afar.length > 0
        ? "The food came too late, or at too bad a moment."
        : `The food was not there: ${counted(end.turn - (meals.at(-1)?.ended ?? 0), "turn")} without a meal.`,
  };
}

/** A vampire cannot starve, but its thirst keeps it from healing. */
function hungers({ canStarve, eater }: FoodSituation): boolean {
  return canStarve || eater.feedsOn === "blood";
}

function gainOf({ events }: PastStep): number {
  const entries = events.filter((event) => event.type === "satiation");
  return sum(entries.map(({ amount, cause }) => (cause === "limit" ? 0 : Math.max(0, amount))));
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
  const scraps = `${counted(later.length, "small meal")}, worth ${sum(later.map(gainOf))}`;
  if (goodMeal === undefined) return later.length === 0 ? "You never ate." : `You ate only ${scraps}.`;
  const since = later.length === 0 ? "" : `, and after it came ${scraps}`;
  return `Your last good meal was on turn ${goodMeal.began}${since}.`;
}

function vicesOf(mistakes: readonly Mistake[]): Cause[] {
  return idsOf(VICES).flatMap((kind) => {
    const [kinds, lead] = VICES[kind];
    const found = mistakes.filter((mistake) => kinds.some((each) => each === mistake.kind));
    const [worst] = found;
    if (worst === undefined) return [];
    const cost = sum(found.map((mistake) => mistake.cost));
    const which = found.length === 1 ? "On" : `It happened ${found.length} times, and worst on`;
    return {
      kind,
      turn: worst.turn,
      cost,
      text: `${lead} ${cost}. ${which} turn ${worst.turn}: ${worst.deed}`,
    };
  });
}

/** The steps since there was last no enemy in sight. */
function lastFight({ steps }: History): readonly PastStep[] {
  return steps.slice(steps.findLastIndex(({ situation }) => situation.threatDistance === null) + 1);
}

function lastBlow(history: History, death: string, cost: number): Cause[] {
  const { steps, facts, end } = history;
  const badMeal = steps.findLast(({ events }) =>
    events.some((event) => "hazard" in event && event.hazard === death),
  );
  if (badMeal !== undefined && end.turn - badMeal.ended <= BAD_MEAL_TURNS) {
    const text = `The ${death} came from your meal on turn ${badMeal.began}.`;
    return [{ kind: "bad-meal", turn: badMeal.began, cost, text }];
  }
  const [opening] = lastFight(history);
  if (death === "starvation" || (opening === undefined && !Object.hasOwn(MONSTERS, death))) return [];
  const { turn, hp, maxHp } = opening?.situation ?? end;
  const danger = (opening && facts[opening.index]?.danger) ?? 0;
  const outlook =
    danger === 0 ? [] : [`The enemies then in sight were likely to take about ${Math.ceil(danger * hp)}.`];
  const fight = `The last fight began on turn ${turn}, with you at ${Math.max(0, hp)} of ${maxHp} HP.`;
  return [{ kind: "fight", turn, cost, text: [fight, ...outlook, ...handicapsOf(history)].join(" ") }];
}

/** Each way in which hunger weakened the player at the end. Being Hungry, or even Near Starving, is none. */
function handicapsOf(history: History): string[] {
  const { eater, canStarve, powers } = history.end;
  const fight = lastFight(history);
  const isEmpty = eater.satiation <= HUNGER_STATES.starving.upTo;
  const faints = fight.flatMap(({ events }) => events.filter(({ type }) => type === "fainted")).length;
  const canRage = powers.some(({ command }) => command.type === "ability" && command.ability === "berserk");
  const raged = fight.some(({ command }) => command?.type === "ability" && command.ability === "berserk");
  const beganHurt = fight.slice(0, 1).some(({ situation }) => situation.hp < situation.maxHp);
  return [
    canStarve && isEmpty && "Starving weakened your blows.",
    eater.feedsOn === "blood" && isEmpty && beganHurt && "With no blood in you, your wounds had not healed.",
    canRage && !raged && isHungry(eater.satiation) && "You were too hungry to rage.",
    faints > 0 && `You fainted ${faints === 1 ? "once" : `${faints} times`} in it.`,
  ].filter((sentence) => sentence !== false);
}
