import { FIRST_PLACE } from "../../content/places.js";
import { SPECIES } from "../../content/species.js";
import { type World, newStep, surroundingsOf } from "../core/world.js";
import { Dice } from "../dice.js";
import { generateLevel } from "../generation/level.js";
import { landmarkCells, terrainAt } from "../map/grid.js";
import { emptyLevel, populate, settleOn } from "../places/levels.js";
import { announceSidePlaces } from "../places/side-places.js";
import { look } from "../senses/looking.js";
import { forEachStream } from "../snapshot/snapshot.js";
import { connectFeature, drawArena } from "./arena.js";
import { fillPack } from "./belongings.js";
import { DEFAULT_SPECIES, createPlayer, setFigures } from "./character.js";
import { furnish, recallExplored } from "./furnishing.js";
import { type Setup, SetupError } from "./setup.js";

export function createWorld(setup: Setup): World {
  const { seed, dungeon, place = FIRST_PLACE, player: wanted = {} } = setup;
  if (dungeon && setup.map !== undefined) throw new SetupError(["map"], { fault: "map-and-dungeon" });
  const blueprint = dungeon ? generateLevel(seed, place) : drawArena(setup.map);
  const level = emptyLevel(place, blueprint);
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
      deepest: level.depth,
      story: [],
    },
    banishedFrom: null,
    dice: forEachStream((stream) => new Dice(`${seed}/${stream}`)),
    levels: {},
    step: newStep(false),
    ...surroundingsOf(level),
  };

  fillPack(world, setup.pack, wanted.kit);
  setFigures(player, wanted);
  populate(world, level, blueprint);
  if (!dungeon) landmarkCells(level).forEach((cell) => connectFeature(level, cell, terrainAt(level, cell)));
  settleOn(world, level);
  furnish(world, setup);
  recallExplored(world, setup.explored);
  lookAroundFirst(world);
  announceSidePlaces(world);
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
