/** What the player knows of the levels, and of what is on them. */
import { NEVER } from "../../content/basics.js";
import { MONSTERS } from "../../content/monsters.js";
import { stageOf } from "../actions/harvesting.js";
import { canLeaveCorpse, corpseOdds } from "../combat/wounds.js";
import { copyWith } from "../core/copy.js";
import type { Level, Monster } from "../core/state.js";
import { type World, denAt } from "../core/world.js";
import { kindAt } from "../food/decay.js";
import { chunkKindFor } from "../food/eater.js";
import { chunkYield } from "../food/yields.js";
import { viewItem } from "../items/describe.js";
import { type Cell, landmarkCells, offsetBetween, pointOf, terrainAt } from "../map/grid.js";
import { hasAppetite, palateOf } from "../monsters/appetite.js";
import { statusesOf } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
import { cloudAt } from "../places/clouds.js";
import { sinOfMeat } from "../religion/conduct.js";
import { believedItems, isSeen, knownGrid } from "../senses/memory.js";
import type { KnownItem, Landmark, MapView, MonsterView, RememberedMonster, Whereabouts } from "./view.js";

const DECODER = new TextDecoder();

export function viewMonster(world: World, monster: Monster, threat = isThreat(world, monster)): MonsterView {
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
    threat,
    summoned: monster.summoned === true,
    statuses: statusesOf(world, monster),
    meat: body === undefined ? null : chunkKindFor(player, body.meat, false),
    chunks: chunks === undefined ? null : [chunks.min, chunks.max],
    forbidden: body !== undefined && sinOfMeat(player, monster.kind) !== null,
    doing: monster.mind === "asleep" ? "sleeping" : monster.doing,
    corpseOdds: [...(body === undefined ? NEVER : corpseOdds(monster.kind))],
    wind: monster.wind,
    hungry: palateOf(monster.kind) !== undefined && hasAppetite(world, monster),
    ...(monster.side === "ally" && monster.trust > 0 && { fedFor: monster.fedUntil - world.turn }),
    ...(monster.loot && { loot: viewItem(world, monster.loot) }),
  };
}

export function rememberedOn(world: World, level: Level): RememberedMonster[] {
  return level.memory.sightings.map(({ monster, turn }) => {
    const { x, y } = pointOf(level, monster.at);
    const asSeen = viewMonster(copyWith(world, { level, turn }), monster, false);
    return Object.assign(asSeen, { place: level.place, x, y, seenOn: turn });
  });
}

export function describeMap({ level, sight }: World): MapView {
  return {
    width: level.width,
    height: level.height,
    terrainAt: (cell) => (isSeen(level, cell) ? terrainAt(knownGrid(level), cell) : null),
    isVisible: (cell) => sight.has(cell),
    cloudAt: (cell) => (sight.has(cell) ? (cloudAt(level, cell)?.kind ?? null) : null),
    rows: () => knownRows(level),
    visibleCells: () => Array.from(Int32Array.from(sight.cells).sort()),
  };
}

function knownRows({ width, height, memory }: Level): string[] {
  const all = DECODER.decode(memory.terrain);
  const rows: string[] = [];
  for (let y = 0; y < height; y++) rows.push(all.slice(y * width, (y + 1) * width));
  return rows;
}

export function whereabouts(level: Level, at: Cell): Whereabouts {
  return { place: level.place, at, ...pointOf(level, at) };
}

export function knownItemsOn(world: World, level: Level): KnownItem[] {
  const known: KnownItem[] = [];
  for (const { item, at, dropped, stashed } of believedItems(world, level)) {
    // What is remembered has not aged with the turns.
    const kind = kindAt(item, world.turn);
    if (kind === null) continue;
    const present = kind === item.kind ? item : copyWith(item, { kind });
    const { x, y } = pointOf(level, at);
    known.push({
      item: viewItem(world, present),
      dropped: dropped === true,
      wagered: stashed === true && denAt(level, at) !== undefined,
      place: level.place,
      at,
      x,
      y,
    });
  }
  return known;
}

export function landmarksOn(world: World, level: Level): Landmark[] {
  const known = knownGrid(level);
  return landmarkCells(known).map((cell) => {
    const stairs = level.stairs.find(({ at }) => at === cell);
    const bush = level.bushes.find(({ at }) => at === cell);
    return {
      feature: terrainAt(known, cell),
      ...whereabouts(level, cell),
      ...(stairs && { leadsTo: stairs.to }),
      ...(bush && { stage: stageOf(bush, world.turn) }),
    };
  });
}
