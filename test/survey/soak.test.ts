import { expect, test } from "vitest";
import { describeFault, playEntry, soakEntry } from "./game.js";

test("720 games in a row hold every species, background and bot together", () => {
  const entries = Array.from({ length: 720 }, (_, index) => soakEntry(index + 1));
  const mixes = new Set(entries.map(({ species, background, bot }) => `${species} ${background} ${bot}`));
  expect(mixes.size).toBe(16 * 9 * 5);
});

test("a bot gets past a kobold that shoots across a river at the only way to an item", () => {
  expect(
    playEntry({ seed: 100_199, species: "mummy", background: "fighter", bot: "careful" }).fault,
  ).toBeNull();
}, 60_000);

test("a bot moves on from a goal that it reached while nagas watched it across a river", () => {
  expect(
    playEntry({ seed: 208_601, species: "mummy", background: "farmer", bot: "glutton" }).fault,
  ).toBeNull();
}, 60_000);

test("a slice of the soak, with every species, background and bot, has no fault", () => {
  const games = Array.from({ length: 20 }, (_, index) => playEntry(soakEntry(index + 1)));
  expect(games.filter(({ fault }) => fault !== null).map(describeFault)).toEqual([]);
}, 180_000);
