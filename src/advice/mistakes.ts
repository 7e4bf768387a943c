/** What is wrong with a command. The game asks before it, and the review charges for it, in the same words. */
import type { BoonId } from "../content/boons.js";
import { HUNGER_STATES, STARVATION } from "../content/hunger.js";
import { POTIONS } from "../content/potions.js";
import { type Command, isActivity } from "../engine/commands/command.js";
import { expectedGain, isHungry, isSafe } from "../engine/food/odds.js";
import type { FoodSituation, Meal } from "../engine/view/food-situation.js";
import type { View } from "../engine/view/view.js";
import { isMeatMeal, isWithinReach, meatDisplaced, overflow, servingWorth } from "./appetite.js";
import { boonWorth } from "./boons.js";
import { SAFE_TOLL } from "./danger.js";
import { growthPlan } from "./growth.js";
import { mealChoices } from "./meals.js";
import { itemPower } from "./powers.js";
import { type MealChoice, type Reason } from "./suggestion.js";
import { bestSuggestion } from "./suggestions.js";
import { isShort, reserveFor, reserves } from "./supplies.js";
import { type Power, mean, ownPowers, tacticsOf } from "./tactics.js";
import { type WordingOptions, explain } from "./wording.js";

// prettier-ignore
export const MISTAKE_KINDS = [
  "overate", "let-rot", "ration-before-chunk", "starved-with-food", "needless-gamble", "costly-burden",
  "unaffordable-rage", "idled", "passed-food", "costly-gear", "costly-spell", "bad-buy", "ate-early",
  "fought-hungry", "missed-hunt", "overgrew", "hoarded", "bad-wager",
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

export interface Mistake {
  readonly kind: MistakeKind;
  /** In satiation. */
  readonly cost: number;
  readonly reason: Reason;
}

/** A smaller loss than this is a matter of taste, and is not called a mistake. */
export const LEAST_MISTAKE = 100;
/** Bargains that differ by less than this share are a matter of taste too. */
const FAIR_SHARE = 0.15;
/** So is the reserve, down to this share of what the advice would keep. */
const RESERVE_SLACK = 0.75;

const QUESTIONS: Partial<Record<Command["type"], string>> = {
  buy: "Buy it",
  eat: "Spend it",
  quaff: "Spend it",
};
const RAGE_POTION = "potion-of-berserk-rage";
const SWALLOWING: readonly Command["type"][] = ["eat", "quaff", "drink", "drain"];
const SPENDING: readonly Command["type"][] = [...SWALLOWING, "buy", "cast", "ability", "grow"];

/** Whether two commands do the same thing, whatever they are aimed at. Items must be named by handle. */
function isSame(one: Command, other: Command): boolean {
  const parts = (command: Command): string =>
    JSON.stringify(command, ["type", "item", "spell", "ability", "boon", "direction", "to", "at", "x", "y"]);
  return parts(one) === parts(other);
}

export function mistakeIn(situation: FoodSituation, command: Command): Mistake | null {
  if (command.type === "grow") return mistakeInGrowing(situation, command.boon);
  const choices = mealChoices(situation);
  const taken = choices.find((choice) => isSame(choice.command, command));
  if (taken !== undefined) return mistakeInMeal(situation, taken, choices[0] ?? taken);
  return mistakeInPower(situation, ownPowers(situation), command);
}

function mistakeInMeal(situation: FoodSituation, taken: MealChoice, best: MealChoice): Mistake | null {
  const { meal, advised, worth, reason } = taken;
  if (meal.refusal !== null || (advised && taken === best)) return null;
  if (meal.command.type === "buy") return badBuy(situation, taken);
  // Cutting and picking put nothing in the mouth.
  if (!SWALLOWING.includes(meal.command.type)) return null;

  const rather = (kind: "too-slow" | "better-at-hand"): Reason =>
    best.advised ? { kind, meal, rather: best.meal } : reason;
  const inPeace = situation.threatDistance === null;
  const displaced = inPeace ? meatDisplaced(situation, meal) : 0;
  const gamble = (isMeatMeal(meal) ? displaced : 0) - servingWorth(situation, meal);
  const isGamble = !isSafe(meal.odds) && reason.kind !== "last-resort";
  const charges: Mistake[] = [];
  const charge = (kind: MistakeKind, cost: number, why: Reason): void => {
    if (cost >= LEAST_MISTAKE) charges.push({ kind, cost: Math.round(cost), reason: why });
  };
  if (meal.item !== null && !isMeatMeal(meal))
    charge("ration-before-chunk", displaced, { kind: "meat-first", meal });
  if (!advised) charge("overate", overflow(situation, meal.odds.gain), { kind: "too-full", meal });
  if (isGamble) charge("needless-gamble", gamble, advised ? rather("better-at-hand") : reason);
  if (["enemy-near", "too-slow", "quickest"].includes(reason.kind)) {
    const freeBlows = (best.advised ? best.worth : 0) - worth;
    charge("needless-gamble", Math.min(meal.odds.gain, freeBlows), rather("too-slow"));
  }
  return charges.sort((one, other) => other.cost - one.cost)[0] ?? null;
}

/** Which boon to take is the player's own affair, unless it does harm. Paying more than can be spared is not. */
function mistakeInGrowing(situation: FoodSituation, boon: BoonId): Mistake | null {
  const price = situation.offers.find((offer) => offer.boon === boon)?.price ?? 0;
  if (price === 0) return null;
  if (boonWorth(situation, boon) < 0)
    return { kind: "overgrew", cost: price, reason: { kind: "poor-boon", boon, price } };
  const left = situation.eater.satiation + reserves(situation) - price;
  const cost = Math.round(Math.min(price, reserveFor(situation) * RESERVE_SLACK - left));
  if (cost < LEAST_MISTAKE || growthPlan(situation) !== undefined) return null;
  return { kind: "overgrew", cost, reason: { kind: "too-dear", boon, price } };
}

/** A purchase is priced in the food that the same gold would have bought. */
function badBuy({ gold, meals }: FoodSituation, { meal, reason }: MealChoice): Mistake | null {
  const gainOf = (ware: Meal): number =>
    isWithinReach(ware) && ware.sin === null ? expectedGain(ware.odds) : 0;
  const priceOf = ({ item }: Meal): number => Math.max(1, item?.price ?? 1);
  const wares = meals
    .filter(({ command }) => command.type === "buy")
    .sort((one, other) => gainOf(other) / priceOf(other) - gainOf(one) / priceOf(one));
  const basket = (purse: number, sold?: Meal): number =>
    wares.reduce((food, ware) => {
      const count = Math.max(
        0,
        Math.min(ware.servings.mean - Number(ware === sold), Math.floor(purse / priceOf(ware))),
      );
      purse -= count * priceOf(ware);
      return food + count * gainOf(ware);
    }, 0);
  const most = basket(gold);
  const cost = Math.round(most - gainOf(meal) - basket(gold - priceOf(meal), meal));
  if (gainOf(meal) === 0) return { kind: "bad-buy", cost: Math.max(LEAST_MISTAKE, cost), reason };
  return cost >= Math.max(LEAST_MISTAKE, most * FAIR_SHARE) ? { kind: "bad-buy", cost, reason } : null;
}

/** Nobody is blamed for a power in a fight that nothing cheaper would safely win, nor while food is plentiful. */
function mistakeInPower(
  situation: FoodSituation,
  powers: readonly Power[],
  command: Command,
): Mistake | null {
  const power = powers.find((each) => isSame(each.command, command));
  if (power === undefined || !situation.canStarve) return null;
  const food = Math.round(mean(power.food));
  const tactics = tacticsOf(situation, powers);
  const [best] = tactics;
  const lowest = situation.eater.satiation - power.food[1];
  const isNeeded = best !== undefined && (best.power === power || best.toll > SAFE_TOLL);
  if (food < LEAST_MISTAKE || (isNeeded && lowest >= STARVATION.dieUnder)) return null;

  const kind = power.effects.some((effect) => effect.kind === "berserk")
    ? "unaffordable-rage"
    : "costly-spell";
  const isLeftDestitute = lowest + reserves(situation) <= HUNGER_STATES.starving.upTo;
  if (lowest < STARVATION.faintUnder || isLeftDestitute)
    return { kind, cost: food, reason: { kind: "would-faint", power: power.id, food } };
  const isWeapon = kind === "unaffordable-rage" || power.effects.some((effect) => "damage" in effect);
  return isWeapon && isShort(situation, food)
    ? { kind, cost: food, reason: { kind: "needless-power", power: power.id, food } }
    : null;
}

/** A situation does not say what is in the pack, so this one is asked for apart. It does nothing for the Hungry. */
export function mistakeInRagePotion(situation: FoodSituation): Mistake | null {
  if (isHungry(situation.eater.satiation)) return null;
  const potion = itemPower(
    situation,
    RAGE_POTION,
    { type: "quaff", item: { item: RAGE_POTION } },
    POTIONS[RAGE_POTION].effects,
  );
  return mistakeInPower(situation, [...ownPowers(situation), potion], potion.command);
}

/** Whether a command is the hint, or the first step of it. */
export function isAdvised(view: View, command: Command): boolean {
  const best = bestSuggestion(view)?.command;
  if (best === undefined) return false;
  return isSame(best, command) || (isActivity(best) && isSame(view.firstStep(best) ?? best, command));
}

/** The question to ask before a command that the engine sees no risk in, or null to go ahead. */
export function warningAbout(view: View, command: Command, options: WordingOptions = {}): string | null {
  if (!SPENDING.includes(command.type)) return null;
  const situation = view.lazyFood();
  const isRagePotion = view.pack.some(
    ({ id, item }) => item === RAGE_POTION && isSame(command, { type: "quaff", item: id }),
  );
  const reason =
    mistakeIn(situation, command)?.reason ??
    (isRagePotion ? mistakeInRagePotion(situation)?.reason : undefined) ??
    reasonToKeep(situation, command);
  if (reason === undefined || isAdvised(view, command)) return null;
  const verb = QUESTIONS[command.type] ?? "Go ahead";
  return `${explain(reason, situation, options)} ${verb} all the same?`;
}

/** Food that the menu says to keep is asked about, however small it is. */
function reasonToKeep(situation: FoodSituation, command: Command): Reason | undefined {
  const taken = mealChoices(situation).find((choice) => isSame(choice.command, command));
  if (!taken?.meal.item || taken.advised || isMeatMeal(taken.meal) || command.type === "buy")
    return undefined;
  return taken.reason.kind === "can-wait" || taken.reason.kind === "no-nourishment"
    ? undefined
    : taken.reason;
}
