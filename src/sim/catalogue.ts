/** What a seed holds, level by level. It is read off the generator, so nothing is played. */
import { distance } from "fastest-levenshtein";
import { nearestId } from "../base/ids.js";
import { pick } from "../base/records.js";
import { ITEMS, ITEM_IDS } from "../content/items.js";
import { MONSTERS, MONSTER_IDS, type MonsterId } from "../content/monsters.js";
import { FIRST_PLACE, PLACES, PLACE_IDS, type PlaceId } from "../content/places.js";
import { SET_PIECE_IDS, setPiece } from "../content/set-pieces.js";
import { TERRAIN_IDS } from "../content/terrain.js";
import type { Blueprint, ItemSpec } from "../engine/core/blueprint.js";
import type { ItemView } from "../engine/core/item-view.js";
import { generateLevel } from "../engine/generation/level.js";
import { worthTo } from "../engine/generation/provisions.js";
import { AGES } from "../engine/items/item.js";
import { landmarkCells, terrainAt } from "../engine/map/grid.js";
import { itemLine } from "../narration/item-names.js";
import { aMonster, featureName, placeName } from "../narration/names.js";
import { matchesQuery, searchTags } from "../picture/query.js";

/** One thing on a level, as a search sees it. */
export interface Holding {
  readonly kind: "item" | "feature" | "set-piece" | "unique";
  readonly id: string;
  readonly name: string;
  readonly tags: readonly string[];
}

export interface CataloguePlace {
  readonly place: PlaceId;
  /** The food that keeps and is not for sale, at its worth to a human. */
  readonly food: number;
  readonly holdings: readonly Holding[];
  readonly creatures: readonly MonsterId[];
  /** The places that its ways down lead to. */
  readonly exits: readonly PlaceId[];
}

/** Every place that the seed's stairs lead to. */
export function catalogueOf(seed: string): CataloguePlace[] {
  const levels = new Map<PlaceId, Blueprint>();
  const visit = (place: PlaceId): void => {
    if (levels.has(place)) return;
    const level = generateLevel(seed, place);
    levels.set(place, level);
    for (const { to } of level.stairs) visit(to);
  };
  visit(FIRST_PLACE);
  return [...levels]
    .sort(([, one], [, other]) => (one.depth ?? 0) - (other.depth ?? 0))
    .map(([place, level]) => ({
      place,
      food: level.items.reduce((sum, spec) => sum + lastingWorth(spec), 0),
      creatures: level.monsters.map(({ monster }) => monster),
      exits: level.stairs.filter(({ at }) => terrainAt(level.grid, at) !== "stairs-up").map(({ to }) => to),
      holdings: [...wagersOn(level), ...featuresOn(level), ...level.items.map(itemHolding)],
    }));
}

export function holdingsMatching({ place, holdings }: CataloguePlace, query: string): Holding[] {
  return holdings.filter(({ kind, id, name, tags }) => {
    const words = [name, id, kind === "item" ? "" : kind, ...tags, PLACES[place].label, place];
    return matchesQuery(words.join(" "), query);
  });
}

const WORDS = [...ITEM_IDS, ...MONSTER_IDS, ...SET_PIECE_IDS, ...PLACE_IDS, ...TERRAIN_IDS].flatMap((id) =>
  id.split("-"),
);
/** A word that is further than this from all that the game has is taken as it stands. */
const MOST_SLIPS = 2;

/** What a mistyped word of a search was likely meant to be. */
export function likelyMeant(query: string): string | undefined {
  return (query.toLowerCase().match(/[a-z]{5,}/g) ?? [])
    .filter((word) => !WORDS.some((known) => known.includes(word)))
    .map((word) => ({ word, nearest: nearestId(word, WORDS) }))
    .find(({ word, nearest }) => distance(word, nearest) <= MOST_SLIPS)?.nearest;
}

function lastingWorth(spec: ItemSpec): number {
  return spec.price !== undefined || spec.item in AGES ? 0 : worthTo("anyone", spec);
}

/** A unique's larder is a set piece too. */
function wagersOn({ dens, monsters }: Blueprint): Holding[] {
  const uniques = monsters.map(({ monster }) => monster).filter((monster) => MONSTERS[monster].unique);
  return [
    ...uniques.map((id): Holding => ({ kind: "unique", id, name: aMonster(id), tags: [] })),
    ...dens.map(({ piece }): Holding => ({
      kind: "set-piece",
      id: piece,
      name: setPiece(piece).name,
      tags: ["set piece"],
    })),
  ];
}

function itemHolding({ item, count = 1, barter, ...spec }: ItemSpec): Holding {
  const { class: itemClass, mass } = ITEMS[item];
  const marks = pick(spec, ["of", "cursed", "blessing", "price"]);
  const view: ItemView = {
    id: 0,
    item,
    class: itemClass,
    mass,
    count,
    ...marks,
    barter: barter || undefined,
  };
  return { kind: "item", id: item, name: itemLine(view), tags: searchTags(view) };
}

/** Every level has its stairs up and down, so only those to a branch are worth a line. */
function featuresOn({ grid, stairs }: Blueprint): Holding[] {
  return landmarkCells(grid).flatMap((cell): Holding[] => {
    const id = terrainAt(grid, cell);
    if (id === "stairs-up" || id === "stairs-down") return [];
    const leadsTo = stairs.find(({ at }) => at === cell)?.to;
    if (leadsTo === undefined) return [{ kind: "feature", id, name: featureName(id), tags: [] }];
    const name = `${id === "portal" ? "a portal" : "stairs"} to ${placeName(leadsTo)}`;
    return [{ kind: "feature", id, name, tags: [leadsTo] }];
  });
}
