/** The interface never kills. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { ACTIONS } from "../../src/tui/game/bindings.js";
import { chunk, corpse, KNIFE } from "../engine/support.js";
import { playing } from "./play-support.js";

const SHORES = [
  ["###########", "#...^^^...#", "#..@^^^..>#", "#...^^^...#", "###########"],
  ["###############", "#..~~~~~~~~~..#", "#.@~~~~~~~~~.>#", "###############"],
  ["#########", "#.^^^^^.#", "#.^^@^^.#", "#.^^^^^.#", "#########"],
  ["#########", "#.~~~~~.#", "#.~~@~~.#", "#.~~~~~.#", "#########"],
];

const turns = (most: number) => fc.option(fc.integer({ min: 1, max: most }), { freq: 2, nil: undefined });

/** Positions with no enemy about, in which something is running out. */
const plights = fc
  .record({
    shore: fc.nat(SHORES.length - 1),
    species: fc.constantFrom("human", "troll", "ghoul", "spriggan"),
    hp: fc.integer({ min: 1, max: 8 }),
    satiation: fc.constantFrom(105, 130, 505, 1010, 2500, 6000),
    flying: turns(8),
    poisoned: turns(15),
    rotting: turns(10),
  })
  .map(({ shore, flying, poisoned, rotting, ...player }) => {
    const aloft = shore >= 2 ? (flying ?? 3) : flying;
    const statuses = Object.entries({ flying: aloft, poisoned, rotting }).filter(([, left]) => left);
    return {
      map: SHORES[shore],
      player: { ...player, background: "wizard", level: 3, statuses: Object.fromEntries(statuses) },
      pack: [KNIFE, { item: "meat-ration" }, chunk("kobold"), corpse("rat"), { item: "leather-armour" }],
    };
  });

/** Every key but those that agree to a question or leave the game. */
const KEYS = Object.entries(ACTIONS)
  .filter(([id]) => !["save", "help", "menu"].includes(id))
  .map(([, { keys }]) => keys[0]);
const keys = fc.oneof(
  fc.constantFrom(...KEYS),
  fc.constantFrom(..."hlLjk.5o>eab", "enter", "enter", "escape"),
);

test("with no enemy about, no key that asked nothing leads to a death", async () => {
  const property = fc.asyncProperty(
    plights,
    fc.array(keys, { minLength: 1, maxLength: 25, size: "max" }),
    async (setup, typed) => {
      const game = playing(setup);
      for (const key of typed) {
        const screen = await game.press(key);
        expect(game.view().cause, screen).toBeNull();
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
}, 120_000);

test("Starving is asked about once, and again when fainting is near", async () => {
  const game = playing({ player: { satiation: 990 } });
  const rest = (turns) => game.press("0", ...turns, "enter");
  expect(await rest("5")).toContain("You are Starving");
  await game.press("Y");
  expect(await rest("300")).not.toContain("Are you sure?");
  expect(await rest("5")).toContain("You are Starving");
});
