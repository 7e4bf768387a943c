import { describe, expect, test } from "vitest";
import { abilityCostRange } from "../../../src/engine/magic/costs.js";
import { AT, dummy, expectWithin, extent, play, trials, using } from "../support.js";

describe("spell hunger", () => {
  const caster = (spell, more = {}, pack = []) => ({
    player: { level: 12, spells: [spell], ...more },
    pack,
    monsters: [dummy("yak", { at: [5, 0] })],
  });
  const costOf = (spell, ...rest) => {
    const cast = play(caster(spell, ...rest), `cast ${spell}`);
    expect(cast.refusal).toBeNull();
    return Math.abs(cast.ledger.spell ?? 0);
  };

  test.each([
    [1, 50, ["magic-dart"]],
    [2, 95, ["corpse-rot", "sublimation-of-blood", "cure-poison", "stoneskin"]],
    [3, 160, ["berserk-rage", "spider-form", "regeneration"]],
    [4, 250, ["resist-poison", "ice-form", "dispel-undead"]],
    [5, 350, ["blade-hands", "ignite-poison", "tame-beasts", "lightning-bolt"]],
    [6, 550, ["haste", "invisibility", "statue-form"]],
    [7, 700, ["alter-self", "delayed-fireball"]],
    [8, 850, ["dragon-form", "necromutation"]],
    [9, 1000, ["fire-storm"]],
  ])("the base cost follows the level: level %i costs %i", (level, cost, spells) => {
    for (const spell of spells) {
      expect(costOf(spell), spell).toBe(cost);
      expect(play(caster(spell)).view.spells()).toMatchObject([{ level, mp: level, food: cost }]);
    }
  });

  test("Intelligence times Spellcasting comes off the cost, down to 0", () => {
    expect(costOf("haste", { intelligence: 15, skills: { spellcasting: 6 } })).toBe(460);
    expect(costOf("magic-dart", { intelligence: 15, skills: { spellcasting: 6 } })).toBe(0);
  });

  test("a staff of energy in hand makes spells free", () => {
    expect(costOf("fire-storm", {}, [using("staff-of-energy")])).toBe(0);
    expect(costOf("fire-storm", {}, [{ item: "staff-of-energy" }])).toBe(1000);
  });

  test.each([
    ["magic-dart", 10, 5, 0, "None"],
    ["magic-dart", 7, 7, 1, "Grape"],
    ["magic-dart", 13, 2, 24, "Grape"],
    ["magic-dart", 5, 5, 25, "Apple"],
    ["regeneration", 11, 1, 149, "Apple"],
    ["regeneration", 10, 1, 150, "Choko"],
    ["haste", 17, 3, 499, "Choko"],
    ["haste", 10, 5, 500, "Ration"],
  ])("the spell list labels each cost (%#)", (spell, intelligence, spellcasting, food, label) => {
    expect(play(caster(spell, { intelligence, skills: { spellcasting } })).view.spells()).toMatchObject([
      { food, label },
    ]);
  });

  test("the Starving cannot cast, even for free", () => {
    const cast = (satiation) =>
      play(caster("stoneskin", { satiation }, [using("staff-of-energy")]), "cast stoneskin");
    expect([cast(1001).refusal, cast(1000).refusal]).toEqual([null, "starving"]);
  });

  test("a spell costs its level in MP, and is learnt from a book at that XL", () => {
    expect(play(caster("haste", { maxMp: 6 }), "cast haste").mp).toBe(0);
    expect(play(caster("haste", { maxMp: 5 }), "cast haste").refusal).toBe("no-mp");
    const learn = (level, pack) => play({ player: { level }, pack }, "memorise haste", "cast haste").refusal;
    const book = [{ item: "book-of-conjurations" }];
    expect([learn(5, book), learn(6, []), learn(6, book)]).toEqual(["spell-too-hard", "no-book", null]);
  });
});

const INTRINSIC = {
  blink: [51, 100],
  "bolt-of-draining": [101, 200],
  "breathe-fire": [126, 250],
  "breathe-frost": [126, 250],
  "breathe-poison-gas": [126, 250],
  "breathe-lightning": [126, 250],
  "breathe-power": [126, 250],
  "breathe-sticky-flame": [126, 250],
  "breathe-steam": [126, 250],
  channeling: [31, 60],
  "control-demon": [101, 200],
  "fly-kenku": [101, 200],
  "fly-draconian": [26, 50],
  hellfire: [201, 400],
  invisibility: [251, 500],
  levitate: [101, 200],
  "raise-dead": [151, 300],
  "sense-surroundings": [31, 60],
  "spit-acid": [126, 250],
  "spit-poison": [41, 80],
  "summon-minor-demon": [76, 150],
  "summon-demon": [151, 300],
  teleportation: [201, 400],
  "throw-flame": [51, 100],
  "throw-frost": [51, 100],
  torment: [251, 500],
};

const GOD_GIVEN = {
  zin: { recite: [121, 240], vitalisation: [101, 200], sanctuary: [151, 300] },
  "the-shining-one": {
    "divine-shield": [51, 100],
    "cleansing-flame": [101, 200],
    "summon-divine-warrior": [151, 300],
  },
  kikubaaqudgha: {
    "recall-undead-slaves": [51, 100],
    "enslave-undead": [151, 300],
    "invoke-death": [251, 500],
  },
  yredelemnul: {
    "animate-remains": [101, 200],
    "recall-undead-slaves": [51, 100],
    "animate-dead": [101, 200],
    "drain-life": [201, 400],
    "enslave-soul": [151, 300],
  },
  okawaru: { might: [51, 100], haste: [101, 200] },
  makhleb: {
    "minor-destruction": [21, 40],
    "lesser-servant-of-makhleb": [51, 100],
    "major-destruction": [101, 200],
    "greater-servant-of-makhleb": [101, 200],
  },
  "sif-muna": { "channel-energy": [101, 200] },
  trog: {
    "burn-spellbooks": [11, 20],
    berserk: [201, 400],
    "trogs-hand": [51, 100],
    "brothers-in-arms": [101, 200],
  },
  elyvilon: {
    "lesser-self-healing": [101, 200],
    "lesser-healing": [101, 200],
    purification: [151, 300],
    "greater-self-healing": [251, 500],
    "greater-healing": [251, 500],
    restoration: [401, 800],
    "divine-vigour": [601, 1200],
  },
  lugonu: {
    "depart-the-abyss": [151, 300],
    "bend-space": [51, 100],
    banish: [201, 400],
    corrupt: [501, 1000],
    "enter-the-abyss": [501, 1000],
  },
  "nemelex-xobeh": { "triple-draw": [101, 200], "mark-four": [126, 250], "stack-five": [251, 500] },
  beogh: { smiting: [81, 160], "recall-orcish-followers": [51, 100] },
};

describe("ability hunger", () => {
  /** Both the range that is shown and what some uses really take. */
  function expectCost(player, ability, range) {
    const setup = {
      place: ability === "depart-the-abyss" ? "abyss" : "dungeon-1",
      player: { species: "hill-orc", level: 12, ...player },
      pack: [{ item: "deck-of-war" }],
      monsters: [dummy("yak", { at: [4, 0] })],
    };
    expect(abilityCostRange(ability)).toEqual(range);
    expect(play(setup).view.abilities()).toContainEqual(expect.objectContaining({ ability, food: range }));
    expectWithin(
      trials(3, setup, `ability ${ability}`).map(({ ledger }) => -ledger.ability),
      ...range,
    );
  }

  test.each(Object.entries(INTRINSIC))("every intrinsic ability has its cost: %s", (ability, range) => {
    expectCost({ abilities: [ability] }, ability, range);
  });

  test.each(Object.entries(GOD_GIVEN))("every god's abilities have their costs: %s", (god, powers) => {
    for (const [ability, range] of Object.entries(powers)) expectCost({ god, piety: 200 }, ability, range);
  });

  test("a cost covers its whole range, and leans to the middle", () => {
    const costs = trials(1000, { player: { god: "trog" } }, "ability burn-spellbooks").map(
      ({ ledger }) => -ledger.ability,
    );
    const timesOf = (...wanted) => costs.filter((cost) => wanted.includes(cost)).length;
    expect(extent(costs)).toEqual([11, 20]);
    expect(timesOf(15, 16)).toBeGreaterThan(3 * timesOf(11, 20));
  });

  test.each([
    ["ring-of-invisibility", "invisibility", 251, 500],
    ["ring-of-levitation", "levitate", 101, 200],
    ["ring-of-teleportation", "teleportation", 201, 400],
    ["amulet-of-rage", "berserk", 201, 400],
  ])("an ability from an item costs the same: %s", (item, ability, ...range) => {
    expect(play({ pack: [{ item }] }, `ability ${ability}`).refusal).toBe("unknown-ability");
    for (const command of [`ability ${ability}`, `evoke ${item}`]) {
      expectWithin(
        trials(5, { pack: [using(item)] }, command).map(({ ledger }) => -ledger.ability),
        ...range,
      );
    }
  });

  test("an ability is refused if its highest cost would leave under 150", () => {
    const refusalAt = (satiation) =>
      play({ player: { god: "elyvilon", piety: 200, satiation } }, "ability divine-vigour").refusal;
    expect([refusalAt(1350), refusalAt(1349)]).toEqual([null, "cannot-afford"]);
  });

  test("the Starving are refused even a cheap ability", () => {
    const refusalAt = (satiation) =>
      play({ player: { god: "trog", satiation } }, "ability burn-spellbooks").refusal;
    expect([refusalAt(1001), refusalAt(1000)]).toEqual([null, "starving"]);
  });

  test.each([
    ["renounce-religion", { god: "zin" }],
    ["stop-levitating", { statuses: { flying: 9 } }],
    ["turn-visible", { statuses: { invisible: 9 } }],
    ["end-transformation", { statuses: { "ice-form": 9 } }],
    ["release-delayed-fireball", { statuses: { "delayed-fireball": 9 } }],
    ["mummys-restoration", { abilities: ["mummys-restoration"] }],
    ["bat-transformation", { species: "vampire", level: 3, satiation: 701 }],
  ])("seven abilities are free, and work while Starving: %s", (ability, player) => {
    const used = play(
      { player: { satiation: 140, ...player }, monsters: [dummy("yak", { at: [4, 0] })] },
      `ability ${ability}`,
    );
    expect([used.refusal, used.ledger.ability]).toEqual([null, undefined]);
  });

  test("a mummy pays for nothing with food", () => {
    const player = { species: "mummy", level: 6, spells: ["haste"], abilities: ["blink"] };
    expect(play({ player }, "cast haste", "ability blink")).toMatchObject({ refusal: null, satiation: 6000 });
  });
});

describe("rage and invisibility", () => {
  const player = (satiation) => ({
    level: 6,
    satiation,
    abilities: ["berserk", "invisibility"],
    spells: ["berserk-rage", "invisibility"],
  });
  const pack = [{ item: "potion-of-berserk-rage" }, { item: "potion-of-invisibility" }];
  const attempt = (satiation, command) => play({ player: player(satiation), pack }, command);

  test.each([
    ["ability berserk", "berserk"],
    ["ability invisibility", "invisible"],
    ["cast invisibility", "invisible"],
  ])("at Hungry or below they are refused: %s", (command, status) => {
    expect(attempt(2600, command).refusal).toBe("too-hungry");
    expect(attempt(2601, command).statuses).toHaveProperty(status);
  });

  test.each([
    ["potion-of-berserk-rage", "berserk"],
    ["potion-of-invisibility", "invisible"],
  ])("their potions are drunk without effect, judged before their own 40: %s", (item, status) => {
    const wasted = attempt(2600, `quaff ${item}`);
    expect([wasted.statuses, wasted.ledger.potion, wasted.pack.length]).toEqual([{}, 40, 1]);
    expect(attempt(2601, `quaff ${item}`).statuses).toHaveProperty(status);
  });

  test("the spell Berserk Rage works down to Near Starving", () => {
    expect(attempt(1001, "cast berserk-rage").statuses).toHaveProperty("berserk");
    expect(attempt(AT.starving, "cast berserk-rage").refusal).toBe("starving");
  });
});
