/**
 * The folder 0.1.0 holds what that release wrote, read and printed, and a user's program and bot. Nothing in it is
 * ever renewed: if a test here fails, the game has broken a promise.
 */
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Game, bots } from "../../src/index.js";
import { ROOT, jsonLines, scratch } from "../support/cli.js";

export const RELEASED = join(ROOT, "test", "released", "0.1.0");

/** Where the data folder lay when it was made. The stores hold whole paths. */
const OLD_HOME = /"\/tmp\/starveling-0\.1\.0\/([^"]*)"/g;

const MOST_COMMANDS = 20_000;
const TRIES = 8;

export function releasedText(name: string) {
  const bytes = readFileSync(join(RELEASED, name));
  return (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

/** The JSON lines that one of the release's commands printed. */
export function printed(command: string) {
  return jsonLines(releasedText(`printed/${command}.jsonl`));
}

/** A copy of the release's data folder, as if it had been made here. */
export function releasedHome() {
  const home = scratch();
  cpSync(join(RELEASED, "home"), home, { recursive: true });
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(file, change(readFileSync(file, "utf8")));
  for (const store of ["scores.jsonl", "drills.json", "elsewhere.json"]) {
    edit(join(home, store), (text) => text.replace(OLD_HOME, (_, path) => JSON.stringify(join(home, path))));
  }
  edit(gameIn(home, /\.lock$/), (text) => text.replace("host", hostname()));
  return home;
}

export function gameIn(home: string, pattern: RegExp) {
  const name = readdirSync(join(home, "games")).find((each) => pattern.test(each));
  if (name === undefined) throw new Error(`No game matches ${pattern}.`);
  return join(home, "games", name);
}

/** A few turns' wait at the start changes every later roll, so one unlucky game does not fail the test. */
export function canBeWon(open: () => Game) {
  for (let delay = 0; delay < TRIES; delay++) {
    const game = open();
    if (delay > 0) game.act(`wait ${delay}`);
    const choose = bots.careful(game.view().seed);
    for (let count = 0; count < MOST_COMMANDS && game.view().outcome === "playing"; count++) {
      game.act(choose(game.view()));
    }
    if (game.view().outcome === "won") return true;
  }
  return false;
}
