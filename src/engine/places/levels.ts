/** Building levels, and moving the player between them. */
import { HERB_BUSH } from "../../content/foods.js";
import { SIDE_PLACES } from "../../content/forks.js";
import { FIRST_PLACE, PLACES, type PlaceId } from "../../content/places.js";
import type { Blueprint } from "../core/blueprint.js";
import { copyWith } from "../core/copy.js";
import type { Level, Monster } from "../core/state.js";
import { type World, emit, monsterAt, surroundingsOf } from "../core/world.js";
import { decayFloor } from "../food/decay.js";
import { generateLevel } from "../generation/level.js";
import { drawOffer, noOffer } from "../growth/offers.js";
import { createUnseenItem } from "../items/item.js";
import { lyingAt } from "../items/pack.js";
import { type Cell, distanceBetween, terrainCode } from "../map/grid.js";
import {
  TURNS_PER_MONSTER_HP,
  addMonster,
  createMonster,
  delayOf,
  isAfflicted,
  isHarmless,
  placeMonster,
  report,
  vacancyNear,
} from "../monsters/monster.js";
import { look, lookBack } from "../senses/looking.js";
import { blankMemory } from "../senses/memory.js";
import { distantCell } from "./scatter.js";
import { announceSidePlaces } from "./side-places.js";
import { leadsUp, stairsBackTo } from "./stairs.js";

/** Allies this near take the stairs with the player. Enemies must be adjacent. */
const ALLY_FOLLOWING_RANGE = 3;

export function emptyLevel(place: PlaceId, { grid, depth = PLACES[place].depth }: Blueprint): Level {
  const { width, height, terrain } = grid;
  return {
    place,
    depth,
    offer: noOffer(),
    width,
    height,
    terrain,
    memory: blankMemory(terrain.length),
    stairs: [],
    rooms: [],
    dens: [],
    bushes: [],
    uses: {},
    wanderers: [],
    items: [],
    monsters: [],
    clouds: [],
    turnsSpent: 0,
    left: 0,
  };
}

/** Everything on a level is born at its first visit. */
export function populate(world: World, level: Level, blueprint: Blueprint): void {
  const { growths } = HERB_BUSH;
  level.stairs.push(...blueprint.stairs.map(({ at, to, sign, closes }) => ({ at, to, sign, closes })));
  level.dens.push(...blueprint.dens.map((den) => copyWith(den)));
  level.rooms.push(...blueprint.rooms.map((room) => copyWith(room)));
  level.bushes.push(...blueprint.bushes.map(({ at, stage }) => ({ at, stage, since: world.turn, growths })));
  level.wanderers.push(...blueprint.wanderers.toSorted((a, b) => a.after - b.after));
  level.items = blueprint.items.map((spec) =>
    lyingAt(createUnseenItem(world, spec), spec.at, { stashed: true }),
  );
  level.monsters = blueprint.monsters.map((spec) => {
    const monster = createMonster(world, spec, spec.at);
    monster.home = spec.home ?? spec.at;
    return monster;
  });
  level.offer = drawOffer(world, level);
  level.left = world.turn;
  world.levels[level.place] = level;
}

/** Makes a level the player's, and lets its monsters catch up with the time that has passed. */
export function makeCurrent(world: World, level: Level): void {
  const healing = Math.floor((world.turn - level.left) / TURNS_PER_MONSTER_HP);
  for (const monster of level.monsters) {
    monster.hp = Math.min(monster.maxHp, monster.hp + healing);
    monster.nextAction = world.tick + delayOf(world, monster);
  }
  Object.assign(world, surroundingsOf(level));
  if (level.place !== "abyss") world.tally.deepest = Math.max(world.tally.deepest, level.depth);
}

/** Without `at`, the player arrives on the stairs that lead back, or else wherever the level starts. */
export function goToLevel(world: World, place: PlaceId, followers: readonly Monster[], at?: Cell): void {
  const from = world.level;
  from.monsters = from.monsters.filter((monster) => !followers.includes(monster));
  from.left = world.turn;
  lookBack(world);

  let level = world.levels[place];
  let start: Cell | undefined;
  if (level === undefined) {
    const blueprint = generateLevel(world.seed, place, place in SIDE_PLACES ? from.depth + 1 : undefined);
    level = emptyLevel(place, blueprint);
    populate(world, level, blueprint);
    if (from.stairs.some((stairs) => stairs.to === place && !leadsUp(from, stairs)))
      leadBack(level, from.place);
    start = blueprint.start;
  }
  makeCurrent(world, level);
  emit(world, { type: "arrived", place, first: start !== undefined });
  // Nothing is in sight yet, so what rotted in the player's absence goes without a word.
  decayFloor(world);
  arriveAt(world, at ?? stairsBackTo(level, from.place)?.at ?? start ?? anywhere(world));
  for (const follower of followers) bringAlong(world, follower);
  if (start !== undefined) announceSidePlaces(world);
}

/** Two ways lead into the level under a fork, and its stairs up are those that the player came by. */
function leadBack(level: Level, from: PlaceId): void {
  for (const stairs of level.stairs) if (leadsUp(level, stairs)) stairs.to = from;
}

/** For a level with no stairs back, as the Abyss is on a second stay. */
function anywhere(world: World): Cell {
  world.player.at = world.level.terrain.indexOf(terrainCode("floor"));
  return distantCell(world, world.dice.magic) ?? world.player.at;
}

function arriveAt(world: World, cell: Cell): void {
  const occupant = monsterAt(world, cell);
  world.player.at = cell;
  if (occupant !== undefined) placeMonster(world, occupant, vacancyNear(world, cell) ?? cell);
  look(world);
}

function bringAlong(world: World, follower: Monster): void {
  const at = vacancyNear(world, world.player.at);
  if (at === undefined) return;
  follower.at = at;
  follower.home = at;
  follower.meal = undefined;
  follower.fright = undefined;
  addMonster(world, follower);
  report(world, follower, "followed");
}

/** Who would take the stairs after the player, so that stairs are no way to shake off a fight. */
export function followersOf(world: World): Monster[] {
  const { level, player } = world;
  return level.monsters.filter((monster) => {
    if (monster.mind !== "hunting" || monster.side === "neutral") return false;
    if (monster.side === "hostile" && isHarmless(monster)) return false;
    const range = monster.side === "ally" ? ALLY_FOLLOWING_RANGE : 1;
    return (
      distanceBetween(level, monster.at, player.at) <= range && !isAfflicted(world, monster, "paralysed")
    );
  });
}

export function enterAbyss(world: World): void {
  world.banishedFrom = { place: world.level.place, at: world.player.at };
  goToLevel(world, "abyss", []);
}

/** A game that was set up in the Abyss comes out on the first level. */
export function leaveAbyss(world: World): void {
  const back = world.banishedFrom;
  world.banishedFrom = null;
  goToLevel(world, back?.place ?? FIRST_PLACE, [], back?.at);
}
