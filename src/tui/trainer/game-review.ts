/** A real game and its review, from which each mistake leads to the drill that treats it. */
import type { MistakeKind } from "../../advice/judgement.js";
import type { Recording } from "../../recording/recording.js";
import type { Recorder } from "../../saves/recorder.js";
import type { App } from "../app.js";
import type { PlayEnd } from "../game/play.js";
import { playAndClose } from "../game/session.js";

export async function playToEnd(app: App, recorder: Recorder): Promise<PlayEnd> {
  const end = await playAndClose(app, recorder);
  if (end === "over") await reviewGame(app, recorder.read());
  return end;
}

/** The trainer is loaded only now, so that it adds nothing to the time from launch to map. */
export async function reviewGame(app: App, recording: Recording): Promise<void> {
  const { showReview } = await import("./review.js");
  const { practiseRemedy } = await import("./practice.js");
  await showReview(app, recording, {
    play: (recorder) => playToEnd(app, recorder),
    practise: (kind: MistakeKind) => practiseRemedy(app, kind),
  });
}
