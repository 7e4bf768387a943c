/** Putting a drawing onto a grid. */
import { hasHabit } from "../../content/monsters.js";
import type { Drawing } from "../../content/set-pieces.js";
import type { Blueprint } from "../core/blueprint.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, type Point, cellAt, setTerrain, terrainOfSymbol } from "../map/grid.js";
import { specOf } from "./treasure.js";

export interface Drawn extends Pick<Blueprint, "items" | "monsters"> {
  squaresOf(symbol: string): Cell[];
}

export function drawnWidth({ map }: Drawing): number {
  return Math.max(...map.map((row) => row.length));
}

export function mirrored<Picture extends Drawing>(drawing: Picture): Picture {
  return { ...drawing, map: drawing.map.map((row) => [...row].reverse().join("")) };
}

/** There is floor under whatever is not terrain. Each creature keeps the post where it is drawn, unless it grazes. */
export function draw(grid: Grid, dice: Dice, drawing: Drawing, { x: left, y: top }: Point): Drawn {
  const squares = drawing.map.flatMap((row, y) =>
    [...row].map((symbol, x) => ({ symbol, cell: cellAt(grid, left + x, top + y) })),
  );
  for (const { symbol, cell } of squares) setTerrain(grid, cell, terrainOfSymbol(symbol) ?? "floor");
  const squaresOf = (wanted: string): Cell[] =>
    squares.filter(({ symbol }) => symbol === wanted).map(({ cell }) => cell);

  const deal = <Id>(legend: Readonly<Record<string, readonly Id[]>>): { id: Id; at: Cell }[] =>
    Object.entries(legend).flatMap(([symbol, ids]) => {
      const hand = dice.shuffled(ids);
      return squaresOf(symbol).map((at, index) => ({ id: hand[index % hand.length] as Id, at }));
    });
  return {
    squaresOf,
    items: deal(drawing.items).flatMap(({ id, at }) =>
      id === "nothing" ? [] : [{ ...specOf(dice, id), at }],
    ),
    monsters: deal(drawing.monsters).map(({ id, at }) => ({
      monster: id,
      at,
      guard: !hasHabit(id, "grazer"),
    })),
  };
}
