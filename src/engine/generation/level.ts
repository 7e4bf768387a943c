/** A level, from the seed and its place alone. */
import { idsOf } from "../../content/basics.js";
import { PLACES, type PlaceId, mainPlaceBelow, placesBelow } from "../../content/places.js";
import { LEVELS, type Liquid, PLAIN_FOUNTAINS, type WildPlaceId } from "../../content/supply/levels.js";
import { CACHE } from "../../content/supply/treasure.js";
import type { Blueprint, ItemSpec } from "../core/blueprint.js";
import type { Stairs } from "../core/state.js";
import { Dice } from "../dice.js";
import { type Cell, isBorder } from "../map/grid.js";
import { connect } from "./connect.js";
import { type Chamber, drawChamber, drawTemple } from "./drawn.js";
import { isClearOf, placeMonsters, scheduleWanderers } from "./inhabitants.js";
import { type Layout, digRooms, growCaves } from "./layouts.js";
import { type Provisions, noProvisions, provisionsAt } from "./provisions.js";
import { addRiver, islandAround } from "./river.js";
import { hangDoors, strangeRooms } from "./rooms.js";
import { Site } from "./site.js";
import { findsOn, rollTreasures } from "./treasure.js";

interface Landscape extends Layout {
  readonly chamber: Chamber | undefined;
  readonly river: { readonly liquid: Liquid; readonly island: readonly Cell[] } | undefined;
}

type Placed = Blueprint["items"][number];

const QUEENS_PLACE: PlaceId = "hive-2";
const LAYOUT_MAKERS = { rooms: digRooms, caves: growCaves };

export function generateLevel(seed: string, place: PlaceId): Blueprint {
  const dice = new Dice(`${seed}/${place}`);
  if (place === "temple") {
    const { grid, start } = drawTemple(dice);
    const stairs = stairsUp(place, start);
    return { grid, start, stairs, items: [], monsters: [], wanderers: [], rooms: [], dens: [], bushes: [] };
  }

  const { depth, optional, branch } = PLACES[place];
  const landscape = shapeLandscape(dice, place);
  const { grid, chamber, river } = landscape;
  const site = new Site(grid, dice, [...(chamber?.cells ?? []), ...(river?.island ?? [])]);
  const start = claimStart(site, chamber);
  const stairs = buildStairs(site, place, start);

  const provisions = optional ? noProvisions() : provisionsAt(seed, depth);
  const bushes = provisions.bushes.map((stage) => ({ at: site.build("herb-bush"), stage }));
  for (const fountain of provisions.fountains) site.build(fountain);
  for (const fountain of branch === "dungeon" ? idsOf(PLAIN_FOUNTAINS) : []) {
    if (dice.percent(PLAIN_FOUNTAINS[fountain])) site.build(fountain);
  }
  const loose = [
    ...provisions.loose,
    ...findsOn(seed, place),
    ...rollTreasures(dice, depth, dice.roll(LEVELS[place].treasures)),
  ];
  const items = [
    ...openShop(site, provisions.wares),
    ...scatter(site, loose),
    ...hideCache(site, landscape, provisions, depth),
    ...(chamber?.items ?? []),
  ];

  return {
    grid,
    start,
    stairs,
    items,
    bushes,
    monsters: [...placeMonsters(site, place, start), ...(chamber?.monsters ?? [])],
    wanderers: scheduleWanderers(dice, place),
    dens: [],
    rooms: strangeRooms(landscape, dice, start),
  };
}

/** All of it but the island is connected on foot, so nothing that is put there later can be out of reach. */
function shapeLandscape(dice: Dice, place: WildPlaceId): Landscape {
  const { width, height, layouts, rivers } = LEVELS[place];
  const layout = LAYOUT_MAKERS[dice.weighted(layouts)](dice, width, height);
  const { grid } = layout;
  const chamber = place === QUEENS_PLACE ? drawChamber(grid, dice) : undefined;
  const sealed = new Set(chamber?.cells);
  connect(grid, (cell) => !isBorder(grid, cell) && !sealed.has(cell));

  const dry = 100 - (rivers["deep-water"] ?? 0) - (rivers.lava ?? 0);
  const liquid = dice.weighted<Liquid | "dry">({ ...rivers, dry });
  const river =
    liquid === "dry" ? undefined : { liquid, island: islandAround(grid, addRiver(grid, dice, liquid)) };
  hangDoors(layout, dice);
  return { ...layout, chamber, river };
}

/** A long walk from the throne can still end just behind the chamber's wall. */
function claimStart(site: Site, chamber: Chamber | undefined): Cell {
  if (chamber === undefined) return site.claimInTheOpen();
  const { throne, monsters } = chamber;
  return site.claimFarFrom(throne, (cell) => monsters.every(({ at }) => isClearOf(site.grid, at, cell)));
}

function stairsUp(place: PlaceId, start: Cell): Stairs[] {
  const { above } = PLACES[place];
  return above === undefined ? [] : [{ at: start, to: above }];
}

function buildStairs(site: Site, place: PlaceId, start: Cell): Stairs[] {
  const up = stairsUp(place, start);
  for (const { at } of up) site.build("stairs-up", at);
  if (place === "abyss") site.build("stairs-up", site.claimFarFrom(start));
  const down = placesBelow(place).map((to) => ({
    at:
      to === mainPlaceBelow(place)
        ? site.build("stairs-down", site.claimFarFrom(start))
        : site.build("branch-stairs"),
    to,
  }));
  return [...up, ...down];
}

function scatter(site: Site, specs: readonly ItemSpec[]): Placed[] {
  return specs.map((spec) => ({ ...spec, at: site.claim() }));
}

function openShop(site: Site, wares: readonly ItemSpec[]): Placed[] {
  if (wares.length === 0) return [];
  const at = site.build("food-shop");
  return wares.map((spec) => ({ ...spec, at }));
}

function hideCache(site: Site, { river }: Landscape, { cached }: Provisions, depth: number): Placed[] {
  if (river === undefined) return scatter(site, cached);
  const { dice } = site;
  const cache = [...cached, ...rollTreasures(dice, depth + CACHE.deeper, dice.roll(CACHE.treasures))];
  // Nobody can swim back over lava when their flight has run out.
  if (river.liquid === "lava") cache.push({ item: "scroll-of-teleportation" });
  return cache.map((spec) => ({ ...spec, at: dice.pick(river.island) }));
}
