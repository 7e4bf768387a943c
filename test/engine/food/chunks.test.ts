import { describe, expect, test } from "vitest";
import {
  AT,
  KNIFE,
  UNSTOPPABLE,
  carryOn,
  chunk,
  dummy,
  expectChance,
  expectWithin,
  extent,
  mean,
  persist,
  play,
  risksOf,
  trials,
  using,
} from "../support.js";

const ROTTEN = { age: 200 };
const AMULET = using("amulet-of-the-gourmand");

const hungry = (meat, player = {}, ...gear) => ({
  player: { satiation: AT.hungry, ...player },
  pack: [meat, ...gear],
});
const eat = (...setup) => play(hungry(...setup), "eat chunk");
const eatOften = (count, ...setup) => trials(count, hungry(...setup), "eat chunk");
const wasFed = ({ ledger }) => ledger.chunk > 0;

function shownChance(view) {
  const [times, outOf] = view.food().meals[0].odds.safe;
  return times / outOf;
}

describe("who eats chunks", () => {
  test("most can eat a chunk only at Hungry or worse", () => {
    expect(eat(chunk("rat"), { satiation: 2600 }).ledger.chunk).toBe(1000);
    expect(eat(chunk("rat"), { satiation: 2601 }).refusal).toBe("not-hungry");
  });

  test.each([
    [{ species: "troll" }],
    [{ species: "kobold" }],
    [{ species: "ghoul" }],
    [{ mutations: { carnivorous: 1 } }],
  ])("a chunk lover eats at any time, and gets no more than 1000: %j", (player) =>
    expect(eat(chunk("rat"), { ...player, satiation: AT.satiated }).ledger.chunk).toBe(1000),
  );

  test("herbivores get 80%, then 64%, then cannot eat a chunk even with the amulet", () => {
    const meals = [1, 2, 3].map((herbivorous) => eat(chunk("rat"), { mutations: { herbivorous } }, AMULET));
    expect(meals.map(({ ledger, refusal }) => refusal ?? ledger.chunk)).toEqual([800, 640, "no-meat"]);
  });
});

describe("the six kinds of meat", () => {
  test("each chunk is shown as its kind", () => {
    const pack = [
      chunk("rat"),
      chunk("rat", ROTTEN),
      chunk("orc"),
      chunk("kobold"),
      chunk("shapeshifter"),
      chunk("ghoul"),
    ];
    expect(play({ pack }).pack.map(({ meat }) => meat)).toEqual([
      "clean",
      "rotten",
      "contaminated",
      "poisonous",
      "mutagenic",
      "rot-inducing",
    ]);
  });

  test("clean meat is always safe", () => {
    expectChance(eatOften(100, chunk("rat", { age: 199 })), wasFed, 1);
  });

  test.each([
    ["human", 2 / 3],
    ["hill-orc", 14 / 15],
    ["ogre", 14 / 15],
    ["troll", 44 / 45],
    ["kobold", 44 / 45],
    ["ghoul", 1],
  ])("contaminated meat is safe by species: %s", (species, chance) => {
    expect(shownChance(play(hungry(chunk("orc"), { species })).view)).toBeCloseTo(chance, 9);
    expectChance(eatOften(700, chunk("orc"), { species }), wasFed, chance);
  });

  test.each([
    ["human", 0],
    ["hill-orc", 4 / 5],
    ["ogre", 4 / 5],
    ["troll", 14 / 15],
    ["kobold", 14 / 15],
    ["ghoul", 1],
  ])("rotten meat is safe by species: %s", (species, chance) => {
    expect(shownChance(play(hungry(chunk("orc", ROTTEN), { species })).view)).toBeCloseTo(chance, 9);
    expectChance(eatOften(500, chunk("rat", ROTTEN), { species }), wasFed, chance);
  });

  test("bad meat gives no food, and 50 to 149 turns of sickness", () => {
    const meals = eatOften(1000, chunk("rat", ROTTEN));
    expect(extent(meals.map(({ statuses, turn }) => statuses.sick + turn))).toEqual([50, 149]);
    expectChance(eatOften(100, chunk("orc")), (meal) => wasFed(meal) === "sick" in meal.statuses, 0);
  });

  test("poisonous meat poisons, unless resisted, when it is clean", () => {
    const poisoned = eat(chunk("kobold"));
    expect([wasFed(poisoned), poisoned.statuses.poisoned > 0]).toEqual([false, true]);
    expect(wasFed(eat(chunk("kobold"), { species: "kobold" }))).toBe(false);
    const resistant = [
      hungry(chunk("kobold"), { species: "naga" }),
      hungry(chunk("kobold"), {}, using("ring-of-poison-resistance")),
    ];
    for (const setup of resistant) {
      expect(play(setup).pack[0].meat).toBe("clean");
      expect(play(setup, "eat chunk").ledger.chunk).toBe(1000);
    }
  });

  test("rotten poisonous meat still poisons, or is rotten to one who resists", () => {
    expect(Object.keys(eat(chunk("kobold", ROTTEN)).statuses)).toEqual(["poisoned"]);
    expect(Object.keys(eat(chunk("kobold", ROTTEN), { species: "naga" }).statuses)).toEqual(["sick"]);
  });

  test("mutagenic meat gives one mutation and no food, and only a bad one once rotten", () => {
    const gained = (meal) => Object.keys(meal.view.sheet().mutations);
    const fresh = eatOften(300, chunk("shapeshifter"));
    expectChance(fresh, (meal) => gained(meal).length === 1 && !wasFed(meal), 1);
    expect(fresh.flatMap(gained)).toContain("slow-metabolism");
    expect(new Set(eatOften(200, chunk("shapeshifter", ROTTEN)).flatMap(gained))).toEqual(
      new Set([
        "carnivorous",
        "herbivorous",
        "fast-metabolism",
        "slow-healing",
        "frail",
        "weak",
        "dopey",
        "clumsy",
      ]),
    );
  });

  test("rot-inducing meat takes maximum HP and gives no food, fresh or rotten", () => {
    for (const age of [0, 200]) {
      const meal = play(hungry(chunk("necrophage", { age }), { maxHp: 30 }), "eat chunk", "wait 60");
      expect(wasFed(meal)).toBe(false);
      expect(meal.maxHp).toBeLessThan(30);
    }
  });

  test("one poisonous or rot-inducing chunk never kills an unhurt new character", () => {
    for (const of of ["kobold", "necrophage"]) {
      const frail = hungry(chunk(of), { species: "kobold" });
      expectChance(trials(100, frail, "eat chunk", "wait 60"), ({ outcome }) => outcome === "playing", 1);
    }
  });

  test("a gamble is flagged as a risk, and a sure meal is not", () => {
    expect(risksOf(hungry(chunk("orc")), "eat chunk")).toEqual(["bad-meal"]);
    expect(risksOf(hungry(chunk("rat")), "eat chunk")).toEqual([]);
  });
});

describe("a ghoul's meals", () => {
  const GHOUL = { species: "ghoul", level: 6, maxHp: 100, hp: 10, rot: 5 };
  const healing = (meal) => meal.all("healed")[0]?.amount ?? 0;
  const wasMended = (meal) => meal.all("mended").length > 0;

  test("every kind of chunk feeds a ghoul, and none harms it", () => {
    for (const of of ["rat", "orc", "kobold", "shapeshifter", "necrophage"]) {
      for (const age of [0, 200]) {
        const meal = eat(chunk(of, { age }), GHOUL);
        expect([meal.ledger.chunk, meal.statuses, meal.all("mutated")]).toEqual([1000, {}, []]);
      }
    }
  });

  test("a fresh chunk heals a ghoul 80% of the time, and mends rot 67%", () => {
    const meals = eatOften(800, chunk("rat"), GHOUL);
    expectChance(meals, healing, 4 / 5);
    expectChance(meals, wasMended, 2 / 3);
    expect(extent(meals.map(healing).filter(Boolean))).toEqual([0 + 1, 4 + 6]);
  });

  test.each(["rat", "shapeshifter"])("a rotten chunk always heals a ghoul, and mends rot 80%: %s", (of) => {
    const meals = eatOften(500, chunk(of, ROTTEN), GHOUL);
    expect(extent(meals.map(healing))).toEqual([0 + 1, 4 + 6]);
    expectChance(meals, wasMended, 4 / 5);
  });

  test("a rotten chunk restores a ghoul's Strength 20% of the time", () => {
    const setup = { ...hungry(chunk("rat", ROTTEN), GHOUL), room: "library" };
    const meals = trials(600, setup, "move e", "eat chunk");
    expectChance(meals, ({ drained }) => drained.strength === 0, 1 / 5);
  });

  test("a ghoul rots by 1 HP in 400 turns, and starves like anyone", () => {
    const lives = trials(40, { player: { species: "ghoul", maxHp: 100 } }, "wait 2000");
    expectWithin(mean(lives.map(({ rot }) => rot)), 3.5, 6.3);
    expect(lives[0]).toMatchObject({ turn: 1967, cause: "starvation" });
  });
});

describe("the amulet of the gourmand", () => {
  const charge = ({ view }) => view.food().eater.gourmand;

  test("it fills in about 400 turns, and is empty whenever it is put on", () => {
    expectWithin(mean(trials(30, { pack: [AMULET] }, "wait 200").map(charge)), 94, 106);
    const worn = play({ pack: [AMULET] }, "wait 600");
    expect(charge(worn)).toBe(200);
    expect(
      charge(carryOn(worn.game, "remove amulet-of-the-gourmand", "wear amulet-of-the-gourmand")),
    ).toBeLessThan(2);
  });

  test("at Satiated a chunk gives the share that the amulet has filled, and at Hungry all", () => {
    const waited = play({ pack: [chunk("rat"), AMULET] }, "wait 150");
    const filled = charge(waited);
    expect(carryOn(waited.game, "eat chunk").ledger.chunk).toBe((1000 * filled) / 200);
    expect(eat(chunk("rat"), {}, AMULET).ledger.chunk).toBe(1000);
    expect(eat(chunk("rat"), { species: "troll", satiation: AT.full }, AMULET).ledger.chunk).toBe(1000);
  });

  test("it rescues contaminated meat as it fills, but never rotten meat", () => {
    const waited = play({ pack: [chunk("orc"), AMULET] }, "wait 150");
    expect(shownChance(waited.view)).toBeCloseTo(2 / 3 + charge(waited) / 200 / 3, 9);
    expect(shownChance(carryOn(waited.game, "wait 50").view)).toBe(0);
  });

  /** No meat stays fresh for as long as the amulet takes to fill, so this kills some afterwards. */
  function fillThenButcher(species) {
    const monsters = [-3, -2, -1, 1, 2, 3].flatMap((dx) =>
      [-2, -1, 1, 2].map((dy) => dummy("orc", { at: [dx, dy], hp: 1 })),
    );
    const player = { ...UNSTOPPABLE.player, species, satiation: 6900, hp: 10 };
    const { game } = play({ player, pack: [AMULET, KNIFE], monsters, room: "lifeless" }, "wait 600");
    persist(game, ["fight"], (view) => view.monsters.length === 0);
    for (const { x, y } of game.view().knownItems()) carryOn(game, `travel ${x},${y}`, "butcher");
    return game;
  }

  test("once it is full, contaminated meat is safe", () => {
    const game = fillThenButcher("human");
    expect(game.view().check("eat chunk")).toEqual({ ok: true, risks: [] });
    expect(carryOn(game, "eat chunk").ledger.chunk).toBe(1000);
  });

  test("to a ghoul with a full amulet, fresh meat is as good as rotten", () => {
    const feast = carryOn(fillThenButcher("ghoul"), ...Array(50).fill("eat chunk"));
    expect(feast.all("ate").length).toBeGreaterThan(8);
    expect(feast.all("healed")).toHaveLength(feast.all("ate").length);
  });
});
