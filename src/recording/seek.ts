/** Finding a moment in a recording. No jump costs more than one snapshot and the steps after it. */
import type { Message } from "../narration/message.js";
import type { Frame } from "../picture/frame.js";
import { applyDiff } from "./frame-diff.js";
import type { RecordedSnapshot, Recording } from "./recording.js";

/** More than enough to fill the log of a resumed game, or a morgue file. */
const STEPS_RECALLED = 500;

/** The first index from 0 up to `end` at which the test holds, given that it then holds for all the rest. */
function firstWhere(end: number, holds: (index: number) => boolean): number {
  let low = 0;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function turnAt({ steps, snapshots }: Recording, position: number): number {
  return steps[position - 1]?.check.turn ?? snapshots[0].turn;
}

/** A turn inside a meal or a faint gives the end of that step. One past the end gives the end. */
export function positionOfTurn(recording: Recording, turn: number): number {
  return firstWhere(recording.steps.length, (position) => turnAt(recording, position) >= turn);
}

/** The last snapshot at or before a position. */
export function snapshotBefore({ snapshots }: Recording, position: number): RecordedSnapshot {
  const next = firstWhere(snapshots.length, (index) => (snapshots[index]?.position ?? 0) > position);
  return snapshots[next - 1] ?? snapshots[0];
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
