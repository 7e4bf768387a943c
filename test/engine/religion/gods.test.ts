import { describe, expect, test } from "vitest";
import { ZINS_MEAL } from "../../../src/content/gods.js";
import { AT, KNIFE, carryOn, chunk, corpse, dummy, extent, play, risksOf, trials } from "../support.js";

const GOOD = ["zin", "the-shining-one", "elyvilon"];
const OTHERS = [
  "kikubaaqudgha",
  "yredelemnul",
  "okawaru",
  "makhleb",
  "sif-muna",
  "trog",
  "lugonu",
  "nemelex-xobeh",
  "beogh",
];

const follower = (god, more = {}) => ({ god, piety: 100, satiation: AT.hungry, ...more });

/** Piety lost, and penance gained. */
const price = ({ piety, penance }) => [100 - piety, penance];

describe("joining and leaving", () => {
  const join = (god, species) => play({ player: { species }, feature: `altar-of-${god}` }, "pray");

  test("a prayer at an altar joins its god", () => {
    for (const god of [...GOOD, ...OTHERS]) expect(join(god, "hill-orc").god).toBe(god);
    expect(play({}, "pray").refusal).toBe("no-god");
  });

  test("the good gods refuse ghouls, mummies, vampires and demonspawn", () => {
    for (const species of ["ghoul", "mummy", "vampire", "demonspawn"]) {
      expect([...GOOD, "trog"].map((god) => join(god, species).god)).toEqual([null, null, null, "trog"]);
    }
  });

  test("a background does not bring a god who would refuse the species", () => {
    const godOf = (species, background) => play({ player: { species, background } }).god;
    expect([godOf("ghoul", "priest"), godOf("demonspawn", "healer")]).toEqual([null, null]);
    expect([godOf("human", "priest"), godOf("ghoul", "berserker")]).toEqual(["zin", "trog"]);
  });

  test("Beogh takes only hill orcs", () => {
    expect(join("beogh", "human").refusal).toBe("god-refuses");
  });

  test("a god who was renounced does not take you back", () => {
    const left = play({ feature: "altar-of-trog" }, "pray", "ability renounce-religion", "pray");
    expect([left.god, left.refusal]).toEqual([null, "god-refuses"]);
  });
});

describe("piety", () => {
  const slay = (player) => {
    const monsters = [1, 2, 3, 4, 5, 6].map((dx) => dummy("rat", { at: [dx, 0], hp: 1 }));
    return play({ player: { ...player, abilities: ["breathe-fire"] }, monsters }, "ability breathe-fire e");
  };

  test("a game starts with exactly the piety and penance that were asked for", () => {
    for (const god of [...GOOD, ...OTHERS]) {
      expect(play({ player: follower(god, { penance: 1 }) }, "wait")).toMatchObject({
        piety: 100,
        penance: 1,
      });
    }
  });

  test("powers open at 30, 50, 75, 100 and 120", () => {
    const powersAt = (piety) =>
      play({ player: { god: "lugonu", piety } })
        .view.abilities()
        .filter(({ ability }) => ability !== "renounce-religion").length;
    expect([29, 30, 49, 50, 74, 75, 99, 100, 119, 120].map(powersAt)).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4, 5]);
  });

  test("it comes from deeds and exploring, never from waiting", () => {
    expect(slay(follower("okawaru")).piety).toBeGreaterThan(100);
    const halls = Array.from({ length: 15 }, (_, row) => (row === 7 ? "@" : ".").padEnd(70, "."));
    const { game, piety } = play({ player: follower("zin", { satiation: AT.full }), map: halls });
    expect(carryOn(game, "wait 1000", "pray").piety).toBe(piety);
    expect(carryOn(game, "explore").piety).toBeGreaterThan(piety);
  });

  test("it stops at 200, and pays off penance first", () => {
    expect(slay(follower("okawaru", { piety: 199 })).piety).toBe(200);
    const sorry = slay(follower("okawaru", { penance: 50 }));
    expect([sorry.piety, sorry.penance < 50]).toEqual([100, true]);
  });

  test("penance closes a god's powers", () => {
    expect(play({ player: follower("okawaru", { penance: 1 }) }, "ability might").refusal).toBe("penance");
  });

  test.each([
    ["nemelex-xobeh", ({ view }) => view.knownItems()[0].item.class, "deck"],
    ["beogh", ({ monsters }) => monsters[0].side, "ally"],
    ["kikubaaqudgha", ({ monsters }) => monsters[0].side, "ally"],
  ])("some gods send gifts as it grows: %s", (god, gift, expected) => {
    const halls = Array.from({ length: 30 }, (_, row) => (row === 7 ? "@" : ".").padEnd(70, "."));
    expect(gift(play({ player: { god, species: "hill-orc", piety: 29 }, map: halls }, "explore"))).toBe(
      expected,
    );
  });
});

describe("forbidden meat", () => {
  const meal = (god, species, of) => ({ player: follower(god, { species }), pack: [chunk(of)] });
  const priceOf = (...setup) => price(play(meal(...setup), "eat chunk"));

  test.each([
    ["zin", "human", "human"],
    ["the-shining-one", "high-elf", "deep-elf-mage"],
    ["elyvilon", "troll", "troll"],
    ["beogh", "hill-orc", "orc-priest"],
  ])("cannibalism goes by genus, and costs 10 piety and 10 penance: %s", (...setup) => {
    expect(priceOf(...setup)).toEqual([10, 10]);
  });

  test("other gods do not mind it", () => {
    for (const god of OTHERS.filter((id) => id !== "beogh"))
      expect(priceOf(god, "human", "human")).toEqual([0, 0]);
  });

  test("Zin takes 5 piety for a normal mind, and 10 with 5 penance for a high one", () => {
    for (const of of ["orc", "hill-giant", "goblin", "kobold", "centaur", "naga", "ogre", "troll"]) {
      expect(priceOf("zin", "human", of), of).toEqual([5, 0]);
    }
    for (const of of [
      "centaur-warrior",
      "draconian",
      "elf",
      "orc-sorcerer",
      "guardian-naga",
      "shapeshifter",
      "ogre-mage",
    ]) {
      expect(priceOf("zin", "human", of), of).toEqual([10, 5]);
    }
    expect([priceOf("zin", "human", "yak"), priceOf("elyvilon", "human", "elf")]).toEqual([
      [0, 0],
      [0, 0],
    ]);
  });

  test("a soul is not added to cannibalism", () => {
    expect([priceOf("zin", "human", "wizard"), priceOf("zin", "hill-orc", "wizard")]).toEqual([
      [10, 10],
      [10, 5],
    ]);
  });

  test("forbidden meat is marked, and flagged as a risk", () => {
    expect(play(meal("zin", "human", "centaur")).pack[0].forbidden).toBe(true);
    expect(risksOf(meal("zin", "human", "centaur"), "eat chunk")).toEqual(["sin"]);
  });
});

describe("blood and the good gods", () => {
  const BLOOD = "potion-of-blood";

  test.each([
    ["zin", 0],
    ["elyvilon", 0],
    ["the-shining-one", 1 / 2],
  ])("knowingly drinking blood costs 2, 4 or 6 piety: %s", (god, penanceShare) => {
    const drinks = [
      ...trials(30, { player: follower(god), pack: [{ item: BLOOD }] }, `quaff ${BLOOD}`),
      ...trials(30, { player: follower(god), feature: "blood-fountain" }, "drink"),
    ];
    expect(new Set(drinks.map((drink) => price(drink)[0]))).toEqual(new Set([2, 4, 6]));
    for (const [lost, penance] of drinks.map(price)) expect(penance).toBe(lost * penanceShare);
  });

  test("blood drunk unknowingly costs nothing", () => {
    const sips = trials(200, { player: follower("zin"), feature: "sparkling-fountain" }, "drink");
    const bloody = sips.filter((run) => run.all("drank")[0].potion === BLOOD);
    expect(extent(bloody.map(({ piety }) => piety))).toEqual([100, 100]);
  });
});

describe("prayer", () => {
  const butcherAfter = (god, turns, body = corpse("rat")) =>
    play({ player: follower(god), pack: [KNIFE], floor: [body] }, "pray", `wait ${turns}`, "butcher");
  const hasMeat = ({ pack }) => pack.some(({ item }) => item === "chunk");

  test("butchering within 20 turns of a prayer to Elyvilon costs 10 piety and 10 penance", () => {
    expect([price(butcherAfter("elyvilon", 18)), price(butcherAfter("elyvilon", 19))]).toEqual([
      [10, 10],
      [0, 0],
    ]);
  });

  test.each(["trog", "okawaru", "makhleb", "lugonu"])(
    "a fresh corpse butchered in prayer is offered: %s",
    (god) => {
      const offered = butcherAfter(god, 1);
      expect([offered.piety > 100, hasMeat(offered)]).toEqual([true, false]);
      const rotten = butcherAfter(god, 1, corpse("rat", { age: 200 }));
      expect([rotten.piety, hasMeat(rotten)]).toEqual([100, true]);
    },
  );

  test("Zin feeds the Starving to 6000, in a turn, for 5 to 14 piety", () => {
    const meals = trials(150, { player: follower("zin", { satiation: 1000 }) }, "pray");
    expect(meals[0]).toMatchObject({ turn: 1, ledger: { prayer: 5000 }, satiation: 6000 - 3 });
    expect(extent(meals.map((meal) => price(meal)[0]))).toEqual([5, 14]);
  });

  test("there is no meal at Near Starving, under penance or from another god", () => {
    const players = [
      follower("zin", { satiation: 1001 }),
      follower("zin", { satiation: 900, penance: 1 }),
      follower("elyvilon", { satiation: 900 }),
    ];
    for (const player of players) expect(play({ player }, "pray").ledger).toEqual({ metabolism: -3 });
  });

  test("a convert to Zin starts under penance, so joining is no free meal", () => {
    const convert = play({ player: { satiation: 900 }, feature: "altar-of-zin" }, "pray", "pray");
    expect(convert).toMatchObject({
      god: "zin",
      penance: 30,
      tithe: ZINS_MEAL.tithe,
      hungerState: "starving",
    });
    expect(play({ feature: "altar-of-elyvilon" }, "pray")).toMatchObject({ penance: 0, tithe: 0 });
  });

  test("a second meal on an unpaid tithe brings penance, so waiting cannot live on Zin", () => {
    const { game } = play({ player: follower("zin", { satiation: 900 }) }, "pray", "wait 1700");
    expect(game.view().check("pray").risks).toEqual([{ risk: "tithe-owed" }]);
    expect(carryOn(game, "pray")).toMatchObject({ hungerState: "satiated" });
    expect(carryOn(game, "wait 1700", "pray")).toMatchObject({
      hungerState: "starving",
      penance: expect.toSatisfy((owed) => owed > 0),
    });
  });

  test("Trog hates spells, and the good gods evil ones", () => {
    const sinned = (god, spell) =>
      play({ player: follower(god, { level: 3, spells: [spell] }) }, `cast ${spell}`).penance > 0;
    expect([sinned("trog", "stoneskin"), sinned("zin", "regeneration"), sinned("zin", "stoneskin")]).toEqual([
      true,
      true,
      false,
    ]);
  });
});
