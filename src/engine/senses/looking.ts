/** Turning what is in sight into what the player knows. */
import { ITEMS, type ItemClass } from "../../content/items.js";
import { TERRAIN } from "../../content/terrain.js";
import type { Monster, Player } from "../core/state.js";
import { type World, chronicle, emit, giveHandle, isWithin } from "../core/world.js";
import { viewItem } from "../items/describe.js";
import { itemsUnderfoot } from "../items/pack.js";
import { type Cell, cellsAround, isSolid, neighboursOf, terrainAt } from "../map/grid.js";
import type { CellTest } from "../map/paths.js";
import { SIGHT_RADIUS } from "../map/sight.js";
import { isHarmless } from "../monsters/monster.js";
import { hasStatus } from "../player/traits.js";
import { honourExploring } from "../religion/piety.js";
import { forgetAt, forgetMonster, isSeen, rememberItem, rememberMonster, rememberSquare } from "./memory.js";

const BLIND_RADIUS = 1;
const UNREMARKABLE: readonly ItemClass[] = ["chunk", "skeleton", "missile"];

export function sightRadius(player: Player): number {
  return hasStatus(player, "blind") ? BLIND_RADIUS : SIGHT_RADIUS;
}

export function look(world: World): void {
  const { level, sight, player } = world;
  const radius = sightRadius(player);
  if (!sight.isCurrent(player.at, radius)) {
    const watched = level.items.filter(({ at }) => sight.has(at));
    sight.update(player.at, radius);
    forgetAt(level, (cell) => sight.has(cell));
    for (const lying of watched) if (!sight.has(lying.at)) rememberItem(level, lying);
    discoverSquares(world);
    discoverDens(world);
    discoverItems(world);
  }
  for (const monster of level.monsters) trackMonster(world, monster);
}

/** Commits all that is in sight to memory, as the player leaves the level. */
export function lookBack(world: World): void {
  const { level, sight } = world;
  for (const lying of level.items) if (sight.has(lying.at)) rememberItem(level, lying);
  for (const monster of level.monsters) if (monster.inSight) loseSightOf(world, monster);
}

function discoverSquares(world: World): void {
  const { level, sight, player } = world;
  let discovered = 0;
  for (const cell of sight.cells) {
    if (level.memory.terrain[cell] === level.terrain[cell]) continue;
    const isNew = !isSeen(level, cell);
    rememberSquare(level, cell);
    if (!isNew) continue;
    discovered++;
    const feature = terrainAt(level, cell);
    if (TERRAIN[feature].landmark && cell !== player.at) emit(world, { type: "found-feature", feature });
  }
  if (discovered > 0) honourExploring(world, discovered);
}

/** A set piece shows all that it holds as soon as its mouth is seen, so that the player can weigh it from outside. */
function discoverDens(world: World): void {
  const { level, sight, player } = world;
  for (const den of level.dens) {
    const isInside = (cell: Cell): boolean => isWithin(level, den, cell);
    if (den.stage === "hidden" && (sight.has(den.mouth) || isInside(player.at))) {
      den.stage = "found";
      reveal(world, isInside);
      for (const monster of level.monsters) {
        if (isInside(monster.at) && !sight.has(monster.at)) rememberMonster(world, monster);
      }
      emit(world, { type: "found-den", piece: den.piece });
    }
    if (den.stage === "found" && isInside(player.at) && player.at !== den.mouth) {
      den.stage = "entered";
      chronicle(world, { deed: "raided", piece: den.piece });
    }
  }
}

function discoverItems(world: World): void {
  for (const lying of world.level.items) {
    if (lying.seen || !world.sight.has(lying.at)) continue;
    lying.seen = true;
    giveHandle(world, lying.item);
    if (lying.item.price !== undefined || UNREMARKABLE.includes(ITEMS[lying.item.kind].class)) continue;
    emit(world, { type: "found-item", item: viewItem(world, lying.item) });
  }
}

function trackMonster(world: World, monster: Monster): void {
  const visible = world.sight.has(monster.at);
  if (visible === (monster.inSight === true)) return;
  if (!visible) return loseSightOf(world, monster);
  const first = monster.seen === undefined;
  monster.inSight = true;
  monster.seen = true;
  giveHandle(world, monster);
  forgetMonster(world.level, monster);
  const asleep = monster.mind === "asleep";
  const harmless = isHarmless(monster);
  // A sleeper or a grazer that the player has already met is no news.
  if (monster.side === "hostile" && (first || !(asleep || harmless))) {
    emit(world, { type: "sighted", monster: monster.kind, asleep, first, ...(harmless && { harmless }) });
  }
}

export function loseSightOf(world: World, monster: Monster): void {
  monster.inSight = undefined;
  rememberMonster(world, monster);
}

/** Shows the player some squares and the items on them, as a map does. */
export function reveal(world: World, isShown: CellTest): void {
  const { level, sight, player } = world;
  const { memory } = level;
  const bordersOpenGround = (cell: Cell): boolean =>
    neighboursOf(level, cell).some((next) => !isSolid(level, next));
  for (const cell of cellsAround(level, player.at, Math.max(level.width, level.height))) {
    if (isShown(cell) && (!isSolid(level, cell) || bordersOpenGround(cell))) rememberSquare(level, cell);
  }
  memory.items = memory.items.filter(({ at }) => !isShown(at));
  for (const lying of level.items.filter(({ at }) => isShown(at))) {
    lying.seen = true;
    giveHandle(world, lying.item);
    if (!sight.has(lying.at)) rememberItem(level, lying);
  }
}

/** Says what the player has just come to stand on, if it is anything. */
export function lookUnderfoot(world: World): void {
  const terrain = terrainAt(world.level, world.player.at);
  const feature = TERRAIN[terrain].landmark ? terrain : null;
  const items = itemsUnderfoot(world).map((item) => viewItem(world, item));
  if (feature !== null || items.length > 0) emit(world, { type: "underfoot", items, feature });
}
