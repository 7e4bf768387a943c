/** Turning what is in sight into what the player knows. */
import { ITEMS, type ItemClass } from "../../content/items.js";
import { TERRAIN } from "../../content/terrain.js";
import type { Monster } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { viewItem } from "../items/describe.js";
import { itemsUnderfoot } from "../items/pack.js";
import { type Cell, cellsAround, distanceBetween, isSolid, neighboursOf, terrainAt } from "../map/grid.js";
import { SIGHT_RADIUS } from "../map/sight.js";
import { hasStatus } from "../player/traits.js";
import { honourExploring } from "../religion/piety.js";

const BLIND_RADIUS = 1;
const UNREMARKABLE: readonly ItemClass[] = ["chunk", "skeleton", "missile"];

/** Says whether the field of view had to be worked out again. */
export function updateSight({ sight, player }: World): boolean {
  return sight.update(player.at, hasStatus(player, "blind") ? BLIND_RADIUS : SIGHT_RADIUS);
}

export function look(world: World): void {
  if (updateSight(world)) {
    discoverSquares(world);
    discoverItems(world);
  }
  for (const monster of world.level.monsters) trackMonster(world, monster);
}

function discoverSquares(world: World): void {
  const { level, sight, player } = world;
  let discovered = 0;
  for (const cell of sight.cells) {
    if (level.seen[cell] === 1) continue;
    level.seen[cell] = 1;
    discovered++;
    const feature = terrainAt(level, cell);
    if (TERRAIN[feature].landmark && cell !== player.at) emit(world, { type: "found-feature", feature });
  }
  if (discovered > 0) honourExploring(world, discovered);
}

function discoverItems(world: World): void {
  for (const lying of world.level.items) {
    if (lying.seen || !world.sight.has(lying.at)) continue;
    lying.seen = true;
    if (lying.item.price !== undefined || UNREMARKABLE.includes(ITEMS[lying.item.kind].class)) continue;
    emit(world, { type: "found-item", item: viewItem(world, lying.item) });
  }
}

function trackMonster(world: World, monster: Monster): void {
  const visible = world.sight.has(monster.at);
  if (visible === (monster.inSight === true)) return;
  if (!visible) {
    monster.inSight = undefined;
    return;
  }
  const first = monster.seen === undefined;
  const asleep = monster.mind === "asleep";
  monster.inSight = true;
  monster.seen = true;
  // A sleeper that the player has already met is no news.
  if (monster.side === "hostile" && (first || !asleep)) {
    emit(world, { type: "sighted", monster: monster.kind, asleep, first });
  }
}

/** Reveals the map and its items around the player. */
export function revealAround(world: World, radius: number): void {
  const { level, player } = world;
  const bordersOpenGround = (cell: Cell): boolean =>
    neighboursOf(level, cell).some((next) => !isSolid(level, next));
  for (const cell of cellsAround(level, player.at, radius)) {
    if (!isSolid(level, cell) || bordersOpenGround(cell)) level.seen[cell] = 1;
  }
  for (const lying of level.items) {
    if (distanceBetween(level, player.at, lying.at) <= radius) lying.seen = true;
  }
}

/** Says what the player has just come to stand on, if it is anything. */
export function lookUnderfoot(world: World): void {
  const terrain = terrainAt(world.level, world.player.at);
  const feature = TERRAIN[terrain].landmark ? terrain : null;
  const items = itemsUnderfoot(world).map((item) => viewItem(world, item));
  if (feature !== null || items.length > 0) emit(world, { type: "underfoot", items, feature });
}
