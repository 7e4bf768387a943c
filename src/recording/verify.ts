import { documentOf } from "../base/document.js";
import { check } from "../base/shapes.js";
import type { Engine } from "../engine/game.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { startChecked } from "../scenario/run.js";
import { SETUP } from "../scenario/setup-shape.js";
import { type Difference, firstDifference } from "./difference.js";
import type { RecordedSnapshot, Recording } from "./recording.js";
import { loadSnapshot, retake, wholeSnapshot } from "./restore.js";
import { turnAt } from "./seek.js";

export interface Divergence extends Difference {
  /** From 1. For a snapshot it is the step just before, and so 0 for the first. */
  readonly step: number;
  readonly line: number;
  readonly turn: number;
  /** Null for a snapshot. */
  readonly command: string | null;
}

export interface Verification {
  /** The steps that were taken again and came out the same. */
  readonly verified: number;
  /** The other rules versions that parts of it were made under. Those parts cannot be taken again. */
  readonly otherRules: readonly number[];
  readonly divergence: Divergence | null;
}

/** Plays again everything that was made under today's rules, as far as the first difference. */
export function verify(recording: Recording): Verification {
  const { header, snapshots, steps } = recording;
  const versions = new Set([header, ...snapshots].map(({ rulesVersion }) => rulesVersion));
  const otherRules = [...versions].filter((version) => version !== RULES_VERSION);
  let verified = 0;
  let engine = header.rulesVersion === RULES_VERSION && !header.practice ? startOf(recording) : null;

  for (const [index, snapshot] of snapshots.entries()) {
    if (snapshot.rulesVersion !== RULES_VERSION) {
      engine = null;
      continue;
    }
    // One game runs from start to end, never reloaded, so a fault in saving or loading shows up too.
    engine ??= loadSnapshot(recording, snapshot);
    const divergence = compareSnapshot(recording, snapshot, engine);
    if (divergence !== null) return { verified, otherRules, divergence };

    for (const [offset, step] of steps.slice(snapshot.position, snapshots[index + 1]?.position).entries()) {
      const difference = retake(engine, step);
      if (difference !== null) {
        const {
          line,
          command,
          check: { turn },
        } = step;
        const place = { step: snapshot.position + offset + 1, line, turn, command };
        return { verified, otherRules, divergence: { ...place, ...difference } };
      }
      verified++;
    }
  }
  return { verified, otherRules, divergence: null };
}

function startOf({ header, name }: Recording): Engine {
  const document = documentOf(header.setup, `${name}:1: setup`);
  return startChecked({ ...check(document, SETUP), seed: header.seed }, document.errorAt);
}

function compareSnapshot(
  recording: Recording,
  snapshot: RecordedSnapshot,
  engine: Engine,
): Divergence | null {
  const recorded = wholeSnapshot(recording, snapshot);
  const actual = engine.snapshot();
  // A snapshot of an older shape is compared as it loads today.
  const expected =
    recorded.version === actual.version ? recorded : loadSnapshot(recording, snapshot).snapshot();
  // The hash goes last, so that the field which changed it is the one named.
  const difference =
    firstDifference({ ...expected, hash: null }, { ...actual, hash: null }) ??
    firstDifference(expected.hash, actual.hash, "hash");
  const { position, line } = snapshot;
  return (
    difference && { step: position, line, turn: turnAt(recording, position), command: null, ...difference }
  );
}
