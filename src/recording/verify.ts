import { dateOfDaily } from "../base/daily.js";
import { documentOf } from "../base/document.js";
import { check } from "../base/shapes.js";
import type { Engine } from "../engine/game.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { startChecked } from "../scenario/run.js";
import { SETUP } from "../engine/setup/setup-shape.js";
import { Audit } from "./audit.js";
import { type Difference, firstDifference } from "./difference.js";
import type { Header } from "./format.js";
import type { RecordedSnapshot, Recording } from "./recording.js";
import { loadSnapshot } from "./restore.js";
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

/** What `verify --json` prints. Other people's scripts read these names, so none may change. */
export interface VerifyReport extends Verification {
  readonly passed: boolean;
  readonly status: "verified" | "diverged" | "other-rules";
  readonly seed: string;
  readonly rulesVersion: number;
  readonly outcome: Recording["outcome"];
  readonly steps: number;
  readonly turn: number;
  /** The number of the last line, if it was torn and so dropped. */
  readonly tornLine: number | null;
  /** It begins in the middle of a game, so its first snapshot is taken on trust. */
  readonly fromSnapshot: boolean;
}

export function verifyReport(recording: Recording): VerifyReport {
  const { header, steps, outcome, tornLine } = recording;
  const verification = verify(recording);
  const status = statusOf(verification);
  return {
    passed: status === "verified",
    status,
    seed: header.seed,
    rulesVersion: header.rulesVersion,
    outcome,
    steps: steps.length,
    turn: turnAt(recording, steps.length),
    ...verification,
    tornLine,
    fromSnapshot: beginsMidway(header),
  };
}

/** What else a person should know of the file, as sentences. */
export function remarksOn({ tornLine, outcome, fromSnapshot, divergence }: VerifyReport): string[] {
  const remarks: string[] = [];
  if (tornLine !== null) remarks.push(`Line ${tornLine} is torn, and was dropped.`);
  if (outcome === "playing" && divergence === null) remarks.push("The game is unfinished.");
  if (outcome !== "playing" && tornLine !== null)
    remarks.push("The file is unfinished, but the game had ended.");
  if (fromSnapshot) remarks.push("It begins in the middle of a game, so its start is taken on trust.");
  return remarks;
}

function statusOf({ divergence, otherRules }: Verification): VerifyReport["status"] {
  if (divergence !== null) return "diverged";
  return otherRules.length > 0 ? "other-rules" : "verified";
}

function beginsMidway({ practice = false, continued = false }: Header): boolean {
  return practice || continued;
}

/** Plays again everything that was made under today's rules, as far as the first difference. */
export function verify(recording: Recording): Verification {
  const { header, snapshots, steps } = recording;
  const versions = new Set([header, ...snapshots].map(({ rulesVersion }) => rulesVersion));
  const otherRules = [...versions].filter((version) => version !== RULES_VERSION);
  let verified = 0;
  // One game runs from start to end, never reloaded, so a fault in saving or loading shows up too.
  let audit: Audit | undefined;
  // It is held back, since a rule that has changed is told better by the first step that it changes.
  let wrongStart: Divergence | null = null;

  for (const [index, snapshot] of snapshots.entries()) {
    const { position } = snapshot;
    if (snapshot.rulesVersion !== RULES_VERSION) audit = undefined;
    else audit ??= new Audit(recording, gameAtSnapshot(recording, snapshot), snapshot.frame);

    const wrong = audit?.snapshot(snapshot) ?? disagreement(recording, snapshot);
    if (wrong !== null) return { verified, otherRules, divergence: atSnapshot(recording, snapshot, wrong) };
    if (audit === undefined) continue;
    const misstated = index === 0 ? audit.start() : null;
    if (misstated !== null) wrongStart = atSnapshot(recording, snapshot, misstated);

    for (const [offset, step] of steps.slice(position, snapshots[index + 1]?.position).entries()) {
      const difference = audit.step(step);
      if (difference !== null) {
        const place = { step: position + offset + 1, line: step.line, turn: step.check.turn };
        return { verified, otherRules, divergence: { ...place, command: step.command, ...difference } };
      }
      verified++;
    }
  }
  return { verified, otherRules, divergence: wrongStart ?? falseClaim(recording) };
}

/** What the header says of the game, against the game itself. Scores and the daily table go by it. */
function falseClaim(recording: Recording): Divergence | null {
  const { header, snapshots } = recording;
  const { daily, retry, practice, drill, scenario, setup } = header;
  const { seed, player } = snapshots[0].state.state;
  const { species = "human", background, name } = setup.player ?? {};
  const isReal = daily !== undefined || (!practice && drill === undefined && scenario === undefined);
  const realSetup = {
    dungeon: true,
    player: setup.player && { species: setup.player.species, background, name },
  };
  const difference =
    firstDifference(header.seed, seed, "seed") ??
    firstDifference(header.rulesVersion, snapshots[0].rulesVersion, "rulesVersion") ??
    firstDifference(species, player.species, "setup.player.species") ??
    firstDifference(daily, daily === undefined ? undefined : dateOfDaily(seed), "daily") ??
    (retry && dateOfDaily(seed) === null ? { field: "retry", expected: true, actual: null } : null) ??
    (isReal ? firstDifference(setup, realSetup, "setup") : null);
  return difference && { step: 0, line: 1, turn: turnAt(recording, 0), command: null, ...difference };
}

function atSnapshot(
  recording: Recording,
  { position, line }: RecordedSnapshot,
  difference: Difference,
): Divergence {
  return { step: position, line, turn: turnAt(recording, position), command: null, ...difference };
}

/** From the set-up where that can be done, so that the first snapshot is checked too. */
function gameAtSnapshot(recording: Recording, snapshot: RecordedSnapshot): Engine {
  const { header, name, snapshots } = recording;
  const fromSetup =
    snapshot === snapshots[0] && header.rulesVersion === RULES_VERSION && !beginsMidway(header);
  if (!fromSetup) return loadSnapshot(recording, snapshot);
  const document = documentOf(header.setup, `${name}:1: setup`);
  return startChecked({ ...check(document, SETUP), seed: header.seed }, document.errorAt);
}

/** Under any rules, a snapshot has the turn and the outcome that the step before it led to. */
function disagreement({ steps }: Recording, snapshot: RecordedSnapshot): Difference | null {
  const step = steps[snapshot.position - 1];
  if (step === undefined) return null;
  const outcome = step.food.find((event) => event.type === "ended")?.outcome ?? "playing";
  return (
    firstDifference(step.check.turn, snapshot.turn, "turn") ??
    firstDifference(outcome, snapshot.outcome, "outcome")
  );
}
