/** A level, from the seed and its place alone. */
import { idsOf } from "../../content/basics.js";
import { PLACES, type PlaceId, mainPlaceBelow, placeAbove, placesBelow } from "../../content/places.js";
import { type SetPieceId, setPiece } from "../../content/set-pieces.js";
import { LEVELS, PLAIN_FOUNTAINS } from "../../content/supply/levels.js";
import type { TerrainId } from "../../content/terrain.js";
import { sidePlaceAt } from "../../content/wagers.js";
import type { Blueprint, ItemSpec } from "../core/blueprint.js";
import type { Den, Room, Stairs } from "../core/state.js";
import { Dice } from "../dice.js";
import type { Cell } from "../map/grid.js";
import { hangDoors } from "./doors.js";
import { draw } from "./drawing.js";
import { CHAMBER, drawPlace, holdCourt } from "./drawn.js";
import { isClearOf, placeHerds, placeMonsters, trackerFor } from "./inhabitants.js";
import { type Itinerary, itineraryOf } from "./itinerary.js";
import { digRooms, growCaves } from "./layouts.js";
import { type Plot, clearPlots } from "./plots.js";
import { type Provisions, noProvisions, provisionsAt } from "./provisions.js";
import { Site } from "./site.js";
import { floodSwamp, swampBushes } from "./swamp.js";
import { findsOn, pedlarsWares, rollTreasures } from "./treasure.js";

type Placed = Blueprint["items"][number];

const QUEENS_PLACE: PlaceId = "hive-2";
const LAYOUT_MAKERS = { rooms: digRooms, caves: growCaves };

export function generateLevel(seed: string, place: PlaceId): Blueprint {
  const dice = new Dice(`${seed}/${place}`);
  const supply = LEVELS[place];
  if (supply === undefined) return drawPlace(dice, place);

  const { depth, optional } = PLACES[place];
  const itinerary = itineraryOf(seed);
  const isHere = (planned: { readonly depth: number }): boolean => !optional && planned.depth === depth;
  const pieces = itinerary.pieces.filter(isHere).map(({ piece }) => piece);

  const layout = LAYOUT_MAKERS[dice.weighted(supply.layouts)](dice, supply.width, supply.height);
  const { grid } = layout;
  const plots = clearPlots(grid, dice, place === QUEENS_PLACE ? [CHAMBER] : pieces.map(setPiece));
  hangDoors(layout, dice);
  // The plots are still solid, so nothing else is put inside them.
  const site = new Site(grid, dice);
  const drawn = plots.map(({ drawing, left, top }) => draw(grid, dice, drawing, { x: left, y: top }));
  const built = place === QUEENS_PLACE ? drawn.map(holdCourt) : drawn;
  const keepers = built.flatMap(({ monsters }) => monsters);

  const start = claimStart(site, keepers, place === QUEENS_PLACE ? plots[0]?.mouth : undefined);
  const stairs = buildStairs(site, place, start, itinerary);
  const provisions = optional ? noProvisions() : provisionsAt(seed, depth);
  const bushes = (place === "swamp" ? swampBushes() : provisions.bushes).map((stage) => ({
    at: site.build("herb-bush"),
    stage,
  }));
  buildFountains(site, place, provisions);
  const loose = [
    ...provisions.loose,
    ...findsOn(seed, place),
    ...rollTreasures(dice, depth, dice.roll(supply.treasures)),
  ];
  const items = [
    ...openStall(site, "food-shop", provisions.wares),
    ...itinerary.stands.filter(isHere).flatMap(({ feature }) => buildStand(site, feature)),
    ...loose.map((spec) => ({ ...spec, at: site.claim() })),
    ...built.flatMap((each) => each.items),
  ];
  const monsters = [
    ...keepers,
    ...placeMonsters(site, place, supply, start),
    ...placeHerds(site, place, supply, start),
  ];
  if (place === "swamp") floodSwamp(site, start);

  const dens = pieces.map((piece, index) => denOf(piece, plots[index] as Plot));
  return {
    grid,
    start,
    stairs,
    items,
    bushes,
    monsters,
    wanderers: trackerFor(place),
    dens,
    rooms: dens.flatMap(airOf),
  };
}

function denOf(piece: SetPieceId, { left, top, right, bottom, mouth }: Plot): Den {
  return { piece, left, top, right, bottom, mouth, stage: "hidden" };
}

function airOf({ piece, left, top, right, bottom }: Den): Room[] {
  const aura = setPiece(piece).room;
  return aura === undefined ? [] : [{ left, top, right, bottom, aura }];
}

/** Clear of whatever keeps a set piece, and a long walk from the goal if the level has one. */
function claimStart(site: Site, keepers: Blueprint["monsters"], goal: Cell | undefined): Cell {
  const isClear = (cell: Cell): boolean => keepers.every(({ at }) => isClearOf(site.grid, at, cell));
  return goal === undefined
    ? site.claim((cell) => site.isOpen(cell) && isClear(cell))
    : site.claimFarFrom(goal, isClear);
}

function buildStairs(site: Site, place: PlaceId, start: Cell, { sidePlaces }: Itinerary): Stairs[] {
  const above = placeAbove(place);
  const up = above === undefined ? [] : [{ at: site.build("stairs-up", start), to: above }];
  if (place === "abyss") site.build("stairs-up", site.claimFarFrom(start));
  const down = placesBelow(place)
    .filter((to) => sidePlaceAt(to) === undefined || sidePlaces.includes(to))
    .map((to) => ({ at: buildWayDown(site, place, to, start), to }));
  return [...up, ...down];
}

function buildWayDown(site: Site, from: PlaceId, to: PlaceId, start: Cell): Cell {
  if (to === mainPlaceBelow(from)) return site.build("stairs-down", site.claimFarFrom(start));
  const closes = sidePlaceAt(to)?.closesAfter !== undefined;
  return closes ? site.build("portal", site.claimFarFrom(start)) : site.build("branch-stairs");
}

function buildFountains(site: Site, place: PlaceId, { fountains }: Provisions): void {
  for (const fountain of fountains) site.build(fountain);
  for (const fountain of PLACES[place].branch === "dungeon" ? idsOf(PLAIN_FOUNTAINS) : []) {
    if (site.dice.percent(PLAIN_FOUNTAINS[fountain])) site.build(fountain);
  }
}

function buildStand(site: Site, feature: TerrainId): Placed[] {
  if (feature === "pedlar") return openStall(site, feature, pedlarsWares(site.dice));
  site.build(feature);
  return [];
}

function openStall(site: Site, feature: TerrainId, wares: readonly ItemSpec[]): Placed[] {
  if (wares.length === 0) return [];
  const at = site.build(feature);
  return wares.map((spec) => ({ ...spec, at }));
}
