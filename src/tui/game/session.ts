/** A game, and the review that follows it. */
import type { Recorder } from "../../recording/recorder.js";
import type { Recording } from "../../recording/recording.js";
import type { App } from "../app.js";
import type { PlayEnd } from "./play.js";
import { playAndClose } from "./sitting.js";

export async function playToEnd(app: App, recorder: Recorder): Promise<PlayEnd> {
  const end = await playAndClose(app, recorder);
  if (end === "over") await reviewGame(app, recorder.read());
  return end;
}

/** The trainer is loaded only now, so that it adds nothing to the time from launch to map. */
export async function reviewGame(app: App, recording: Recording): Promise<void> {
  const { showGameReview } = await import("../trainer/game-review.js");
  await showGameReview(app, recording, (recorder) => playToEnd(app, recorder));
}
