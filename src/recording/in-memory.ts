import { InputError } from "../base/input-error.js";
import { LIMITS, MEGABYTE } from "../base/limits.js";
import type { Engine } from "../engine/game.js";
import type { Setup } from "../engine/setup/setup.js";
import type { Marks } from "./format.js";
import { Transcript, headerOf } from "./transcript.js";

/**
 * Records a game from here on. The returned function gives the recording so far, and play can go on after it.
 * A game that is not at its start needs the `practice` mark. One too long to be read again throws an InputError.
 */
export function recordAsText(engine: Engine, setup: Setup, marks: Marks = {}): () => string {
  const parts: string[] = [];
  let size = 0;
  const transcript = new Transcript(engine, (text) => {
    size += Buffer.byteLength(text);
    checkSize(size);
    parts.push(text);
  });
  transcript.begin(headerOf(setup, marks));
  engine.onStep((step) => transcript.step(step));
  return () => {
    const ending = transcript.ending();
    checkSize(size + Buffer.byteLength(ending));
    return parts.join("") + ending;
  };
}

function checkSize(bytes: number): void {
  if (bytes <= LIMITS.recordingBytes) return;
  throw new InputError(
    `This game is too long to record. The limit is ${LIMITS.recordingBytes / MEGABYTE} MB.`,
  );
}
