/** The map's part of a frame. */
import type { Colour } from "../content/basics.js";
import { ITEM_CLASSES } from "../content/items.js";
import { CHUNK_COLOURS } from "../content/meat.js";
import { MONSTERS } from "../content/monsters.js";
import { type BranchId, PLACES } from "../content/places.js";
import type { CloudKind } from "../content/statuses.js";
import { TERRAIN, type TerrainId } from "../content/terrain.js";
import type { ItemView } from "../engine/view/item-view.js";
import type { MonsterView, View } from "../engine/view/view.js";
import type { Frame, Mark, MonsterMark, Mood, Tile } from "./frame.js";

type MapFields = "width" | "rows" | "legend" | "sight" | "items" | "clouds" | "monsters" | "at";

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

const LEGENDS: Readonly<Record<BranchId, Frame["legend"]>> = {
  dungeon: legendWithWalls("brown"),
  temple: legendWithWalls("white"),
  lair: legendWithWalls("green"),
  hive: legendWithWalls("yellow"),
  abyss: legendWithWalls("magenta"),
};

/** Meat takes the colour of its kind, and forbidden meat is red whatever it is. */
export function itemColour(item: ItemView): Colour {
  if (item.forbidden) return "red";
  return item.meat === undefined ? ITEM_CLASSES[item.class].colour : CHUNK_COLOURS[item.meat];
}

export function moodOf({ side, mind }: MonsterView): Mood {
  if (side !== "hostile") return "friendly";
  return mind === "asleep" ? "asleep" : "awake";
}

export function mapOf(view: View): Pick<Frame, MapFields> {
  return {
    width: view.map.width,
    legend: LEGENDS[PLACES[view.place].branch],
    ...survey(view),
    items: view.knownItems().map(({ at, item }) => [at, ITEM_CLASSES[item.class].glyph, itemColour(item)]),
    monsters: [...view.sleepers(), ...view.monsters].map(markOf),
    at: view.player.at,
  };
}

function markOf(monster: MonsterView): MonsterMark {
  const { glyph, colour } = MONSTERS[monster.monster];
  return [monster.at, glyph, colour, moodOf(monster)];
}

/** One pass over the squares, since this runs after every step. */
function survey({ map }: View): Pick<Frame, "rows" | "sight" | "clouds"> {
  const { width, height } = map;
  const symbols = Buffer.alloc(width * height, " ");
  const sight: number[] = [];
  const clouds: Mark[] = [];
  let runStart = 0;
  let lastTerrain: TerrainId | null = null;
  let code = 0;
  for (let cell = 0; cell < symbols.length; cell++) {
    const terrain = map.terrainAt(cell);
    const visible = terrain !== null && map.isVisible(cell);
    if (visible !== (sight.length % 2 === 1)) {
      sight.push(cell - runStart);
      runStart = cell;
    }
    if (terrain === null) continue;
    if (terrain !== lastTerrain) code = TERRAIN[terrain].symbol.charCodeAt(0);
    lastTerrain = terrain;
    symbols[cell] = code;
    const cloud = visible ? map.cloudAt(cell) : null;
    if (cloud !== null) clouds.push([cell, CLOUD_GLYPH, CLOUD_COLOURS[cloud]]);
  }
  sight.push(symbols.length - runStart);
  const all = symbols.toString("latin1");
  const rows = Array.from({ length: height }, (_, y) => all.slice(y * width, (y + 1) * width));
  return { rows, sight, clouds };
}
