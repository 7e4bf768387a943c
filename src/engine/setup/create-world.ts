import { recordOf } from "../../base/records.js";
import { FIRST_PLACE } from "../../content/places.js";
import { SPECIES } from "../../content/species.js";
import { STREAM_IDS } from "../core/state.js";
import { type World, newStep, surroundingsOf } from "../core/world.js";
import { Dice } from "../dice.js";
import { generateLevel } from "../generation/level.js";
import { landmarkCells, terrainAt } from "../map/grid.js";
import { emptyLevel, populate, makeCurrent } from "../places/levels.js";
import { announceSidePlaces, startPortals } from "../places/side-places.js";
import { look } from "../senses/looking.js";
import { restoreWorld } from "../snapshot/snapshot.js";
import type { Snapshot } from "../snapshot/snapshot-shape.js";
import { connectFeature, drawArena } from "./arena.js";
import { fillPack } from "./belongings.js";
import { DEFAULT_SPECIES, createPlayer, setFigures } from "./character.js";
import { SPARE_HANDLES, exactBetween, madeExact } from "./exact.js";
import { furnish, recallExplored } from "./furnishing.js";
import { positionOf } from "./position.js";
import { type Setup, SetupError } from "./setup.js";

export function createWorld(setup: Setup): World {
  const world = describedWorld(setup);
  for (const stream of STREAM_IDS) {
    const dice = world.dice[stream];
    while (dice.draws < (setup.draws?.[stream] ?? 0)) dice.below(1);
  }
  return setup.exact === undefined ? world : madeExact(world, setup.exact);
}

/** A set-up whose game goes on just as the snapshot's would. */
export function exactSetupOf(snapshot: Snapshot): Setup {
  const world = restoreWorld(snapshot);
  const draws = recordOf(STREAM_IDS, (stream) => world.dice[stream].draws);
  const setup = { ...positionOf(world), turn: world.turn, draws, exact: { version: snapshot.version } };
  return { ...setup, exact: exactBetween(describedWorld(setup), world) };
}

/** All but what `draws` and `exact` say. */
function describedWorld(setup: Setup): World {
  const { seed, dungeon, place = FIRST_PLACE, player: wanted = {} } = setup;
  if (dungeon && setup.map !== undefined) throw new SetupError(["map"], { fault: "map-and-dungeon" });
  const blueprint = dungeon ? generateLevel(seed, place) : drawArena(setup.map);
  const level = emptyLevel(place, blueprint);
  const usual = dungeon ? SPECIES[wanted.species ?? DEFAULT_SPECIES].recommended : null;
  const player = createPlayer(seed, wanted, wanted.background ?? usual, blueprint.start);
  const world: World = {
    seed,
    turn: setup.turn ?? 0,
    tick: 0,
    nextId: setup.exact === undefined ? 1 : SPARE_HANDLES,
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
      deepest: level.depth,
      story: [],
    },
    banishedFrom: null,
    dice: recordOf(STREAM_IDS, (stream) => new Dice(`${seed}/${stream}`)),
    levels: {},
    step: newStep(false),
    ...surroundingsOf(level),
  };

  fillPack(world, setup.pack, wanted.kit);
  setFigures(player, wanted);
  populate(world, level, blueprint);
  if (!dungeon) landmarkCells(level).forEach((cell) => connectFeature(level, cell, terrainAt(level, cell)));
  makeCurrent(world, level);
  furnish(world, setup);
  recallExplored(world, setup.explored);
  lookAroundFirst(world);
  announceSidePlaces(world);
  startPortals(world);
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
