/** The way through the dungeon: when to leave a level, and by which stairs. */
import { TRACKER_WARNINGS } from "../content/habits.js";
import { PLACES, type PlaceId } from "../content/places.js";
import type { Command } from "../engine/commands/command.js";
import type { Point } from "../engine/map/grid.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { Landmark, MonsterView, View } from "../engine/view/view.js";
import { restingUpTo } from "./resting.js";
import { type Reason, type Suggestion, suggest } from "./suggestion.js";
import { isShort } from "./supplies.js";

/** The share of HP with which to take stairs into the unknown. */
const FIT_FOR_STAIRS = 0.8;
/** Turns on a level after which someone short of food gives up the rest of it, and after which anyone does. */
const LONG_ENOUGH = { hungry: 450, anyone: 1500 };
/** A creature that would take more than all the player's HP is not worth passing for the rest of a level. */
const OUTMATCHED = 1.1;

export function walkTo({ x, y }: Point): Command {
  return { type: "travel", to: { at: { x, y } } };
}

/** The known stairs that lead on towards the Comb. */
export function wayDown(view: View): Landmark | undefined {
  return view.landmarks().find(({ leadsTo }) => leadsTo !== undefined && leadsOn(view.place, leadsTo));
}

/** The way on from a side place is back out of it. */
function leadsOn(from: PlaceId, to: PlaceId): boolean {
  return !PLACES[to].optional && PLACES[to].depth >= PLACES[from].depth;
}

export function takingStairs(view: View, stairs: Landmark): Command {
  if (stairs.at !== view.player.at) return walkTo(stairs);
  return view.check({ type: "descend" }).ok ? { type: "descend" } : { type: "ascend" };
}

/** Why the rest of the level is not worth seeing, if it is not. */
export function reasonToLeave(
  view: View,
  situation: FoodSituation,
  sleepers: readonly MonsterView[],
): Reason | null {
  if ((view.trackerIn() ?? Infinity) < TRACKER_WARNINGS.near) return { kind: "tracker" };
  const brute = sleepers.find(({ id }) => view.tollOf(id) > view.player.maxHp * OUTMATCHED);
  if (brute !== undefined) return { kind: "too-strong", monster: brute.monster };
  const turns = view.turnsOnLevel();
  if (turns > LONG_ENOUGH.anyone || view.place === "abyss") return { kind: "level-done" };
  return turns > LONG_ENOUGH.hungry && isShort(situation) ? { kind: "press-on" } : null;
}

export function* leaving(view: View, situation: FoodSituation, reason: Reason): Generator<Suggestion> {
  const stairs = wayDown(view);
  if (stairs === undefined) return;
  const isPursued = reason.kind === "tracker" || reason.kind === "too-strong";
  if (stairs.at === view.player.at && !isPursued) yield* restingUpTo(view, situation, FIT_FOR_STAIRS);
  yield suggest("stairs", takingStairs(view, stairs), reason);
}
