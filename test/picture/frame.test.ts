import { expect, test } from "vitest";
import { BOTS } from "../../src/bots/roster.js";
import { TERRAIN } from "../../src/content/terrain.js";
import { startGame } from "../../src/engine/engine.js";
import { frameOf } from "../../src/picture/frame-of.js";
import { applyDiff, diffFrames } from "../../src/recording/frame-diff.js";

test("the diffs of a game rebuild its every frame, and average under 400 bytes", () => {
  const engine = startGame({ seed: "1", dungeon: true, player: { species: "troll", background: "fighter" } });
  const bot = BOTS.careful("1");
  let frame = frameOf(engine.view());
  let rebuilt = JSON.parse(JSON.stringify(frame));
  const sizes: number[] = [];
  engine.onStep(() => {
    const next = frameOf(engine.view());
    const stored = JSON.stringify(diffFrames(frame, next));
    rebuilt = applyDiff(rebuilt, JSON.parse(stored));
    expect(JSON.stringify(rebuilt)).toBe(JSON.stringify(next));
    sizes.push(stored.length);
    frame = next;
  });
  while (engine.view().outcome === "playing" && engine.view().place === "dungeon-1")
    engine.act(bot(engine.view()));
  expect(sizes.length).toBeGreaterThan(200);
  expect(sizes.reduce((sum, size) => sum + size) / sizes.length).toBeLessThan(400);
}, 60_000);

test("a frame holds only what the player knows", () => {
  const map = ["#########", "#@.#....#", "#########"];
  const engine = startGame({
    seed: "1",
    map,
    floor: [{ item: "apple", at: [4, 0] }],
    monsters: [{ monster: "rat", at: [5, 0] }],
  });
  const { rows, items, monsters } = frameOf(engine.view());
  expect(rows.map((row) => row.trim())).toContain("#..#");
  expect([items, monsters]).toEqual([[], []]);
});

test("a frame's rows and runs of sight agree with the view, square by square", () => {
  const engine = startGame({ seed: "1", dungeon: true });
  for (let times = 0; times < 5; times++) engine.act("explore");
  const view = engine.view();
  const { rows, sight } = frameOf(view);
  const cells = [...Array(view.map.width * view.map.height).keys()];
  const symbolAt = (cell: number) => {
    const terrain = view.map.terrainAt(cell);
    return terrain === null ? " " : TERRAIN[terrain].symbol;
  };
  expect(rows.join("")).toBe(cells.map(symbolAt).join(""));
  expect(sight.flatMap((length, run) => Array(length).fill(run % 2 === 1))).toEqual(
    cells.map(view.map.isVisible),
  );
});
