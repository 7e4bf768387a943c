/** From a recording back to a running game. */
import { InputError } from "../base/input-error.js";
import { isActivity } from "../engine/commands/command.js";
import { parseCommand } from "../engine/commands/text.js";
import type { GameEvent } from "../engine/core/events.js";
import { loadGame } from "../engine/engine.js";
import type { Engine } from "../engine/game.js";
import { RULES_VERSION, type Snapshot, SnapshotError } from "../engine/snapshot/snapshot-shape.js";
import { explainSnapshotError } from "../narration/faults.js";
import { type Difference, firstDifference } from "./difference.js";
import { damaged } from "./lines.js";
import type { RecordedSnapshot, RecordedStep, Recording } from "./recording.js";
import { snapshotBefore, turnAt } from "./seek.js";

/** A snapshot with the levels that it leaves to earlier ones put back. */
export function wholeSnapshot({ snapshots }: Recording, snapshot: RecordedSnapshot): Snapshot {
  const levels = { ...snapshot.state.levels };
  const missing = (): string[] => Object.keys(levels).filter((place) => levels[place] === null);
  for (let index = snapshots.lastIndexOf(snapshot) - 1; index >= 0 && missing().length > 0; index--) {
    for (const place of missing()) levels[place] = snapshots[index]?.state.levels[place] ?? null;
  }
  return { ...snapshot.state, rulesVersion: snapshot.rulesVersion, hash: snapshot.hash, levels };
}

export function loadSnapshot(recording: Recording, snapshot: RecordedSnapshot): Engine {
  const place = `${recording.name}:${snapshot.line}`;
  try {
    const engine = loadGame(wholeSnapshot(recording, snapshot));
    // A state may match its hash and still name things that this release does not have.
    engine.view().food();
    return engine;
  } catch (error) {
    if (error instanceof SnapshotError) throw new InputError(`${place}: ${explainSnapshotError(error)}.`);
    throw damaged(place, "this snapshot holds no game that this release can play");
  }
}

function ledgerOf(events: readonly GameEvent[]): GameEvent[] {
  return events.filter(({ type }) => type === "satiation");
}

/** Takes a recorded step again, and says how it came out differently, if it did. */
export function retake(engine: Engine, { command, check, food }: RecordedStep): Difference | null {
  const parsed = parseCommand(command);
  if (!parsed.ok || isActivity(parsed.command))
    return { field: "command", expected: "a step", actual: command };
  const outcome = engine.act(parsed.command);
  if (!outcome.ok) return { field: "refusal", expected: null, actual: outcome.reason };
  return (
    firstDifference(check, engine.checkpoint()) ??
    firstDifference(ledgerOf(food), ledgerOf(outcome.events), "ledger")
  );
}

export interface Restored {
  readonly engine: Engine;
  readonly snapshot: RecordedSnapshot;
  /** The position asked for, or the snapshot's if the steps after it could not be taken again. */
  readonly position: number;
  /** Why it stands on an earlier turn than the one asked for, if it does. */
  readonly hindrance?: string;
  /** The step that came out differently, if that was why. */
  readonly strayed?: RecordedStep;
}

export function restoreAt(recording: Recording, position: number): Restored {
  const snapshot = snapshotBefore(recording, position);
  const engine = loadSnapshot(recording, snapshot);
  const start = { engine, snapshot, position: snapshot.position };
  if (snapshot.rulesVersion !== RULES_VERSION) {
    const isThere = snapshot.turn === turnAt(recording, position);
    return isThere ? start : { ...start, hindrance: "the game was played under other rules" };
  }
  const since = recording.steps.slice(snapshot.position, position);
  const strayed = since.find((step) => retake(engine, step) !== null);
  if (strayed === undefined) return { ...start, position };
  const hindrance = `the step on line ${strayed.line} does not come out as recorded`;
  return { ...start, engine: loadSnapshot(recording, snapshot), hindrance, strayed };
}

/** There is no playing on from the end of a game, so that is taken to mean the step before it. */
export function takeOverAt(recording: Recording, position: number): Restored {
  const last = recording.steps.length - Number(recording.outcome !== "playing");
  return restoreAt(recording, Math.max(0, Math.min(position, last)));
}
