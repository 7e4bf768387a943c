import { createHash } from "node:crypto";
import fc from "fast-check";
import { stringify } from "safe-stable-stringify";
import { expect, test } from "vitest";
import { hint, observe, restoreGame, startScenario } from "../../src/index.js";
import { mutantsOf, unlessRefused } from "../support/fuzz.js";

/** Anyone can give a snapshot the hash that fits it. */
function sealed(snapshot) {
  const { state, dice, place, levels } = snapshot;
  const hash = createHash("sha256").update(stringify({ state, dice, place, levels })).digest("hex");
  return { ...snapshot, hash: hash.slice(0, 16) };
}

test.each([1, 2, 3])("an empty snapshot of version %i is refused, though its hash fits", (version) => {
  expect(() => restoreGame({ version, hash: "44136fa355b3678a" })).toThrow(
    /holds no game .*"state" is missing/,
  );
});

test("a snapshot with spoilt values is refused or played, and never throws", () => {
  const snapshot = startScenario({
    map: ["@..>", "..#."],
    player: { god: "zin", background: "wizard", statuses: { haste: 5 } },
    pack: [{ item: "chunk", of: "rat" }, { item: "deck-of-war" }],
    floor: [{ item: "corpse", of: "yak" }],
    monsters: [{ monster: "rat", at: [2, 0] }],
  }).snapshot();
  const played = fc
    .sample(mutantsOf(snapshot), { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) })
    .map((mutant) =>
      unlessRefused(() => {
        const game = restoreGame(sealed(mutant));
        for (const command of ["butcher", "fight", "wait 2"]) game.act(command);
        return [observe(game), hint(game.view())];
      }),
    );
  expect(new Set(played.map(Boolean))).toEqual(new Set([true, false]));
});

test("in a snapshot of version 1, what a level was made with is stashed, and meat and what was dropped are not", () => {
  const floor = [{ item: "bread-ration" }, { item: "apple", dropped: true }, { item: "chunk", of: "rat" }];
  const old = sealed({ ...startScenario({ floor }).snapshot(), version: 1 });
  const { items } = restoreGame(old).snapshot().levels["dungeon-1"];
  expect(items.map(({ stashed }) => stashed)).toEqual([true, undefined, undefined]);
});
