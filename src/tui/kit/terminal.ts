/** What screens talk to: they hand it a painter and wait for a key. It knows nothing of real terminals. */
import { setImmediate } from "node:timers/promises";
import { Canvas, type Painter } from "../../drawing/canvas.js";
import { strong } from "../../drawing/text.js";
import type { Theme } from "../../drawing/theme.js";
import { type Key, keyOfCharacter } from "./keys.js";

export interface Display {
  size(): { readonly width: number; readonly height: number };
  paint(grid: Canvas): void;
}

/** A little under 80x24, since a status bar often takes a row of that. */
const SMALLEST = { width: 72, height: 20 } as const;

/** Thrown from any wait for a key on Ctrl-C, so that every `finally` on the way out can save. */
export class Interrupt extends Error {}

export class Terminal {
  /** Sentences to print on the shell's own screen, once that is back. */
  readonly partingWords: string[] = [];
  /** Called if the process is ended from outside, so that the game in play can be closed. */
  onExit: (() => void) | null = null;
  private painter: Painter = () => undefined;
  private keys: Key[] = [];
  private wantsText = false;
  private wake: (() => void) | null = null;

  constructor(
    private readonly display: Display,
    public theme: Theme,
  ) {}

  /** Whether the screens have done all that they can without another key. */
  get waiting(): boolean {
    return this.wake !== null;
  }

  /** Shows a screen and waits for a key. Keys typed ahead are answered without drawing in between. */
  async ask(painter: Painter): Promise<Key> {
    return (await this.askWithin(painter, Infinity)) ?? this.ask(painter);
  }

  /** Like `ask`, for a line of input. Text that is pasted meanwhile comes as if it were typed. */
  askForText(painter: Painter): Promise<Key> {
    this.wantsText = true;
    return this.ask(painter).finally(() => (this.wantsText = false));
  }

  /** Like `ask`, but gives null once the time is up. */
  async askWithin(painter: Painter, milliseconds: number): Promise<Key | null> {
    this.painter = painter;
    if (this.keys.length === 0) {
      this.redraw();
      await this.nextInput(milliseconds);
    }
    const key = this.keys.shift() ?? null;
    if (key === "ctrl-c") throw new Interrupt();
    return key;
  }

  /** Draws a screen now, and lets waiting input in. Tells whether a key came meanwhile, and leaves it queued. */
  async drawNow(painter: Painter): Promise<boolean> {
    const before = this.keys.length;
    this.painter = painter;
    this.redraw();
    await letInputIn();
    return this.keys.length > before;
  }

  /** Forgets the keys typed ahead, those not read yet too, all but a request to leave. */
  async dropKeys(): Promise<void> {
    await letInputIn();
    this.keys = this.keys.includes("ctrl-c") ? ["ctrl-c"] : [];
  }

  /** Takes keys from the keyboard. While the window is too small to show what they do, they do nothing. */
  press(keys: readonly Key[]): void {
    const blind = this.tooSmall();
    for (const key of keys) if (!blind || key === "ctrl-c") this.keys.push(key);
    if (this.keys.length > 0) this.wake?.();
  }

  /** Only a line of input takes pasted text, and never a character that would end the line. */
  paste(text: string): void {
    if (!this.wantsText || !this.waiting) return;
    const line = text.trim().replace(/\s+/g, " ");
    this.press([...line.replace(/\p{Cc}/gu, "")].map(keyOfCharacter));
  }

  redraw(): void {
    const { width, height } = this.display.size();
    const grid = new Canvas(width, height, this.theme);
    (this.tooSmall() ? drawTooSmall : this.painter)(grid);
    this.display.paint(grid);
  }

  private tooSmall(): boolean {
    const { width, height } = this.display.size();
    return width < SMALLEST.width || height < SMALLEST.height;
  }

  private nextInput(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.wake = null;
        resolve();
      };
      const timer = milliseconds === Infinity ? undefined : setTimeout(wake, milliseconds);
      this.wake = wake;
    });
  }
}

/** Input is read between one round of immediates and the next, so it takes two to be sure of it. */
async function letInputIn(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

function drawTooSmall(grid: Canvas): void {
  const top = Math.max(0, (grid.height - 2) >> 1);
  grid.writeCentred(top, strong("Window too small", "yellow"));
  grid.writeCentred(top + 1, `${grid.width}x${grid.height}, needs ${SMALLEST.width}x${SMALLEST.height}`);
}
