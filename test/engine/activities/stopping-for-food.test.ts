import { expect, test } from "vitest";
import { startGame } from "../../../src/engine/engine.js";
import type { Setup } from "../../../src/engine/setup/setup.js";

/** Explores a long passage with one thing in it, 20 squares from the start, and gives where that stopped. */
function stopsAt(satiation: number, item: NonNullable<Setup["floor"]>[number]) {
  const player = { species: "spriggan", satiation } as const;
  const game = startGame({
    seed: "1",
    map: [`@${".".repeat(60)}`],
    player,
    floor: [{ ...item, at: [20, 0] }],
  });
  const start = game.view().player.x;
  game.act("explore");
  return game.view().player.x - start;
}

test("exploring stops short of a corpse that comes into view", () => {
  expect(stopsAt(6000, { item: "corpse", of: "rat" })).toBeLessThan(20);
});

test("exploring stops on picking up food only when fainting is near", () => {
  expect(stopsAt(590, { item: "apple" })).toBe(20);
  expect(stopsAt(900, { item: "apple" })).toBeGreaterThan(20);
});
