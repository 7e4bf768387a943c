/** The built-in bots. All but `random` follow the advice, and each departs from it in one way. */
import { isMeatMeal } from "../advice/appetite.js";
import { growing, growthPlan } from "../advice/growth.js";
import { huntOf } from "../advice/hunting.js";

import { wayDown } from "../advice/route.js";
import type { Suggestion } from "../advice/suggestion.js";
import { FOODS } from "../content/foods.js";
import type { Command } from "../engine/commands/command.js";
import { isEdibleLater } from "../engine/food/eater.js";
import { expectedGain } from "../engine/food/odds.js";
import type { View } from "../engine/view/view.js";
import type { Bot } from "./bot.js";
import { follower } from "./follower.js";
import { randomBot } from "./random.js";

export const BOT_IDS = [
  "careful",
  "routine",
  "glutton",
  "picky",
  "diver",
  "miser",
  "spendthrift",
  "random",
] as const;
export type BotId = (typeof BOT_IDS)[number];

/** The share of its HP that even a glutton will not pay for a meal. */
const TOO_FIERCE = 0.5;

const careful = follower();

export const BOTS: Readonly<Record<BotId, Bot>> = {
  careful,
  routine: follower(({ topic }) => topic !== "hunt" && topic !== "bait" && topic !== "wager"),
  glutton: carefulBut(gorging),
  picky: follower((suggestion) => !isAboutMeat(suggestion)),
  diver: follower(
    ({ topic }, view) =>
      (topic !== "explore" && topic !== "wager") || wayDown(view, view.lazyFood()) === undefined,
  ),
  miser: (seed) => (view) => careful(seed)(blindToOffers(view)),
  spendthrift: carefulBut(splurging),
  random: randomBot,
};

/** A bot that puts a vice before the advice. */
function carefulBut(vice: (view: View) => Command | undefined): Bot {
  return (seed) => (view) => vice(view) ?? careful(seed)(view);
}

/** Filtering out the boons would not do: the advice would still hunt for meat to pay with. */
function blindToOffers(view: View): View {
  return { ...view, lazyFood: () => Object.assign(view.lazyFood(), { offers: [] }) };
}

/** Every boon that can be paid for, with nothing kept back. */
function splurging(view: View): Command | undefined {
  const situation = view.lazyFood();
  if (situation.threatDistance !== null || situation.stairsSteps !== 0) return undefined;
  return growing(situation, growthPlan(situation, 0)).find(({ command }) => view.check(command).ok)?.command;
}

function isAboutMeat({ topic, reason }: Suggestion): boolean {
  return topic === "hunt" || ("meal" in reason && isMeatMeal(reason.meal));
}

/** Any meal that is not sure to harm, or else any prey, for as long as there is room for a sultana. */
function gorging(view: View): Command | undefined {
  const situation = view.lazyFood();
  const { meals, threatDistance, eater, maxSatiation, hp } = situation;
  if (threatDistance !== null || eater.satiation > maxSatiation - FOODS.sultana.nutrition) return undefined;
  const meal = meals.find(
    ({ odds, refusal, servingRefusal }) =>
      refusal === null && odds.safe[0] > 0 && expectedGain(odds) > 0 && isEdibleLater(servingRefusal),
  );
  const hunts = situation.prey
    .filter(({ toll }) => toll < hp * TOO_FIERCE)
    .map((prey) => huntOf(prey, 0).command);
  return meal?.command ?? hunts.find((command) => view.check(command).ok);
}
