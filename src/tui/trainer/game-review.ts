/** The review of a real game, from which each mistake leads to the drill that treats it. */
import type { Recording } from "../../recording/recording.js";
import { findDrill } from "../../trainer/drills/catalogue.js";
import { REMEDIES } from "../../trainer/drills/progress.js";
import type { App } from "../app.js";
import { practise } from "./practice.js";
import { type ReviewOptions, showReview } from "./review.js";

export async function showGameReview(
  app: App,
  recording: Recording,
  play: ReviewOptions["play"],
): Promise<void> {
  await showReview(app, recording, { play, practise: (kind) => practise(app, findDrill(REMEDIES[kind])) });
}
