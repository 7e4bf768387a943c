/** A level, from the seed and its place alone. */
import { HERB_BUSH } from "../../content/foods.js";
import { SIDE_PLACES } from "../../content/forks.js";
import { FIRST_PLACE, LAST_PLACE, PLACES, type PlaceId, plainPlaceAt } from "../../content/places.js";
import { DRAWN_PLACES, type Drawing, setPiece } from "../../content/set-pieces.js";
import { LEVELS, SCENERY } from "../../content/supply/levels.js";
import { POPULATION, trackerAt } from "../../content/supply/monsters.js";
import type { TerrainId } from "../../content/terrain.js";
import type { Blueprint } from "../core/blueprint.js";
import type { Den, Room, Stairs } from "../core/state.js";
import { Dice } from "../dice.js";
import { landmarkCells, terrainAt } from "../map/grid.js";
import { contentsOf, signFor } from "./contents.js";
import { placeHerds, placePack } from "./inhabitants.js";
import { type Itinerary, itineraryOf } from "./itinerary.js";
import { strangeRooms } from "./scenery.js";
import { type Shape, digShape, drawShape } from "./shape.js";
import type { Site } from "./site.js";
import { floodSwamp } from "./swamp.js";
import { pedlarsWares } from "./treasure.js";

/** Without `atDepth`, a side place lies where the seed's fork puts it. */
export function generateLevel(seed: string, place: PlaceId, atDepth?: number): Blueprint {
  const itinerary = itineraryOf(seed);
  const depth = atDepth ?? itinerary.forks.find((fork) => fork.place === place)?.depth ?? PLACES[place].depth;
  const dice = new Dice(`${seed}/${place}`);
  const { branch } = PLACES[place];
  const supply = LEVELS[branch];
  const contents = contentsOf(itinerary, place, depth);
  const hasScenery = branch === "dungeon" && place !== FIRST_PLACE;
  const shape = supply
    ? digShape(dice, place, supply, contents.pieces, hasScenery)
    : drawShape(dice, DRAWN_PLACES[branch] as Drawing);
  const { site, start, dens } = shape;

  const stairs = buildStairs(itinerary, place, depth, shape);
  if (hasScenery && dice.percent(SCENERY.fountain)) site.build("water-fountain");
  const wares = contents.features.flatMap((feature) => buildFeature(site, feature));
  const loose = contents.items.map((spec) => ({ ...spec, at: site.claim() }));
  const strange = hasScenery ? strangeRooms(shape.layout, dice) : [];
  const packs = contents.packs.flatMap((pack) => placePack(site, pack, start));
  const herds = placeHerds(site, contents.herds, start);
  if (branch === "swamp") floodSwamp(site, start);

  // Nobody lingers in the Abyss by choice, and the Queen's level has its swarm.
  const hasTracker = supply !== undefined && place !== "abyss" && place !== LAST_PLACE;
  const bushes = landmarkCells(site.grid).filter((at) => terrainAt(site.grid, at) === "herb-bush");
  return {
    grid: site.grid,
    depth,
    start,
    stairs,
    items: [...wares, ...loose, ...shape.items],
    monsters: [...shape.monsters, ...packs, ...herds],
    bushes: bushes.map((at) => ({ at, stage: HERB_BUSH.fullBloom })),
    wanderers: hasTracker ? [{ monster: trackerAt(depth), after: POPULATION.trackerAfter }] : [],
    dens,
    rooms: [...dens.flatMap(auraOf), ...strange],
  };
}

function auraOf({ piece, left, top, right, bottom }: Den): Room[] {
  const aura = setPiece(piece).room;
  return aura === undefined ? [] : [{ left, top, right, bottom, aura }];
}

function buildStairs(
  itinerary: Itinerary,
  place: PlaceId,
  depth: number,
  { site, start, exit }: Shape,
): Stairs[] {
  if (place === "abyss") {
    site.build("stairs-up", exit);
    return [];
  }
  const above = plainPlaceAt(depth - 1);
  const below = plainPlaceAt(depth + 1);
  const up = above === undefined ? [] : [{ at: site.build("stairs-up", start), to: above }];
  if (below === undefined) return up;
  const down = { at: site.build("stairs-down", exit), to: below };
  const fork = itinerary.forks.find((each) => each.depth === depth + 1);
  if (fork === undefined || PLACES[place].optional) return [...up, down];

  // The two ways stand side by side, so that they are found and weighed together.
  const feature = SIDE_PLACES[fork.place]?.closesAfter === undefined ? "branch-stairs" : "portal";
  const side = { at: site.build(feature, site.claimNear(exit, 1)), to: fork.place };
  return [...up, ...[down, side].map((way) => ({ ...way, sign: signFor(itinerary, way.to, depth + 1) }))];
}

/** Gives the wares, if it is the pedlar. */
function buildFeature(site: Site, feature: TerrainId): Blueprint["items"] {
  const at = site.build(feature);
  return feature === "pedlar" ? pedlarsWares(site.dice).map((spec) => ({ ...spec, at })) : [];
}
