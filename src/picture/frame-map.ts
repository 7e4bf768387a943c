/** The map's part of a frame. */
import type { Colour } from "../content/basics.js";
import { ITEM_CLASSES } from "../content/items.js";
import { CHUNK_COLOURS } from "../content/meat.js";
import { MONSTERS } from "../content/monsters.js";
import { PLACES } from "../content/places.js";
import type { CloudKind } from "../content/statuses.js";
import { TERRAIN } from "../content/terrain.js";
import type { ItemView } from "../engine/core/item-view.js";
import type { Eater } from "../engine/food/odds.js";
import type { Cell } from "../engine/map/grid.js";
import type { MapView, MonsterView, View } from "../engine/view/view.js";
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

function legendWithWalls(wallColour: Colour): Frame["legend"] {
  const tiles = Object.values(TERRAIN).map((terrain): [string, Tile] => [
    terrain.symbol,
    [terrain.glyph, terrain.ascii, terrain === TERRAIN.wall ? wallColour : terrain.colour],
  ]);
  return Object.fromEntries(tiles);
}

const USUAL_LEGEND = legendWithWalls("brown");
const LEGENDS = new Map<string, Frame["legend"]>([
  ["temple", legendWithWalls("white")],
  ["lair", legendWithWalls("green")],
  ["hive", legendWithWalls("yellow")],
  ["abyss", legendWithWalls("magenta")],
  ["swamp", legendWithWalls("cyan")],
  ["vaults", legendWithWalls("lightgrey")],
  ["ziggurat", legendWithWalls("red")],
  ["laboratory", legendWithWalls("lightmagenta")],
]);

/** Meat takes the colour of its kind, and forbidden meat is red whatever it is. */
export function itemColour(item: ItemView): Colour {
  if (item.forbidden) return "red";
  return item.meat === undefined ? ITEM_CLASSES[item.class].colour : CHUNK_COLOURS[item.meat];
}

/** Meat that is no meal for this eater has a sign of its own, since colour is lost on some eyes and terminals. */
function itemGlyph(item: ItemView, eater: Eater): string {
  const isFoul = item.meat !== undefined && (item.forbidden || !canFeed(eater, item));
  return isFoul ? FOUL_MEAT_GLYPH : ITEM_CLASSES[item.class].glyph;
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
    legend: LEGENDS.get(PLACES[view.place].branch) ?? USUAL_LEGEND,
    rows: map.rows(),
    sight: runsOf(visible, map.width * map.height),
    clouds: cloudsOn(map, visible),
    items: view.knownItems().map(({ at, item }) => [at, itemGlyph(item, eater), itemColour(item)]),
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
