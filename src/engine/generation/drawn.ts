/** The two places that are drawn and not dug: the Temple, and the Queen's chamber. */
import { GOD_IDS } from "../../content/gods.js";
import { ROYAL_LARDER } from "../../content/supply/food.js";
import { ROYAL_GUARD } from "../../content/supply/monsters.js";
import type { Blueprint } from "../core/blueprint.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, cellAt, setTerrain, solidGrid, terrainOfSymbol } from "../map/grid.js";

/** `_` is an altar. */
const TEMPLE = [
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
];

/** The Queen (Q) stands in the only way to her comb (0) and her honey (%), with her guard (g) before her. */
const CHAMBER = [
  "##############",
  "##.....#######",
  "#....g..##%%##",
  "#.......#...%#",
  "........Q...0#",
  "#.......#...%#",
  "#....g..##%%##",
  "##.....#######",
  "##############",
];

/** Draws rows onto a grid, with floor under what is not terrain. Gives the squares of each symbol. */
function draw(grid: Grid, rows: readonly string[], left: number, top: number): (symbols: string) => Cell[] {
  const squares = rows.flatMap((row, y) =>
    [...row].map((symbol, x) => ({ symbol, cell: cellAt(grid, left + x, top + y) })),
  );
  for (const { symbol, cell } of squares) setTerrain(grid, cell, terrainOfSymbol(symbol) ?? "floor");
  return (symbols) => squares.filter(({ symbol }) => symbols.includes(symbol)).map(({ cell }) => cell);
}

function widthOf(rows: readonly string[]): number {
  return Math.max(...rows.map((row) => row.length));
}

export function drawTemple(dice: Dice): Pick<Blueprint, "grid" | "start"> {
  const grid = solidGrid(widthOf(TEMPLE), TEMPLE.length);
  const squaresOf = draw(grid, TEMPLE, 0, 0);
  const altars = squaresOf("_");
  dice.shuffled(GOD_IDS).forEach((god, index) => setTerrain(grid, altars[index] as Cell, `altar-of-${god}`));
  return { grid, start: squaresOf("<")[0] as Cell };
}

export interface Chamber extends Pick<Blueprint, "items" | "monsters"> {
  /** Its walls too, which no tunnel may pierce. */
  readonly cells: readonly Cell[];
  readonly throne: Cell;
}

/** Draws the chamber against the east or the west edge of a level, facing inwards. */
export function drawChamber(grid: Grid, dice: Dice): Chamber {
  const east = dice.percent(50);
  const rows = east ? CHAMBER : CHAMBER.map((row) => [...row].reverse().join(""));
  const top = dice.between(0, grid.height - rows.length);
  const squaresOf = draw(grid, rows, east ? grid.width - widthOf(rows) : 0, top);
  const throne = squaresOf("Q")[0] as Cell;
  return {
    cells: squaresOf(rows.join("")),
    throne,
    items: [
      ...squaresOf("0").map((at) => ({ item: "queens-comb" as const, at })),
      ...squaresOf("%").map((at) => ({ item: dice.weighted(ROYAL_LARDER), at })),
    ],
    monsters: [
      { monster: "queen-bee", at: throne, asleep: true },
      ...squaresOf("g").map((at) => ({ monster: ROYAL_GUARD, at, asleep: true })),
    ],
  };
}
