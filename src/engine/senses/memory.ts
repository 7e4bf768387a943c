/** What the player remembers. Out of sight, the view, refusals and paths read this and never the level itself. */
import { copyWith } from "../core/copy.js";
import type { FloorItem, Level, Memory, Monster } from "../core/state.js";
import { type World, giveHandle } from "../core/world.js";
import { Flow } from "../map/flow.js";
import { type Cell, type Grid, isFirm, turnsToEnter } from "../map/grid.js";
import type { CellTest } from "../map/paths.js";
import { isAfflicted, isGrazer, keepsPost, monstersInSight } from "../monsters/monster.js";

export const UNSEEN = " ".charCodeAt(0);

export function blankMemory(size: number): Memory {
  return { terrain: new Uint8Array(size).fill(UNSEEN), items: [], sightings: [] };
}

export function isSeen({ memory }: Level, cell: Cell): boolean {
  return (memory.terrain[cell] ?? UNSEEN) !== UNSEEN;
}

/** The level as the player believes it to be. A square never seen is neither firm nor solid. */
export function knownGrid({ width, height, memory }: Level): Grid {
  return { width, height, terrain: memory.terrain };
}

const flows = new WeakMap<Memory, Flow>();

/** The quickest ways over what is known of a level. One search serves until the start moves or more is learnt. */
export function knownFlow(level: Level, start: Cell): Flow {
  let flow = flows.get(level.memory);
  if (flow?.start !== start) {
    const known = knownGrid(level);
    flow = new Flow(known, start, (cell) => (isFirm(known, cell) ? turnsToEnter(known, cell) : Infinity));
    flows.set(level.memory, flow);
  }
  return flow;
}

export function rememberSquare({ terrain, memory }: Level, cell: Cell): void {
  if (memory.terrain[cell] === terrain[cell]) return;
  memory.terrain[cell] = terrain[cell] ?? UNSEEN;
  flows.delete(memory);
}

export function rememberItem({ memory }: Level, lying: FloorItem): void {
  memory.items.push(copyWith(lying, { item: copyWith(lying.item, { cards: lying.item.cards?.slice() }) }));
}

export function staysPut(world: World, monster: Monster): boolean {
  return monster.mind === "asleep" || isAfflicted(world, monster, "paralysed") || keepsPost(monster);
}

/** Only what is likely to stay near where it was seen is worth remembering. */
export function rememberMonster(world: World, monster: Monster): void {
  giveHandle(world, monster);
  forgetMonster(world.level, monster);
  if (monster.side === "ally" || !(staysPut(world, monster) || isGrazer(monster))) return;
  const copy = copyWith(monster, { statuses: { ...monster.statuses }, loot: undefined });
  world.level.memory.sightings.push({ monster: copy, turn: world.turn });
}

export function forgetMonster({ memory }: Level, { id }: Monster): void {
  const index = memory.sightings.findIndex(({ monster }) => monster.id === id);
  if (index !== -1) memory.sightings.splice(index, 1);
}

/** Drops what is remembered of some squares, now that the player has fresh news of them. */
export function forgetAt(level: Level, isFresh: CellTest): void {
  const { memory } = level;
  if (memory.items.some(({ at }) => isFresh(at)))
    memory.items = memory.items.filter(({ at }) => !isFresh(at));
  if (memory.sightings.length === 0) return;
  // Prey that is gone from where it was last seen is likely to be back in its pasture.
  for (const { monster } of memory.sightings) {
    if (isFresh(monster.at) && isGrazer(monster) && isSeen(level, monster.home)) monster.at = monster.home;
  }
  memory.sightings = memory.sightings.filter(({ monster }) => !isFresh(monster.at));
}

/** What the player believes to lie on a level, in the order in which it was made. */
export function believedItems(world: World, level: Level): FloorItem[] {
  const inSight = level === world.level ? level.items.filter(({ at }) => world.sight.has(at)) : [];
  return [...inSight, ...level.memory.items].sort((one, other) => one.item.id - other.item.id);
}

/** The creatures in sight, and those remembered on this level. */
export function believedMonsters(world: World): Monster[] {
  return [...monstersInSight(world), ...world.level.memory.sightings.map(({ monster }) => monster)];
}

/** Which squares have been seen, as the lengths of alternating runs that start with the unseen. */
export function seenRuns({ memory }: Level): number[] {
  const runs = [0];
  for (const symbol of memory.terrain) {
    const isInSeenRun = runs.length % 2 === 0;
    if ((symbol !== UNSEEN) !== isInSeenRun) runs.push(0);
    runs[runs.length - 1] = (runs.at(-1) ?? 0) + 1;
  }
  return runs;
}

export function rememberRuns({ terrain, memory }: Level, runs: readonly number[]): void {
  let start = 0;
  for (const [index, length] of runs.entries()) {
    if (index % 2 === 1 && start < terrain.length)
      memory.terrain.set(terrain.subarray(start, start + length), start);
    start += length;
  }
}
