/**
 * A drill's usual level: one winding way of chambers, with the stairs an exact number of steps from the start.
 * What hunger costs depends on distance, so a drill fixes the distances and leaves the shape to the seed.
 */
import { Path } from "rot-js";
import { TERRAIN, type TerrainId } from "../../content/terrain.js";
import type { Dice } from "../../engine/dice.js";
import type { Position } from "../../engine/setup/setup.js";

export const LONGEST_TRAIL = 500;

export interface Trail {
  /** A scenario's map. */
  readonly rows: string[];
  /** The square that each number of steps leads to, counted from the start. */
  readonly squares: readonly Position[];
}

type Square = readonly [x: number, y: number];

/** Each chamber has a plot of ground to itself, so that no two touch. */
const PLOT = { width: 10, height: 6 } as const;
const PLOTS_A_SIDE = 24;
const WIDTH = PLOTS_A_SIDE * PLOT.width;
const HEADINGS: readonly Square[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
/** Cutting every corner, a walk gains no fewer steps than this from each plot. */
const LEAST_STEPS_PER_PLOT = 4;

export function layTrail(
  steps: number,
  features: readonly { readonly feature: TerrainId; readonly at: number }[],
  dice: Dice,
): Trail {
  const centres = wander(Math.ceil(steps / LEAST_STEPS_PER_PLOT) + 2, dice).map(centreOf);
  const stretches = centres.map((centre, index) => dig(centre, centres[index - 1], dice));
  const walk = shortestWalk(stretches.flat(), centres).slice(0, steps + 1);

  const end = keyOf(walk.at(-1) ?? [0, 0]);
  const used = stretches.findIndex((stretch) => stretch.some((square) => keyOf(square) === end)) + 1;
  const symbols = new Map(
    stretches.slice(0, used).flatMap((stretch) => stretch.map((square) => [keyOf(square), "."])),
  );
  const mark = (step: number, symbol: string): unknown => symbols.set(keyOf(walk[step] ?? [0, 0]), symbol);
  for (const { feature, at } of features) mark(at, TERRAIN[feature].symbol);
  mark(steps, TERRAIN["stairs-down"].symbol);
  mark(0, "@");

  const [startX = 0, startY = 0] = walk[0] ?? [];
  return { rows: draw(symbols), squares: walk.map(([x, y]) => [x - startX, y - startY]) };
}

function keyOf([x, y]: Square): number {
  return y * WIDTH + x;
}

function centreOf([column, row]: Square): Square {
  return [column * PLOT.width + PLOT.width / 2, row * PLOT.height + PLOT.height / 2];
}

/** A chain of plots that never crosses itself. From a dead end it backs up, and from a lost cause it starts again. */
function wander(length: number, dice: Dice): Square[] {
  const start: Square = [PLOTS_A_SIDE / 2, PLOTS_A_SIDE / 2];
  const chain = [start];
  const tried = new Set([keyOf(start)]);
  const isFree = (plot: Square): boolean =>
    plot.every((coordinate) => coordinate >= 0 && coordinate < PLOTS_A_SIDE) && !tried.has(keyOf(plot));

  while (chain.length < length) {
    const here = chain.at(-1);
    if (here === undefined) return wander(length, dice);
    const ways = HEADINGS.map(([dx, dy]): Square => [here[0] + dx, here[1] + dy]).filter(isFree);
    if (ways.length === 0) {
      chain.pop();
    } else {
      const next = dice.pick(ways);
      tried.add(keyOf(next));
      chain.push(next);
    }
  }
  return chain;
}

/** A chamber, and the passage to it from the one before. The first is the largest, to leave room for a fight. */
function dig([x, y]: Square, from: Square | undefined, dice: Dice): Square[] {
  if (from === undefined) return rectangle([x - 4, y - 2], [x + 3, y + 1]);
  const chamber = rectangle(
    [x - dice.between(1, 4), y - dice.between(1, 2)],
    [x + dice.between(1, 3), y + dice.between(0, 1)],
  );
  return [...rectangle(from, [x, y]), ...chamber];
}

function rectangle(one: Square, other: Square): Square[] {
  const squares: Square[] = [];
  for (let y = Math.min(one[1], other[1]); y <= Math.max(one[1], other[1]); y++) {
    for (let x = Math.min(one[0], other[0]); x <= Math.max(one[0], other[0]); x++) squares.push([x, y]);
  }
  return squares;
}

function shortestWalk(floor: readonly Square[], centres: readonly Square[]): Square[] {
  const open = new Set(floor.map(keyOf));
  const [from = [0, 0], to = from] = [centres[0], centres.at(-1)];
  const walk: Square[] = [];
  new Path.Dijkstra(...to, (x, y) => open.has(keyOf([x, y])), { topology: 8 }).compute(...from, (x, y) =>
    walk.push([x, y]),
  );
  return walk;
}

function draw(symbols: ReadonlyMap<number, string>): string[] {
  const keys = [...symbols.keys()];
  const columns = keys.map((key) => key % WIDTH);
  const [left, right] = [Math.min(...columns) - 1, Math.max(...columns) + 1];
  const [top, bottom] = [
    Math.floor(Math.min(...keys) / WIDTH) - 1,
    Math.floor(Math.max(...keys) / WIDTH) + 1,
  ];
  return Array.from({ length: bottom - top + 1 }, (_, row) =>
    rectangle([left, top + row], [right, top + row])
      .map((square) => symbols.get(keyOf(square)) ?? "#")
      .join(""),
  );
}
