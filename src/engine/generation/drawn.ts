/** The places that are drawn and not dug: the Temple, most of the side places, and the Queen's chamber. */
import { GOD_IDS, type GodId } from "../../content/gods.js";
import { PLACES, type PlaceId, mainPlaceBelow, placeAbove } from "../../content/places.js";
import { DRAWN_PLACES, type Drawing } from "../../content/set-pieces.js";
import { COMB } from "../../content/wagers.js";
import type { Blueprint } from "../core/blueprint.js";
import type { Stairs } from "../core/state.js";
import type { Dice } from "../dice.js";
import { type Cell, setTerrain, solidGrid } from "../map/grid.js";
import { type Drawn, draw, drawnWidth } from "./drawing.js";

/** `_` is an altar. */
const TEMPLE: Drawing = {
  map: [
    "#########################",
    "########._.._.._.########",
    "#####_............._#####",
    "###...................###",
    "##_.....~.......~....._##",
    "##..........<..........##",
    "##......~.......~......##",
    "###...................###",
    "#####_............._#####",
    "########._.._.._.########",
    "#########################",
  ],
  items: {},
  monsters: {},
};

/** The Queen stands in the only way to her Comb. */
export const CHAMBER: Drawing = {
  map: [
    "##############",
    "##.....#######",
    "#....g..##..##",
    "#.......#....#",
    ":.......q...c#",
    "#.......#....#",
    "#....g..##..##",
    "##.....#######",
    "##############",
  ],
  items: { c: ["queens-comb"] },
  monsters: { q: ["queen-bee"], g: ["killer-bee-larva"] },
};

/** Her court is asleep, and once it is roused it keeps no post. */
export function holdCourt({ items, monsters }: Drawn): Pick<Blueprint, "items" | "monsters"> {
  return {
    items: items.map((comb) => ({ ...comb, wax: COMB.wax })),
    monsters: monsters.map(({ monster, at }) => ({ monster, at, asleep: true })),
  };
}

export function drawPlace(dice: Dice, place: PlaceId): Blueprint {
  const drawing = DRAWN_PLACES[place] ?? TEMPLE;
  const grid = solidGrid(drawnWidth(drawing), drawing.map.length);
  const { items, monsters, squaresOf } = draw(grid, dice, drawing, { x: 0, y: 0 });
  const gods = dice.shuffled(GOD_IDS);
  squaresOf("_").forEach((at, index) => setTerrain(grid, at, `altar-of-${gods[index] as GodId}`));

  const stairsAt = (symbol: string, to: PlaceId | undefined): Stairs[] =>
    to === undefined ? [] : squaresOf(symbol).map((at) => ({ at, to }));
  // In an arena they all come at once.
  const isArena = PLACES[place].branch === "ziggurat";
  return {
    grid,
    start: squaresOf("<")[0] as Cell,
    stairs: [...stairsAt("<", placeAbove(place)), ...stairsAt(">", mainPlaceBelow(place))],
    items,
    monsters: isArena ? monsters.map(({ monster, at }) => ({ monster, at })) : monsters,
    wanderers: [],
    rooms: [],
    dens: [],
    bushes: [],
  };
}
