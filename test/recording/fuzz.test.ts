import fc from "fast-check";
import { expect, test } from "vitest";
import { Canvas } from "../../src/drawing/canvas.js";
import { Camera } from "../../src/drawing/map.js";
import { drawPicture } from "../../src/drawing/picture.js";
import { restoreAt } from "../../src/recording/restore.js";
import { frameAt } from "../../src/recording/seek.js";
import { verify } from "../../src/recording/verify.js";
import { Timeline } from "../../src/tui/replay/timeline.js";
import { garbled, mutantsOf, unlessRefused } from "../support/fuzz.js";
import { THEME } from "../tui/support.js";
import { LARDER, linesOf, read, recorded, textOf } from "./support.js";

const bytes = recorded(
  {
    ...LARDER,
    map: ["#####", "#@..#", "#####"],
    monsters: [{ monster: "rat", at: [2, 0], paralysed: true }],
  },
  ["eat apple", "move e"],
);

/** Does all that a reader's callers do, and says whether the file was accepted. */
function use(contents: Buffer | string) {
  const recording = unlessRefused(() => read(contents));
  if (recording === undefined) return false;
  const grid = new Canvas(80, 24, THEME);
  for (let position = 0; position <= recording.steps.length; position++) {
    drawPicture(grid, { frame: frameAt(recording, position), camera: new Camera(), log: [] });
  }
  new Timeline(recording).draw(grid, { x: 0, y: 0, width: 80, height: 3 }, 0);
  unlessRefused(() => verify(recording));
  unlessRefused(() => restoreAt(recording, 1));
  return true;
}

test.each([
  ["values", mutantsOf(linesOf(bytes)).map(textOf)],
  ["bytes", garbled(bytes)],
])("a recording with spoilt %s is read or refused, and never throws", (_, files) => {
  const accepted = fc.sample<Buffer | string>(files, { seed: 1, numRuns: 400 }).map(use);
  expect(new Set(accepted)).toEqual(new Set([true, false]));
});
