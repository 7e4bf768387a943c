/** Closing with an enemy, and running down prey. */
import type { Monster } from "../core/state.js";
import { type World, denAt, monsterAt } from "../core/world.js";
import { type Offset, directionOf, distanceBetween, offsetBetween, shifted } from "../map/grid.js";
import type { CellTest } from "../map/paths.js";
import { enemiesInSight, isGame, isHarmless } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
import { believedMonsters } from "../senses/memory.js";
import { ARRIVED, type Activity, BLOCKED, type Halt, NO_ROUTE } from "./activity.js";
import { isSafeStep, routeTo } from "./routes.js";

/** One blow at the likeliest enemy, or one step towards it. */
export function* fight(world: World): Activity {
  const { level, player } = world;
  const targets = likeliestEnemies(world);
  if (targets.length === 0) return { refusal: "no-enemy" };
  // Of those in reach, the one with least left is the soonest out of the fight.
  const [weakest] = targets
    .filter(({ at }) => distanceBetween(level, player.at, at) === 1)
    .sort((one, other) => one.hp - other.hp);
  const goals = weakest === undefined ? targets : [weakest];
  return (yield* closeOn(world, (cell) => goals.some(({ at }) => at === cell))) ?? ARRIVED;
}

/** Threats come first, then sleepers and the like, and only then what is minding its own business. */
function likeliestEnemies(world: World): Monster[] {
  const enemies = enemiesInSight(world);
  const threats = enemies.filter((monster) => isThreat(world, monster));
  const foes = threats.length > 0 ? threats : enemies.filter((monster) => !isHarmless(monster));
  return foes.length > 0 ? foes : enemies;
}

/** One step, which is a blow if an enemy stands there. Gives the reason if it cannot be taken. */
function* closeOn(world: World, isGoal: CellTest): Activity<Halt | undefined> {
  const { level, player } = world;
  const [next] = routeTo(world, isGoal) ?? [];
  const direction = next === undefined ? undefined : directionOf(offsetBetween(level, player.at, next));
  if (next === undefined || direction === undefined) return NO_ROUTE;
  if (!isSafeStep(world, next) && monsterAt(world, next)?.side !== "hostile") return BLOCKED;
  yield { type: "move", direction };
  return undefined;
}

/** What `hunt` would go after: the creature on a square, or else the nearest prey in sight or in memory. */
export function quarryOf(world: World, target?: Offset): Monster | undefined {
  const { level, player, sight } = world;
  const enemies = believedMonsters(world).filter(({ side }) => side === "hostile");
  if (target !== undefined) return enemies.find(({ at }) => at === shifted(level, player.at, target));
  const prey = enemies.filter((monster) => isGame(monster) && denAt(level, monster.at)?.stage !== "found");
  if (prey[0] === undefined || sight.has(prey[0].at)) return prey[0];
  const nearest = routeTo(world, (cell) => prey.some(({ at }) => at === cell))?.at(-1);
  return prey.find(({ at }) => at === nearest);
}

/** Follows one creature by sight, and to where it was last seen. Of a herd, it takes whichever comes in reach. */
export function* hunt(world: World, target?: Offset): Activity {
  const { level, player } = world;
  const first = quarryOf(world, target);
  if (first === undefined) return { refusal: "no-prey" };
  let { id, at: lastSeen } = first;
  for (;;) {
    const herd = enemiesInSight(world).filter(({ kind }) => kind === first.kind);
    const quarry = herd.find((monster) => monster.id === id) ?? herd[0];
    id = quarry?.id ?? id;
    lastSeen =
      quarry?.at ?? level.memory.sightings.find(({ monster }) => monster.id === id)?.monster.at ?? lastSeen;
    if (lastSeen === player.at) return { refusal: "no-prey", why: "prey-lost" };

    const halt = yield* closeOn(world, (cell) => cell === lastSeen);
    if (halt !== undefined) return halt;
    if (world.step.events.some(({ type }) => type === "killed")) return ARRIVED;
  }
}
