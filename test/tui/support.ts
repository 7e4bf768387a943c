/** A terminal made of plain grids, so that screens can be driven by keys and read without a process. */
import { Canvas } from "../../src/drawing/canvas.js";
import type { Theme } from "../../src/drawing/theme.js";
import type { Key } from "../../src/tui/kit/keys.js";
import { Terminal } from "../../src/tui/kit/terminal.js";

export const THEME: Theme = { colours: 256, ascii: false, light: false, overrides: {} };

export function fakeTerminal({ width = 80, height = 24, theme = THEME } = {}) {
  const size = { width, height };
  let grid = new Canvas(width, height, theme);
  const terminal = new Terminal({ size: () => size, paint: (painted) => (grid = painted) }, theme);
  const text = () => grid.lines().join("\n");

  /** Lets the screens run until they wait for a key. */
  async function settle() {
    do await new Promise((resolve) => setImmediate(resolve));
    while (!terminal.waiting);
  }

  return {
    terminal,
    size,
    text,
    grid: () => grid,
    /** Starts a screen. Once it has returned, `press` no longer waits for it. */
    run<Result>(screen: Promise<Result>) {
      const idle = () => void terminal.ask(() => undefined).catch(() => undefined);
      screen.then(idle, idle);
      return screen;
    },
    /** Presses keys one at a time, as someone who reads the screen would, and gives the screen. */
    async press(...keys: Key[]) {
      await settle();
      for (const key of keys) {
        terminal.press([key]);
        await settle();
      }
      return text();
    },
    /** Presses keys faster than the screen can answer. */
    async mash(...keys: Key[]) {
      await settle();
      terminal.press(keys);
      await settle();
      return text();
    },
  };
}
