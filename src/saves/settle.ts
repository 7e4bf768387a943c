import { LIMITS } from "../base/limits.js";
import { frameOf } from "../picture/frame-of.js";
import { readRecording } from "../recording/read.js";
import { restoreAt } from "../recording/restore.js";
import { messagesBefore } from "../recording/seek.js";
import { verify } from "../recording/verify.js";
import { readBytes } from "../storage/files.js";
import { utcDate } from "../base/daily.js";
import type { Shelved } from "./glance.js";
import { lockIfFree } from "./lock.js";
import { remember } from "./morgue.js";
import { pack, packedName } from "./packing.js";
import { packsWhenOver } from "./shelf.js";

/** Far more than it takes to fill a morgue file's last messages. */
const STEPS_RECALLED = 500;

/** Gives a finished game whatever it lacks, if it plays again as recorded. Throws an InputError for a bad file. */
export function settle({ file, modified }: Shelved): void {
  const unlock = lockIfFree(file);
  if (unlock === null) return;
  try {
    const recording = readRecording(file);
    if (recording.outcome === "playing" || verify(recording).divergence !== null) return;
    const { header, steps } = recording;
    const { engine, snapshot } = restoreAt(recording, steps.length);
    // Steps taken under other rules cannot be taken again, so there the last snapshot must hold the end.
    if (engine.view().outcome === "playing") return;

    const packs = !file.endsWith(".gz") && packsWhenOver(file, header);
    const game = {
      engine,
      header,
      frame: frameOf(engine.view()),
      messages: messagesBefore(recording, steps.length, STEPS_RECALLED),
      file: packs ? packedName(file) : file,
      date: utcDate(modified),
      rulesVersion: snapshot.rulesVersion,
    };
    const { scored } = remember(game, { again: true });
    if (scored && packs) pack(file, readBytes(file, LIMITS.recordingBytes));
  } finally {
    unlock();
  }
}
