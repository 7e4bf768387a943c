import { describe, expect, test } from "vitest";
import {
  AT,
  KNIFE,
  carryOn,
  chunk,
  corpse,
  dummy,
  expectChance,
  extent,
  play,
  risksOf,
  sum,
  trials,
  using,
} from "../support.js";

const chunksIn = (items) => sum(items.filter(({ item }) => item === "chunk").map(({ count }) => count));
const butcher = (pack, player = {}) => play({ player, pack, floor: [corpse("rat")] }, "butcher");

describe("corpses", () => {
  const leftCorpse = ({ view }) => view.knownItems().length > 0;
  const kills = (count, monster) =>
    trials(count, { player: { spells: ["magic-dart"] }, monsters: [monster] }, "cast magic-dart e").filter(
      ({ monsters }) => monsters.length === 0,
    );

  test("a kill leaves a corpse half the time", () => {
    expectChance(kills(600, dummy("goblin", { hp: 1 })), leftCorpse, 1 / 2);
  });

  test("summoned and bodiless monsters leave none", () => {
    expectChance(kills(40, dummy("goblin", { hp: 1, summoned: true })), leftCorpse, 0);
    expectChance(kills(40, dummy("small-zombie", { hp: 1 })), leftCorpse, 0);
  });
});

describe("butchering", () => {
  test("it takes 4 turns, and the chunks are collected", () => {
    const done = butcher([KNIFE]);
    expect([done.turn, chunksIn(done.pack), done.floor.some(({ item }) => item === "corpse")]).toEqual([
      4,
      1,
      false,
    ]);
  });

  test.each(["knife", "dagger", "short-sword", "hand-axe"])("swords and axes butcher: %s", (item) => {
    expect(butcher([using(item)]).refusal).toBeNull();
  });

  test("bare hands, clubs and fangs do not", () => {
    expect(
      [butcher([]), butcher([using("club")]), butcher([], { species: "vampire" })].map(
        ({ refusal }) => refusal,
      ),
    ).toEqual(["no-blade", "no-blade", "no-blade"]);
  });

  test("a blade in the pack is used at no extra time", () => {
    const done = butcher([using("club"), { item: "knife" }]);
    expect([done.turn, done.pack.find(({ equipped }) => equipped).item]).toEqual([4, "club"]);
  });

  test("a cursed blunt weapon or a rage keeps the blade in the pack", () => {
    expect(butcher([using("club", { cursed: true }), { item: "knife" }]).refusal).toBe("weapon-stuck");
    expect(butcher([using("hand-axe", { cursed: true })]).refusal).toBeNull();
    expect(butcher([using("club"), { item: "knife" }], { statuses: { berserk: 20 } }).refusal).not.toBeNull();
    expect(butcher([KNIFE], { statuses: { berserk: 20 } }).refusal).toBeNull();
  });

  test.each([
    [{ species: "troll" }],
    [{ species: "ghoul" }],
    [{ mutations: { claws: 1 } }],
    [{ statuses: { "dragon-form": 20 } }],
    [{ statuses: { "blade-hands": 20 } }],
  ])("claws need no tool, unless gloves are worn: %j", (player) => {
    expect(butcher([], player).refusal).toBeNull();
    expect(butcher([using("gloves")], player).refusal).toBe("gloved");
  });

  test("an untried blunt weapon is flagged as a risk", () => {
    expect(risksOf({ pack: [{ item: "mace", untried: true }] }, "wield mace")).toEqual([
      "untried-blunt-weapon",
    ]);
    expect(risksOf({ pack: [{ item: "mace" }] }, "wield mace")).toEqual([]);
  });

  test.each([
    ["small-snake", 1],
    ["rat", 1],
    ["hound", 2],
    ["orc", 4],
    ["gnoll", 4],
    ["draconian", 5],
    ["yak", 6],
    ["troll", 7],
    ["black-bear", 8],
  ])("the yield follows the mass: a %s gives 1 to %i", (of, most) => {
    const yields = trials(120, { pack: [KNIFE], floor: [corpse(of)] }, "butcher").map(({ pack }) =>
      chunksIn(pack),
    );
    expect(extent(yields)).toEqual([1, most]);
  });

  test("big yields taper", () => {
    const yaks = trials(600, { pack: [KNIFE], floor: [corpse("yak")] }, "butcher");
    [1, 1, 1, 2, 2, 1].forEach((eighths, index) => {
      expectChance(yaks, ({ pack }) => chunksIn(pack) === index + 1, eighths / 8);
    });
  });

  test("what cannot be carried stays on the floor", () => {
    const done = butcher([KNIFE, { item: "sultana", count: 4050 }]);
    expect([chunksIn(done.pack), chunksIn(done.floor)]).toEqual([0, 1]);
  });

  test("an attack interrupts it, which saves no time and copies no chunk", () => {
    const floor = [corpse("rat"), corpse("giant-newt")];
    const { game } = play({
      player: { maxHp: 500 },
      pack: [KNIFE],
      floor,
      monsters: [{ monster: "orc", at: [1, 0] }],
    });
    const first = carryOn(game, "butcher corpse:rat");
    expect([first.all("interrupted").length, chunksIn(first.pack)]).toEqual([1, 0]);
    const rest = carryOn(game, ...Array(6).fill("butcher corpse:rat"));
    expect([rest.turn, chunksIn(rest.pack)]).toEqual([4, 1]);
    expect(rest.floor.filter(({ item }) => item === "corpse").map(({ of }) => of)).toEqual(["giant-newt"]);
  });

  test("a failed butchery spends nothing", () => {
    const tried = play(
      { player: { satiation: AT.hungry }, pack: [KNIFE, { item: "bread-ration" }] },
      "butcher",
      "eat chunk",
    );
    expect([tried.refusal, tried.turn, tried.pack.length]).toEqual(["no-corpse", 0, 2]);
  });
});

describe("decay", () => {
  const after = (turns, item) => play({ floor: [item] }, `wait ${turns}`).floor[0];

  test.each(["rat", "orc", "kobold", "shapeshifter", "necrophage"])(
    "all meat is rotten from age 200: %s",
    (of) => {
      for (const item of [chunk(of), corpse(of)]) {
        expect([after(199, item).rotten, after(200, item).rotten]).toEqual([false, true]);
      }
    },
  );

  test("chunks inherit the corpse's age", () => {
    const { pack } = play({ pack: [KNIFE], floor: [corpse("rat", { age: 100 })] }, "butcher");
    expect(pack[1]).toMatchObject({ age: 104, decaysIn: 96 });
  });

  test("at 400 a chunk is gone, and a corpse is bones until 800", () => {
    expect([399, 400].map((turns) => after(turns, chunk("rat"))?.item)).toEqual(["chunk", undefined]);
    expect([399, 400, 799, 800].map((turns) => after(turns, corpse("rat"))?.item)).toEqual([
      "corpse",
      "skeleton",
      "skeleton",
      undefined,
    ]);
    expect(after(400, corpse("worm"))).toBeUndefined();
  });

  test("a chunk left on another level goes on rotting", () => {
    const setup = { feature: "stairs-down", player: { species: "mummy", maxHp: 9999 }, pack: [chunk("rat")] };
    const away = (turns) => play(setup, "drop chunk", "descend", `wait ${turns}`, "ascend");
    const { floor, turn } = away(250);
    expect(floor).toMatchObject([{ age: turn, rotten: true }]);
    expect(away(400)).toMatchObject({ refusal: null, floor: [] });
  });

  test("blood coagulates at 2000, and is gone at 2500", () => {
    const kindAt = (age) =>
      play({ pack: [{ item: "potion-of-blood", age: 1990 }] }, `wait ${age - 1990}`).pack[0]?.item;
    expect([1999, 2000, 2499, 2500].map(kindAt)).toEqual([
      "potion-of-blood",
      "potion-of-coagulated-blood",
      "potion-of-coagulated-blood",
      undefined,
    ]);
  });

  test("blood found in the dungeon ages from the level's first visit", () => {
    const setup = {
      player: { species: "vampire", maxHp: 9999 },
      pack: [{ item: "scroll-of-mapping" }],
      feature: "stairs-down",
    };
    const found = ["dungeon-2", "dungeon-3", "dungeon-4", "dungeon-5"]
      .flatMap((place) => trials(3, { ...setup, place }, "wait 100", "descend", "read scroll-of-mapping"))
      .flatMap(({ view }) => view.knownItems().filter(({ item }) => item.item === "potion-of-blood"));
    expect(extent(found.map(({ item }) => item.age))).toEqual([2, 2]);
  });

  test("each potion of blood has its own age", () => {
    const { pack } = play(
      { pack: [{ item: "potion-of-blood", age: 1995 }, { item: "potion-of-blood" }] },
      "wait 10",
    );
    expect(pack.map(({ item }) => item)).toEqual(["potion-of-coagulated-blood", "potion-of-blood"]);
  });
});
