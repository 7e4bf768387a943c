/** The last screen. */
import { expect, test } from "vitest";
import { playing } from "./play-support.js";

const WINNER = { place: "hive-2", player: { boons: ["horns", "scales"] }, floor: [{ item: "queens-comb" }] };

test.each([
  [80, 24],
  [120, 40],
])(
  "at %ix%i it shows the creature that the player became, and the curve of the run",
  async (width, height) => {
    const screen = await playing(WINNER, { window: { width, height } }).press("g", "enter");
    expect(screen).toMatch(/with Horns\s[^]*Scales/);
    expect(screen).toContain("(\\   /)");
    expect(screen).toMatch(/100%[^]*0%[^]*n new game/);
  },
);

test.each([
  ["n", "again"],
  ["enter", "over"],
])("%s ends play as %s", async (key, end) => {
  const game = playing(WINNER);
  await game.press("g", "enter", key);
  expect(await game.ended).toBe(end);
});
