/** A game that was recorded under the second release's rules, which are not today's. */
import { expect, test } from "vitest";
import { RULES_VERSION } from "../../src/engine/snapshot/snapshot-shape.js";
import { readRecording } from "../../src/recording/read.js";
import { frameAt, positionOfTurn } from "../../src/recording/seek.js";
import { verify } from "../../src/recording/verify.js";
import { resumeRecorded, takeOver } from "../../src/saves/games.js";
import { SECOND } from "../released/support.js";
import { crashed, edited, fileOf, read, textIn } from "./support.js";

const bytes = Buffer.from(SECOND.text("saves/from-the-start.jsonl.gz"));
const recording = read(bytes);
const [, midway, last] = recording.snapshots;

test("it still plays exactly", () => {
  recording.steps.forEach(({ check: { turn, hp, satiation } }, index) => {
    expect(frameAt(recording, index + 1)).toMatchObject({ turn, hp, satiation });
  });
});

test("verify says that it was made under other rules", () => {
  expect(verify(recording)).toEqual({ verified: 0, otherRules: [2], divergence: null });
});

test("it resumes where it was left, goes on under today's rules, and the new part verifies", () => {
  const file = fileOf(bytes);
  const recorder = resumeRecorded(file);
  expect(recorder.frame).toMatchObject({ turn: last.turn, satiation: last.frame.satiation });
  expect(recorder.notice).toMatch(/rules have changed/);
  recorder.engine.act("wait 3");
  recorder.close({ crashed: true });
  expect(verify(readRecording(file))).toMatchObject({ verified: 3, divergence: null });
  expect(resumeRecorded(file)).toMatchObject({ notice: null, frame: { turn: last.turn + 3 } });
});

test("after a crash it goes back to the last snapshot and says so, and the file keeps every line", () => {
  const file = fileOf(crashed(bytes));
  const recorder = resumeRecorded(file);
  expect(recorder.notice).toContain(`goes back to its last snapshot, at turn ${midway.turn}`);
  recorder.engine.act("wait 2");
  recorder.close();
  expect(textIn(file).startsWith(crashed(bytes))).toBe(true);
  const turns = readRecording(file).steps.map(({ check }) => check.turn);
  expect(turns.slice(midway.position - 1)).toEqual([midway.turn, midway.turn + 1, midway.turn + 2]);
});

test("taking it over starts from the nearest earlier snapshot, and says so", () => {
  const recorder = takeOver(recording, positionOfTurn(recording, midway.turn + 10));
  expect(recorder.frame.turn).toBe(midway.turn);
  expect(recorder.notice).toMatch(
    new RegExp(`other rules.*nearest earlier snapshot, at turn ${midway.turn}`),
  );
});

test("rules that changed without a new rules version would be caught", () => {
  const relabelled = edited(bytes, (lines) => {
    for (const line of lines) if ("rulesVersion" in line) line.rulesVersion = RULES_VERSION;
  });
  expect(verify(read(relabelled)).divergence).not.toBeNull();
});
