/** What a level holds besides its food: loot, sleepers and new ground. */
import { hasHabit } from "../content/monsters.js";
import { directionOf } from "../engine/map/grid.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { KnownItem, MonsterView, View } from "../engine/view/view.js";

import { isAmmunition, isUpgrade } from "./gear.js";
import { spareChunks } from "./load.js";
import { restingUpTo } from "./resting.js";
import { isStalled, walkTo } from "./route.js";
import { type Suggestion, type Topic, suggest } from "./suggestion.js";

/** A sleeper is left alone if the fight would cost more than this share of the HP that is left. */
const WORTH_WAKING = 0.5;

/** An enemy that is not fighting now but would: asleep, paralysed or at its food. */
function isHelpless({ side, mind, doing, statuses, monster }: MonsterView): boolean {
  const isBusy = mind === "asleep" || doing === "feeding" || statuses.includes("paralysed");
  return isBusy && side === "hostile" && !hasHabit(monster, "grazer");
}

/** Nearest first. The guards of a set piece are left out, since they are weighed with its wager. */
export function sleepersOf(view: View): MonsterView[] {
  const sleepers = [...view.monsters, ...view.remembered()].filter(isHelpless);
  if (sleepers.length === 0) return [];
  const keepers = view.wagers().flatMap((wager) => (wager.begun ? [] : wager.keepers));
  return sleepers
    .filter(({ id }) => !keepers.includes(id))
    .sort((one, other) => one.distance - other.distance);
}

export function striking(
  { dx, dy, distance, monster }: MonsterView,
  kind: "stab" | "bars-the-way",
  topic: Topic,
): Suggestion {
  const direction = distance === 1 ? directionOf({ dx, dy }) : undefined;
  if (direction !== undefined) return suggest(topic, { type: "move", direction }, { kind, monster });
  return suggest(topic, { type: "hunt", target: { dx, dy } }, { kind, monster });
}

/** A blow at any of these that is helpless only for the moment. At the Comb, the moment is better spent on cutting. */
export function pressingHome(view: View, monsters: readonly MonsterView[]): Suggestion[] {
  if (view.floor.some(({ item }) => item === "queens-comb")) return [];
  return monsters
    .filter((monster) => monster.mind !== "asleep" && isHelpless(monster))
    .filter(({ id, distance }) => view.tollOf(id) <= view.player.hp * (distance === 1 ? 1 : WORTH_WAKING))
    .map((monster) => striking(monster, "stab", "fight"));
}

/** A sleeper is killed more cheaply than a creature that has woken. One with meat is left until it is the last. */
export function* stabbing(
  view: View,
  situation: FoodSituation,
  sleepers: readonly MonsterView[],
  leaving: boolean,
): Generator<Suggestion> {
  const { hp, maxHp } = view.player;
  for (const sleeper of sleepers) {
    if (!leaving && situation.prey.some(({ id }) => id === sleeper.id)) continue;
    const needed = view.tollOf(sleeper.id) / WORTH_WAKING;
    if (needed > maxHp) continue;
    if (needed <= hp) yield striking(sleeper, "stab", "explore");
    else if (leaving) yield* restingUpTo(view, situation, needed / maxHp);
  }
}

/** New ground that lies past a hard fight is left, unless the way down may be there. */
export function* exploring(view: View, situation: FoodSituation): Generator<Suggestion> {
  const needed = view.tollOfExploring() / WORTH_WAKING / view.player.maxHp;
  if (needed > 1 && situation.stairsSteps !== null) return;
  yield* restingUpTo(view, situation, Math.min(1, needed));
  // A guard that stands down whenever it is turned on could be walked past for ever.
  const stalled = isStalled(view);
  yield* view.monsters
    .filter(
      ({ side, doing, distance }) =>
        side === "hostile" && doing === "guarding" && (stalled || distance === 1),
    )
    .filter(({ id }) => stalled || view.tollOf(id) <= view.player.hp * WORTH_WAKING)
    .map((guard) => striking(guard, "bars-the-way", "explore"));
  yield suggest("explore", { type: "explore" }, { kind: "explore" });
}

/** Exploring picks up the small things. This is for the rest. */
export function* looting(view: View, items: readonly KnownItem[]): Generator<Suggestion> {
  for (const known of items) {
    const { item, dropped, wagered } = known;
    if (dropped || wagered || item.price !== undefined || view.player.burden !== "unburdened") continue;
    if (isUpgrade(view, item) || (item.item !== "stone" && isAmmunition(view, item)))
      yield suggest("explore", walkTo(known), { kind: "loot", item });
  }
}

/** Spare meat only draws predators, unless there is a smokehouse to take it to. */
export function leavingMeat(view: View, situation: FoodSituation): Suggestion[] {
  const canBeSmoked = (meat: string | undefined): boolean =>
    meat === "clean" && view.landmarks().some(({ feature }) => feature === "smokehouse");
  return spareChunks(situation)
    .filter(({ item }) => !canBeSmoked(item.meat))
    .map(({ item, count }) =>
      suggest("bait", { type: "drop", item: item.id, count }, { kind: "spare-meat", item }),
    );
}
