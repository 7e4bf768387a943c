/** The list of recorded games, from which one is picked to watch or to review. */
import { InputError } from "../../base/input-error.js";
import { type Text, clip, faint, ink, tabulate } from "../../drawing/text.js";
import { capitalise } from "../../narration/grammar.js";
import { readRecording } from "../../recording/read.js";
import type { Recording } from "../../recording/recording.js";
import { utcDate } from "../../base/daily.js";
import { type Overview, type Unreadable, readOverview } from "../../saves/overview.js";
import { savedGames } from "../../saves/saved-games.js";
import type { App } from "../app.js";
import { type Row, choose, letterAt } from "../kit/menu.js";
import { showPage } from "../kit/pager.js";
import { type ReplayOptions, showReplay } from "./replay.js";

/** Each game on a page has to be unpacked, so a page is kept short. */
const PAGE = 12;
const NAME_WIDTH = 12;

const OUTCOMES: Readonly<Record<Overview["outcome"], Text>> = {
  playing: "unfinished",
  won: ink("lightgreen", "won"),
  dead: ink("lightred", "died"),
  quit: "gave up",
};

type Open = (recording: Recording) => Promise<void>;

export function showReplays(app: App, play: ReplayOptions["play"]): Promise<void> {
  return showRecordings(app, "Replays", (recording) => showReplay(app, recording, { play }));
}

export async function showRecordings(app: App, title: string, open: Open): Promise<void> {
  const { terminal } = app;
  let first = 0;
  let start: string | undefined;
  for (;;) {
    const games = savedGames({ drills: true });
    if (games.length === 0) {
      await showPage(terminal, {
        title,
        lines: ["Every game is recorded. Play one, and it will be here."],
      });
      return;
    }
    const rows: Row<string | number>[] = rowsOf(games.slice(first, first + PAGE).map(readOverview));
    if (first + PAGE < games.length) rows.push({ value: first + PAGE, key: ">", text: "Older games" });
    if (first > 0) rows.push({ value: first - PAGE, key: "<", text: "Newer games" });

    const picked = await choose(terminal, { title, rows, start });
    if (picked === null) return;
    if (typeof picked === "number") first = picked;
    else await watch(app, (start = picked), open);
  }
}

async function watch(app: App, file: string, open: Open): Promise<void> {
  try {
    await open(readRecording(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await showPage(app.terminal, { title: "It cannot be shown", lines: [error.message] });
  }
}

function rowsOf(games: readonly (Overview | Unreadable)[]): Row<string>[] {
  const lines = tabulate(games.map(cellsOf), "lllllr");
  return games.map((game, index) => ({
    value: game.file,
    key: letterAt(index),
    text: lines[index] ?? "",
    disabled: "problem" in game,
    detail: "problem" in game ? [game.problem] : [kindOf(game), faint(game.file)],
  }));
}

function cellsOf(game: Overview | Unreadable): Text[] {
  const date = faint(utcDate(game.modified));
  if ("problem" in game) return [date, "unreadable"];
  const { frame, outcome, header } = game;
  const ending = header.drill === undefined ? OUTCOMES[outcome] : "drill";
  return [date, clip(frame.name, NAME_WIDTH), frame.title, ending, frame.place, `${frame.turn}`];
}

function kindOf({ header: { drill, practice }, frame }: Overview): string {
  const kind = drill === undefined ? "game" : `drill ${drill}`;
  return `${capitalise(practice ? `practice ${kind}` : kind)}, seed ${frame.seed}, to turn ${frame.turn}.`;
}
