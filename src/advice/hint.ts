/**
 * The one thing to do now, and why.
 * What matters most comes first: food that cannot wait, the enemy, prey, rest, wagers, the way on.
 */
import { SPECIES } from "../content/species.js";
import { COMB } from "../content/wagers.js";
import type { Command } from "../engine/commands/command.js";
import { formatCommand } from "../engine/commands/text.js";
import { isHungry } from "../engine/food/odds.js";
import { directionOf } from "../engine/map/grid.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { View } from "../engine/view/view.js";
import { counted } from "../narration/grammar.js";
import { theMonster } from "../narration/names.js";
import { type Baiting, bestBait, explainBait, lightening } from "./bait.js";
import { counsel } from "./counsel.js";
import { bestHunt, explainHunt, explainSparing, preyToSpare } from "./hunting.js";
import { isAdvisable, mustLeave, wayOnward } from "./onward.js";
import { powerName } from "./powers.js";
import { turnsToRest } from "./resting.js";
import { DEADLY_TOLL, SAFE_TOLL, bestTactic, handToHand, isRage, meanFood } from "./tactics.js";
import { type WagerVerdict, appraiseWager, explainWager, wagerStep } from "./wagers.js";
import { type WordingOptions, chooser, explainCounsel } from "./wording.js";
import { appetiteFor, isGoodMeat, isPressed } from "./worth.js";

export interface Hint {
  /** As text, which `act` takes. Null once the game is over, or when there is nothing left to do or to find. */
  readonly command: string | null;
  readonly reason: string;
}

interface Suggestion {
  readonly command: Command | null;
  readonly reason: string;
}

/** Steps within which a wager is taken as soon as it is found. */
const NEAR = 20;
/** Under this share of HP, one blow may kill however well the fight is going. */
const NEAR_DEATH = 0.25;
/** The share of HP with which to begin on the Comb. */
const FIT_FOR_THE_HIVE = 0.85;

export function hint(view: View, options: WordingOptions = {}): Hint {
  if (view.outcome !== "playing") return { command: null, reason: "The game is over." };
  for (const { command, reason } of suggestions(view, options)) {
    if (command === null) return { command, reason };
    if (isAdvisable(view, command)) return { command: formatCommand(command), reason };
  }
  return { command: null, reason: "There is nothing to be done just now." };
}

/** Best first. Each is worked out only if those before it would be refused. */
function* suggestions(view: View, options: WordingOptions): Generator<Suggestion> {
  const situation = view.food();
  const advice = counsel(situation);
  const aboutFood = explainCounsel(situation, advice, options);
  if (advice.command !== null) yield { command: advice.command, reason: aboutFood };

  if (situation.threatDistance !== null) {
    yield* baiting(bestBait(view, situation));
    yield* waysToFight(view, situation, options);
    yield { command: { type: "wait" }, reason: "You cannot get at the enemy, so let it come to you." };
  }
  const load = lightening(view, situation);
  if (load !== null && !wouldFetchBack(situation, load)) {
    // To the Hungry, what there is to eat matters more than what there is to leave.
    const first = isHungry(situation.eater.satiation) && advice.command === null ? `${aboutFood} ` : "";
    yield { command: load.command, reason: first + explainBait(load) };
  }
  yield* hunting(view, situation, false, options);
  yield* resting(view, situation, options);

  const verdicts = view.wagers().map((wager) => appraiseWager(view, situation, wager));
  const exploring = mustLeave(view) ? null : view.check({ type: "explore" });
  const isDone = !exploring?.ok;
  if (isDone) yield* hunting(view, situation, true, options);
  for (const verdict of verdicts.sort((one, other) => other.worth - one.worth)) {
    const command =
      verdict.objection === null && (isDone || isNear(verdict)) ? wagerStep(view, verdict.wager) : null;
    if (command !== null) yield { command, reason: explainWager(verdict, options.numbers ?? true) };
  }
  if (exploring?.ok === false && exploring.reason === "blocked") yield* clearingTheWay(view);
  const [declined] = verdicts
    .filter((verdict) => verdict.objection !== null && isNear(verdict))
    .sort((one, other) => stepsTo(one) - stepsTo(other));
  const spared = preyToSpare(view, situation);
  const reasons = [
    ...(declined === undefined ? [] : [explainWager(declined, options.numbers ?? true)]),
    ...(spared === undefined ? [] : [explainSparing(spared)]),
    advice.command === null ? aboutFood : "Go on.",
  ];
  yield { command: wayOnward(view), reason: reasons.join(" ") };
}

/** A wager that is further off waits until the level has been explored, unless it is about to close. */
function isNear(verdict: WagerVerdict): boolean {
  const { begun, closesIn } = verdict.wager;
  return begun || closesIn !== null || stepsTo(verdict) <= NEAR;
}

function stepsTo({ wager }: WagerVerdict): number {
  return wager.steps ?? Number.MAX_SAFE_INTEGER;
}

/** A step towards the stairs would make room to explore again, and so lead back and forth for ever. */
function clearingTheWay(view: View): Suggestion[] {
  const creature = view.monsters.find(({ side, distance }) => side === "hostile" && distance === 1);
  const direction = creature && directionOf(creature);
  if (creature === undefined || direction === undefined) return [];
  const reason = `Attack ${theMonster(creature.monster)}: it stands in the only way on.`;
  return [{ command: { type: "move", direction }, reason }];
}

function baiting(bait: Baiting | null): Suggestion[] {
  return bait === null ? [] : [{ command: bait.command, reason: explainBait(bait) }];
}

/** Meat is left only if it is of no use at all, so that the next hint does not ask for it back. */
function wouldFetchBack(situation: FoodSituation, { item }: Baiting): boolean {
  const meal = situation.meals.find((each) => each.item?.id === item.id);
  return meal !== undefined && isGoodMeat(situation, meal) && appetiteFor(situation, meal) > 0;
}

function hunting(
  view: View,
  situation: FoodSituation,
  leaving: boolean,
  { numbers = true }: WordingOptions,
): Suggestion[] {
  const hunt = bestHunt(view, situation, leaving);
  return hunt === null ? [] : [{ command: hunt.command, reason: explainHunt(hunt, numbers) }];
}

function resting(view: View, situation: FoodSituation, options: WordingOptions): Suggestion[] {
  if (view.monsters.some(({ side, doing }) => side === "hostile" && doing === "feeding")) return [];
  const beforeTheComb = view.floor.some(({ wax }) => wax === COMB.wax) && !isPressed(situation);
  const turns = turnsToRest(situation, view.player.healing, beforeTheComb ? FIT_FOR_THE_HIVE : undefined);
  if (turns === 0) return [];
  const price = chooser(options)(
    `${counted(turns, "turn")} will cost ${turns * situation.hungerRate}`,
    "it costs food",
  );
  const need = beforeTheComb ? "the first cut will rouse the Hive" : "you are too hurt to go on";
  return [{ command: { type: "rest", turns }, reason: `Rest: ${price}, but ${need}.` }];
}

function* waysToFight(view: View, situation: FoodSituation, options: WordingOptions): Generator<Suggestion> {
  const { power, toll } = bestTactic(situation);
  const eats = SPECIES[view.player.species].feedsOn !== "nothing";
  const usual = eats ? "Eat nothing yet: deal with the enemy first." : "Deal with the enemy.";
  const deadly = handToHand(situation).toll >= DEADLY_TOLL || situation.hp < situation.maxHp * NEAR_DEATH;
  const first = deadly
    ? "This fight could kill you. If a scroll, a potion or a wand can help, use it now; if not, fight."
    : usual;
  if (power !== null) {
    const price = meanFood(power) === 0 ? "no food" : chooser(options)(`${meanFood(power)} of food`, "food");
    const merit = toll <= SAFE_TOLL ? "nothing cheaper will do" : "it is your best chance";
    const reason = isRage(power)
      ? "Rage: it costs a meal, but this fight could kill you without it."
      : `Use ${powerName(power)}: it costs ${price}, and ${merit}.`;
    yield { command: power.command, reason };
  }
  yield { command: { type: "fight" }, reason: first };
}
