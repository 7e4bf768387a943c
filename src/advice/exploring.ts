/** What a level holds besides its food: loot, sleepers and new ground. */
import { hasHabit } from "../content/monsters.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { KnownItem, MonsterView, View } from "../engine/view/view.js";
import { striking } from "./fighting.js";
import { isAmmunition, isUpgrade } from "./gear.js";
import { spareChunks } from "./load.js";
import { restingUpTo } from "./resting.js";
import { walkTo } from "./route.js";
import { type Suggestion, suggest } from "./suggestion.js";

/** A sleeper is left alone if the fight would cost more than this share of the HP that is left. */
const WORTH_WAKING = 0.5;

/** The enemies that are not fighting now but would: asleep, paralysed or at their food. Nearest first. */
export function sleepersOf(view: View): MonsterView[] {
  const isOffGuard = ({ side, mind, doing, statuses, monster }: MonsterView): boolean =>
    side === "hostile" &&
    !hasHabit(monster, "grazer") &&
    (mind === "asleep" || doing === "feeding" || statuses.includes("paralysed"));
  const sleepers = [...view.monsters, ...view.remembered()].filter(isOffGuard);
  // The guards of a set piece are part of its wager, and are weighed with it.
  const keepers =
    sleepers.length === 0 ? [] : view.wagers().flatMap((wager) => (wager.begun ? [] : wager.keepers));
  return sleepers
    .filter(({ id }) => !keepers.includes(id))
    .sort((one, other) => one.distance - other.distance);
}

/** A blow at an enemy that is helpless only for the moment. */
export function pressingHome(view: View, sleepers: readonly MonsterView[]): Suggestion[] {
  return sleepers
    .filter(
      ({ mind, id, distance }) =>
        mind !== "asleep" && (distance === 1 || view.tollOf(id) <= view.player.hp * WORTH_WAKING),
    )
    .filter(({ id }) => view.tollOf(id) <= view.player.hp && !view.floor.some(({ wax }) => wax !== undefined))
    .map((monster) => striking(monster, "stab"));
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
    if (needed <= hp) yield striking(sleeper, "stab");
    else if (leaving) yield* restingUpTo(view, situation, needed / maxHp);
  }
}

/** New ground that lies past a hard fight is left, unless the way down may be there. */
export function* exploring(view: View, situation: FoodSituation): Generator<Suggestion> {
  const needed = view.tollOfExploring() / WORTH_WAKING / view.player.maxHp;
  if (needed > 1 && view.ways().length > 0) return;
  yield* restingUpTo(view, situation, Math.min(1, needed));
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
