/** What must hold in any game, checked on crowded rooms and commands drawn at random. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { ABILITY_IDS } from "../../src/content/abilities.js";
import { GOD_IDS } from "../../src/content/gods.js";
import { ITEM_IDS } from "../../src/content/items.js";
import { MONSTERS, MONSTER_IDS } from "../../src/content/monsters.js";
import { SPECIES_IDS } from "../../src/content/species.js";
import { SPELL_IDS } from "../../src/content/spells.js";
import { loadGame, startGame } from "../../src/engine/engine.js";
import { DIRECTION_IDS } from "../../src/engine/map/grid.js";
import { narrate } from "../../src/narration/narrate.js";
import { sum } from "./support.js";

const oneOf = (ids) => fc.constantFrom(...ids);
const REMAINS = ["chunk", "corpse", "skeleton"];

const meat = fc.record({
  item: oneOf(["chunk", "corpse"]),
  of: oneOf(MONSTER_IDS.filter((id) => MONSTERS[id].body)),
  age: oneOf([0, 195, 395]),
});
const item = fc.oneof(
  meat,
  fc.record({ item: oneOf(ITEM_IDS.filter((id) => !REMAINS.includes(id) && id !== "queens-comb")) }),
);

const setups = fc.record({
  seed: fc.nat().map(String),
  player: fc
    .record({
      species: oneOf([...SPECIES_IDS, "vampire", "vampire"]),
      satiation: oneOf([705, 1005, 2605, 6990]),
      level: fc.constant(9),
      maxHp: fc.constant(300),
      god: oneOf(GOD_IDS),
      piety: fc.constant(130),
      spells: fc.constant(SPELL_IDS),
      abilities: fc.constant(ABILITY_IDS),
    })
    .map((player) => (player.species === "mummy" ? { ...player, satiation: 6000 } : player)),
  pack: fc.array(item, { minLength: 8, maxLength: 8 }).map((items) => [...items, { item: "knife" }]),
  floor: fc.array(meat, { minLength: 2, maxLength: 2 }),
  feature: oneOf(["floor", "blood-fountain", "sparkling-fountain", "herb-bush"]),
  monsters: fc
    .array(oneOf(MONSTER_IDS), { maxLength: 2 })
    .map((ids) => ids.map((monster, index) => ({ monster, at: [3, index] }))),
});

const ITEM_VERBS = ["eat", "quaff", "read", "wield", "wear", "remove", "drop", "evoke", "throw", "pickup"];
const command = fc.oneof(
  oneOf([
    "wait",
    "wait 40",
    "rest",
    "explore",
    "fight",
    "butcher",
    "drain",
    "bottle",
    "drink",
    "harvest",
    "pray",
    "descend",
  ]),
  fc.tuple(oneOf(ITEM_VERBS), fc.integer({ min: 1, max: 14 })).map(([verb, handle]) => `${verb} #${handle}`),
  oneOf(["eat chunk", ...DIRECTION_IDS.map((direction) => `move ${direction}`)]),
  oneOf([...SPELL_IDS.map((id) => `cast ${id}`), ...ABILITY_IDS.map((id) => `ability ${id}`)]),
);

function forAnyGame(numRuns, check) {
  const commands = fc.array(command, { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(setups, commands, (setup, orders) => check(startGame(setup), orders)),
    { seed: 52, numRuns },
  );
}

test("the start plus the ledger is always the satiation", () => {
  forAnyGame(80, (game, commands) => {
    let booked = game.view().player.satiation;
    for (const order of commands) {
      const entries = game.act(order).events?.filter(({ type }) => type === "satiation") ?? [];
      booked += sum(entries.map(({ amount }) => amount));
      expect(game.view().player.satiation).toBe(booked);
    }
    const { startSatiation, ledger, satiation } = game.summary();
    expect(startSatiation + sum(Object.values(ledger))).toBe(satiation);
  });
});

test("a refusal changes nothing, and asking first foretells it", () => {
  forAnyGame(25, (game, commands) => {
    for (const order of commands) {
      const verdict = game.view().check(order);
      const before = verdict.ok ? undefined : game.summary().hash;
      expect(game.act(order).reason).toBe(verdict.reason);
      if (!verdict.ok) expect(game.summary().hash).toBe(before);
    }
  });
});

test("looking and asking change nothing, however often", () => {
  forAnyGame(12, (game, commands) => {
    const before = game.summary().hash;
    for (const order of commands) {
      const view = game.view();
      for (const ask of [view.food, view.forecast, view.spells, view.abilities, view.sheet, view.knownItems])
        ask.call(view);
      view.check(order);
      game.begin(order);
    }
    expect(game.summary().hash).toBe(before);
  });
});

test("a restored game has the same hash and the same future", () => {
  forAnyGame(50, (game, commands) => {
    for (const order of commands.slice(0, 15)) game.act(order);
    const twin = loadGame(JSON.parse(JSON.stringify(game.snapshot())));
    for (const order of commands.slice(15)) expect(twin.act(order)).toEqual(game.act(order));
    expect(twin.summary()).toEqual(game.summary());
  });
});

test("whatever happens is told in ASCII sentences that fit the log", () => {
  forAnyGame(80, (game, commands) => {
    const messages = commands.flatMap((order) => narrate(game.act(order).events ?? []));
    const faulty = messages.filter(
      ({ text }) => !/^[A-Z][ -~]{0,78}[.!"]$/.test(text) || /undefined|null|NaN/.test(text),
    );
    expect(faulty).toEqual([]);
  });
});

test("the figures that are kept between steps are those that a restored game works out afresh", () => {
  const figuresOf = (view) => [view.player, view.abilities(), view.hungerParts()];
  forAnyGame(30, (game, commands) => {
    for (const order of commands) {
      if (!game.act(order).ok) continue;
      expect(figuresOf(game.view())).toEqual(figuresOf(loadGame(game.snapshot()).view()));
    }
  });
});
