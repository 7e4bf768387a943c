/** A real game and its review, from which each mistake leads to the drill that treats it. */
import type { Recording } from "../../recording/recording.js";
import type { Recorder } from "../../saves/recorder.js";
import type { App } from "../app.js";
import type { PlayEnd } from "../game/play.js";
import { playAndClose, startAnother } from "../game/session.js";
import type { AnalysisScreenOptions } from "./analysis.js";

export async function playToEnd(app: App, recorder: Recorder): Promise<PlayEnd> {
  const end = await playAndClose(app, recorder);
  if (end !== "over" && end !== "again") return end;
  const recording = recorder.read();
  const { learnFrom } = await import("../../trainer/puzzles/from-mistakes.js");
  learnFrom(recording);
  if (end === "again") return playToEnd(app, startAnother(recorder));
  await reviewGame(app, recording);
  return end;
}

/** The trainer is loaded only now, so that it adds nothing to the time from launch to map. */
export async function reviewGame(app: App, recording: Recording): Promise<void> {
  const { showReview } = await import("./review.js");
  const { practise } = await import("./practice.js");
  const { findDrill } = await import("../../trainer/drills/catalogue.js");
  await showReview(app, recording, {
    play: (recorder) => playToEnd(app, recorder),
    practise: (drill) => practise(app, findDrill(drill)),
  });
}

export async function analyseGame(
  app: App,
  recording: Recording,
  options: Pick<AnalysisScreenOptions, "at" | "effort" | "jobs">,
): Promise<void> {
  const { showAnalysis } = await import("./analysis.js");
  const { showReplay } = await import("../replay/replay.js");
  const play = (recorder: Recorder): Promise<PlayEnd> => playToEnd(app, recorder);
  const watch = (position: number): Promise<void> => showReplay(app, recording, { play, position });
  await showAnalysis(app, recording, { ...options, play, watch });
}
