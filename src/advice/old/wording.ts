/** The judge's reasons in English, with the figures or, for practising by feel, without them. */
import { HUNGER_STATES, STARVATION } from "../../content/hunger.js";
import { STRICT_DIET } from "../../content/mutations.js";
import { probability } from "../../engine/dice.js";
import { expectedGain, isSafe } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import { capitalise, counted } from "../../narration/grammar.js";
import { itemNoun, theItem } from "../../narration/item-names.js";
import { godName, hazardName, placeName } from "../../narration/names.js";
import { percent } from "../../narration/numbers.js";
import { explainRefusal } from "../../narration/refusals.js";
import { oddsThatFit } from "../../picture/worth.js";
import { burdenToll } from "./burden.js";
import { type CostVerdict, reserves } from "./costs.js";
import type { Counsel } from "./counsel.js";
import { type Errand, aged } from "./errands.js";
import type { Move, ReasonAgainst, ReasonFor, ReasonToWait } from "./judgement.js";
import { meatDisplaced, meatLimit, overflow, shelfLife, turnsToEat, turnsUntil } from "./worth.js";

export interface WordingOptions {
  /** False leaves out every figure. */
  readonly numbers?: boolean;
}

/** Picks the wording with figures or the one without. */
export type Either = (exact: string, vague: string) => string;

/** The phrases that the sentences about one meal are made of. */
interface Phrases {
  readonly situation: FoodSituation;
  readonly meal: Meal;
  readonly either: Either;
  /** "Eat the orc chunk" */
  readonly deed: string;
  /** "the orc chunk" */
  readonly it: string;
  /** "93% safe" */
  readonly odds: string;
  /** "it rots in 41 turns" */
  readonly decay: string;
  /** Like `decay`, but it counts the rotten half of meat's life too, if the wait for room runs into it. */
  readonly life: string;
  /** "it gives 1000" */
  readonly gain: string;
  /** "in 70 turns", of when there will be room for meat. */
  readonly room: string;
  /** "the apple", of the meal that is better than this one. */
  readonly rather: string;
}

const SOON = 50;
const LIKELY = 0.9;

const MEAL_REASONS: Readonly<
  Record<Exclude<ReasonFor | ReasonAgainst, "dead-weight" | "hungry-gear">, (phrases: Phrases) => string>
> = {
  "will-spoil": ({ deed, odds, decay }) => `${deed} now: ${odds}, and ${decay}.`,
  "hungry-in-time": ({ deed, room, life }) =>
    `${deed} and carry the meat: you can eat it ${room}, and ${life}.`,
  ripe: ({ deed, decay }) => `${deed} now: rotten meat mends you best, and ${decay}.`,
  "let-it-ripen": ({ deed, decay }) => `${deed} and carry the meat: ${decay}, and then it mends you best.`,
  mends: ({ deed }) => `${deed} now: you are too hurt to wait for it to rot.`,
  starving: ({ deed, gain }) => `${deed} now: ${gain}, and Starving weakens your blows.`,
  quickest: ({ deed, meal, either }) =>
    `${deed} now: with an enemy near, ${either(`it takes ${counted(turnsToEat(meal), "turn")}`, "speed counts")}, and you should not fight Starving.`,
  "last-resort": ({ deed, odds }) => `${deed}: ${odds}, but you are about to faint and have nothing better.`,
  free: ({ deed, gain }) => `${deed}: ${gain}, and spares your pack.`,
  "gods-table": ({ deed }) => `${deed}: Zin feeds the Starving, for some piety.`,
  "best-buy": ({ deed, gain }) => `${deed}: ${gain}, the most for its price.`,
  "needs-blood": ({ deed }) => `${deed}: you are hurt, and only blood will let you heal.`,
  "bottle-it": ({ it }) => `Bottle ${it}: blood keeps in a potion, and burns fast in a full vampire.`,
  "take-along": ({ it, gain, meal, life }) =>
    `Pick up ${it}: ${gain}, and ${meal.item?.decaysIn === undefined ? "it keeps" : life}.`,
  "opens-rage": ({ deed }) => `${deed} now: you are too hungry to rage, and may need to.`,
  "second-best": ({ it, rather }) => `${capitalise(it)} would do, but ${rather} comes first.`,

  refused: ({ meal }) => explainRefusal(meal.refusal ?? meal.servingRefusal ?? "cannot-eat"),
  "no-nourishment": ({ it }) => `There is next to no food in ${it}.`,
  keeps: ({ it }) => `Keep ${it} until you are all but Starving: meat may turn up first.`,
  "not-hungry-yet": ({ it, room, life }) => `Keep ${it}: you can eat it ${room}, and ${life}.`,
  "rots-first": ({ it, room, decay }) => `Leave ${it}: ${decay}, and you will have room for it only ${room}.`,
  "enough-meat": ({ it }) => `Leave ${it}: you already have all the meat that you can eat before it rots.`,
  "too-full": ({ it, situation, meal, either }) => {
    const lost = overflow(situation, meal.odds.gain);
    return `Leave ${it} for now: ${either(lost > 0 ? `${lost} of it` : "some of it", "some of it")} would be wasted.`;
  },
  "meat-first": ({ it, situation, meal, either }) =>
    `Keep ${it}: ${either(`${Math.round(meatDisplaced(situation, meal))} of meat`, "meat")} would rot while you were too full for it.`,
  "bad-odds": ({ it, odds, meal }) =>
    `Leave ${it}: ${odds}, and not worth ${hazardName(meal.odds.hazard ?? "sickness")}.`,
  forbidden: ({ it, meal }) => `Leave ${it}: ${meal.sin ? godName(meal.sin.god) : "your god"} would object.`,
  "enemy-near": ({ it }) => `Deal with the enemy before ${it}.`,
  unripe: ({ it, decay }) => `Keep ${it}: ${decay}, and then it mends you best.`,
  "thirst-is-cheap": ({ it }) =>
    `Keep ${it} until you need to heal: thirst costs little, and cannot kill you.`,
  "better-bottled": ({ it }) => `Bottle ${it} instead: you are not Thirsty, and a potion keeps.`,
  "poor-bargain": ({ it }) => `The shop has more food for the price than ${it}.`,
  "not-starving-yet": () => "Zin feeds only the Starving.",
  "zin-provides": ({ it }) => `Keep ${it}: once you are Starving, Zin will feed you if you pray.`,
  "tithe-owed": () => "You still owe Zin for the last meal, and another would bring a long penance.",
  "too-slow": ({ it, meal, rather, either }) =>
    `Keep ${it}: ${either(`it takes ${counted(turnsToEat(meal), "turn")}`, "it is slow")} to eat, with an enemy upon you. ${capitalise(rather)} is quicker.`,
  "better-at-hand": ({ it, odds, rather }) => `Leave ${it}: ${odds}, and ${rather} is the better meal.`,
  "food-nearby": ({ it, rather }) => `Keep ${it} for now: you can reach ${rather} in time.`,
};

const WAITING_REASONS: Readonly<Record<ReasonToWait, (situation: FoodSituation, either: Either) => string>> =
  {
    "no-hunger": () => "You have no need of food.",
    "fight-first": () => "Eat nothing yet: deal with the enemy first.",
    "well-fed": (situation, either) => {
      const turns = counted(turnsUntil(situation, HUNGER_STATES.hungry.upTo), "turn");
      const state = situation.eater.feedsOn === "blood" ? "Thirsty" : "Hungry";
      const grace = `you will not be ${state} for ${either(turns, "a while")}`;
      // Waiting to be Hungry is the wrong lesson for someone who can fill up at any time.
      if (situation.eater.lovesChunks)
        return `Nothing here is worth eating. Take meat as it comes, though ${grace}.`;
      return `Eat nothing yet: ${grace}.`;
    },
    hunt: (situation, either) => {
      if (!situation.canStarve) return "Take blood as it comes: thirst cannot kill you.";
      const turns = counted(turnsUntil(situation, HUNGER_STATES.starving.upTo), "turn");
      const plan = situation.eater.herbivorous < STRICT_DIET ? "look for meat" : "press on";
      const stock = either(`${Math.round(reserves(situation))} of food`, "food");
      return `Eat nothing yet, and ${plan}: you have ${stock} in hand, and ${either(turns, "some time")} before Starving.`;
    },
    "no-food": (situation, either) => {
      const turns = turnsUntil(situation, STARVATION.faintUnder);
      const when = turns === 0 ? "at any moment" : either(`in ${counted(turns, "turn")}`, "before long");
      return `You have nothing to eat, and may faint ${when}. Do not rest: press on to new ground.`;
    },
  };

/** Why a move, or an option of the eat menu, is good or bad. */
export function explain(situation: FoodSituation, move: Move, options: WordingOptions = {}): string {
  const either = chooser(options);
  const { reason, meal, item } = move;
  if (reason === "dead-weight") {
    const toll = either(`${burdenToll(situation)} more food`, "more food");
    return `Drop ${item ? theItem(item) : "something"}: dead weight costs you ${toll} on every turn.`;
  }
  if (reason === "hungry-gear") return gearAdvice(situation, move, either);
  if (isReasonToWait(reason)) return WAITING_REASONS[reason](situation, either);
  if (meal === null) throw new Error(`The reason "${reason}" needs a meal`);
  return MEAL_REASONS[reason](phrasesFor(situation, meal, move.rather ?? meal, either));
}

function gearAdvice({ gear = [] }: FoodSituation, { command, item }: Move, either: Either): string {
  const saving = gear.find((change) => change.command === command)?.saving;
  const amount = either(`${saving} food`, "food");
  const it = item === null ? "it" : theItem(item);
  return command?.type === "wear"
    ? `Put on ${it}: it saves you ${amount} on every turn.`
    : `Take off ${it}: it burns ${amount} on every turn, which is more than it is worth now.`;
}

function errandAdvice(situation: FoodSituation, { food, move }: Errand, options: WordingOptions): string {
  const either = chooser(options);
  const goal = move.meal === null ? "the food" : subjectOf(move.meal);
  const where = food.place === situation.place ? "" : ` in ${either(placeName(food.place), "another place")}`;
  const walk =
    food.steps === 1 && where === ""
      ? `Step onto ${goal} beside you.`
      : `Go to ${goal}${where}${either(`, ${counted(food.steps, "step")} away`, "")}.`;
  const meal = move.meal && (food.steps === 1 ? move.meal : aged(situation, move.meal, food.steps));
  return `${walk} ${explain(situation, { ...move, meal }, options)}`;
}

/** The best move and its reason, with a word on the food that it saves. */
export function explainCounsel(
  situation: FoodSituation,
  { best, errand, options: meals }: Counsel,
  options: WordingOptions = {},
): string {
  const advice =
    errand === null ? explain(situation, best, options) : errandAdvice(situation, errand, options);
  const saved = meals.find(
    ({ item, meal }) =>
      meal !== best.meal && item?.class === "food" && meal.where === "pack" && !meal.refusal,
  )?.item;
  const savesFood = best.reason === "will-spoil" || best.reason === "gods-table";
  return saved && savesFood ? `${advice} Keep ${theItem(saved)}.` : advice;
}

/** `what` is the thing paid for, such as "a rage". */
export function explainCost(verdict: CostVerdict, what: string, options: WordingOptions = {}): string {
  const either = chooser(options);
  const leaves = `${capitalise(what)} could leave you ${either(`at ${Math.max(0, verdict.lowest)}`, "very low")}`;
  switch (verdict.reason) {
    case "affordable":
      return `You can afford ${what}${either(`: it costs about ${verdict.cost}`, "")}.`;
    case "faints":
      return `${leaves}, and fainting. Eat first, or fight without it.`;
    case "no-reserve":
      return `${leaves}, with nothing to eat. Fight without it.`;
  }
}

export function chooser({ numbers = true }: WordingOptions): Either {
  return (exact, vague) => (numbers ? exact : vague);
}

function isReasonToWait(reason: string): reason is ReasonToWait {
  return reason in WAITING_REASONS;
}

function phrasesFor(situation: FoodSituation, meal: Meal, rather: Meal, either: Either): Phrases {
  const it = subjectOf(meal);
  const roomIn = turnsUntil(situation, meatLimit(situation));
  const decay = decayOf(meal, either);
  const rotsFirst = meal.item?.rotten !== true && roomIn >= (meal.item?.decaysIn ?? Infinity);
  const shelfTime = either(` for ${counted(shelfLife(situation, meal), "turn")}`, "");
  return {
    situation,
    meal,
    either,
    it,
    rather: subjectOf(rather),
    deed: deedOf(meal, it),
    odds: oddsOf(meal, either),
    decay,
    life: rotsFirst ? `even rotten it will do${shelfTime}` : decay,
    gain: `it gives ${either(String(Math.round(expectedGain(oddsThatFit(situation, meal.odds)))), "food")}`,
    room: either(`in ${counted(roomIn, "turn")}`, roomIn <= SOON ? "soon" : "later"),
  };
}

export function subjectOf({ item, command }: Meal): string {
  if (item !== null) return `the ${itemNoun(item)}`;
  if (command.type === "pray") return "Zin's meal";
  return command.type === "harvest" ? "the herb bush" : "the fountain";
}

export function deedOf({ command }: Meal, it: string): string {
  if (command.type === "pray") return "Pray";
  if (command.type === "drink") return `Drink at ${it}`;
  return `${capitalise(command.type)} ${it}`;
}

function oddsOf({ odds }: Meal, either: Either): string {
  if (isSafe(odds)) return "it is safe";
  const chance = probability(odds.safe);
  if (chance === 0) return "it is sure to go wrong";
  return either(`${percent(chance)} safe`, chance >= LIKELY ? "it is almost safe" : "it is a gamble");
}

function decayOf({ item }: Meal, either: Either): string {
  const turns = item?.decaysIn;
  if (turns === undefined) return "it will not come with you";
  const fate = item?.rotten === true || item?.class === "potion" ? "is gone" : "rots";
  return `it ${fate} ${either(`in ${counted(turns, "turn")}`, turns <= SOON ? "soon" : "before long")}`;
}
