import { describe, expect, test } from "vitest";
import {
  carryOn,
  dummy,
  expectChance,
  expectWithin,
  extent,
  mean,
  play,
  risksOf,
  trials,
  using,
} from "../support.js";

describe("herbs", () => {
  const bush = (herbalism, more = {}) => ({
    feature: "herb-bush",
    player: { skills: { herbalism }, ...more },
  });
  const pickings = (count, setup) => trials(count, setup, "harvest").map((run) => run.all("harvested")[0]);
  const is =
    (blessing) =>
    ({ herb }) =>
      herb.blessing === blessing;

  test("without herbalism a bush in full bloom gives 3 cursed herbs", () => {
    const picked = play(bush(0), "harvest", "harvest", "harvest", "harvest");
    expect(picked).toMatchObject({
      turn: 3,
      refusal: "bare-bush",
      pack: [{ item: "herb", count: 3, blessing: "cursed" }],
    });
  });

  test.each([40, 100])("a bush keeps its stage with herbalism / 160: %i", (herbalism) => {
    expectChance(pickings(600, bush(herbalism)), ({ stage }) => stage === 3, herbalism / 160);
  });

  test("at herbalism 100, herbs are 65% blessed, 26% uncursed and 9% cursed", () => {
    const herbs = pickings(1000, bush(100));
    expectChance(herbs, is("blessed"), 0.65);
    expectChance(herbs, is("uncursed"), 0.26);
    expectChance(herbs, is("cursed"), 0.09);
  });

  test("a seasoned farmer gets 80.5% blessed, and 25% even without the skill", () => {
    const farmer = { background: "farmer", level: 12 };
    const herbs = pickings(1000, bush(100, farmer));
    expectChance(herbs, is("blessed"), 0.805);
    expectChance(herbs, is("cursed"), 0.045);
    expectChance(pickings(400, bush(0, farmer)), is("blessed"), 0.25);
    expectChance(pickings(50, bush(0, { ...farmer, level: 1 })), is("cursed"), 1);
  });

  test("a herb is a small vegetarian meal, whose worth follows its blessing", () => {
    const eat = (blessing, species = "human") =>
      play({ player: { species }, pack: [{ item: "herb", blessing }] }, "eat herb");
    const [cursed, uncursed, blessed] = ["cursed", "uncursed", "blessed"].map(
      (blessing) => eat(blessing).ledger.food,
    );
    expect([0 < cursed, cursed < uncursed, uncursed < blessed, blessed < 600]).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(eat("blessed", "spriggan").ledger.food).toBeGreaterThan(blessed);
    expect(eat("blessed", "kobold").refusal).toBe("no-plants");
  });

  test("a bush regrows, but never pays for the wait", () => {
    const { game } = play(bush(0, { species: "mummy" }), "harvest", "harvest", "harvest");
    while (!game.view().check("harvest").ok && game.view().turn < 20_000) game.act("wait 50");
    const waited = game.view().turn;
    expect(game.act("harvest").ok).toBe(true);

    // Nobody does better than a spriggan, who burns 1 a turn, with the best of skills and the best of herbs.
    const best = play(
      { player: { species: "spriggan" }, pack: [{ item: "herb", blessing: "blessed" }] },
      "eat herb",
    ).ledger.food;
    expect(best / (1 - 100 / 160)).toBeLessThan(waited);
  });
});

describe("the food shop", () => {
  const shop = (gold) => ({
    feature: "food-shop",
    player: { gold },
    floor: [{ item: "cheese", count: 2, price: 60 }],
  });

  test("wares must be paid for, one at a time", () => {
    expect(["pickup", "eat cheese", "buy cheese"].map((command) => play(shop(59), command).refusal)).toEqual([
      "for-sale",
      "for-sale",
      "too-dear",
    ]);
    const bought = play(shop(70), "buy cheese", "eat cheese");
    expect(bought).toMatchObject({ gold: 10, ledger: { food: 1200 }, floor: [{ count: 1, price: 60 }] });
  });

  test("gold is picked up, and weighs nothing", () => {
    expect(play({ floor: [{ item: "gold", count: 40 }] }, "pickup")).toMatchObject({
      gold: 40,
      pack: [],
      mass: 0,
    });
  });
});

describe("wands", () => {
  const zap = (wand, target, more = {}) =>
    play({ pack: [{ item: `wand-of-${wand}`, charges: 2 }], ...more }, `evoke wand-of-${wand} ${target}`);
  const ROW = { monsters: [dummy("yak", { at: [2, 0] }), dummy("yak", { at: [3, 0] })] };
  const hurtOnes = ({ monsters }) => monsters.map(({ hp }) => hp < 999);

  test("a wand takes a turn and a charge, and no food", () => {
    const once = zap("flame", "e", ROW);
    expect([once.turn, once.pack[0].charges, once.ledger]).toEqual([1, 1, { metabolism: -3 }]);
    expect(carryOn(once.game, "evoke wand-of-flame e", "evoke wand-of-flame e")).toMatchObject({
      turn: 2,
      refusal: "no-charges",
    });
  });

  test("flame burns the first in line, and ice freezes all", () => {
    expect([hurtOnes(zap("flame", "e", ROW)), hurtOnes(zap("ice", "e", ROW))]).toEqual([
      [true, false],
      [true, true],
    ]);
  });

  test("digging opens a way through rock", () => {
    const map = ["@###."];
    expect(play({ map }, "move e").refusal).toBe("blocked");
    expect(
      carryOn(zap("digging", "e", { map }).game, "move e", "move e", "move e", "move e").refusal,
    ).toBeNull();
  });

  test("teleportation and hasting work on you, or on whom you aim at", () => {
    expect(zap("teleportation", "").at).not.toBe(play({}).at);
    expect(zap("teleportation", "e", { monsters: [dummy("yak")] }).monsters[0]).not.toMatchObject({
      dx: 1,
      dy: 0,
    });
    expect(zap("hasting", "").statuses).toHaveProperty("haste");
    expect(zap("hasting", "e", ROW).monsters[0].statuses).toContain("haste");
  });

  test("slowing halves a monster's blows", () => {
    const { game } = zap("slowing", "e", {
      player: { maxHp: 500 },
      monsters: [{ monster: "orc", at: [1, 0] }],
    });
    expect(carryOn(game, "wait 10").events.filter(({ attacker }) => attacker === "orc")).toHaveLength(5);
  });

  test("the staff of Wucad Mu costs 50 for every use, successful or not", () => {
    const uses = (evocations) =>
      trials(
        150,
        { player: { maxMp: 30, mp: 0, skills: { evocations } }, pack: [using("staff-of-wucad-mu")] },
        "evoke staff-of-wucad-mu",
      );
    const [novice, adept] = [uses(0), uses(20)];
    expectChance([...novice, ...adept], ({ ledger }) => ledger.ability === -50, 1);
    expect(extent(adept.map(({ mp }) => Math.sign(mp)))).toEqual([0, 1]);
    expect(mean(adept.map(({ mp }) => mp))).toBeGreaterThan(5 * mean(novice.map(({ mp }) => mp)));
  });
});

describe("rivers", () => {
  const WIDE = ["@~~~~~."];
  const CROSS = Array(6).fill("move e");
  const hasCrossed = ({ x, hp, maxHp }) => x === play({ map: WIDE }).x + 6 && hp === maxHp;

  test("anyone unburdened can swim two squares, and the skilled further", () => {
    const narrow = play({ map: ["@~~."] }, "move e", "move e", "move e");
    expect([narrow.refusal, narrow.hp]).toEqual([null, narrow.maxHp]);
    expect(
      [0, 6].map((swimming) => hasCrossed(play({ map: WIDE, player: { skills: { swimming } } }, ...CROSS))),
    ).toEqual([false, true]);
    const laden = play({ map: WIDE, pack: [{ item: "sultana", count: 4000 }] }, "move e");
    expect(laden.hp).toBeLessThan(laden.maxHp);
  });

  test("deep water is flagged as a risk, and drowns whoever stays in it", () => {
    expect(risksOf({ map: WIDE }, "move e")).toEqual(["deep-water"]);
    expect(play({ map: WIDE }, "move e", "wait 20")).toMatchObject({
      cause: "drowning",
      notices: ["swimming", "tiring"],
    });
  });

  test("a river can be flown over, frozen or blinked across", () => {
    expect(hasCrossed(play({ map: WIDE, player: { statuses: { flying: 20 } } }, ...CROSS))).toBe(true);
    expect(
      hasCrossed(play({ map: WIDE, pack: [{ item: "wand-of-ice" }] }, "evoke wand-of-ice e", ...CROSS)),
    ).toBe(true);
    expect(hasCrossed(play({ map: WIDE, player: { abilities: ["blink"] } }, "ability blink"))).toBe(true);
  });

  test("a teleport can cross a river, to the side where the stairs are", () => {
    const crossed = play(
      { map: ["@~~~~~.>"], pack: [{ item: "scroll-of-teleportation" }] },
      "read scroll-of-teleportation",
    );
    expectWithin(crossed.x - play({ map: WIDE }).x, 6, 7);
  });

  test("lava can only be flown over", () => {
    expect(
      [{}, { flying: 9 }].map((statuses) => play({ map: ["@^."], player: { statuses } }, "move e").refusal),
    ).toEqual(["lava", null]);
  });
});

describe("rooms", () => {
  const enter = (room, player = {}) => play({ room, player: { maxHp: 20, hp: 10, ...player } }, "move e");
  const UNCHANGED = { hp: 10, mp: 1, stats: { strength: 6, intelligence: 6, dexterity: 6 } };

  test.each([
    ["wail", {}],
    ["fading-light", {}],
    ["scurrying-rat", {}],
    ["hidden-clunk", {}],
    ["looming-shade", {}],
    ["speaking-wall", {}],
    ["crumbling-bones", { hp: 11 }],
    ["magic-shock", { mp: 0 }],
    ["unholy-air", { statuses: expect.not.objectContaining({ praying: expect.anything() }) }],
    ["mirrors", { hp: expect.toSatisfy((hp) => hp >= 6 && hp <= 9), stats: { dexterity: 5 } }],
    ["library", { stats: { strength: 5, intelligence: 7 } }],
    ["mud-bath", { stats: { dexterity: 7 }, statuses: { blind: expect.any(Number) } }],
  ])("twelve rooms do something once: %s", (room, change) => {
    const entered = enter(room, { statuses: { praying: 9 } });
    expect(entered.all("omen")).toEqual([{ type: "omen", omen: room }]);
    expect(entered).toMatchObject({ ...UNCHANGED, ...change });
    expect(carryOn(entered.game, "move w").all("omen")).toEqual([]);
  });

  test("no room kills", () => {
    expectChance(
      trials(20, { room: "mirrors", player: { hp: 1 } }, "move e"),
      ({ outcome }) => outcome === "playing",
      1,
    );
  });

  test("lasting rooms change healing, and are shown", () => {
    const rest = (room) => play({ room, player: { maxHp: 150, hp: 1 } }, "wait 20");
    expect([undefined, "lifeless", "vibrant"].map((room) => rest(room).hp - 1)).toEqual([10, 0, 20]);
    expect(rest("lifeless").view.aura).toBe("lifeless");
  });

  test("lasting rooms change the price of spells and of piety", () => {
    expect(play({ room: "charged", player: { maxMp: 6, spells: ["haste"] } }, "cast haste").mp).toBe(3);
    const paid = (room) =>
      200 - play({ room, player: { god: "okawaru", piety: 200 } }, "ability haste").piety;
    expect([paid("malevolent"), paid("benevolent")]).toEqual([2 * paid(), Math.ceil(paid() / 2)]);
  });

  test("a haunted room strengthens the undead alone", () => {
    const wounds = (room, monster) =>
      5000 -
      play(
        { room, player: { maxHp: 5000, statuses: { sick: 200 } }, monsters: [{ monster, at: [1, 0] }] },
        "wait 50",
      ).hp;
    expect(wounds("haunted", "large-zombie")).toBeGreaterThan(1.4 * wounds(undefined, "large-zombie"));
    expect(wounds("haunted", "ogre")).toBe(wounds(undefined, "ogre"));
  });
});
