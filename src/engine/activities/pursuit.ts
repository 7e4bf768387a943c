/** Closing with an enemy, and running down prey. */
import type { Monster } from "../core/state.js";
import { type World, denAt } from "../core/world.js";
import { type Cell, type Offset, distanceBetween, shifted } from "../map/grid.js";
import { enemiesInSight, isGame, isHarmless } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
import { believedMonsters } from "../senses/memory.js";
import { ARRIVED, type Activity, NO_ROUTE } from "./activity.js";
import { directionTo, routeTo } from "./routes.js";

/** One blow at the likeliest enemy, or one step towards it. */
export function* fight(world: World): Activity {
  const { level, player } = world;
  const targets = likeliestEnemies(world);
  if (targets.length === 0) return { refusal: "no-enemy" };
  // Of those in reach, the one with least left is the soonest out of the fight.
  const [weakest] = targets
    .filter(({ at }) => distanceBetween(level, player.at, at) === 1)
    .sort((one, other) => one.hp - other.hp);
  const target = weakest ?? nearestOf(world, targets);
  return target !== undefined && (yield* closeOn(world, target.at, target)) ? ARRIVED : NO_ROUTE;
}

/** Threats come first, then sleepers and the like that can be reached, and only then what is minding its own business. */
function likeliestEnemies(world: World): Monster[] {
  const enemies = enemiesInSight(world);
  const threats = enemies.filter((monster) => isThreat(world, monster));
  if (threats.length > 0) return threats;
  const foes = enemies.filter((monster) => !isHarmless(monster));
  return nearestOf(world, foes) === undefined ? enemies : foes;
}

/** By the way there, so one that cannot be reached is never the nearest. */
function nearestOf(world: World, monsters: readonly Monster[]): Monster | undefined {
  if (monsters.length === 0) return undefined;
  const nearest = routeTo(world, (cell) => monsters.some(({ at }) => at === cell))?.at(-1);
  return monsters.find(({ at }) => at === nearest);
}

/** One step towards a square, or a blow if the quarry stands in reach. Says whether there was a way. */
function* closeOn(world: World, goal: Cell, quarry: Monster | undefined): Activity<boolean> {
  const isBeside = distanceBetween(world.level, world.player.at, goal) === 1;
  const next = isBeside ? goal : routeTo(world, goal)?.[0];
  if (next === undefined) return false;
  yield { type: next === quarry?.at ? "strike" : "move", direction: directionTo(world, next) };
  return true;
}

/** The creature on a square, or else the nearest prey: in sight if any can be reached, and otherwise in memory. */
function quarryOf(world: World, target?: Offset): Monster | undefined {
  const { level, player, sight } = world;
  const enemies = believedMonsters(world).filter(({ side }) => side === "hostile");
  if (target !== undefined) return enemies.find(({ at }) => at === shifted(level, player.at, target));
  const prey = enemies.filter((monster) => isGame(monster) && denAt(level, monster.at)?.stage !== "found");
  const inSight = prey.filter(({ at }) => sight.has(at));
  return nearestOf(world, inSight) ?? nearestOf(world, prey) ?? prey[0];
}

/** Follows one creature by sight, and to where it was last seen. If it is lost, another of its herd will do. */
export function* hunt(world: World, target?: Offset): Activity {
  const { level, player } = world;
  const first = quarryOf(world, target);
  if (first === undefined) return { refusal: "no-prey" };
  let { id, at: lastSeen } = first;
  for (;;) {
    const herd = enemiesInSight(world).filter(({ kind }) => kind === first.kind);
    const quarry = herd.find((monster) => monster.id === id) ?? nearestOf(world, herd.filter(isGame));
    id = quarry?.id ?? id;
    lastSeen =
      quarry?.at ?? level.memory.sightings.find(({ monster }) => monster.id === id)?.monster.at ?? lastSeen;
    if (lastSeen === player.at) return { refusal: "no-prey", why: "prey-lost" };

    if (!(yield* closeOn(world, lastSeen, quarry))) return NO_ROUTE;
    if (world.step.events.some(({ type }) => type === "killed")) return ARRIVED;
  }
}
