/** Spells, abilities and rages that cost more food than the fight is worth. */
import { STARVATION } from "../../content/hunger.js";
import type { FoodSituation, HungryPower } from "../../engine/view/food-situation.js";
import { capitalise } from "../../narration/grammar.js";
import { titleOf } from "../../narration/names.js";
import { isShort, judgeCost, judgeRage } from "./costs.js";
import { LEAST_MISTAKE, type Mistake } from "./judgement.js";
import {
  DEADLY_TOLL,
  SAFE_TOLL,
  type Tactic,
  bestTactic,
  handToHand,
  isAttack,
  meanFood,
  opponents,
} from "./tactics.js";
import { type WordingOptions, chooser, explainCost } from "./wording.js";

/** A mistake, with what to say against it. */
export interface Objection {
  readonly mistake: Mistake;
  readonly why: string;
}

/** The sums are rough, so a rage is called needless only in a fight that is well short of a close one. */
const EASY_TOLL = SAFE_TOLL / 2;

export function powerName({ command }: HungryPower): string {
  return titleOf(command.type === "cast" ? command.spell : command.ability);
}

/** A rage that cannot be paid for is still right when the fight would be lost without it. */
export function rageObjection(
  situation: FoodSituation,
  price: HungryPower["food"],
  options: WordingOptions,
): Objection | null {
  const verdict = judgeRage(situation, price);
  const savesLife = handToHand(situation).toll >= DEADLY_TOLL && verdict.lowest >= STARVATION.dieUnder;
  if (savesLife) return null;
  if (verdict.mistake !== null)
    return { mistake: verdict.mistake, why: explainCost(verdict, "a rage", options) };
  const needless = opponents(situation).length > 0 && handToHand(situation).toll <= EASY_TOLL;
  if (!needless || !isShort(situation, verdict.cost)) return null;
  const dear = `A rage costs ${chooser(options)(`about ${verdict.cost} of food`, "a meal")}, which you are short of`;
  return {
    mistake: { kind: "unaffordable-rage", cost: verdict.cost },
    why: `${dear}. This fight does not need one.`,
  };
}

/** Nobody is blamed for a spell in a fight that nothing cheaper would safely win, nor while food is plentiful. */
export function spellObjection(
  situation: FoodSituation,
  power: HungryPower,
  options: WordingOptions,
): Objection | null {
  const best = bestTactic(situation);
  const price = meanFood(power);
  if (best.power === power || best.toll > SAFE_TOLL || !isShort(situation, price)) return null;
  if (price < LEAST_MISTAKE) return null;

  const verdict = judgeCost(situation, power.food);
  const extra = price - best.food;
  if (isAttack(power) && extra >= LEAST_MISTAKE) {
    const dear = `${powerName(power)} costs ${chooser(options)(`${price} of food`, "food")}, which you are short of`;
    const instead =
      opponents(situation).length === 0
        ? "There is no enemy in sight"
        : `${capitalise(tacticName(best))} will do`;
    return { mistake: { kind: "costly-spell", cost: extra }, why: `${dear}. ${instead}.` };
  }
  if (verdict.reason !== "faints") return null;
  return {
    mistake: { kind: "costly-spell", cost: price },
    why: explainCost(verdict, powerName(power), options),
  };
}

export function tacticName({ power }: Tactic): string {
  return power === null ? "fighting hand to hand" : powerName(power);
}
