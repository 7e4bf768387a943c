/** A cut plays as the game did. These tests name no part of the state, so they hold whatever is added to it. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { PLACE_IDS } from "../../src/content/places.js";
import { SPECIES_IDS } from "../../src/content/species.js";
import { formatCommand } from "../../src/engine/commands/text.js";
import { startGame } from "../../src/engine/engine.js";
import { exactSetupOf } from "../../src/engine/setup/create-world.js";
import { patchBetween, patched } from "../../src/engine/setup/patch.js";
import { runScenario, startScenario } from "../../src/index.js";
import { cutAt } from "../../src/recording/cut.js";
import { scenarioText } from "../../src/scenario/scenario-text.js";
import { LARDER, edited, read, recorded } from "./support.js";

const RUNS = Number(process.env.CUT_RUNS ?? 16);

/** The tally counts from the start of a scenario, and the hash covers the tally. */
function stateOf(game) {
  const { state, dice, place, levels } = game.snapshot();
  return { state: { ...state, tally: null }, dice, place, levels };
}

test("any moment of a bot's game starts again in the same state, and has the same future, across stairs too", () => {
  const games = fc.record({
    seed: fc.nat().map(String),
    bot: fc.constantFrom("careful", "diver", "random"),
    species: fc.constantFrom(...SPECIES_IDS),
    place: fc.constantFrom(...PLACE_IDS),
    at: fc.integer({ min: 1, max: 500 }),
  });
  let stairsTaken = 0;
  for (const { seed, bot, species, place, at } of fc.sample(fc.noBias(games), { seed: 1, numRuns: RUNS })) {
    const original = startGame({ seed, dungeon: true, place, player: { species, level: 8, maxHp: 300 } });
    playWithBot(original, BOTS[bot], { maxTurns: at });
    if (original.view().outcome !== "playing") continue;
    const twin = startScenario(scenarioText(exactSetupOf(original.snapshot())));
    expect(stateOf(twin)).toEqual(stateOf(original));

    const steps = [];
    original.onStep((step) => steps.push(step));
    playWithBot(original, BOTS[bot], { maxTurns: at + 150 });
    const replayed = steps.map(({ command }) => twin.act(formatCommand(command)));
    expect(replayed).toEqual(steps.map(({ events }) => ({ ok: true, events })));
    expect(stateOf(twin)).toEqual(stateOf(original));
    stairsTaken += steps.filter(({ command }) => command.type === "descend").length;
  }
  expect(stairsTaken).toBeGreaterThan(0);
});

test("a patch turns any state into any other", () => {
  const thing = fc.record(
    { kind: fc.constantFrom("rat", "apple"), at: fc.nat(2), hp: fc.option(fc.nat(2)) },
    { requiredKeys: ["kind"] },
  );
  const value = fc.record(
    { things: fc.array(thing), one: fc.option(thing), figures: fc.array(fc.nat(2)) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(value, value, (from, to) => {
      expect(patched(from, patchBetween(from, to) ?? {})).toEqual(to);
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe("a cut of a recording", () => {
  const setup = {
    ...LARDER,
    player: { satiation: 2500, maxHp: 200 },
    monsters: [
      { monster: "rat", at: [3, 0] },
      { monster: "sheep", at: [-5, 0] },
    ],
  };
  const bytes = recorded(setup, [
    "wait 5",
    "eat apple",
    "descend",
    "wait 3",
    "ascend",
    "eat apple",
    "wait 2",
  ]);
  const recording = read(bytes);
  const cut = (from: number, to?: number) => JSON.parse(cutAt(recording, from, to).text);

  test("passes as it is, from any step to the end", () => {
    for (const from of recording.steps.keys()) {
      expect(runScenario(cut(from, recording.steps.length))).toMatchObject({ passed: true, failures: [] });
    }
  });

  test("expects what the recording says, and not what this build makes of it", () => {
    const other = read(
      edited(bytes, (lines) => (lines.filter(({ type }) => type === "step")[5].check.satiation = 7)),
    );
    const { failures } = runScenario(cutAt(other, 2, 9).text);
    expect(failures).toMatchObject([{ path: "satiation", expected: 7, index: expect.any(Number) }]);
  });

  test("can be edited by hand, and the rest stays as it was", () => {
    const scenario = cut(3);
    const before = startScenario(scenario).view();
    scenario.player.satiation = 900;
    scenario.pack = [{ item: "pear" }, ...scenario.pack.slice(1)];
    scenario.monsters.shift();
    const { player, pack, monsters } = startScenario(scenario).view();
    expect(player.satiation).toBe(900);
    expect(pack.slice(1)).toEqual(before.pack.slice(1));
    expect(before.pack.map(({ id }) => id)).not.toContain(pack[0].id);
    expect(monsters).toEqual(before.monsters.filter(({ monster }) => monster === "sheep"));
  });

  test("has new dice under another seed, so that trials differ", () => {
    const hpAfter = (seed) => runScenario({ ...cut(3), seed, commands: ["wait 30"] }).hp;
    expect(new Set(["a", "b", "c", "d", "e", "f"].map(hpAfter)).size).toBeGreaterThan(1);
  });

  test.each([
    [{ version: 99 }, /exact.version: it was cut by a newer Starveling/],
    [{ player: { pack: 7 } }, /exact: it makes a game with "state.player.pack" missing or wrong/],
  ])("whose exact has %j is refused", (change, cause) => {
    const scenario = cut(3);
    expect(() => runScenario({ ...scenario, exact: { ...scenario.exact, ...change } })).toThrow(cause);
  });
});
