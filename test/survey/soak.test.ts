import { expect, test } from "vitest";
import { MIXES, describeFault, playEntry, soakEntry } from "./game.js";

test("a full round of games holds every species, background and bot together", () => {
  const entries = Array.from({ length: MIXES }, (_, index) => soakEntry(index + 1));
  const mixes = new Set(entries.map(({ species, background, bot }) => `${species} ${background} ${bot}`));
  expect(mixes.size).toBe(16 * 10 * 8);
});

test("a slice of the soak, with every species, background and bot, has no fault", () => {
  const games = Array.from({ length: 20 }, (_, index) => playEntry(soakEntry(index + 1)));
  expect(games.filter(({ fault }) => fault !== null).map(describeFault)).toEqual([]);
}, 180_000);
