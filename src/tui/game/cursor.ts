/** A cursor on the map, for looking, aiming and travelling. */
import type { Highlight } from "../../drawing/map.js";
import { type Cell, DIRECTIONS, type Point } from "../../engine/map/grid.js";
import type { Key } from "../kit/keys.js";
import type { GameScreen } from "./game-screen.js";

const STRIDE = 7;
const CYCLING: Readonly<Record<Key, number>> = { tab: 1, "+": 1, "=": 1, "shift-tab": -1, "-": -1 };

export class Cursor {
  /** `stops` are the squares that Tab goes through. */
  constructor(
    private readonly screen: GameScreen,
    public cell: Cell,
    private readonly stops: readonly Cell[],
  ) {}

  get point(): Point {
    const { width } = this.screen.view.map;
    return { x: this.cell % width, y: Math.floor(this.cell / width) };
  }

  get highlight(): Highlight {
    return { cell: this.cell, style: { colour: "yellow", reverse: true, underline: true } };
  }

  /** Does nothing for a key that does not move it. */
  steer(key: Key): void {
    const heading = this.screen.keymap.headingOf(key);
    if (heading === undefined) {
      if (key in CYCLING) this.cycle(this.stops, CYCLING[key]);
      return;
    }
    const { width, height } = this.screen.view.map;
    const { dx, dy } = DIRECTIONS[heading.direction];
    const stride = heading.type === "run" ? STRIDE : 1;
    const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
    this.cell =
      within(this.point.y + dy * stride, height) * width + within(this.point.x + dx * stride, width);
  }

  cycle(stops: readonly Cell[], step = 1): void {
    const index = stops.indexOf(this.cell);
    const next = index < 0 ? Math.min(0, step) : (index + step) % stops.length;
    this.cell = stops.at(next) ?? this.cell;
  }
}
