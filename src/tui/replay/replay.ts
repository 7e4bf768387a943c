/** Watching a recording, and taking it over. */
import type { Canvas, Painter } from "../../drawing/canvas.js";
import { Camera } from "../../drawing/map.js";
import { drawPicture } from "../../drawing/picture.js";
import { type Text, faint, ink, keyHints, strong, tabulate } from "../../drawing/text.js";
import type { Marks } from "../../recording/format.js";
import type { Recording } from "../../recording/recording.js";
import { frameAt, turnAt } from "../../recording/seek.js";
import { takeOver } from "../../saves/games.js";
import type { Recorder } from "../../saves/recorder.js";
import type { App } from "../app.js";
import { explainingErrors, showPage } from "../kit/pager.js";
import { rule } from "../kit/panel.js";
import { askText } from "../kit/prompts.js";
import { cutHere } from "./cutting.js";
import { logAt } from "./log.js";
import { Playback } from "./playback.js";
import { MOMENT_MARKS, Timeline } from "./timeline.js";

export interface ReplayOptions {
  /** Where it opens: just before `recording.steps[position]`. */
  readonly position?: number;
  /** Plays a game that was taken over, and closes its recorder. */
  readonly play: (recorder: Recorder) => Promise<unknown>;
  /** For the header of a game that is taken over. */
  readonly marks?: Marks;
  /** Shown above the map until the replay moves. */
  readonly banner?: readonly Text[];
}

/** The status line, the timeline's marks, and the key hints. */
const ROWS_BESIDE_CHART = 3;
const TURN_DIGITS = 9;

const HINTS = keyHints(
  ["←→", "step"],
  ["↑↓", "speed"],
  ["g", "turn"],
  ["m f >", "jump"],
  ["t", "take over"],
  ["?", "keys"],
);

const HELP: readonly (readonly [keys: string, does: Text])[] = [
  ["Space", "Play or pause"],
  ["↑ ↓ + -", "Faster, slower"],
  ["→ ← l h", "One step forwards or backwards; ten with Shift"],
  ["PgDn PgUp ] [", "A hundred turns forwards or backwards"],
  ["Home End", "The start, the end"],
  ["g", "Go to a turn"],
  ["m M", ["The next or the previous meal, marked ", MOMENT_MARKS.meal]],
  ["f F", ["The next or the previous faint, marked ", MOMENT_MARKS.faint]],
  ["> <", ["The next or the previous level, marked ", MOMENT_MARKS.level]],
  ["a A", "Analyse: rank the options at this turn, or go through the whole game"],
  ["t", "Take over: play on from here, as a new practice game"],
  ["c", "Cut: save this moment as a scenario file"],
  ["Esc q", "Leave"],
];

/** Returns when the viewer leaves, or when a game that they took over has been left. */
export async function showReplay(app: App, recording: Recording, options: ReplayOptions): Promise<void> {
  const { terminal } = app;
  const playback = new Playback(recording);
  playback.goTo(options.position ?? 0);
  const behind = painterOf(app, playback, options.banner);

  for (;;) {
    const key = await terminal.askWithin(behind, playback.delay);
    if (key === "escape" || key === "q") return;
    if (key === null) {
      playback.tick();
    } else if (key === "g") {
      await askForTurn(app, playback, behind);
    } else if (key === "?") {
      const lines = tabulate(HELP.map(([keys, does]) => [ink("yellow", keys), does]));
      await showPage(terminal, { title: "Watching a replay", lines, behind });
    } else if (key === "c") {
      await cutHere(terminal, playback, behind);
    } else if (key === "a" || key === "A") {
      const { showAnalysis } = await import("../trainer/analysis.js");
      const at = key === "a" ? playback.turn : undefined;
      const chosen = await showAnalysis(app, recording, { play: options.play, marks: options.marks, at });
      if (chosen !== null) playback.goTo(chosen);
    } else if (key === "t") {
      const recorder = await explainingErrors(
        terminal,
        { title: "It cannot be taken over here", behind },
        () => takeOver(recording, playback.position, options.marks),
      );
      if (recorder === null) continue;
      await options.play(recorder);
      return;
    } else {
      playback.press(key);
    }
  }
}

async function askForTurn({ terminal }: App, playback: Playback, behind: Painter): Promise<void> {
  const { recording } = playback;
  const lines = [`From ${turnAt(recording, 0)} to ${turnAt(recording, recording.steps.length)}.`];
  const text = await askText(terminal, { title: "Go to turn", lines, maxLength: TURN_DIGITS, behind });
  playback.note = "";
  if (!text) return;
  if (/^\d+$/.test(text)) playback.goToTurn(Number(text));
  else playback.note = "A turn is a whole number.";
}

function painterOf({ config }: App, playback: Playback, banner: readonly Text[] = []): Painter {
  const { recording, position: opening } = playback;
  const camera = new Camera();
  const timeline = new Timeline(recording);
  return (grid) => {
    const { position } = playback;
    const chartRows = Math.max(1, Math.min(6, Math.floor((grid.height - 16) / 4)));
    const top = grid.height - chartRows - ROWS_BESIDE_CHART;
    const picture = {
      frame: frameAt(recording, position),
      camera,
      log: logAt(recording, position),
      banner: position === opening ? banner : [],
      numbers: config.numbers,
    };
    drawPicture(grid, picture, { x: 0, y: 0, width: grid.width, height: top });
    drawStatus(grid, top, playback);
    timeline.draw(grid, { x: 0, y: top + 1, width: grid.width, height: chartRows + 1 }, playback.turn);
    const hints = [keyHints(["Space", playback.playing ? "pause" : "play "]), " ", HINTS];
    grid.write(0, grid.height - 1, hints, grid.width);
  };
}

function drawStatus(grid: Canvas, y: number, playback: Playback): void {
  const { recording, position, playing, speed, note, turn, atEnd } = playback;
  const paused = atEnd ? "■ The end" : "■ Paused";
  const state = playing ? strong("▶ Playing", "lightgreen") : strong(paused, "yellow");
  const command = recording.steps[position - 1]?.command ?? "the start";
  const kind = recording.header.practice ? "Practice replay" : "Replay";
  grid.write(0, y, rule(grid.width));
  grid.write(1, y, [
    " ",
    state,
    faint(`  ${speed} steps/s  `),
    note === "" ? command : ink("yellow", note),
    " ",
  ]);
  const last = turnAt(recording, recording.steps.length);
  grid.writeRight(grid.width - 1, y, [faint(` ${kind}, turn `), strong(`${turn}`), faint(` of ${last} `)]);
}
