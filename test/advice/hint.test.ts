import { describe, expect, test } from "vitest";
import { foodSuggestions } from "../../src/advice/food.js";
import { hint, hints } from "../../src/advice/hint.js";
import { startGame } from "../../src/engine/engine.js";
import { KNIFE, RATION, bestOf, chunk, corpse, verbOf, viewOf, warningOf } from "./support.js";

const at = (item, dx) => ({ ...item, at: [dx, 0] });

const FIGHTER = { level: 8, maxHp: 80, skills: { fighting: 12 } };
const SWORD = { item: "long-sword", equipped: true };
const CASTER = { level: 9, maxHp: 60, maxMp: 40, satiation: 2400, spells: ["magic-dart", "fire-storm"] };
const ZOMBIE = { monster: "small-zombie", at: [4, 0], hp: 6 };

describe("food at a distance", () => {
  test("a dying player is led to a ration two steps off, and eats it", () => {
    const game = startGame({
      seed: "1",
      player: { satiation: 130 },
      floor: [at({ item: "meat-ration" }, 2)],
    });
    expect(hint(game.view()).reason).toMatch(/^Go to the meat ration, 2 steps away: it gives 5000/);
    while (game.view().player.satiation < 1000 && game.act(hint(game.view()).command).ok);
    expect(game.view().player.satiation).toBeGreaterThan(5000);
  });

  test.each([
    [
      "a corpse for the Hungry",
      "travel",
      { player: { satiation: 2000 }, pack: [KNIFE], floor: [at(corpse("yak"), 5)] },
    ],
    [
      "one that rots on the way",
      undefined,
      { player: { satiation: 2000 }, pack: [KNIFE], floor: [at(corpse("yak", 196), 5)] },
    ],
    ["one with no blade", undefined, { player: { satiation: 2000 }, floor: [at(corpse("yak"), 5)] }],
    ["one for the well fed", undefined, { pack: [KNIFE], floor: [at(corpse("yak"), 5)] }],
    [
      "meat before the ration",
      "travel",
      { player: { satiation: 950 }, pack: [KNIFE, RATION], floor: [at(corpse("yak"), 5)] },
    ],
    [
      "the ration before a faint",
      "eat",
      { player: { satiation: 620 }, pack: [KNIFE, RATION], floor: [at(corpse("yak"), 5)] },
    ],
    [
      "meat one step away, even so",
      "move",
      { player: { satiation: 450 }, pack: [KNIFE, RATION], floor: [at(corpse("yak"), 1)] },
    ],
    ["a ration underfoot", "pickup", { floor: [RATION] }],
  ])("%s: %s", (_, type, setup) => expect(foodSuggestions(viewOf(setup).food())[0]?.command.type).toBe(type));

  test("food that has not been seen is not known", () => {
    const map = ["#########", "#@.#....#", "#..#....#", "#.......#", "#########"];
    expect(viewOf({ map, floor: [at(RATION, 4)] }).food().afar).toEqual([]);
  });
});

describe("gear", () => {
  const wearing = (item, player = {}, more = {}) =>
    verbOf({ player, pack: [{ item, equipped: true, ...more }] });

  test("a ring of hunger comes off, unless it is cursed", () => {
    expect(wearing("ring-of-hunger")).toBe("remove");
    expect(wearing("ring-of-hunger", {}, { cursed: true })).not.toBe("remove");
  });

  test("a ring of regeneration comes off when it heals nothing, or when Starving", () => {
    expect(wearing("ring-of-regeneration", { satiation: 2000 })).toBe("remove");
    expect(wearing("ring-of-regeneration", { satiation: 2000, hp: 10 })).not.toBe("remove");
    expect(wearing("ring-of-regeneration", { satiation: 900, hp: 10 })).toBe("remove");
  });
});

test.each([
  ["when time is free", { species: "mummy" }, [], 85],
  ["with food to spare", { satiation: 6000 }, [], 65],
  ["when food is short", { satiation: 1800 }, [], 45],
  ["with nothing to eat", { satiation: 1400 }, [], 25],
])("%s, the hurt rest only under a share of their HP", (_, player, pack, hp) => {
  expect(verbOf({ player: { ...player, maxHp: 100, hp: hp - 1 }, pack })).toBe("rest");
  expect(verbOf({ player: { ...player, maxHp: 100, hp }, pack })).not.toBe("rest");
});

test("nobody rests who is about to faint with nothing to eat", () => {
  expect(verbOf({ player: { satiation: 590, maxHp: 100, hp: 5 } })).not.toBe("rest");
});

test("the hint is the first of the hints, each of which would be accepted", () => {
  const view = viewOf({
    player: { satiation: 900 },
    pack: [chunk("rat"), RATION],
    feature: "stairs-down",
    offers: [],
  });
  const list = hints(view);
  expect(list[0]).toEqual(hint(view));
  expect(list.map(({ command }) => command.split(" ")[0]).slice(0, 2)).toEqual(["eat", "eat"]);
  expect(list.map(({ command }) => command)).toContain("descend");
  expect(list.filter(({ command }) => !view.check(command).ok)).toEqual([]);
});

describe("in a fight", () => {
  test("the cheapest spell that will do is advised, and a dearer one is asked about", () => {
    const setup = { player: CASTER, monsters: [ZOMBIE] };
    expect(hint(viewOf(setup)).command).toMatch(/^(fight|cast magic-dart)/);
    expect(warningOf(setup, "cast fire-storm")).toMatch(
      /^Fire Storm costs \d+ of food, which you are short of/,
    );
    expect(warningOf(setup, "cast magic-dart")).toBeNull();
  });

  test("a dear spell is right against an enemy that calls for it", () => {
    const setup = { player: { ...CASTER, hp: 25 }, monsters: [{ monster: "ogre", at: [3, 0], hp: 40 }] };
    expect(hint(viewOf(setup)).command).toMatch(/^cast fire-storm/);
    expect(warningOf(setup, "cast fire-storm")).toBeNull();
  });

  test("a rage that the review would charge is asked about, but not one that saves a life", () => {
    const player = { ...FIGHTER, god: "trog", piety: 50, satiation: 2700 };
    const easy = { player, pack: [SWORD], monsters: [ZOMBIE] };
    const deadly = { ...easy, player: { ...player, hp: 12 }, monsters: [{ monster: "ogre", at: [2, 0] }] };
    expect(warningOf(easy, "ability berserk")).toMatch(/^Berserk costs \d+ of food/);
    expect(warningOf(deadly, "ability berserk")).toBeNull();
    expect(hint(viewOf(deadly)).command).toBe("ability berserk");
  });

  test("the warning against a slow meal names the quick one", () => {
    const setup = {
      player: { ...FIGHTER, satiation: 800 },
      pack: [RATION, { item: "cheese" }],
      monsters: [{ monster: "orc", at: [2, 0] }],
    };
    expect(warningOf(setup, "eat", "bread-ration")).toMatch(
      /^Keep the bread ration: .* The cheese is quicker/,
    );
  });

  test("no meal is advised whose free blows would kill", () => {
    const setup = {
      player: { satiation: 800, hp: 4 },
      pack: [RATION],
      monsters: [{ monster: "ogre", at: [1, 0] }],
    };
    expect(verbOf(setup)).toBe("fight");
  });

  test("a berserker eats before growing too weak to rage", () => {
    const player = { god: "trog", piety: 50, satiation: 1400 };
    expect(hint(viewOf({ player, pack: [RATION] })).reason).toContain("too hungry to rage");
    expect(verbOf({ player: { satiation: 1400 }, pack: [RATION] })).not.toBe("eat");
  });
});

test("a purchase is asked about if it cannot be eaten, or if the gold buys much more", () => {
  const floor = [
    { item: "meat-ration", price: 50 },
    { item: "apple", price: 60 },
  ];
  expect(warningOf({ player: { species: "spriggan", gold: 60 }, floor }, "buy", "meat-ration")).toMatch(
    /Buy it all/,
  );
  expect(warningOf({ player: { gold: 60 }, floor }, "buy", "apple")).toMatch(/more food for the price/);
  expect(warningOf({ player: { gold: 60 }, floor }, "buy", "meat-ration")).toBeNull();
  expect(warningOf({ player: { gold: 110 }, floor }, "buy", "apple")).toBeNull();
});

test("food that cannot wait comes before the way on, and a finished game has no hint", () => {
  const setup = { seed: "1", feature: "stairs-down", player: { satiation: 2000 }, pack: [chunk("rat")] };
  const game = startGame(setup);
  expect(hint(game.view()).command).toMatch(/^eat/);
  game.act("quit");
  expect(hint(game.view()).command).toBeNull();
});

test("a drink that is sure to poison is not advised", () => {
  const setup = { player: { species: "vampire", level: 4, satiation: 2598 }, floor: [corpse("big-kobold")] };
  expect(bestOf(setup)).toBe("wait");
});

test("prey is hunted only with room for its meat, and a meal is thrown only to save a life", () => {
  const sheep = { pack: [SWORD], monsters: [{ monster: "sheep", at: [7, 0], unaware: true }] };
  expect(verbOf({ ...sheep, feature: "stairs-down", player: { ...FIGHTER, satiation: 2000 } })).toBe("hunt");
  expect(verbOf({ ...sheep, feature: "stairs-down", player: FIGHTER })).not.toBe("hunt");
  const reasonFor = (species) => hint(viewOf({ ...sheep, player: { ...FIGHTER, species } })).reason;
  expect(reasonFor("human")).toContain("Leave the sheep alive until you have room");
  expect(reasonFor("spriggan")).not.toContain("sheep");
  const hound = { pack: [SWORD, chunk("rat")], monsters: [{ monster: "hound", at: [3, 0] }] };
  expect(verbOf({ ...hound, player: { ...FIGHTER, satiation: 2000, hp: 5 } })).toBe("throw");
  expect(verbOf({ ...hound, player: { ...FIGHTER, satiation: 2000 } })).toBe("fight");
});

test("near death, even a fight that is nearly won is called deadly", () => {
  const monsters = [{ monster: "rat", at: [1, 0], hp: 1 }];
  const reasonAt = (hp) => hint(viewOf({ player: { ...FIGHTER, hp }, pack: [SWORD], monsters })).reason;
  expect(reasonAt(15)).toContain("could kill you");
  expect(reasonAt(60)).not.toContain("could kill you");
});

test("a proper meal is advised before a crumb, and a crumb when there is nothing else", () => {
  const reasonWith = (...pack) => hint(viewOf({ player: { satiation: 900 }, pack })).reason;
  expect(reasonWith({ item: "grape" }, RATION, { item: "apple" })).toMatch(/^Eat the apple/);
  expect(reasonWith({ item: "grape" })).toMatch(/^Eat the grape/);
});

test("only someone with nothing left is sent back to another level", () => {
  const commandWith = (...pack) => {
    const floor = [{ ...RATION, at: [1, 0] }];
    const game = startGame({
      seed: "1",
      player: { species: "spriggan", satiation: 1400 },
      feature: "stairs-down",
      floor,
      pack,
    });
    game.act("descend");
    return foodSuggestions({ ...game.view().food(), threatDistance: null }).map(
      ({ reason }) => reason.food?.place,
    );
  };
  expect(commandWith()).toContain("dungeon-1");
  expect(commandWith({ item: "apple" })).not.toContain("dungeon-1");
});

test("distant meat is given the odds that it will have on arrival", () => {
  const setup = { player: { species: "troll", satiation: 3000 }, floor: [at(corpse("yak", 197), 6)] };
  expect(hint(viewOf(setup)).reason).toMatch(/6 steps away.*93% safe/);
});

test.each([
  { monster: "goat", at: [1, 0] },
  { monster: "small-zombie", at: [1, 0], asleep: true },
])("a $monster that bars the unexplored passage is attacked, and not walked away from", (creature) => {
  const view = viewOf({
    player: { ...FIGHTER, species: "mummy" },
    offers: [],
    pack: [SWORD],
    map: ["#".repeat(30), "#>...@".padEnd(29, ".") + "#", "#".repeat(30)],
    explored: [0, 8, 22, 8, 22, 8, 22],
    monsters: [creature],
  });
  expect(hint(view)).toMatchObject({ command: "move e" });
});

test("after very long on a level, an enemy that cannot come is no longer walked towards", () => {
  const monsters = [
    { monster: "hare", at: [3, 0], paralysed: true },
    { monster: "giant-mite", at: [4, 0] },
  ];
  const player = { ...FIGHTER, species: "mummy" };
  const game = startGame({ seed: "1", map: [">.@....."], offers: [], player, pack: [SWORD], monsters });
  game.act("wait 1000");
  expect(game.view().monsters.some(({ threat }) => threat)).toBe(true);
  expect(hints(game.view()).map(({ command }) => command)).not.toContain("fight");
});
