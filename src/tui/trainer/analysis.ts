/** The analysis screen. It fills in while the threads work, and each row leads into the game. */
import { availableParallelism } from "node:os";
import type { Canvas, Painter } from "../../drawing/canvas.js";
import { type Text, clip, faint, ink, keyHints, strong, tabulate, wrap } from "../../drawing/text.js";
import { percent } from "../../narration/numbers.js";
import type { Marks } from "../../recording/format.js";
import type { Recording } from "../../recording/recording.js";
import { takeOver } from "../../saves/games.js";
import type { Recorder } from "../../saves/recorder.js";
import { type Analysis, type Moment, type RankedDecision, analyse } from "../../trainer/analysis/analysis.js";
import type { Runner } from "../../trainer/analysis/playout.js";
import {
  OPTION_HEADS,
  judgementOf,
  optionCells,
  summaryOf,
  wasWrong,
} from "../../trainer/analysis/reports.js";
import { withThreads } from "../../trainer/analysis/runners.js";
import { chanceLines } from "../../trainer/review/chart.js";
import type { App } from "../app.js";
import { type Choice, List } from "../kit/menu.js";
import { explainingErrors } from "../kit/pager.js";
import { rule } from "../kit/panel.js";

export interface AnalysisScreenOptions {
  /** Plays a game that was taken over, and closes its recorder. */
  readonly play: (recorder: Recorder) => Promise<unknown>;
  /** For the header of a game that is taken over. */
  readonly marks?: Marks;
  /** Shows the replay at a position. Left out, the screen closes and gives that position. */
  readonly watch?: (position: number) => Promise<unknown>;
  /** A turn, to rank the options there and do nothing else. */
  readonly at?: number;
  readonly effort?: number;
  readonly jobs?: number;
  /** In place of threads. */
  readonly run?: Runner;
}

const REDRAW_EVERY = 150;
const WIDEST = 120;
/** For the list of decisions, and for the table of one. */
const LIST_ROWS = 6;
const TABLE_ROWS = 5;
const LABEL_WIDTH = 36;

export async function showAnalysis(
  app: App,
  recording: Recording,
  options: AnalysisScreenOptions,
): Promise<number | null> {
  const { at, effort, jobs = availableParallelism(), watch } = options;
  let analysis = undefined as Analysis | undefined;
  let list = new List<RankedDecision>([]);
  const onProgress = (latest: Analysis): void => {
    analysis = latest;
    list = new List(latest.decisions.map(rowOf), list.pointed?.value);
  };
  const cancel = new AbortController();
  const work = (run: Runner): Promise<Analysis> => analyse(recording, { run, at, effort, onProgress });
  const working = options.run ? work(options.run) : withThreads(jobs, cancel.signal, work);
  // A failure closes the screen, and is thrown where the work is awaited.
  working.catch(() => cancel.abort());
  const paint: Painter = (grid) => analysis && drawAnalysis(grid, analysis, list);

  const playFrom = async ({ position }: Moment): Promise<void> => {
    const page = { title: "It cannot be taken over here", behind: paint };
    const recorder = await explainingErrors(app.terminal, page, () =>
      takeOver(recording, position, options.marks),
    );
    if (recorder !== null) await options.play(recorder);
  };

  try {
    while (!cancel.signal.aborted) {
      const key = await app.terminal.askWithin(paint, analysis?.stage === "done" ? Infinity : REDRAW_EVERY);
      const pointed = list.pointed?.value;
      if (key === "escape" || key === "q") break;
      if (key === "s" && analysis?.lastGood) await playFrom(analysis.lastGood);
      if (key === "t" && pointed !== undefined) await playFrom(pointed);
      if (key === null || !list.handle(key) || pointed === undefined) continue;
      if (watch === undefined) return pointed.position;
      await watch(pointed.position);
    }
    return null;
  } finally {
    cancel.abort();
    await working;
  }
}

function drawAnalysis(grid: Canvas, analysis: Analysis, list: List<RankedDecision>): void {
  const { curve, stage, progress, lastGood } = analysis;
  const width = Math.min(WIDEST, grid.width - 2);
  const x = (grid.width - width) >> 1;
  const pointed = list.pointed?.value;
  const wholeGame = curve.length > 1;
  const state = stage === "done" ? "" : ink("lightcyan", `  working, ${percent(progress)}`);
  const head = [[strong("Analysis", "yellow"), state], ...wrap(summaryOf(analysis), width)];
  const listRows = wholeGame ? Math.min(LIST_ROWS, grid.height >> 2) : 1;
  const height = grid.height - head.length - listRows - TABLE_ROWS - 3;
  const chart = wholeGame
    ? chanceLines(curve, { width, height, ascii: grid.theme.ascii, cursor: pointed?.turn })
    : [];
  const top = [...head, ...chart, rule(width)];
  const table = pointed === undefined ? [] : [rule(width), ...optionTable(pointed)];
  const keys: [string, string][] = [];
  if (pointed !== undefined) keys.push(["Enter", "go there"], ["t", "take over there"]);
  if (lastGood !== null) keys.push(["s", `save it from turn ${lastGood.turn}`]);

  grid.writeLines({ x, y: 0, width, height: top.length }, top);
  list.draw(grid, { x, y: top.length, width, height: listRows });
  grid.writeLines({ x, y: top.length + listRows, width, height: TABLE_ROWS + 1 }, table);
  grid.write(x, grid.height - 1, keyHints(...keys, ["Esc", stage === "done" ? "close" : "cancel"]), width);
}

function rowOf(decision: RankedDecision): Choice<RankedDecision> {
  const verdict = ink(wasWrong(decision) ? "lightred" : "cyan", judgementOf(decision));
  return { value: decision, text: [faint(`Turn ${decision.turn}`.padEnd(12)), verdict] };
}

function optionTable({ options, played }: RankedDecision): Text[] {
  const rows = options.map((option): Text[] => {
    const [label = "", ...figures] = optionCells(option, played);
    return [clip(ink(option.worse ? "lightred" : "white", label), LABEL_WIDTH), ...figures];
  });
  return tabulate([OPTION_HEADS.map(faint), ...rows], "lrrrl");
}
