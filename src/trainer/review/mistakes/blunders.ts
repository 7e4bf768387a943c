/** Mistakes that are made in one step, and the sound gambles that are no mistakes however they turn out. */
import { LEAST_MISTAKE, mistakeIn, mistakeInRagePotion } from "../../../advice/mistakes.js";
import { larderOf } from "../../../advice/supplies.js";
import { wagerWorth } from "../../../advice/wagers.js";
import { explain } from "../../../advice/wording.js";
import { expectedGain } from "../../../engine/food/odds.js";
import { itemName } from "../../../narration/item-names.js";
import { hazardName, titleOf } from "../../../narration/names.js";
import { percent } from "../../../narration/numbers.js";
import { canBeJudged } from "../../../recording/situations.js";
import { type Loss, type Mistake, momentOf } from "../findings.js";
import { type History, type PastStep, mealTaken } from "../history.js";
import { dropFor, fallBetween, gainBy, lostFood } from "./drops.js";

/** A wager is weighed roughly, so it is called bad only if it is short of its price by this much. */
const LEAST_BAD_WAGER = 1000;
const STEPS_TO_THE_COMB = 10;
const PAST_TENSE: Readonly<Record<string, string>> = { drain: "drained", quaff: "drank", buy: "bought" };

export function blunderIn(history: History, step: PastStep): Mistake[] {
  const { command, situation, index } = step;
  if (command === null || !step.isFresh) return [];
  // An untried potion has no id in the event, so a rage that came as a surprise is not counted.
  const drankRage = step.events.some(
    (event) => event.type === "quaffed" && event.item.item === "potion-of-berserk-rage",
  );
  const found = drankRage ? mistakeInRagePotion(situation) : mistakeIn(situation, command);
  if (found === null || paysForSomething(history, step)) return [];
  const { kind, cost, reason } = found;
  const [instead] = step.advice.filter(({ topic }) => topic === "meal" && kind !== "overgrew");
  const reasons = [...(instead === undefined ? [] : [instead.reason]), reason];
  const advice = reasons.map((each) => explain(each, situation)).join(" ");
  const price = mealTaken(step)?.item?.price;
  const terms = price === undefined ? `at ${situation.eater.satiation} satiation` : `for ${price} gold`;
  const deed = `${deedOf(step)} ${terms}.`;
  const mistake = lostFood(history, [step], { kind, cost, deed, advice });
  if (kind !== "overgrew") return [mistake];
  // The food bought something, so only what it was worth beyond the boon is lost.
  const drop = Math.max(fallBetween(history, index, index + 1), dropFor(history, step, LEAST_MISTAKE));
  return [{ ...mistake, drop }];
}

/** A meal that would be too early is right if it pays for a boon that the hint would buy, or for cutting the Comb. */
function paysForSomething({ steps }: History, { command, advice, index }: PastStep): boolean {
  const isLabour = ({ events }: PastStep): boolean =>
    events.some((event) => event.type === "satiation" && event.cause === "labour");
  const paysForBoon = advice.some(({ reason }) => reason.kind === "to-pay");
  return (
    command?.type === "eat" && (paysForBoon || steps.slice(index, index + STEPS_TO_THE_COMB).some(isLabour))
  );
}

/** Going down past a boon that the hint would have bought. */
export function hoardingIn(history: History, step: PastStep): Mistake[] {
  const { command, advice, situation, index } = step;
  const growth = advice.find(({ topic }) => topic === "growth");
  const [offer] = situation.offers;
  if (command?.type !== "descend" || growth === undefined || offer === undefined) return [];
  // The evaluator takes all boons to be alike, so the hint's own worth for this one is used where it is more.
  const usual = gainBy(history, index, ({ boons, pack }) => ({ boons: boons + 1, pack: pack - offer.price }));
  const drop = Math.max(usual, dropFor(history, step, Math.max(LEAST_MISTAKE, growth.worth - offer.price)));
  const held = situation.eater.satiation + larderOf(situation);
  const deed = `You went down past a boon that cost ${offer.price}, with ${held} in your stomach and pack.`;
  const better = explain(growth.reason, situation);
  return [{ kind: "hoarded", ...momentOf(step), cost: offer.price, drop, deed, advice: better }];
}

/** Walking into a wager whose price was more than its prize. To be led in by a fight or a chase is no such choice. */
export function badWagerIn(history: History, step: PastStep): Mistake[] {
  const { situation, advice } = step;
  const after = history.steps[step.index + 1]?.situation ?? history.end;
  const wasLed = situation.threatDistance !== null || advice.some(({ topic }) => topic === "hunt");
  if (wasLed || after === situation || !canBeJudged(after)) return [];
  return situation.wagers.flatMap((wager) => {
    const isEntered = !wager.begun && after.wagers.some(({ id, begun }) => begun && id === wager.id);
    // The terms were noted some time before, so the player's health and hunger are taken from the moment of entering.
    const cost = isEntered ? -wagerWorth({ ...after, threatDistance: null }, wager) : 0;
    if (cost < LEAST_BAD_WAGER) return [];
    const deed = `You went into a wager that offered ${wager.food} of food.`;
    const { hp } = history.steps[step.index - 1] ?? situation;
    const advice = `Leave it: it takes ${wager.satiation} of food and about ${wager.harm} of your ${hp} HP.`;
    return lostFood(history, [step], { kind: "bad-wager", cost, deed, advice });
  });
}

export function badLuckIn(history: History, step: PastStep): Loss[] {
  const { command, situation, events } = step;
  const wentWrong = events.some((event) => "hazard" in event && event.hazard !== null);
  const odds = mealTaken(step)?.odds;
  if (!wentWrong || !command || !odds?.hazard || odds.safe[0] === 0 || mistakeIn(situation, command))
    return [];
  const cost = Math.round(expectedGain(odds) - odds.otherwise);
  const deed = `${deedOf(step)}, ${percent(odds.safe)} safe, and it brought ${hazardName(odds.hazard)}.`;
  return [{ ...momentOf(step), cost, drop: dropFor(history, step, cost), deed }];
}

function deedOf(step: PastStep): string {
  const { command } = step;
  if (command?.type === "grow") return `You grew ${titleOf(command.boon)}`;
  if (command?.type === "cast") return `You cast ${titleOf(command.spell)}`;
  if (command?.type === "ability") return `You used ${titleOf(command.ability)}`;
  const meal = mealTaken(step);
  if (meal === undefined) return "You drank a potion of rage";
  if (meal.item === null) return "You drank at the fountain";
  return `You ${PAST_TENSE[meal.command.type] ?? "ate"} ${itemName({ ...meal.item, count: 1 })}`;
}
