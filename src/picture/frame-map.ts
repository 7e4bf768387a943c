/** The map's part of a frame. */
import type { Colour } from "../content/basics.js";
import { ITEM_CLASSES } from "../content/items.js";
import { CHUNK_COLOURS } from "../content/meat.js";
import { MONSTERS } from "../content/monsters.js";
import { type BranchId, PLACES } from "../content/places.js";
import type { CloudKind } from "../content/statuses.js";
import { TERRAIN, TERRAIN_IDS, type TerrainId } from "../content/terrain.js";
import type { ItemView } from "../engine/core/item-view.js";
import type { Eater } from "../engine/food/odds.js";
import type { Cell } from "../engine/map/grid.js";
import type { KnownItem, MapView, MonsterView, View } from "../engine/view/view.js";
import type { Frame, Mark, MonsterMark, Mood, Tile } from "./frame.js";
import { canFeed } from "./worth.js";

type MapFields = "width" | "rows" | "legend" | "sight" | "items" | "clouds" | "monsters" | "at";

export const FOUL_MEAT_GLYPH = "÷";
const CLOUD_GLYPH = "§";
const CLOUD_COLOURS: Readonly<Record<CloudKind, Colour>> = {
  miasma: "magenta",
  flame: "lightred",
  poison: "lightgreen",
  steam: "white",
};

function legendOf(wall: Colour, floor: Colour): Frame["legend"] {
  const colours: Partial<Record<TerrainId, Colour>> = { wall, floor };
  const tiles = TERRAIN_IDS.map((id): [string, Tile] => {
    const { symbol, glyph, ascii, colour } = TERRAIN[id];
    return [symbol, [glyph, ascii, colours[id] ?? colour]];
  });
  return Object.fromEntries(tiles);
}

/** Each kind of place has its own walls and floor. */
const LEGENDS: Readonly<Record<BranchId, Frame["legend"]>> = {
  dungeon: legendOf("brown", "lightgrey"),
  temple: legendOf("white", "lightcyan"),
  lair: legendOf("lightgreen", "brown"),
  hive: legendOf("yellow", "brown"),
  abyss: legendOf("magenta", "lightred"),
  swamp: legendOf("cyan", "green"),
  vaults: legendOf("lightgrey", "lightcyan"),
  ziggurat: legendOf("lightred", "yellow"),
  laboratory: legendOf("lightmagenta", "lightgrey"),
};

/** Meat that will rot within this many turns is marked as turning. */
export const TURNING = 50;

/** Meat takes the colour of its kind, and forbidden meat is red whatever it is. */
export function itemColour(item: ItemView): Colour {
  if (item.forbidden) return "red";
  return item.meat === undefined ? ITEM_CLASSES[item.class].colour : CHUNK_COLOURS[item.meat];
}

/**
 * Meat that is no meal for this eater has a sign of its own, since colour is lost on some eyes and terminals.
 * Any other meat shows its age: its own colour while fresh, red as it turns, and grey once rotten.
 */
function itemMark({ at, item }: KnownItem, eater: Eater): Mark {
  const { glyph } = ITEM_CLASSES[item.class];
  if (item.meat === undefined) return [at, glyph, itemColour(item)];
  if (item.forbidden || !canFeed(eater, item)) return [at, FOUL_MEAT_GLYPH, itemColour(item)];
  if (item.rotten) return [at, glyph, "darkgrey"];
  return [at, glyph, (item.decaysIn ?? Infinity) <= TURNING ? "lightred" : itemColour(item)];
}

export function moodOf(monster: MonsterView): Mood {
  if (monster.side !== "hostile") return "friendly";
  if (monster.mind === "asleep") return "asleep";
  if ("seenOn" in monster) return "remembered";
  return monster.threat ? "awake" : "calm";
}

export function mapOf(view: View, eater: Eater): Pick<Frame, MapFields> {
  const { map } = view;
  const visible = map.visibleCells();
  return {
    width: map.width,
    legend: LEGENDS[PLACES[view.place].branch],
    rows: map.rows(),
    sight: runsOf(visible, map.width * map.height),
    clouds: cloudsOn(map, visible),
    items: view.knownItems().map((known) => itemMark(known, eater)),
    monsters: [...view.remembered(), ...view.monsters].map(markOf),
    at: view.player.at,
  };
}

function markOf(monster: MonsterView): MonsterMark {
  const { glyph, colour } = MONSTERS[monster.monster];
  return [monster.at, glyph, colour, moodOf(monster)];
}

/** The lengths of the runs of squares that are out of sight and in it, by turns. */
function runsOf(visible: readonly Cell[], size: number): number[] {
  const runs: number[] = [];
  let end = 0;
  for (const cell of visible) {
    if (cell > end || runs.length === 0) runs.push(cell - end, 0);
    runs[runs.length - 1] = (runs.at(-1) ?? 0) + 1;
    end = cell + 1;
  }
  return end < size ? [...runs, size - end] : runs;
}

function cloudsOn(map: MapView, visible: readonly Cell[]): Mark[] {
  const clouds: Mark[] = [];
  for (const cell of visible) {
    const cloud = map.cloudAt(cell);
    if (cloud !== null) clouds.push([cell, CLOUD_GLYPH, CLOUD_COLOURS[cloud]]);
  }
  return clouds;
}
