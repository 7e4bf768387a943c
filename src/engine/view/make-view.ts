import { InputError, requireId } from "../../base/input-error.js";
import { BOON_IDS } from "../../content/boons.js";
import type { ItemClass } from "../../content/items.js";
import { MONSTERS, MONSTER_IDS } from "../../content/monsters.js";
import { PLACE_IDS, type PlaceId } from "../../content/places.js";
import { cutCost } from "../actions/cutting.js";
import { aimingOf } from "../actions/devices.js";
import { firstStepOf } from "../activities/plan-activity.js";
import { routeTo, stepsTo } from "../activities/routes.js";
import { meanBlow, meanToll } from "../combat/duels.js";
import { accuracy, hitOdds, monsterHitOdds } from "../combat/odds.js";
import { copyWith } from "../core/copy.js";
import type { Level, Monster } from "../core/state.js";
import { type World, roomHere } from "../core/world.js";
import { eaterOf } from "../food/eater.js";
import { forecastOf, hungerOver, hungerParts } from "../food/metabolism.js";
import { withBoon } from "../growth/boons.js";

import { viewItem } from "../items/describe.js";
import { findAtHand, itemsUnderfoot } from "../items/pack.js";
import { takeAim } from "../magic/aim.js";
import { type Cell, type Point, cellAt, isInside, offsetBetween, terrainAt } from "../map/grid.js";
import { meatScent } from "../monsters/appetite.js";
import { monstersInSight } from "../monsters/monster.js";
import { portalClosesIn } from "../places/side-places.js";
import { believedItems, believedMonsters, isSeen } from "../senses/memory.js";
import { trackerDue } from "../turn/arrivals.js";
import { baitFor, chaseOf, tollOfAttacking, tollOfWalking } from "./chase.js";
import { describeFood, lazyFood } from "./food-view.js";

import { describeMap, knownItemsOn, landmarksOn, rememberedOn, viewMonster } from "./level-view.js";
import { offersOn } from "./offers.js";
import { describeCharacter, describePlayer, withGear } from "./player-view.js";
import { describeAbilities, describeSpells } from "./powers-view.js";
import type { View } from "./view.js";
import { wagersOn } from "./wagers.js";
import { waysOn } from "./ways.js";

export function makeView(world: World, check: View["check"], autopickup: readonly ItemClass[] = []): View {
  const { player } = world;
  const onLevel = <T>(place: PlaceId | undefined, list: (world: World, level: Level) => T[]): T[] => {
    const level = place === undefined ? world.level : world.levels[placeNamed(place)];
    return level === undefined ? [] : list(world, level);
  };
  const believedIn = (handle: number): Monster | undefined =>
    believedMonsters(world).find(({ id }) => id === handle);
  return {
    seed: world.seed,
    turn: world.turn,
    outcome: world.outcome,
    cause: world.cause,
    place: world.level.place,
    depth: world.level.depth,
    player: describePlayer(world),
    pack: player.pack.map((item) => viewItem(world, item)),
    floor: itemsUnderfoot(world).map((item) => viewItem(world, item)),
    feature: terrainAt(world.level, player.at),
    aura: roomHere(world)?.aura ?? null,
    monsters: monstersInSight(world).map((monster) => viewMonster(world, monster)),
    map: describeMap(world),

    hungerParts: () => hungerParts(player),
    forecast: () => forecastOf(player),
    eater: () => eaterOf(player),
    food: () => describeFood(world),
    lazyFood: () => lazyFood(world),
    hungerOver: (turns) => hungerOver(player, turns),
    sheet: () => describeCharacter(world),
    spells: () => describeSpells(world),
    abilities: () => describeAbilities(world),
    aiming: (handle) => {
      const item = player.pack.find(({ id }) => id === handle);
      return item === undefined ? "none" : aimingOf(item);
    },
    hitOdds: (given) => {
      const monster = requireId(String(given), MONSTER_IDS, "monster", "hitOdds");
      return {
        player: hitOdds(accuracy(player), MONSTERS[monster].evasion),
        monster: monsterHitOdds(monster, player),
      };
    },
    sleepers: () => rememberedOn(world, world.level).filter(({ mind }) => mind === "asleep"),
    remembered: (place) => onLevel(place, rememberedOn),
    chase: (handle) => {
      const monster = believedIn(handle);
      return monster === undefined ? null : chaseOf(world, monster);
    },
    tollOf: (handle) => {
      const monster = believedIn(handle);
      return monster === undefined ? 0 : tollOfAttacking(world, monster);
    },
    tollOfExploring: () => tollOfWalking(world, routeTo(world, (cell) => !isSeen(world.level, cell)) ?? []),
    baitFor: (handle) => {
      const food = findAtHand(world, handle);
      return food === undefined ? [] : baitFor(world, food);
    },
    scent: () => meatScent(world),
    trackerIn: () => trackerDue(world.level),
    turnsOnLevel: () => world.level.turnsSpent,
    closesIn: () => portalClosesIn(world),
    withGear: (handle) => {
      const item =
        findAtHand(world, handle) ??
        believedItems(world, world.level).find(({ item }) => item.id === handle)?.item;
      return describePlayer(copyWith(world, { player: withGear(player, item) }));
    },
    offers: () => offersOn(world),
    withBoon: (given) => {
      const boon = requireId(String(given), BOON_IDS, "boon", "withBoon");
      return describePlayer(copyWith(world, { player: withBoon(player, boon) }));
    },
    letters: () => ({ items: { ...player.letters.items }, abilities: { ...player.letters.abilities } }),
    story: () => world.tally.story.map((chapter) => ({ ...chapter })),
    ways: () => waysOn(world),
    cutCost: () => cutCost(player),
    wagers: () => wagersOn(world),
    duel: (foes) => ({ blow: foes[0] ? meanBlow(player, foes[0].monster) : 0, toll: meanToll(player, foes) }),
    visited: () => PLACE_IDS.filter((place) => place in world.levels),
    knownItems: (place) => onLevel(place, knownItemsOn),
    landmarks: (place) => onLevel(place, landmarksOn),
    stepsTo: (cell, place = world.level.place) => {
      const level = world.levels[placeNamed(place)];
      return level === undefined ? null : stepsTo(world, level.place, cellNamed(level, cell));
    },
    lineOfFire: (cell) => {
      const path =
        takeAim(world, offsetBetween(world.level, player.at, cellNamed(world.level, cell)))?.path ?? [];
      return path.filter((square) => isSeen(world.level, square));
    },
    firstStep: (command) => firstStepOf(world, command, autopickup) ?? null,
    check,
  };
}

/** A view is also asked by programs that have no types to hold them. */
function placeNamed(given: PlaceId): PlaceId {
  return requireId(String(given), PLACE_IDS, "place", "view");
}

function cellNamed(level: Level, given: Cell | Point): Cell {
  if (Number.isInteger(given)) return given as Cell;
  const { x, y } = Object(given) as Point;
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    throw new InputError("view: a square is a cell's number, or an object with whole numbers x and y.");
  }
  return isInside(level, x, y) ? cellAt(level, x, y) : 0;
}
