/** Those who come to a level while the player is on it: its tracker, and the waves of a roused Hive. */
import type { Range } from "../../content/basics.js";
import { TRACKER_WARNINGS } from "../../content/habits.js";
import { hasHabit } from "../../content/monsters.js";
import type { Level, Wanderer } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { type Cell, roughDirectionOf, cellsAround, offsetBetween } from "../map/grid.js";
import { UNREACHED } from "../map/paths.js";
import { addMonster, createMonster, isVacant, rouse, vacancyNear } from "../monsters/monster.js";
import { trailTo } from "../monsters/threat.js";
import { distantCell } from "../places/scatter.js";

/** The steps from what it defends at which one of a swarm appears. */
const BROOD_DISTANCE: Range = [6, 9];

export function admitWanderers(world: World): void {
  const { level } = world;
  level.turnsSpent++;
  if (level.wanderers.length === 0) return;
  const due = trackerDue(level);
  if (due === TRACKER_WARNINGS.far) emit(world, { type: "heard", sound: "tracker-far", from: null });
  if (due === TRACKER_WARNINGS.near) emit(world, { type: "heard", sound: "tracker-near", from: null });

  const arriving = level.wanderers.findLastIndex(({ after }) => after <= level.turnsSpent) + 1;
  if (arriving === 0) return;
  const hasQueen = level.monsters.some(({ kind }) => kind === "queen-bee");
  const wave = level.wanderers.splice(0, arriving).filter(({ royal }) => hasQueen || !royal);
  if (wave.some(({ defends }) => defends !== undefined))
    emit(world, { type: "heard", sound: "swarm", from: null });
  for (const wanderer of wave) admit(world, wanderer);
}

/** Turns on the level until its tracker comes, or null if none is to come. */
export function trackerDue({ wanderers, turnsSpent }: Level): number | null {
  const tracker = wanderers.find(({ monster }) => hasHabit(monster, "tracker"));
  return tracker === undefined ? null : tracker.after - turnsSpent;
}

/** One of a swarm has no meat or experience to give, so that rousing the Hive is no way to farm it. */
function admit(world: World, { monster: kind, defends }: Wanderer): void {
  const at = defends === undefined ? distantCell(world, world.dice.monsters) : broodCell(world, defends);
  if (at === undefined) return;
  const monster = createMonster(world, { monster: kind, summoned: defends !== undefined }, at);
  addMonster(world, monster);
  if (defends !== undefined) rouse(world, monster);
  if (hasHabit(kind, "tracker")) {
    const from = roughDirectionOf(offsetBetween(world.level, world.player.at, at)) ?? null;
    emit(world, { type: "heard", sound: "tracker", from });
  }
}

function broodCell(world: World, defended: Cell): Cell | undefined {
  const [nearest, furthest] = BROOD_DISTANCE;
  const trail = trailTo(world, defended);
  const cells = cellsAround(world.level, defended, furthest).filter((cell) => {
    const steps = trail[cell] ?? UNREACHED;
    return steps >= nearest && steps <= furthest && isVacant(world, cell);
  });
  return cells.length > 0 ? world.dice.monsters.pick(cells) : vacancyNear(world, defended);
}
