/** Times a game in a pseudo-terminal. It emulates no screen, which would take time from the game. */
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type IPty, spawn } from "@lydell/node-pty";
import { CLI } from "./support.js";

/** A frame is finished once nothing has followed it for this many milliseconds. */
const QUIET = 20;
const PATIENCE = 60_000;
const CRAWL = "/usr/games/crawl";

export interface Program {
  readonly command: readonly string[];
  /** Text that tells that the first screen has come. */
  readonly ready: string;
}

export function starveling(...args: string[]): Program {
  return { command: [process.execPath, CLI, ...args], ready: "Larder" };
}

export const NEW_GAME = starveling("play", "--seed", "1", "--species", "human", "--background", "fighter");

/** Undefined when it is not installed. Each launch needs a name of its own, or it would load the last one. */
export function crawl(name: string): Program | undefined {
  const character = ["-name", name, "-species", "Human", "-background", "Berserker", "-seed", "1"];
  const options = ["weapon=mace", "show_more=false"].flatMap((option) => ["-extra-opt-last", option]);
  return existsSync(CRAWL) ? { command: [CRAWL, ...character, ...options], ready: "Health" } : undefined;
}

export class Session {
  private readonly pty: IPty;
  private readonly launched = performance.now();
  private readonly exited: Promise<unknown>;
  private output = "";
  private lastOutput = 0;

  constructor(
    private readonly program: Program,
    home: string,
  ) {
    const [file, ...args] = program.command;
    const env = { PATH: process.env.PATH ?? "", HOME: home, STARVELING_HOME: home, LANG: "C.UTF-8" };
    this.pty = spawn(file, args, { cols: 80, rows: 24, cwd: home, name: "xterm-256color", env });
    this.pty.onData((data) => {
      this.lastOutput = performance.now();
      this.output += data;
    });
    this.exited = new Promise((resolve) => this.pty.onExit(resolve));
  }

  get pid() {
    return this.pty.pid;
  }

  /** Milliseconds from the launch to the end of the first frame that holds the `ready` text. */
  async firstScreen() {
    return (await this.frame(() => this.output.includes(this.program.ready))) - this.launched;
  }

  /** Milliseconds from the keys to the end of the last frame that they bring. */
  async press(keys: string) {
    this.output = "";
    const pressed = performance.now();
    this.pty.write(keys);
    return (await this.frame(() => this.output !== "")) - pressed;
  }

  async end() {
    this.pty.kill("SIGKILL");
    await this.exited;
  }

  private async frame(hasBegun: () => boolean) {
    const deadline = performance.now() + PATIENCE;
    while (!hasBegun() || performance.now() - this.lastOutput < QUIET) {
      if (performance.now() > deadline)
        throw new Error(`No frame came, but only: ${JSON.stringify(this.output)}`);
      await sleep(QUIET);
    }
    return this.lastOutput;
  }
}
