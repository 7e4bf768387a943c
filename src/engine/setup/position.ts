/** The level and the character as they stand, written as a set-up. A key is left out where its default would do. */
import { SKILL_IDS, STAT_IDS, idsOf } from "../../content/basics.js";
import { ITEMS } from "../../content/items.js";
import { MONSTERS, hasHabit } from "../../content/monsters.js";
import { SPECIES } from "../../content/species.js";
import { TERRAIN } from "../../content/terrain.js";
import type { Den, FloorItem, Item, Monster, Player } from "../core/state.js";
import { type World, denAt } from "../core/world.js";
import { ageOf, foodOf } from "../items/item.js";
import { isKnown } from "../items/looks.js";
import { type Cell, cellAt, cellsAround, isBorder, offsetBetween, terrainAt } from "../map/grid.js";
import { fullWind, isGrazer, keepsPost, statusesOf } from "../monsters/monster.js";
import { maxHp, maxMp, skill, stat } from "../player/figures.js";
import { seenRuns } from "../senses/memory.js";
import { trackerDue } from "../turn/arrivals.js";
import type { ItemSetup, MonsterSetup, PlayerSetup, Position, SetPieceSetup, Setup } from "./setup.js";

export function positionOf(world: World): Setup {
  const { level, player } = world;
  const feature = terrainAt(level, player.at);
  const tracker = trackerDue(level);
  const loot = level.monsters.flatMap(({ loot: item, home: at }): FloorItem[] =>
    item ? [{ item, at, stashed: true }] : [],
  );
  return {
    seed: world.seed,
    place: level.place,
    map: mapOf(world),
    ...(feature !== "floor" && { feature }),
    offers: [...level.offer.boons],
    ...(level.offer.taken > 0 && { offersTaken: level.offer.taken }),
    player: characterOf(player),
    pack: player.pack.map((item) => ({
      ...itemSetupOf(world, item),
      ...(item.equipped && { equipped: true }),
    })),
    floor: [...level.items, ...loot].map(({ item, at, stashed, dropped }) => ({
      ...itemSetupOf(world, item),
      at: fromPlayer(world, at),
      ...(stashed && (foodOf(item) || denAt(level, at)) && { stashed }),
      ...(dropped && { dropped }),
    })),
    monsters: level.monsters.map((monster) => monsterSetupOf(world, monster)),
    ...(level.dens.length > 0 && { setPieces: level.dens.map((den) => setPieceOf(world, den)) }),
    ...(tracker !== null && { trackerIn: tracker }),
    explored: seenRuns(level),
  };
}

function fromPlayer({ level, player }: World, cell: Cell): Position {
  const { dx, dy } = offsetBetween(level, player.at, cell);
  return [dx, dy];
}

/** Rock that borders nothing is left blank, so that the shape of the level shows. */
function mapOf({ level, player }: World): string[] {
  const symbolAt = (cell: Cell): string => {
    if (cell === player.at) return "@";
    const isBuried = cellsAround(level, cell, 1).every((next) => terrainAt(level, next) === "wall");
    return isBuried && !isBorder(level, cell) ? " " : TERRAIN[terrainAt(level, cell)].symbol;
  };
  return Array.from({ length: level.height }, (_, y) =>
    Array.from({ length: level.width }, (_, x) => symbolAt(cellAt(level, x, y))).join(""),
  );
}

function characterOf(player: Player): PlayerSetup {
  const { species, background, level, experience, satiation, hp, mp, rot, gold, religion, bonuses } = player;
  const altered = STAT_IDS.filter((id) => bonuses[id] || player.drained[id]);
  const trained = SKILL_IDS.filter((id) => bonuses[id]);
  const granted = player.gifts.slice(SPECIES[species].gifts.length).map(({ ability }) => ability);
  return {
    species,
    ...(background !== null && { background, kit: false }),
    level,
    experience,
    satiation,
    hp: Math.max(1, hp),
    maxHp: maxHp(player),
    mp: Math.min(mp, maxMp(player)),
    maxMp: maxMp(player),
    ...(rot > 0 && { rot }),
    ...Object.fromEntries(altered.map((id) => [id, stat(player, id)])),
    ...(STAT_IDS.some((id) => player.drained[id]) && { drained: { ...player.drained } }),
    ...(trained.length > 0 && { skills: Object.fromEntries(trained.map((id) => [id, skill(player, id)])) }),
    ...(player.boons.length > 0 && { boons: [...player.boons] }),
    ...(idsOf(player.mutations).length > 0 && { mutations: { ...player.mutations } }),
    ...(idsOf(player.statuses).length > 0 && { statuses: { ...player.statuses } }),
    ...(religion && {
      god: religion.god,
      piety: religion.piety,
      penance: religion.penance,
      tithe: religion.tithe,
    }),
    ...(gold > 0 && { gold }),
    ...(player.spells.length > 0 && { spells: [...player.spells] }),
    ...(granted.length > 0 && { abilities: granted }),
    ...(player.identified.length > 0 && { identified: [...player.identified] }),
  };
}

function itemSetupOf({ player, turn }: World, item: Item): ItemSetup {
  const { kind, count, of, cursed, charges, cards, blessing, price, barter, wax } = item;
  const isUntried = !isKnown(player, kind) || (ITEMS[kind].gear !== undefined && !item.tried);
  return {
    item: kind,
    ...(count > 1 && { count }),
    ...(of && { of }),
    ...(item.born !== undefined && { age: ageOf(item, turn) }),
    ...(cursed && { cursed }),
    ...(charges !== undefined && { charges }),
    ...(cards && { cards: [...cards] }),
    ...(blessing && { blessing }),
    ...(price !== undefined && { price }),
    ...(barter && { barter }),
    ...(wax !== undefined && { wax }),
    ...(isUntried && { untried: true }),
  };
}

function monsterSetupOf(world: World, monster: Monster): MonsterSetup {
  const { kind, hp, maxHp: most, mind, side, guard, summoned, wind, trust } = monster;
  const statuses = statusesOf(world, monster);
  const fed = monster.fedUntil - world.turn;
  const minds = isGrazer(monster) || keepsPost(monster) || hasHabit(kind, "thief");
  return {
    monster: kind,
    at: fromPlayer(world, monster.at),
    ...((hp !== most || most !== MONSTERS[kind].hp) && { hp, maxHp: most }),
    ...(mind === "asleep" && { asleep: true }),
    ...(mind === "wandering" && { unaware: true }),
    ...(side !== "hostile" && { side }),
    ...(statuses.length > 0 && { statuses }),
    ...(summoned && { summoned }),
    ...(guard && { guard }),
    ...(minds && { home: fromPlayer(world, monster.home) }),
    ...(fed > 0 && { fed }),
    ...(wind < fullWind(kind) && { wind }),
    ...(trust > 0 && { trust }),
  };
}

function setPieceOf(world: World, { piece, left, top, right, bottom, mouth, stage }: Den): SetPieceSetup {
  const corner = (x: number, y: number): Position => fromPlayer(world, cellAt(world.level, x, y));
  const spec = { piece, from: corner(left, top), to: corner(right, bottom), mouth: fromPlayer(world, mouth) };
  return stage === "entered" ? { ...spec, entered: true } : spec;
}
