/** Borrows the real terminal, and gives it back as it was, however the program ends. */
import { constants } from "node:os";
import { printable } from "../../base/text.js";
import { type ThemeOptions, themeOf } from "../../drawing/theme.js";
import { BlessedDisplay } from "./blessed-display.js";
import { KeyDecoder } from "./key-decoder.js";
import type { Key } from "./keys.js";
import { Interrupt, Terminal } from "./terminal.js";

/** Milliseconds for a signal that came while the job was stopped to be heard. */
const WAKING_DELAY = 50;
const ASK_FOR_BACKGROUND = "\x1b]11;?\x07";
const FATAL_SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM", "SIGQUIT"] as const;

/** Runs screens on the real terminal. Gives undefined if Ctrl-C ended them. */
export async function withTerminal<Result>(
  options: ThemeOptions,
  screens: (terminal: Terminal) => Promise<Result>,
): Promise<Result | undefined> {
  const tty = new Tty(options);
  try {
    return await screens(tty.terminal);
  } catch (error) {
    if (error instanceof Interrupt) return undefined;
    throw error;
  } finally {
    tty.close();
  }
}

class Tty {
  readonly terminal: Terminal;
  private readonly display = new BlessedDisplay(() => this.terminal.redraw());
  private readonly decoder = new KeyDecoder({
    onBackground: (light) => this.setBackground(light),
    onPaste: (text) => this.terminal.paste(text),
  });
  private readonly undo: (() => void)[] = [];
  private flushTimer: NodeJS.Timeout | undefined;
  private wakingTimer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(options: ThemeOptions) {
    const { stdin, stdout } = process;
    this.terminal = new Terminal(this.display, themeOf(process.env, options));

    for (const signal of FATAL_SIGNALS) this.listen(process, signal, () => this.die(signal));
    // When a window closes, its streams fail before the signal comes.
    this.listen(stdin, "end", () => this.die("SIGHUP"));
    this.listen(stdin, "error", () => this.die("SIGHUP"));
    this.listen(stdout, "error", () => this.die("SIGHUP"));
    this.listen(process, "exit", () => this.close());
    this.listen(process, "uncaughtExceptionMonitor", () => this.close());
    if (process.platform !== "win32") {
      this.listen(process, "SIGTSTP", this.suspend);
      this.listen(process, "SIGCONT", () => this.wake());
    }

    stdin.setRawMode(true).setEncoding("utf8");
    this.listen(stdin, "data", (input: string) => this.read(input));
    stdin.resume();
    if (!options.background && this.terminal.theme.colours === 256) {
      // Not at once: if the first screen fails to open, the answer would be typed at the shell's prompt.
      const asking = setImmediate(() => stdout.write(ASK_FOR_BACKGROUND));
      this.undo.push(() => clearImmediate(asking));
    }
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    try {
      this.terminal.onExit?.();
    } finally {
      clearTimeout(this.flushTimer);
      clearTimeout(this.wakingTimer);
      this.display.close();
      process.stdin.setRawMode(false).pause();
      for (const words of new Set(this.terminal.partingWords)) process.stderr.write(`${printable(words)}\n`);
      for (const undo of this.undo) undo();
    }
  }

  private listen<Detail>(
    source: NodeJS.EventEmitter,
    event: string,
    listener: (detail: Detail) => void,
  ): void {
    source.on(event, listener);
    this.undo.push(() => source.off(event, listener));
  }

  private read(input: string): void {
    clearTimeout(this.flushTimer);
    this.deliver(this.decoder.feed(input));
    const { patience } = this.decoder;
    if (patience !== null) this.flushTimer = setTimeout(() => this.deliver(this.decoder.flush()), patience);
  }

  private deliver(keys: readonly Key[]): void {
    if (keys.includes("ctrl-z") && process.platform !== "win32") this.suspend();
    if (keys.includes("ctrl-l")) this.reclaim();
    this.terminal.press(keys.filter((key) => key !== "ctrl-z" && key !== "ctrl-l"));
  }

  private setBackground(light: boolean): void {
    if (light === this.terminal.theme.light) return;
    this.terminal.theme = { ...this.terminal.theme, light };
    this.terminal.redraw();
  }

  /** Ends by the same signal, so that whoever started the program can tell why it ended. */
  private die(signal: NodeJS.Signals): void {
    try {
      this.close();
    } finally {
      // Windows cannot raise most signals, so there the exit code tells, as a shell's would.
      if (process.platform === "win32") process.exit(128 + (constants.signals[signal] ?? 0));
      process.kill(process.pid, signal);
    }
  }

  /** Stops the whole job, as the terminal would have done, so that `npm start` stops too. */
  private readonly suspend = (): void => {
    this.display.leave();
    process.stdin.setRawMode(false).pause();
    // Node stops reading a tick after the pause, and a read from the background would stop the job again.
    setImmediate(() => {
      if (this.closed) return;
      process.off("SIGTSTP", this.suspend);
      process.kill(0, "SIGTSTP");
      process.on("SIGTSTP", this.suspend);
      this.wake();
    });
  };

  /**
   * `kill %1` wakes a stopped job in the background, where taking the terminal would stop it again before it heard
   * the signal. So the signal goes first.
   */
  private wake(): void {
    clearTimeout(this.wakingTimer);
    this.wakingTimer = setTimeout(() => this.reclaim(), WAKING_DELAY);
  }

  /** Takes the terminal afresh, since a shell may have changed its mode, its contents and its size. */
  private reclaim(): void {
    // After `bg` the job stops here until `fg`, and no listener could run. A kill then loses nothing, since every
    // step is on disk already.
    withDefaultSignals(() => process.stdin.setRawMode(false).setRawMode(true).resume());
    this.display.leave();
    this.display.enter();
    this.terminal.redraw();
    process.emit("SIGWINCH", "SIGWINCH");
  }
}

/** While the work is done, a fatal signal ends the process at once. blessed has listeners for them too. */
function withDefaultSignals(work: () => void): void {
  const listeners = FATAL_SIGNALS.flatMap((signal) =>
    process.listeners(signal).map((listener) => ({ signal, listener })),
  );
  for (const { signal, listener } of listeners) process.off(signal, listener);
  try {
    work();
  } finally {
    for (const { signal, listener } of listeners) process.on(signal, listener);
  }
}
