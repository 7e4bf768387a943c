/**
 * Each folder here holds what one release wrote, read and printed, and programs written against its manual. Nothing in
 * them is ever renewed: if a test here fails, the game has broken a promise.
 */
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Game, type View, bots } from "../../src/index.js";
import { ROOT, jsonLines, scratch } from "../support/cli.js";

/** Where each data folder lay when it was made. The stores hold whole paths. */
const OLD_HOME = /"\/tmp\/starveling-0\.1\.0\/([^"]*)"/g;

const MOST_COMMANDS = 20_000;
const TRIES = 12;

function release(name: string, rulesVersion: number) {
  const folder = join(ROOT, "test", "released", name);
  const text = (file: string) => {
    const bytes = readFileSync(join(folder, file));
    return (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
  };
  return {
    name,
    rulesVersion,
    folder,
    text,
    /** The JSON lines that one of its commands printed. */
    printed: (command: string) => jsonLines(text(`printed/${command}.jsonl`)),
    home: () => copyOfHome(folder),
  };
}

export const FIRST = release("0.1.0", 1);
export const SECOND = release("0.1.0-rules-2", 2);
export const RELEASES = [FIRST, SECOND];

/** A copy of a release's data folder, as if it had been made here. */
function copyOfHome(folder: string) {
  const home = scratch();
  cpSync(join(folder, "home"), home, { recursive: true });
  const edit = (file: string, change: (text: string) => string) =>
    existsSync(file) && writeFileSync(file, change(readFileSync(file, "utf8")));
  for (const store of ["scores.jsonl", "drills.json", "elsewhere.json"]) {
    edit(join(home, store), (text) => text.replace(OLD_HOME, (_, path) => JSON.stringify(join(home, path))));
  }
  for (const game of readdirSync(join(home, "games"))) {
    edit(join(home, "games", `${game}.lock`), (text) => text.replace("host", hostname()));
  }
  return home;
}

export function gameIn(home: string, pattern: RegExp) {
  const name = readdirSync(join(home, "games")).find((each) => pattern.test(each));
  if (name === undefined) throw new Error(`No game matches ${pattern}.`);
  return join(home, "games", name);
}

/** Has the careful bot play until the game ends or reaches the goal, and gives the last view. */
export function playOut(game: Game, goal = (view: View) => view.outcome === "won") {
  const choose = bots.careful(game.view().seed);
  let view = game.view();
  for (let count = 0; count < MOST_COMMANDS && view.outcome === "playing" && !goal(view); count++) {
    game.act(choose(view));
    view = game.view();
  }
  return view;
}

/** A few turns' wait at the start changes every later roll, so one unlucky game does not fail the test. */
export function canReach(open: () => Game, goal: (view: View) => boolean) {
  for (let delay = 0; delay < TRIES; delay++) {
    const game = open();
    if (delay > 0) game.act(`wait ${delay}`);
    if (goal(playOut(game, goal))) return true;
  }
  return false;
}

export function canBeWon(open: () => Game) {
  return canReach(open, ({ outcome }) => outcome === "won");
}
