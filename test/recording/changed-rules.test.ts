/** A recording is made, and then a real rule is changed under it: everyone burns 5 a turn, not 3. */
import { beforeAll, expect, test, vi } from "vitest";
import { RULES_VERSION } from "../../src/engine/snapshot/snapshot-shape.js";
import { frameOf } from "../../src/picture/frame-of.js";
import { crashed, fileOf, recorded, textIn } from "./support.js";

const seen: unknown[] = [];
const bytes = recorded({ seed: "old" }, (engine) => {
  seen.push(frameOf(engine.view()));
  engine.onStep(() => seen.push(frameOf(engine.view())));
  engine.act("wait 450");
});

async function loadWithRules(rulesVersion: number) {
  vi.resetModules();
  vi.doMock("../../src/content/hunger.js", async (original) => ({
    ...(await original<object>()),
    BASE_HUNGER_RATE: 5,
  }));
  vi.doMock("../../src/engine/snapshot/snapshot-shape.js", async (original) => ({
    ...(await original<object>()),
    RULES_VERSION: rulesVersion,
  }));
  return {
    ...(await import("../../src/saves/games.js")),
    ...(await import("../../src/recording/read.js")),
    ...(await import("../../src/recording/seek.js")),
    ...(await import("../../src/recording/verify.js")),
  };
}

let later: Awaited<ReturnType<typeof loadWithRules>>;
beforeAll(async () => void (later = await loadWithRules(RULES_VERSION + 1)));

test("it still plays exactly", () => {
  const recording = later.readRecording(fileOf(bytes));
  seen.forEach((frame, position) => expect(later.frameAt(recording, position)).toEqual(frame));
});

test("verify says that it was made under other rules", () => {
  const verification = later.verify(later.readRecording(fileOf(bytes)));
  expect(verification).toEqual({ verified: 0, otherRules: [RULES_VERSION], divergence: null });
});

test("it resumes where it was left, goes on under the new rule, and the new part verifies", () => {
  const file = fileOf(bytes);
  const recorder = later.resumeRecorded(file);
  expect(recorder.frame).toMatchObject({ turn: 450, satiation: 6000 - 3 * 450 });
  expect(recorder.notice).toMatch(/rules have changed/);
  recorder.engine.act("wait 10");
  expect(recorder.frame.satiation).toBe(6000 - 3 * 450 - 5 * 10);
  recorder.close({ crashed: true });
  expect(later.verify(later.readRecording(file))).toMatchObject({ verified: 10, divergence: null });
  expect(later.resumeRecorded(file)).toMatchObject({ notice: null, frame: { turn: 460 } });
});

test("after a crash it goes back to the last snapshot and says so, and the file keeps every line", () => {
  const file = fileOf(crashed(bytes));
  const recorder = later.resumeRecorded(file);
  expect(recorder.notice).toMatch(/goes back to its last snapshot, at turn 400/);
  recorder.engine.act("wait 2");
  recorder.close();
  expect(textIn(file).startsWith(crashed(bytes))).toBe(true);
  const turns = later.readRecording(file).steps.map(({ check }) => check.turn);
  expect(turns.slice(398)).toEqual([399, 400, 401, 402]);
});

test("taking it over starts from the nearest earlier snapshot, and says so", () => {
  const recorder = later.takeOver(later.readRecording(fileOf(bytes)), 430);
  expect(recorder.frame.turn).toBe(400);
  expect(recorder.notice).toMatch(/other rules.*nearest earlier snapshot, at turn 400/);
});

test("a rule changed without a new rules version is caught at the first step", async () => {
  const careless = await loadWithRules(RULES_VERSION);
  const { divergence } = careless.verify(careless.readRecording(fileOf(bytes)));
  expect(divergence).toMatchObject({ step: 1, field: "satiation", expected: 5997, actual: 5995 });
});
