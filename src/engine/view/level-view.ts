/** What the player knows of the levels, and of what is on them. */
import { MONSTERS } from "../../content/monsters.js";
import { stageOf } from "../actions/harvesting.js";
import { canLeaveCorpse } from "../combat/wounds.js";
import type { Level, Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { kindAt } from "../food/decay.js";
import { chunkKindFor } from "../food/eater.js";
import { chunkYield } from "../food/yields.js";
import { viewItem } from "../items/describe.js";
import { type Cell, landmarkCells, offsetBetween, pointOf, terrainAt } from "../map/grid.js";
import { statusesOf } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
import { cloudAt } from "../places/clouds.js";
import { sinOfMeat } from "../religion/conduct.js";
import type { KnownItem, Landmark, MapView, MonsterView, Whereabouts } from "./view.js";

const UNKNOWN = " ".charCodeAt(0);
const DECODER = new TextDecoder();

export function viewMonster(world: World, monster: Monster): MonsterView {
  const { player, level } = world;
  const { dx, dy } = offsetBetween(level, player.at, monster.at);
  const body = canLeaveCorpse(world, monster) ? MONSTERS[monster.kind].body : undefined;
  const chunks = body && chunkYield(body.mass);
  return {
    id: monster.id,
    monster: monster.kind,
    at: monster.at,
    dx,
    dy,
    distance: Math.max(Math.abs(dx), Math.abs(dy)),
    hp: monster.hp,
    maxHp: monster.maxHp,
    mind: monster.mind,
    side: monster.side,
    threat: isThreat(world, monster),
    summoned: monster.summoned === true,
    statuses: statusesOf(world, monster),
    meat: body === undefined ? null : chunkKindFor(player, body.meat, false),
    chunks: chunks === undefined ? null : [chunks.min, chunks.max],
    forbidden: body !== undefined && sinOfMeat(player, monster.kind) !== null,
  };
}

export function describeMap({ level, sight }: World): MapView {
  return {
    width: level.width,
    height: level.height,
    terrainAt: (cell) => (level.seen[cell] === 1 ? terrainAt(level, cell) : null),
    isVisible: (cell) => sight.has(cell),
    cloudAt: (cell) => (sight.has(cell) ? (cloudAt(level, cell)?.kind ?? null) : null),
    rows: () => knownRows(level),
    visibleCells: () => Array.from(Int32Array.from(sight.cells).sort()),
  };
}

function knownRows({ width, height, terrain, seen }: Level): string[] {
  const symbols = new Uint8Array(terrain.length).fill(UNKNOWN);
  // By runs, since most of a level is unknown for most of the time and native code finds the ends of them.
  for (let start = seen.indexOf(1), end; start !== -1; start = seen.indexOf(1, end)) {
    const next = seen.indexOf(0, start);
    end = next === -1 ? seen.length : next;
    symbols.set(terrain.subarray(start, end), start);
  }
  const all = DECODER.decode(symbols);
  const rows: string[] = [];
  for (let y = 0; y < height; y++) rows.push(all.slice(y * width, (y + 1) * width));
  return rows;
}

function whereabouts(level: Level, at: Cell): Whereabouts {
  return { place: level.place, at, ...pointOf(level, at) };
}

export function knownItemsOn(world: World, level: Level): KnownItem[] {
  const known: KnownItem[] = [];
  for (const { item, at, seen, dropped } of level.items) {
    // A level that the player is away from has not caught up with its decay.
    const kind = seen ? kindAt(item, world.turn) : null;
    if (kind === null) continue;
    const present = kind === item.kind ? item : { ...item, kind };
    const { x, y } = pointOf(level, at);
    known.push({
      item: viewItem(world, present),
      dropped: dropped === true,
      place: level.place,
      at,
      x,
      y,
    });
  }
  return known;
}

export function landmarksOn(world: World, level: Level): Landmark[] {
  return landmarkCells(level)
    .filter((cell) => level.seen[cell] === 1)
    .map((cell) => {
      const stairs = level.stairs.find(({ at }) => at === cell);
      const bush = level.bushes.find(({ at }) => at === cell);
      return {
        feature: terrainAt(level, cell),
        ...whereabouts(level, cell),
        ...(stairs && { leadsTo: stairs.to }),
        ...(bush && { stage: stageOf(bush, world.turn) }),
      };
    });
}
