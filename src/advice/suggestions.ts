/** The one ranked list. The hint is its first entry, and the bots follow it. It remembers nothing between moves. */
import { type Command, isActivity } from "../engine/commands/command.js";
import type { Risk } from "../engine/commands/refusal.js";
import { directionOf } from "../engine/map/grid.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { MonsterView, View } from "../engine/view/view.js";
import { spareAtTheEnd, takingTheComb } from "./comb.js";
import { firstToKill } from "./danger.js";
import {
  exploring,
  leavingMeat,
  looting,
  pressingHome,
  sleepersOf,
  stabbing,
  striking,
} from "./exploring.js";
import { fighting } from "./fighting.js";
import { foodInPeace } from "./food.js";
import { changingGear } from "./gear.js";
import { growing, growthPlan } from "./growth.js";

import { resting, restingUpTo } from "./resting.js";
import { URGENT, climbingOut, leaving, reasonToLeave, walkTo } from "./route.js";
import { hunting } from "./shooting.js";
import { type Suggestion, suggest } from "./suggestion.js";
import { curing, tendingSelf } from "./upkeep.js";
import { bargains, wagering } from "./wagers.js";

/** The risks that no adviser weighs, and that are therefore never run. */
const UNWEIGHED: readonly Risk["risk"][] = [
  "sinking",
  "deep-water",
  "cloud",
  "attack-neutral",
  "landing",
  "no-effect",
];

/** Under this share of HP, a rest comes before any walk of more than a few steps, which may lead to another fight. */
const BADLY_HURT = 0.35;
const SAFE_STEPS = 3;
/** Steps within which an offer that can be paid for is gone to at once. */
const NEAR_OFFER = 20;

export type Filter = (suggestion: Suggestion, view: View) => boolean;

export function bestSuggestion(view: View, allow?: Filter): Suggestion | undefined {
  const [best] = suggestions(view, allow);
  return best;
}

/** Best first, and none that would be refused. Each is worked out only when those before it have been passed over. */
export function* suggestions(view: View, allow: Filter = () => true): Generator<Suggestion> {
  if (view.outcome !== "playing") return;
  const situation = view.lazyFood();
  const [target, ...others] = view.monsters.filter(({ threat }) => threat).sort(firstToKill);
  const advisers =
    target === undefined
      ? [inPeace(view, situation)]
      : [fighting(view, situation, [target, ...others]), inPeace(view, situation)];
  for (const adviser of advisers) {
    for (const suggestion of adviser) {
      const possible = allow(suggestion, view) ? madePossible(view, suggestion) : undefined;
      if (possible !== undefined) yield possible;
    }
  }
}

/** What cannot wait comes first, then what the level has to give, and last the way down. */
function* inPeace(view: View, situation: FoodSituation): Generator<Suggestion> {
  const sleepers = sleepersOf(view);
  yield* curing(view, situation);
  yield* pressingHome(view, sleepers);
  for (const suggestion of foodInPeace(situation)) {
    if (suggestion.reason.kind === "fetch" && suggestion.reason.food.steps > SAFE_STEPS)
      yield* restingUpTo(view, situation, BADLY_HURT, "hurt");
    yield suggestion;
  }
  const plan = growthPlan(situation);
  const grow = (): Suggestion[] =>
    view
      .ways()
      .filter(({ steps }) => steps === situation.stairsSteps)
      .flatMap((way) => growing(situation, plan, walkTo(way)));
  if (plan !== undefined && (plan.racesRot || (situation.stairsSteps ?? Infinity) <= NEAR_OFFER))
    yield* grow();
  yield* leavingMeat(view, situation);
  yield* tendingSelf(view);
  yield* bargains(view, situation, view.floor);

  // There is no reason to leave a level whose way down has not been found.
  const reason = situation.stairsSteps === null ? null : reasonToLeave(view, situation, sleepers);
  if (reason !== null && URGENT.includes(reason.kind)) yield* leaving(view, situation, reason);
  yield* hunting(view, situation, false);
  yield* changingGear(view);
  yield* resting(view, situation);
  if (reason === null) yield* throughTheLevel(view, situation, sleepers);

  yield* hunting(view, situation, true);
  yield* wagering(view, situation, true);
  yield* grow();
  yield* leaving(view, situation, reason ?? { kind: "level-done" });
  if (reason !== null) yield* throughTheLevel(view, situation, sleepers);
  yield* climbingOut(view);

  // Only a creature can stand between the player and the rest of the game.
  yield* restingUpTo(view, situation, 1);
  yield suggest("explore", { type: "explore" }, { kind: "explore" });
  yield* sleepers.map((sleeper) => striking(sleeper, "bars-the-way", "fight"));
  if (situation.wayOn || situation.threatDistance !== null)
    yield suggest("rest", { type: "wait" }, { kind: "hold" });
}

function* throughTheLevel(
  view: View,
  situation: FoodSituation,
  sleepers: readonly MonsterView[],
): Generator<Suggestion> {
  const items = view.knownItems();
  const comb = items.find(({ item }) => item.item === "queens-comb");
  // Someone who has not the food to cut it looks through the rest of the level first.
  if (comb !== undefined && spareAtTheEnd(view, situation, comb) > 0)
    yield* takingTheComb(view, situation, comb);
  yield* looting(view, items);
  yield* wagering(view, situation, false);
  yield* stabbing(view, situation, sleepers, false);
  yield* exploring(view, situation);
  yield* stabbing(view, situation, sleepers, true);
  if (comb !== undefined) yield* takingTheComb(view, situation, comb);
}

/** The suggestion itself if it can be followed, or else what has to be done towards it, if anything can. */
function madePossible(view: View, suggestion: Suggestion): Suggestion | undefined {
  const { command } = suggestion;
  const verdict = view.check(command);
  if (verdict.ok) return verdict.risks.some((risk) => isUnweighed(risk, command)) ? undefined : suggestion;
  if (!isActivity(command) || command.type === "rest") return undefined;

  // The game walks neither under an enemy's eye nor into a creature, so those steps are taken by hand.
  const step = view.firstStep(command);
  if (step === null) return undefined;
  const creature = view.monsters.find(
    (monster) => step.type === "move" && monster.distance === 1 && directionOf(monster) === step.direction,
  );
  if (creature?.side === "hostile") return striking(creature, "bars-the-way", "fight");
  return madePossible(view, { ...suggestion, command: step });
}

function isUnweighed({ risk }: Risk, { type }: Command): boolean {
  return risk === "sin" ? type === "cast" || type === "ability" : UNWEIGHED.includes(risk);
}
