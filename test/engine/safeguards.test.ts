/** What the engine promises to the programs that call it. */
import { expect, test } from "vitest";
import { observe } from "../../src/index.js";
import { KNIFE, chunk, corpse, dummy, play } from "./support.js";

test.each([
  [{ type: "wait", count: 10 }, "count"],
  [{ type: "travel", to: { at: 380 } }, "to"],
  [{ type: "move", direction: "e", turns: 2 }, "turns"],
  [{ type: "eat", item: { item: "chunk", off: "rat" } }, "item"],
])("a typed command is as strict as its text, and the refusal names the key: %j", (command, key) => {
  const outcome = play({ pack: [chunk("rat")] }).game.act(command);
  expect(outcome).toMatchObject({ ok: false, reason: "bad-command" });
  expect(JSON.stringify(outcome.fault)).toContain(key);
});

test("a view names a monster that does not exist, and takes a square as a point", () => {
  const { view, x, y } = play({});
  expect(() => view.hitOdds("dragonn")).toThrow("dragonn");
  expect(view.stepsTo({ x: x + 3, y })).toBe(3);
});

/** Writes over every number that can be reached from a value. */
function scribbleOn(value) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, entry] of Object.entries(value)) {
    if (typeof entry === "number") Reflect.set(value, key, -7);
    else scribbleOn(entry);
  }
}

test("games share nothing, whatever a program writes to what it is given", () => {
  const setup = {
    player: { satiation: 2000, god: "trog", piety: 150, spells: ["magic-dart"], mutations: { claws: 1 } },
    pack: [
      KNIFE,
      chunk("orc"),
      chunk("kobold"),
      { item: "apple" },
      { item: "potion-of-blood" },
      { item: "deck-of-war" },
    ],
    floor: [corpse("orc")],
    feature: "pool",
    monsters: [dummy("sheep"), dummy("wolf", { at: [3, 3] })],
  };
  const answersOf = (game) => {
    const view = game.view();
    const [{ id }] = view.monsters;
    const asked = [
      view.sheet(),
      view.wagers(),
      view.hitOdds("orc"),
      view.chase(id),
      view.letters(),
      view.story(),
    ];
    return [
      observe(game),
      asked,
      view.check("eat chunk:orc"),
      game.snapshot(),
      game.position(),
      game.summary(),
    ];
  };
  const { game } = play(setup);
  const before = structuredClone(answersOf(game));
  scribbleOn(answersOf(game));
  scribbleOn(play(setup, "eat chunk:orc", "butcher", "drink").events);
  expect(answersOf(game)).toEqual(before);
  expect(answersOf(play(setup).game)).toEqual(before);
});

test("a position starts again as itself", () => {
  for (const place of ["dungeon-2", "dungeon-6", "swamp", "vaults", "hive-2"]) {
    const { game } = play({ dungeon: true, place, player: { maxHp: 5000 } }, "explore", "wait 40", "explore");
    const position = JSON.parse(JSON.stringify(game.position()));
    expect(play(position).game.position(), place).toEqual(position);
  }
});
