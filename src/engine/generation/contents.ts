/** What a level holds, before any of it has a square. A fork's sign is read off this, and so is true. */
import { idsOf } from "../../content/basics.js";
import { SIDE_PLACES } from "../../content/forks.js";
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import { FIRST_PLACE, PLACES, type PlaceId } from "../../content/places.js";
import { DRAWN_PLACES, type SetPieceId } from "../../content/set-pieces.js";
import { LEVELS, type LevelSupply } from "../../content/supply/levels.js";
import { HABITATS, type Habitat, PACKS, PASTURES, SMOKEHOUSE_FLOCK } from "../../content/supply/monsters.js";
import type { TerrainId } from "../../content/terrain.js";
import type { ItemSpec } from "../core/blueprint.js";
import type { Sign } from "../core/state.js";
import { Dice } from "../dice.js";
import type { Itinerary } from "./itinerary.js";
import { provisionsAt } from "./provisions.js";
import { findsAt, rollTreasures } from "./treasure.js";

/** A leader and its followers. */
export type Pack = readonly [MonsterId, ...MonsterId[]];

export interface Contents {
  readonly pieces: readonly SetPieceId[];
  /** Fountains, and the wagers that stand in the open. */
  readonly features: readonly TerrainId[];
  readonly items: readonly ItemSpec[];
  readonly packs: readonly Pack[];
  readonly herds: readonly Pack[];
}

export function contentsOf(itinerary: Itinerary, place: PlaceId, depth: number): Contents {
  const { seed } = itinerary;
  const dice = new Dice(`${seed}/${place}/contents`);
  const { branch, optional } = PLACES[place];
  const supply = LEVELS[branch];
  const isHere = (planned: { readonly depth: number }): boolean => !optional && planned.depth === depth;
  const stands = itinerary.stands.filter(isHere).map(({ feature }) => feature);
  const ownPiece = SIDE_PLACES[place]?.piece;
  // Either way down a fork has the depth's food and finds, so that no route goes short of them.
  const isOnTheWay = !optional || place in SIDE_PLACES;
  const { loose, fountains } = isOnTheWay ? provisionsAt(seed, depth) : { loose: [], fountains: [] };
  const finds = isOnTheWay ? findsAt(seed, depth) : [];

  // The first level always has a herd, since that is where a new player learns to hunt.
  const herds = place === FIRST_PLACE ? 1 : dice.roll(supply?.herds ?? [0, 0]);
  const grazer = (): MonsterId => pickMonster(dice, PASTURES[branch], depth, () => true);
  const grazers = stands.includes("smokehouse") ? [SMOKEHOUSE_FLOCK] : Array.from({ length: herds }, grazer);
  return {
    pieces: ownPiece ? [ownPiece] : itinerary.pieces.filter(isHere).map(({ piece }) => piece),
    features: [...fountains, ...stands],
    items: [...loose, ...finds, ...rollTreasures(dice, depth, supply ? dice.roll(supply.treasures) : 0)],
    packs: supply ? rollPacks(dice, supply, HABITATS[branch], depth) : [],
    herds: grazers.map((leader) => packOf(dice, leader, Infinity)),
  };
}

export function signFor(itinerary: Itinerary, place: PlaceId, depth: number): Sign {
  const { pieces, features, items, packs, herds } = contentsOf(itinerary, place, depth);
  const drawn = Object.values(DRAWN_PLACES[PLACES[place].branch]?.monsters ?? {});
  return { pieces, features, items, creatures: [...packs, ...herds, ...drawn].flat() };
}

/** The edible share is a quota and not a chance for each, so that no level is a feast or a desert by luck. */
function rollPacks(dice: Dice, supply: LevelSupply, habitat: Habitat | undefined, depth: number): Pack[] {
  const total = dice.roll(supply.monsters);
  const edible = Math.floor((total * supply.ediblePercent + dice.below(100)) / 100);
  const packs: Pack[] = [];
  for (let count = 0; count < total;) {
    const wantsEdible = count < edible;
    const leader = pickMonster(dice, habitat, depth, (monster) => isEdible(monster) === wantsEdible);
    const pack = packOf(dice, leader, (wantsEdible ? edible : total) - count);
    packs.push(pack);
    count += pack.length;
  }
  return packs;
}

function isEdible(monster: MonsterId): boolean {
  const meat = MONSTERS[monster].body?.meat;
  return meat === "clean" || meat === "contaminated";
}

function pickMonster(
  dice: Dice,
  habitat: Habitat = {},
  depth: number,
  suits: (monster: MonsterId) => boolean,
): MonsterId {
  const weights: Partial<Record<MonsterId, number>> = {};
  for (const monster of idsOf(habitat)) {
    const [shallowest, deepest, weight] = habitat[monster] ?? [0, 0, 0];
    if (depth >= shallowest && depth <= deepest && suits(monster)) weights[monster] = weight;
  }
  return dice.weighted(weights);
}

function packOf(dice: Dice, leader: MonsterId, most: number): Pack {
  const pack = PACKS[leader];
  if (pack === undefined) return [leader];
  return [leader, ...new Array<MonsterId>(Math.min(most - 1, dice.roll(pack.size))).fill(pack.of)];
}
