/** The reasons for and against a meal, in English. */
import { probability } from "../engine/dice.js";
import { expectedGain, isSafe } from "../engine/food/odds.js";
import type { DistantFood, FoodAtHand, Meal } from "../engine/view/food-situation.js";
import { capitalise, counted } from "../narration/grammar.js";
import { itemNoun } from "../narration/item-names.js";
import { godName, hazardName, placeName } from "../narration/names.js";
import { percent } from "../narration/numbers.js";
import { explainRefusal } from "../narration/refusals.js";
import { oddsThatFit } from "../picture/worth.js";
import { meatDisplaced, meatLimit, overflow, shelfLife, turnsToEat, turnsUntil } from "./appetite.js";
import { aged } from "./fetching.js";
import type { MealReason } from "./suggestion.js";

/** Picks the wording with figures or the one without. */
export type Either = (exact: string, vague: string) => string;

/** The phrases that the sentences about one meal are made of. */
interface Phrases {
  readonly situation: FoodAtHand;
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

const MEAL_REASONS: Readonly<Record<MealReason["kind"], (phrases: Phrases) => string>> = {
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
  "has-boon": ({ deed }) => `${deed} now: it carries a boon.`,
  "to-pay": ({ deed }) => `${deed}: you need the food to pay for a boon.`,
  "to-cut": ({ deed }) => `${deed}: cutting the Comb is hungry work, and the swarm will leave you no time.`,
  "opens-rage": ({ deed }) => `${deed} now: you are too hungry to rage, and may need to.`,

  refused: ({ meal }) => explainRefusal(meal.refusal ?? meal.servingRefusal ?? "cannot-eat"),
  "no-nourishment": ({ it }) => `There is next to no food in ${it}.`,
  keeps: ({ it }) => `Keep ${it} until you are all but Starving: meat may turn up first.`,
  "can-wait": ({ it }) => `${capitalise(it)} would do now, but it keeps, and meat may turn up first.`,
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
  "enemy-near": ({ it }) => `Keep ${it} for now: deal with the enemy first.`,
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
};

export function explainMeal(
  { kind, meal, rather = meal }: MealReason,
  food: FoodAtHand,
  either: Either,
): string {
  return MEAL_REASONS[kind](phrasesFor(food, meal, rather, either));
}

/** The odds are those on arriving, but the time until it rots is counted from now, as the screen counts it. */
export function explainWalk(square: DistantFood, meal: Meal, food: FoodAtHand, either: Either): string {
  const { it, gain, decay } = phrasesFor(food, meal, meal, either);
  const where = square.place === food.place ? "" : ` in ${either(placeName(square.place), "another place")}`;
  const walk =
    square.steps === 1
      ? `Step onto ${it}`
      : `Go to ${it}${where}${either(`, ${counted(square.steps, "step")} away`, "")}`;
  if (meal.item?.decaysIn === undefined) return `${walk}: ${gain}.`;
  return `${walk}: ${oddsOf(aged(food, meal, square.steps), either)}, and ${decay}.`;
}

function phrasesFor(situation: FoodAtHand, meal: Meal, rather: Meal, either: Either): Phrases {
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
