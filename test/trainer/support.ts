import { setImmediate } from "node:timers/promises";
import { startGame } from "../../src/engine/engine.js";
import type { Engine } from "../../src/engine/game.js";
import type { Setup } from "../../src/engine/setup/setup.js";
import { recordInMemory } from "../../src/recording/headless.js";
import { parseRecording } from "../../src/recording/read.js";
import { runTrial } from "../../src/trainer/analysis/playout.js";
import { reviewOf } from "../../src/trainer/review/review.js";

/** Plays a game, and reviews it from the bytes of its recording. */
export function reviewed(setup: Setup, play: (engine: Engine) => void) {
  const engine = startGame(setup);
  const finish = recordInMemory(engine, setup);
  play(engine);
  const bytes = finish();
  const recording = parseRecording(bytes, "test");
  return { engine, bytes, recording, review: reviewOf(recording) };
}

/** The same for a list of commands, none of which may be refused. */
export function reviewedCommands(setup: Omit<Setup, "seed"> & { seed?: string }, ...commands: string[]) {
  return reviewed({ seed: "1", ...setup }, (engine) => {
    for (const command of commands) {
      const outcome = engine.act(command);
      if (!outcome.ok) throw new Error(`"${command}" was refused: ${outcome.reason}`);
    }
  });
}

/** In place of the worker threads, which run only from the build. */
export async function* onThisThread(trials) {
  for (const trial of trials) {
    await setImmediate();
    yield runTrial(trial);
  }
}
