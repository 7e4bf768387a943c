import { FIRST_PLACE, PLACES } from "../../content/places.js";
import { AURAS, type AuraId, type OmenId } from "../../content/rooms.js";
import { SPECIES } from "../../content/species.js";
import { TERRAIN } from "../../content/terrain.js";
import type { Level } from "../core/state.js";
import { type World, newStep, surroundingsOf } from "../core/world.js";
import { Dice } from "../dice.js";
import { generateLevel } from "../generation/level.js";
import { type Cell, isSolid, landmarkCells, setTerrain, shifted, terrainAt } from "../map/grid.js";
import { canStandOn, createMonster, isVacant } from "../monsters/monster.js";
import { emptyLevel, populate, settleOn } from "../places/levels.js";
import { look } from "../senses/looking.js";
import { forEachStream } from "../snapshot/snapshot.js";
import { connectFeature, drawArena } from "./arena.js";
import { createKnownItems, fillPack } from "./belongings.js";
import { DEFAULT_SPECIES, createPlayer, setFigures } from "./character.js";
import { type Position, type Setup, SetupError } from "./setup.js";

export function createWorld(setup: Setup): World {
  const { seed, dungeon, place = FIRST_PLACE, player: wanted = {} } = setup;
  if (dungeon && setup.map !== undefined) throw new SetupError(["map"], { fault: "map-and-dungeon" });
  const blueprint = dungeon ? generateLevel(seed, place) : drawArena(setup.map);
  const level = emptyLevel(place, blueprint.grid);
  const usual = dungeon ? SPECIES[wanted.species ?? DEFAULT_SPECIES].recommended : null;
  const player = createPlayer(seed, wanted, wanted.background ?? usual, blueprint.start);
  const world: World = {
    seed,
    turn: 0,
    tick: 0,
    nextId: 1,
    outcome: "playing",
    cause: null,
    player,
    tally: {
      startSatiation: player.satiation,
      ledger: {},
      faints: [],
      turnsByState: {},
      wasted: 0,
      kills: 0,
      deepest: PLACES[place].depth,
    },
    banishedFrom: null,
    dice: forEachStream((stream) => new Dice(`${seed}/${stream}`)),
    levels: {},
    step: newStep(false),
    ...surroundingsOf(level),
  };

  fillPack(world, setup.pack);
  setFigures(player, wanted);
  populate(world, level, blueprint);
  if (!dungeon) landmarkCells(level).forEach((cell) => connectFeature(level, cell, terrainAt(level, cell)));
  furnish(world, setup);
  settleOn(world, level);
  lookAroundFirst(world);
  return world;
}

/** What is in sight at the start was not explored, so it leaves piety and penance as the set-up gave them. */
function lookAroundFirst(world: World): void {
  const { player } = world;
  const { religion } = player;
  player.religion = null;
  look(world);
  player.religion = religion;
}

/** Adds what the set-up lists to the level. */
function furnish(world: World, { feature, room, floor = [], monsters = [] }: Setup): void {
  const { level, player } = world;
  if (feature !== undefined) {
    if (TERRAIN[feature].footing === "solid") throw new SetupError(["feature"], { fault: "no-room-there" });
    setTerrain(level, player.at, feature);
    connectFeature(level, player.at, feature);
  }
  if (room !== undefined) fillWithRoom(level, room);
  for (const [index, spec] of floor.entries()) {
    const at = locate(world, spec.at ?? [0, 0], ["floor", index, "at"]);
    level.items.push(...createKnownItems(world, spec, ["floor", index]).map((item) => ({ item, at })));
  }
  for (const [index, spec] of monsters.entries()) {
    const path = ["monsters", index, "at"];
    const monster = createMonster(world, spec, locate(world, spec.at, path));
    if (!isVacant(world, monster.at) || !canStandOn(world, monster, monster.at)) {
      throw new SetupError(path, { fault: "no-room-there" });
    }
    // A monster that a set-up leaves awake is there to be fought, so it does not wander off first.
    if (monster.mind === "wandering") monster.mind = "hunting";
    level.monsters.push(monster);
  }
}

function locate({ level, player }: World, [dx, dy]: Position, path: readonly (string | number)[]): Cell {
  const cell = shifted(level, player.at, { dx, dy });
  if (cell === undefined || isSolid(level, cell)) throw new SetupError(path, { fault: "no-room-there" });
  return cell;
}

function isAura(id: AuraId | OmenId): id is AuraId {
  return id in AURAS;
}

function fillWithRoom(level: Level, id: AuraId | OmenId): void {
  const bounds = { left: 0, top: 0, right: level.width - 1, bottom: level.height - 1 };
  level.rooms.unshift(isAura(id) ? { ...bounds, aura: id } : { ...bounds, omen: id });
}
