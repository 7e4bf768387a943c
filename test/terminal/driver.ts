/** Runs a program in a real pseudo-terminal, and reads its screen through a terminal emulator. */
import { type IPty, spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { setTimeout as sleep } from "node:timers/promises";

export const KEYS = {
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  ctrl: (letter: string) => String.fromCharCode(letter.charCodeAt(0) - 96),
};

export interface PtyOptions {
  /** Becomes STARVELING_HOME. */
  home: string;
  columns?: number;
  rows?: number;
  cwd?: string;
  env?: Record<string, string>;
}

const PATIENCE = 30_000;

export class Pty {
  readonly emulator: xterm.Terminal;
  /** Everything that the program has written. */
  output = "";
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  private readonly process: IPty;
  private running = true;

  constructor(program: string, args: string[], { home, columns = 80, rows = 24, cwd, env }: PtyOptions) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    // Node cannot start on Windows without SystemRoot.
    const { PATH = "", SystemRoot = "" } = process.env;
    const base = { PATH, SystemRoot, HOME: home, LANG: "C.UTF-8", TERM: "xterm-256color" };
    this.process = spawn(program, args, {
      cols: columns,
      rows,
      cwd: cwd ?? home,
      name: env?.TERM ?? base.TERM,
      env: { ...base, STARVELING_HOME: home, ...env },
    });
    this.process.onData((data) => {
      this.output += data;
      this.emulator.write(data);
    });
    this.exited = new Promise((resolve) => {
      this.process.onExit((exit) => {
        this.running = false;
        this.emulator.write("", () => resolve(exit));
      });
    });
  }

  get pid() {
    return this.process.pid;
  }

  type(keys: string) {
    this.process.write(keys);
  }

  resize(columns: number, rows: number) {
    this.emulator.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  signal(signal: NodeJS.Signals) {
    // Windows has no signals, and can only end a process.
    if (this.running) this.process.kill(process.platform === "win32" ? undefined : signal);
  }

  /** Closes the terminal under the program, as closing its window does. */
  hangUp() {
    (this.process as IPty & { destroy(): void }).destroy();
  }

  text() {
    const buffer = this.emulator.buffer.active;
    const line = (y: number) => buffer.getLine(buffer.baseY + y)?.translateToString(true) ?? "";
    return Array.from({ length: this.emulator.rows }, (_, y) => line(y)).join("\n");
  }

  /** Whether the shell's own screen is showing, with its cursor. */
  get restored() {
    const cursorShown = this.output.lastIndexOf("?25h") >= this.output.lastIndexOf("?25l");
    return this.emulator.buffer.active.type === "normal" && cursorShown;
  }

  /** Gives the screen once it shows something. If it never does, the error holds the screen. */
  async waitFor(wanted: string | RegExp | ((screen: string) => boolean)) {
    const matches = (screen: string) => {
      if (typeof wanted === "function") return wanted(screen);
      return typeof wanted === "string" ? screen.includes(wanted) : wanted.test(screen);
    };
    const deadline = Date.now() + PATIENCE;
    while (!matches(this.text())) {
      if (Date.now() > deadline) throw new Error(`The screen never showed ${wanted}:\n${this.text()}`);
      await sleep(2);
    }
    return this.text();
  }
}
