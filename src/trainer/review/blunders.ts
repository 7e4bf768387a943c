/** Mistakes that are made in one step, and the sound gambles that are not mistakes however they turn out. */
import type { Option } from "../../advice/judgement.js";
import { powerUsed } from "../../advice/objections.js";
import { powerName, rageObjection, spellObjection } from "../../advice/powers.js";
import { isRage } from "../../advice/tactics.js";
import { explain, explainCounsel } from "../../advice/wording.js";
import type { Range } from "../../content/basics.js";
import { expectedGain, isHungry } from "../../engine/food/odds.js";
import { abilityCostRange } from "../../engine/magic/costs.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import { itemName } from "../../narration/item-names.js";
import { hazardName } from "../../narration/names.js";
import { percent } from "../../narration/numbers.js";
import type { Decision } from "./decision.js";
import { type Finding, type FoundMistake, momentOf } from "./findings.js";
import type { PastStep } from "./history.js";

export function blunderIn(decision: Decision): FoundMistake | null {
  return badMeal(decision) ?? badRage(decision) ?? badSpell(decision);
}

function badMeal({ step, situation, advice, taken }: Decision): FoundMistake | null {
  if (!taken?.mistake) return null;
  // When the best move is to wait, the reason against this meal says more than the reason for waiting.
  const instead = advice.command === null ? [] : [explainCounsel(situation, advice)];
  const deed =
    taken.command.type === "buy" ? bought(taken) : `${partook(taken)} at ${situation.eater.satiation}.`;
  return {
    ...taken.mistake,
    ...momentOf(step),
    deed,
    advice: [...instead, explain(situation, taken)].join(" "),
  };
}

function bought({ item }: Option): string {
  return item === null
    ? "You bought it."
    : `You bought ${itemName({ ...item, count: 1 })} for ${item.price} gold.`;
}

function badRage({ step, situation }: Decision): FoundMistake | null {
  const price = ragePrice(step, situation);
  const objection = price === null ? null : rageObjection(situation, price, {});
  if (objection === null) return null;
  const deed = `You flew into a rage at ${situation.eater.satiation}.`;
  return { ...objection.mistake, ...momentOf(step), deed, advice: objection.why };
}

function badSpell({ step, situation }: Decision): FoundMistake | null {
  const power = step.command === null ? undefined : powerUsed(situation, step.command);
  const objection = power === undefined || isRage(power) ? null : spellObjection(situation, power, {});
  if (power === undefined || objection === null) return null;
  const deed = `You used ${powerName(power)} at ${situation.eater.satiation}.`;
  return { ...objection.mistake, ...momentOf(step), deed, advice: objection.why };
}

/** What it cost to start a rage on purpose, or null if the step started none. */
function ragePrice({ command, events }: PastStep, situation: FoodSituation): Range | null {
  const power = command === null ? undefined : powerUsed(situation, command);
  if (power !== undefined) return isRage(power) ? power.food : null;
  // A recording of the first release does not list the powers.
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
