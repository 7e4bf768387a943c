/** Finding a moment in a recording. No picture is built from more than one snapshot and the steps after it. */
import { InputError } from "../base/input-error.js";
import type { Message } from "../narration/message.js";
import type { Frame } from "../picture/frame.js";
import { applyDiff } from "./frame-diff.js";
import type { RecordedSnapshot, Recording } from "./recording.js";

/** More than enough to fill the log of a resumed game, or a morgue file. */
const STEPS_RECALLED = 500;

export function turnAt({ steps, snapshots }: Recording, position: number): number {
  return steps[position - 1]?.check.turn ?? snapshots[0].turn;
}

/** A turn inside a meal or a faint gives the end of that step. One past the end gives the end. */
export function positionOfTurn({ steps, snapshots }: Recording, turn: number): number {
  if (turn <= snapshots[0].turn) return 0;
  const index = steps.findIndex(({ check }) => check.turn >= turn);
  return index === -1 ? steps.length : index + 1;
}

/** The same, but a turn that the game does not have is an InputError, which names the flag. */
export function requireTurn(recording: Recording, flag: string, turn: number): number {
  const [first, last] = [turnAt(recording, 0), turnAt(recording, recording.steps.length)];
  if (turn >= first && turn <= last) return positionOfTurn(recording, turn);
  throw new InputError(
    `${flag}: ${recording.name} runs from turn ${first} to ${last}, so it has no turn ${turn}.`,
  );
}

/** The last snapshot at or before a position. */
export function snapshotBefore({ snapshots }: Recording, position: number): RecordedSnapshot {
  return snapshots.findLast((snapshot) => snapshot.position <= position) ?? snapshots[0];
}

export function frameAt(recording: Recording, position: number): Frame {
  const snapshot = snapshotBefore(recording, position);
  const since = recording.steps.slice(snapshot.position, position);
  return since.reduce((frame, step) => applyDiff(frame, step.frame), snapshot.frame);
}

/** The messages that led up to a position, oldest first. */
export function recentMessages({ steps }: Recording, position: number): Message[] {
  return steps.slice(Math.max(0, position - STEPS_RECALLED), position).flatMap((step) => step.messages);
}
