/** The title menu. */
import { VERSION } from "../../base/version.js";
import type { Canvas } from "../../drawing/canvas.js";
import { type Ink, faint, ink, keyHints, padEnd } from "../../drawing/text.js";
import { readRecording } from "../../recording/read.js";
import type { Recording } from "../../recording/recording.js";
import { resumeRecorded } from "../../saves/games.js";
import { whereIs } from "../../saves/gzip.js";
import { type Unfinished, unfinishedGames } from "../../saves/saved-games.js";
import type { App } from "../app.js";
import type { PlayEnd } from "../game/play.js";
import type { Key } from "../kit/keys.js";
import { type Choice, List } from "../kit/menu.js";
import { explainingErrors } from "../kit/pager.js";
import { playToEnd, reviewGame } from "../trainer/game-review.js";
import { playNewGame } from "./new-game.js";
import { chooseSave, showRecordings } from "./saved-games.js";
import { chooseScore } from "./scores.js";

interface Entry {
  readonly key: Key;
  readonly name: string;
  readonly about: string;
  /** Giving `saved` leaves the program, as saving a game does. */
  open(app: App): Promise<unknown>;
}

/** Screens that a game has no need of are loaded when they are picked. */
const ENTRIES: readonly Entry[] = [
  {
    key: "n",
    name: "New game",
    about: "ten levels down to the Queen's Comb",
    open: (app) => playNewGame(app, {}),
  },
  {
    key: "t",
    name: "Today's game",
    about: "the same dungeon for everyone",
    open: (app) => playNewGame(app, { daily: true }),
  },
  {
    key: "d",
    name: "Drills",
    about: "a tutorial, and short food crises",
    open: async (app) => (await import("../trainer/drills.js")).showDrills(app),
  },
  {
    key: "p",
    name: "Puzzles",
    about: "one position, and one right answer",
    open: async (app) => (await import("../trainer/puzzles.js")).showPuzzles(app),
  },
  {
    key: "r",
    name: "Replays",
    about: "watch a game, or take it over",
    open: (app) => showRecordings(app.terminal, "Replays", (game) => watch(app, game)),
  },
  {
    key: "v",
    name: "Reviews",
    about: "where the food went, and your mistakes",
    open: (app) => showRecordings(app.terminal, "Reviews", (game) => reviewGame(app, game)),
  },
  {
    key: "g",
    name: "Progress",
    about: "what costs you most, and what to practise",
    open: async (app) => (await import("../trainer/progress.js")).showProgress(app),
  },
  {
    key: "?",
    name: "Rules",
    about: "hunger, meat, blood and the rest",
    open: async (app) => (await import("../pages/rules.js")).showRules(app.terminal),
  },
  { key: "s", name: "Scores", about: "your finished games", open: showScores },
];

const QUIT: Entry = { key: "q", name: "Quit", about: "", open: () => Promise.resolve("saved") };

const LOGO = [
  "▄▀▀▀ ▀▀█▀▀ ▄▀▀▄ █▀▀▄ █   █ █▀▀▀ █    ▀█▀ █▄  █ ▄▀▀▀▄",
  "▀▄▄    █   █▄▄█ █▄▄▀ █   █ █▄▄  █     █  █ █ █ █  ▄▄",
  "   █   █   █  █ █ ▀▄  █ █  █    █     █  █  ▀█ █   █",
  "▀▀▀    ▀   ▀  ▀ ▀  ▀   ▀   ▀▀▀▀ ▀▀▀▀ ▀▀▀ ▀   ▀  ▀▀▀ ",
];

const ASCII_LOGO = [
  String.raw` ___ _____ _   ___ __   __ ___  _    ___  _  _   ___ `,
  String.raw`/ __|_   _/_\ | _ \\ \ / /| __|| |  |_ _|| \| | / __|`,
  String.raw`\__ \ | |/ _ \|   / \ V / | _| | |__ | | | .' || (_ |`,
  String.raw`|___/ |_/_/ \_\_|_\  \_/  |___||____|___||_|\_| \___|`,
];

const LOGO_INKS: readonly Ink[] = ["yellow", "yellow", "brown", "brown"];
const MENU_WIDTH = 62;
const NAME_WIDTH = 14;

export async function showTitle(app: App): Promise<void> {
  let start: Entry | undefined;
  for (;;) {
    const entry = await chooseEntry(app, [...continuing(), ...ENTRIES, QUIT], start);
    const end = await explainingErrors(app.terminal, { title: "That did not work" }, () => entry.open(app));
    if (end === "saved") return;
    start = entry;
  }
}

async function chooseEntry({ terminal }: App, entries: readonly Entry[], start?: Entry): Promise<Entry> {
  const list = new List(entries.map(entryChoice), start);
  for (;;) {
    const picked = list.handle(await terminal.ask((grid) => drawTitle(grid, list, entries.length)));
    if (picked !== undefined) return picked.value;
  }
}

function entryChoice(entry: Entry): Choice<Entry> {
  return {
    value: entry,
    key: entry.key,
    text: [padEnd(ink("white", entry.name), NAME_WIDTH), faint(entry.about)],
  };
}

function drawTitle(grid: Canvas, list: List<Entry>, length: number): void {
  const logo = grid.theme.ascii ? ASCII_LOGO : LOGO;
  const top = Math.max(0, (grid.height - logo.length - length - 7) >> 1);
  logo.forEach((line, row) => grid.writeCentred(top + row, ink(LOGO_INKS[row] ?? "brown", line)));
  grid.writeCentred(top + logo.length + 1, "The enemy is your stomach.");
  const x = (grid.width - MENU_WIDTH + 4) >> 1;
  list.draw(grid, { x, y: top + logo.length + 3, width: MENU_WIDTH, height: length });
  grid.write(1, grid.height - 1, keyHints(["↑↓", "move"], ["Enter", "choose"]));
  grid.writeRight(grid.width - 1, grid.height - 1, faint(VERSION));
}

function continuing(): Entry[] {
  const [newest, next] = unfinishedGames(2);
  if (newest === undefined) return [];
  const about = next === undefined ? describeSave(newest) : "one of your saved games";
  const open = async (app: App): Promise<PlayEnd | null> => {
    const file = next === undefined ? newest.file : await chooseSave(app.terminal);
    return file === null ? null : playToEnd(app, resumeRecorded(file));
  };
  return [{ key: "c", name: "Continue", about, open }];
}

function describeSave(game: Unfinished): string {
  if ("problem" in game) return "a save that cannot be read";
  const { title, place, turn } = game.frame;
  return `${game.lock === null ? "" : "locked: "}${title}, ${place}, turn ${turn}`;
}

async function showScores(app: App): Promise<void> {
  for (let score = await chooseScore(app.terminal); score !== null; score = await chooseScore(app.terminal)) {
    await watch(app, readRecording(whereIs(score.file)));
  }
}

async function watch(app: App, recording: Recording): Promise<void> {
  const { showReplay } = await import("../replay/replay.js");
  await showReplay(app, recording, { play: (recorder) => playToEnd(app, recorder) });
}
