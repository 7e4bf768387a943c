/** The analysis screen. It fills in while the threads work, and each row leads into the game. */
import { availableParallelism } from "node:os";
import { InputError } from "../../base/input-error.js";
import type { Canvas, Painter } from "../../drawing/canvas.js";
import { type Text, clip, faint, ink, keyHints, strong, tabulate, wrap } from "../../drawing/text.js";
import { percent } from "../../narration/numbers.js";
import type { Marks } from "../../recording/format.js";
import type { Recording } from "../../recording/recording.js";
import { takeOver } from "../../saves/games.js";
import type { Recorder } from "../../saves/recorder.js";
import { type Analysis, type RankedDecision, analyse } from "../../trainer/analysis/analysis.js";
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
import { showPage } from "../kit/pager.js";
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
  const { at, effort, jobs = availableParallelism() } = options;
  const cancel = new AbortController();
  const screen = new AnalysisScreen(app, recording, options);
  const work = (run: Runner): Promise<Analysis> =>
    analyse(recording, { run, at, effort, onProgress: (analysis) => screen.update(analysis) });
  const working = (options.run ? work(options.run) : withThreads(jobs, cancel.signal, work)).catch(
    (error: unknown) => screen.fail(error),
  );
  try {
    return await screen.show();
  } finally {
    cancel.abort();
    await working;
  }
}

class AnalysisScreen {
  #analysis: Analysis | undefined;
  #failure: { readonly error: unknown } | null = null;
  #list = new List<RankedDecision>([]);
  #listed = 0;

  constructor(
    private readonly app: App,
    private readonly recording: Recording,
    private readonly options: AnalysisScreenOptions,
  ) {}

  update(analysis: Analysis): void {
    this.#analysis = analysis;
    if (analysis.decisions.length === this.#listed) return;
    this.#listed = analysis.decisions.length;
    this.#list = new List(analysis.decisions.map(rowOf), this.#list.pointed?.value);
  }

  fail(error: unknown): void {
    this.#failure = { error };
  }

  async show(): Promise<number | null> {
    const { app } = this;
    const { watch } = this.options;
    const paint: Painter = (grid) => this.#draw(grid);
    for (;;) {
      const key = await app.terminal.askWithin(
        paint,
        this.#analysis?.stage === "done" ? Infinity : REDRAW_EVERY,
      );
      if (this.#failure !== null) throw this.#failure.error;
      if (key === "escape" || key === "q") return null;
      const lastGood = this.#analysis?.lastGood ?? null;
      const pointed = this.#list.pointed?.value;
      if (key === "s" && lastGood !== null) {
        await this.#playFrom(lastGood.position, paint);
      } else if (key === "t" && pointed !== undefined) {
        await this.#playFrom(pointed.position, paint);
      } else if (key !== null && this.#list.handle(key) && pointed !== undefined) {
        if (watch === undefined) return pointed.position;
        await watch(pointed.position);
      }
    }
  }

  async #playFrom(position: number, behind: Painter): Promise<void> {
    try {
      await this.options.play(takeOver(this.recording, position, this.options.marks));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await showPage(this.app.terminal, {
        title: "It cannot be taken over here",
        lines: [error.message],
        behind,
      });
    }
  }

  #draw(grid: Canvas): void {
    const analysis = this.#analysis;
    if (analysis === undefined) return;
    const width = Math.min(WIDEST, grid.width - 2);
    const x = (grid.width - width) >> 1;
    const pointed = this.#list.pointed?.value;
    const wholeGame = this.options.at === undefined;
    const state =
      analysis.stage === "done" ? "" : ink("lightcyan", `  working, ${percent(analysis.progress)}`);
    const head = [[strong("Analysis", "yellow"), state], ...wrap(summaryOf(analysis), width)];
    const listRows = wholeGame ? Math.min(LIST_ROWS, grid.height >> 2) : 1;
    const height = grid.height - head.length - listRows - TABLE_ROWS - 3;
    const chart = { width, height, ascii: grid.theme.ascii, cursor: pointed?.turn };
    const top = [...head, ...(wholeGame ? chanceLines(analysis.curve, chart) : []), rule(width)];

    grid.writeLines({ x, y: 0, width, height: top.length }, top);
    this.#list.draw(grid, { x, y: top.length, width, height: listRows });
    const table = pointed === undefined ? [] : [rule(width), ...optionTable(pointed)];
    grid.writeLines({ x, y: top.length + listRows, width, height: TABLE_ROWS + 1 }, table);
    grid.write(x, grid.height - 1, this.#footer(analysis), width);
  }

  #footer({ lastGood, stage }: Analysis): Text {
    return keyHints(
      ...(this.#list.pointed === undefined
        ? []
        : ([
            ["Enter", "go there"],
            ["t", "take over there"],
          ] as const)),
      ...(lastGood === null ? [] : [["s", `save it from turn ${lastGood.turn}`] as const]),
      ["Esc", stage === "done" ? "close" : "cancel"],
    );
  }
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
