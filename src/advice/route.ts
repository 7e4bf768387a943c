/** The way through the dungeon: when to leave a level, and by which stairs. */
import { TRACKER_WARNINGS } from "../content/habits.js";
import { PLACES } from "../content/places.js";
import type { Command } from "../engine/commands/command.js";
import type { Point } from "../engine/map/grid.js";
import type { FoodAtHand, FoodSituation } from "../engine/view/food-situation.js";
import type { MonsterView, View } from "../engine/view/view.js";
import type { Way } from "../engine/view/ways.js";
import { BOON_WORTH } from "./appetite.js";
import { priceOfHarm } from "./danger.js";
import { restingUpTo } from "./resting.js";
import { type Reason, type Suggestion, byWorth, suggest } from "./suggestion.js";
import { isShort, larderOf } from "./supplies.js";

/** The share of HP with which to take stairs into the unknown. */
const FIT_FOR_STAIRS = 0.8;
/** Turns on a level after which someone short of food gives up the rest of it, and after which anyone does. */
const LONG_ENOUGH = { hungry: 450, anyone: 900 };
/** A creature that would take more than all the player's HP is not worth passing for the rest of a level. */
const OUTMATCHED = 1.1;

/** The share of a level's meat that is eaten before it rots, and what a set piece is worth unseen. */
const MEAT_EATEN = 0.6;
const PIECE_WORTH = 600;
/** No change is given, so a toll may cost this many times its price. */
const OVERPAID = 2;
/** The reasons for leaving that come before a rest, a hunt or a wager. */
export const URGENT: readonly Reason["kind"][] = ["tracker", "too-strong", "too-long"];

export function isStalled(view: View): boolean {
  return view.turnsOnLevel() > LONG_ENOUGH.anyone;
}

export function walkTo({ x, y }: Point): Command {
  return { type: "travel", to: { at: { x, y } } };
}

/** The best of the ways down that have been found. */
export function wayDown(view: View, food: FoodAtHand): Way | undefined {
  const ways = view
    .ways()
    .filter(
      ({ steps, closesIn, toll }) =>
        steps !== null && steps < (closesIn ?? Infinity) && toll * OVERPAID <= larderOf(food),
    );
  return ways.map((way) => ({ way, worth: worthOfWay(food, way) })).sort(byWorth)[0]?.way;
}

/** What the sign at a fork promises, less the toll, the time and the worst fight. */
function worthOfWay(food: FoodAtHand, { sign, toll }: Way): number {
  if (sign === null) return -toll;
  const meals = sign.food + sign.meat * MEAT_EATEN - toll * OVERPAID - sign.turns * food.hungerRate;
  const prizes = sign.pieces.length * PIECE_WORTH + (sign.boon === null ? 0 : BOON_WORTH);
  return meals + prizes - priceOfHarm(food, sign.harm, food.maxHp);
}

export function takingStairs(view: View, way: Way): Command {
  return way.at === view.player.at ? { type: "descend" } : walkTo(way);
}

/** Why the rest of the level is not worth seeing, if it is not. */
export function reasonToLeave(
  view: View,
  situation: FoodSituation,
  sleepers: readonly MonsterView[],
): Reason | null {
  if ((view.trackerIn() ?? Infinity) < (situation.stairsSteps ?? 0) + TRACKER_WARNINGS.near)
    return { kind: "tracker" };
  const brute = sleepers.find(({ id }) => view.tollOf(id) > view.player.maxHp * OUTMATCHED);
  if (brute !== undefined) return { kind: "too-strong", monster: brute.monster };
  if (isStalled(view)) return { kind: "too-long" };
  return view.turnsOnLevel() > LONG_ENOUGH.hungry && isShort(situation) ? { kind: "press-on" } : null;
}

export function* leaving(view: View, situation: FoodSituation, reason: Reason): Generator<Suggestion> {
  const way = wayDown(view, situation);
  if (way === undefined) return;
  const isPursued = reason.kind === "tracker" || reason.kind === "too-strong";
  if (way.at === view.player.at && !isPursued) yield* restingUpTo(view, situation, FIT_FOR_STAIRS);
  const isAChoice = reason.kind === "level-done" && way.sign !== null;
  yield suggest("stairs", takingStairs(view, way), isAChoice ? { kind: "fork", place: way.leadsTo } : reason);
}

/** The Abyss is left by its way up. So is a side place in a game that was saved before they had a way down. */
export function climbingOut(view: View): Suggestion[] {
  if (!PLACES[view.place].optional || view.ways().length > 0) return [];
  const command: Command = view.feature === "stairs-up" ? { type: "ascend" } : { type: "travel", to: "up" };
  return [suggest("stairs", command, { kind: "level-done" })];
}
