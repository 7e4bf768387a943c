/** Mistakes that are made in one step, and the sound gambles that are not mistakes however they turn out. */
import { judgeRage } from "../../advice/costs.js";
import type { Judgement, Option } from "../../advice/judgement.js";
import { explain, explainCost } from "../../advice/wording.js";
import type { Range } from "../../content/basics.js";
import { expectedGain, isHungry } from "../../engine/food/odds.js";
import { abilityCostRange } from "../../engine/magic/costs.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import { itemName } from "../../narration/item-names.js";
import { hazardName } from "../../narration/names.js";
import { percent } from "../../narration/numbers.js";
import { type Finding, type FoundMistake, momentOf } from "./findings.js";
import type { PastStep } from "./history.js";

/** A step, with the judge's view of the position before it. */
export interface Decision {
  readonly step: PastStep;
  readonly situation: FoodSituation;
  readonly judgement: Judgement;
  /** The meal that the step took, if it took one. */
  readonly taken: Option | undefined;
}

export function blunderIn(decision: Decision): FoundMistake | null {
  return badMeal(decision) ?? badRage(decision);
}

function badMeal({ step, situation, judgement, taken }: Decision): FoundMistake | null {
  if (!taken?.mistake) return null;
  const { best } = judgement;
  // When the best move is to wait, the reason against this meal says more than the reason for waiting.
  const against = taken.sound ? [] : [explain(situation, taken)];
  const instead = best.command === null && !taken.sound ? [] : [explain(situation, best)];
  return {
    ...taken.mistake,
    ...momentOf(step),
    deed: `${partook(taken)} at ${situation.eater.satiation}.`,
    advice: [...instead, ...against].join(" "),
  };
}

function badRage({ step, situation }: Decision): FoundMistake | null {
  const price = ragePrice(step, situation);
  const verdict = price === null ? null : judgeRage(situation, price);
  if (!verdict?.mistake) return null;
  return {
    ...verdict.mistake,
    ...momentOf(step),
    deed: `You flew into a rage at ${situation.eater.satiation}.`,
    advice: explainCost(verdict, "a rage"),
  };
}

/** What it cost to start a rage on purpose, or null if the step started none. */
function ragePrice({ command, events }: PastStep, situation: FoodSituation): Range | null {
  if (command?.type === "ability" && command.ability === "berserk") return abilityCostRange("berserk");
  if (command?.type === "cast" && command.spell === "berserk-rage") {
    const paid = events.find((event) => event.type === "satiation" && event.cause === "spell");
    const cost = paid?.type === "satiation" ? -paid.amount : 0;
    return [cost, cost];
  }
  // An untried potion has no id in the event, so a rage that came as a surprise is not counted.
  const drank = events.some(
    (event) => event.type === "quaffed" && event.item.item === "potion-of-berserk-rage",
  );
  return drank && !isHungry(situation.eater.satiation) ? [0, 0] : null;
}

export function badLuckIn({ step, taken }: Decision): Finding | null {
  if (taken === undefined || taken.mistake !== null) return null;
  const { odds } = taken.meal;
  const wentWrong = step.events.some((event) => "hazard" in event && event.hazard !== null);
  if (!wentWrong || odds.hazard === null || odds.safe[0] === 0) return null;
  return {
    ...momentOf(step),
    cost: Math.round(expectedGain(odds) - odds.otherwise),
    deed: `${partook(taken)}, ${percent(odds.safe)} safe, and it brought ${hazardName(odds.hazard)}.`,
  };
}

function partook({ command, item }: Option): string {
  if (item === null) return "You drank at the fountain";
  const one = itemName({ ...item, count: 1 });
  if (command.type === "drain") return `You drained ${one}`;
  return command.type === "quaff" ? `You drank ${one}` : `You ate ${one}`;
}
