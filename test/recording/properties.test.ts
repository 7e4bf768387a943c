import fc from "fast-check";
import { expect, test } from "vitest";
import { ABILITY_IDS } from "../../src/content/abilities.js";
import { BACKGROUND_IDS } from "../../src/content/backgrounds.js";
import { BOON_IDS } from "../../src/content/boons.js";
import { ITEM_IDS } from "../../src/content/items.js";
import { MONSTER_IDS } from "../../src/content/monsters.js";
import { PLACE_IDS } from "../../src/content/places.js";
import { POTION_LOOKS } from "../../src/content/potions.js";
import { SPECIES_IDS } from "../../src/content/species.js";
import { SPELL_IDS } from "../../src/content/spells.js";
import type { Command } from "../../src/engine/commands/command.js";
import { VERBS, formatCommand, parseCommand } from "../../src/engine/commands/text.js";
import { loadGame, startGame } from "../../src/engine/engine.js";
import type { Engine } from "../../src/engine/game.js";
import { DIRECTION_IDS } from "../../src/engine/map/grid.js";
import { verify } from "../../src/recording/verify.js";
import { botPlays, read, recorded } from "./support.js";

const oneOf = <Value>(values: readonly Value[]) => fc.constantFrom(...values);

const games = fc.record({
  setup: fc.record({
    seed: fc.string(),
    dungeon: fc.constant(true),
    place: oneOf(PLACE_IDS),
    player: fc.record({
      species: oneOf(SPECIES_IDS),
      background: oneOf(BACKGROUND_IDS),
      level: fc.constant(12),
      maxHp: fc.constant(400),
    }),
  }),
  bot: oneOf(["careful", "random"] as const),
});

type Game = typeof games extends fc.Arbitrary<infer Value> ? Value : never;

/** The steps that a bot takes, and the hash that they end on. */
function played({ setup, bot }: Game, turns: number) {
  const engine = startGame(setup);
  const steps: Command[] = [];
  engine.onStep(({ command }) => steps.push(command));
  botPlays(engine, turns, bot);
  return { steps, hash: engine.summary().hash };
}

const reloaded = (engine: Engine) => loadGame(JSON.parse(JSON.stringify(engine.snapshot())));

test("saving and restoring at any step gives the same hash and the same future", () => {
  const property = fc.property(games, fc.array(fc.nat(), { minLength: 8, maxLength: 8 }), (game, cuts) => {
    const { steps, hash } = played(game, 200);
    let engine = startGame(game.setup);
    steps.forEach((step, index) => {
      if (cuts.some((cut) => cut % steps.length === index)) {
        // A resumed game's food situations are verified against a game that was never saved.
        const before = [engine.summary(), engine.view().food()];
        engine = reloaded(engine);
        expect([engine.summary(), engine.view().food()]).toEqual(before);
      }
      expect(engine.act(step).ok).toBe(true);
    });
    expect(engine.summary().hash).toBe(hash);
  });
  fc.assert(property, { seed: 1, numRuns: 16, endOnFailure: true });
});

test("two games interleaved in one process do not disturb each other", () => {
  const property = fc.property(games, games, (one, other) => {
    const pair = [one, other].map((game) => ({ ...played(game, 120), engine: startGame(game.setup) }));
    for (let index = 0; pair.some(({ steps }) => index < steps.length); index++) {
      for (const { engine, steps } of pair) if (index < steps.length) engine.act(steps[index]);
    }
    for (const { engine, hash } of pair) expect(engine.summary().hash).toBe(hash);
  });
  fc.assert(property, { seed: 2, numRuns: 5, endOnFailure: true });
});

test("recording a game does not change it, and the recording verifies", () => {
  const property = fc.property(games, (game) => {
    const recording = read(recorded(game.setup, (engine) => botPlays(engine, 120, game.bot)));
    expect(recording.snapshots.at(-1)?.hash).toBe(played(game, 120).hash);
    expect(verify(recording)).toEqual({ verified: recording.steps.length, otherRules: [], divergence: null });
  });
  fc.assert(property, { seed: 3, numRuns: 10, endOnFailure: true });
});

test("a seed gives the same levels however it is played, and by whom", () => {
  const secondLevel = (seed: string, species: Game["setup"]["player"]["species"], dawdling: number) => {
    const engine = startGame({
      seed,
      feature: "stairs-down",
      player: { species, satiation: 6000, maxHp: 999 },
    });
    engine.act(`wait ${dawdling}`);
    engine.act("descend");
    const { terrain, stairs, items, monsters } = engine.snapshot().levels["dungeon-2"] ?? {};
    const lying = items?.map(({ item, at }) => [item.kind, item.count, at]);
    return { terrain, stairs, lying, monsters: monsters?.map(({ kind, maxHp }) => [kind, maxHp]) };
  };
  const property = fc.property(
    fc.string(),
    oneOf(SPECIES_IDS),
    fc.integer({ min: 2, max: 600 }),
    (seed, species, turns) => {
      const direct = secondLevel(seed, "human", 1);
      expect(direct.terrain).toContain(">");
      expect(secondLevel(seed, species, turns)).toEqual(direct);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 8, endOnFailure: true });
});

test("every command survives a round trip through its text", () => {
  const some = <Model extends object>(model: Model, requiredKeys: string[] = []) =>
    fc.record(model as never, { requiredKeys: requiredKeys as never, noNullPrototype: true });
  const offset = fc.integer({ min: -99, max: 99 });
  const [direction, spell, ability] = [oneOf(DIRECTION_IDS), oneOf(SPELL_IDS), oneOf(ABILITY_IDS)];
  const count = fc.integer({ min: 1, max: 100_000 });
  const target = fc.oneof(direction, fc.record({ dx: offset, dy: offset }));
  const item = fc.oneof(
    fc.nat(999_999),
    some({ item: oneOf(ITEM_IDS), of: oneOf(MONSTER_IDS) }, ["item"]),
    oneOf(POTION_LOOKS.map((looks) => ({ looks: `${looks}-potion` }))),
  );
  const at = fc.record({ x: fc.nat(250), y: fc.nat(250) });
  const to = fc.oneof(
    oneOf(["up", "down"]),
    some({ place: oneOf(PLACE_IDS), at }, ["place"]),
    fc.record({ at }),
  );
  const forms: [string[], fc.Arbitrary<unknown>][] = [
    [["wait", "rest"], some({ turns: count })],
    [["move", "run"], fc.record({ direction })],
    [["travel"], fc.record({ to })],
    [["explore", "fight", "descend", "ascend", "drink", "pray", "harvest", "smoke", "quit"], fc.constant({})],
    [["eat", "quaff", "read", "wield", "wear", "remove", "buy"], fc.record({ item })],
    [["butcher", "drain", "bottle", "pickup"], some({ item })],
    [["pickup", "drop"], some({ item, count }, ["item"])],
    [["evoke", "throw"], some({ item, target }, ["item"])],
    [["fire"], some({ target })],
    [["hunt"], some({ target: fc.record({ dx: offset, dy: offset }) })],
    [["cast"], some({ spell, target }, ["spell"])],
    [["grow"], fc.record({ boon: oneOf(BOON_IDS) })],
    [["memorise"], fc.record({ spell })],
    [["ability"], some({ ability, target }, ["ability"])],
  ];
  expect(new Set(forms.flatMap(([verbs]) => verbs))).toEqual(new Set(VERBS));
  for (const [verbs, details] of forms) {
    const property = fc.property(oneOf(verbs), details, (type, rest) => {
      const command = { type, ...(rest as object) } as Command;
      expect(parseCommand(formatCommand(command))).toEqual({ ok: true, command });
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  }
});
