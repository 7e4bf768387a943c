import { MONSTERS } from "../../content/monsters.js";
import { PLACE_IDS, type PlaceId } from "../../content/places.js";
import { aimingOf } from "../actions/devices.js";
import { stepsTo } from "../activities/routes.js";
import { accuracy, hitOdds, monsterHitOdds } from "../combat/odds.js";
import type { Level } from "../core/state.js";
import { type World, roomHere } from "../core/world.js";
import { forecastOf, hungerParts } from "../food/metabolism.js";
import { viewItem } from "../items/describe.js";
import { itemsUnderfoot } from "../items/pack.js";
import { takeAim } from "../magic/aim.js";
import { offsetBetween, terrainAt } from "../map/grid.js";
import { monstersInSight } from "../monsters/monster.js";
import { describeFood } from "./food-view.js";
import { describeMap, knownItemsOn, landmarksOn, viewMonster } from "./level-view.js";
import { describeCharacter, describePlayer } from "./player-view.js";
import { describeAbilities, describeSpells } from "./powers-view.js";
import type { View } from "./view.js";

export function makeView(world: World, check: View["check"]): View {
  const { player } = world;
  const onLevel = <T>(place: PlaceId | undefined, list: (world: World, level: Level) => T[]): T[] => {
    const level = place === undefined ? world.level : world.levels[place];
    return level === undefined ? [] : list(world, level);
  };
  return {
    seed: world.seed,
    turn: world.turn,
    outcome: world.outcome,
    cause: world.cause,
    place: world.level.place,
    player: describePlayer(world),
    pack: player.pack.map((item) => viewItem(world, item)),
    floor: itemsUnderfoot(world).map((item) => viewItem(world, item)),
    feature: terrainAt(world.level, player.at),
    aura: roomHere(world)?.aura ?? null,
    monsters: monstersInSight(world).map((monster) => viewMonster(world, monster)),
    map: describeMap(world),

    hungerParts: () => hungerParts(player),
    forecast: () => forecastOf(player),
    food: () => describeFood(world),
    sheet: () => describeCharacter(world),
    spells: () => describeSpells(world),
    abilities: () => describeAbilities(world),
    aiming: (handle) => {
      const item = player.pack.find(({ id }) => id === handle);
      return item === undefined ? "none" : aimingOf(item);
    },
    hitOdds: (monster) => ({
      player: hitOdds(accuracy(player), MONSTERS[monster].evasion),
      monster: monsterHitOdds(monster, player),
    }),
    sleepers: () =>
      world.level.monsters
        .filter(({ seen, inSight, mind }) => seen && !inSight && mind === "asleep")
        .map((monster) => viewMonster(world, monster)),
    visited: () => PLACE_IDS.filter((place) => place in world.levels),
    knownItems: (place) => onLevel(place, knownItemsOn),
    landmarks: (place) => onLevel(place, landmarksOn),
    stepsTo: (cell, place = world.level.place) => stepsTo(world, place, cell),
    lineOfFire: (cell) => {
      const path = takeAim(world, offsetBetween(world.level, player.at, cell))?.path ?? [];
      return path.filter((square) => world.level.seen[square] === 1);
    },
    check,
  };
}
