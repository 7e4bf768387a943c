/** The bare shape of a level, from rot-js's generators. */
import { Map as Generators, RNG } from "rot-js";
import { LAYOUTS } from "../../content/supply/levels.js";
import type { Bounds } from "../core/state.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, cellAt, setTerrain, solidGrid } from "../map/grid.js";
import { fillPockets } from "./connect.js";

export interface Layout {
  readonly grid: Grid;
  readonly rooms: readonly Bounds[];
  readonly doorways: readonly Cell[];
}

const FRACTION = 2 ** 32;
/** The digger can run out of walls to try. A level that has less than this share of its floor is dug again. */
const ENOUGH_DUG = 0.9;

/** rot-js has one generator of chance for the whole process, so it is lent a state and given its own back. */
function withRotChance<T>(dice: Dice, generate: () => T): T {
  const before = RNG.getState();
  const fraction = (): number => dice.below(FRACTION) / FRACTION;
  RNG.setState([fraction(), fraction(), fraction(), 1]);
  try {
    return generate();
  } finally {
    RNG.setState(before);
  }
}

export function digRooms(dice: Dice, width: number, height: number): Layout {
  const { rooms: shape } = LAYOUTS;
  const dugPercentage = shape.dugPercent / 100;
  const digger = new Generators.Digger(width, height, {
    roomWidth: [...shape.width],
    roomHeight: [...shape.height],
    corridorLength: [...shape.corridor],
    dugPercentage,
    // Its default is to stop by the clock, which would give a slow machine another dungeon.
    timeLimit: Infinity,
  });
  const grid = solidGrid(width, height);
  let dug = 0;
  withRotChance(dice, () =>
    digger.create((x, y, wall) => {
      if (wall) return;
      setTerrain(grid, cellAt(grid, x, y), "floor");
      dug++;
    }),
  );
  if (dug < (width - 2) * (height - 2) * dugPercentage * ENOUGH_DUG) return digRooms(dice, width, height);

  const doorways = new Set<Cell>();
  for (const room of digger.getRooms()) room.getDoors((x, y) => doorways.add(cellAt(grid, x, y)));
  const rooms = digger.getRooms().map((room) => ({
    left: room.getLeft(),
    top: room.getTop(),
    right: room.getRight(),
    bottom: room.getBottom(),
  }));
  return { grid, rooms, doorways: [...doorways] };
}

/** The caves that it gives are not yet joined to each other. */
export function growCaves(dice: Dice, width: number, height: number): Layout {
  const { openPercent, smoothings, smallestPocket } = LAYOUTS.caves;
  const cellular = new Generators.Cellular(width - 2, height - 2);
  withRotChance(dice, () => cellular.randomize(openPercent / 100));
  for (let pass = 1; pass < smoothings; pass++) cellular.create();

  const grid = solidGrid(width, height);
  cellular.create((x, y, open) => {
    if (open) setTerrain(grid, cellAt(grid, x + 1, y + 1), "floor");
  });
  fillPockets(grid, smallestPocket);
  return { grid, rooms: [], doorways: [] };
}
