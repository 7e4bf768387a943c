import { describe, expect, test } from "vitest";
import { AT, KNIFE, corpse, expectChance, expectWithin, extent, play, trials, using } from "../support.js";

const vampire = (satiation = 4000, more = {}) => ({
  species: "vampire",
  level: 6,
  maxHp: 500,
  hp: 200,
  satiation,
  ...more,
});
const over = (body, ...player) => ({ player: vampire(...player), floor: [body] });
const healing = (run) => run.all("healed")[0]?.amount ?? 0;

describe("draining", () => {
  test.each([
    ["giant-iguana", 1000, 2],
    ["wolf", 1000, 3],
    ["hog", 1000, 3],
    ["sheep", 2000, 4],
    ["centaur", 2000, 5],
    ["black-bear", 3000, 6],
  ])("blood and turns follow the mass: a %s gives %i in %i turns", (of, blood, turns) => {
    const drained = play(over(corpse(of)), "drain");
    expect([drained.ledger.blood, drained.turn]).toEqual([blood, turns]);
    expect(drained.floor.map(({ item }) => item)).not.toContain("corpse");
  });

  test("it pays equal shares, the last taking the remainder", () => {
    const shares = play(over(corpse("hog")), "drain")
      .all("satiation")
      .filter(({ cause }) => cause === "blood");
    expect(shares.map(({ amount }) => amount)).toEqual([333, 333, 334]);
  });

  test("it needs a vampire who is not Alive, and a corpse with blood that is not rotten", () => {
    const setups = [
      { floor: [corpse("rat")] },
      over(corpse("rat"), 11001),
      over(corpse("rat"), 11000),
      over(corpse("worm")),
      over(corpse("rat", { age: 200 })),
    ];
    expect(setups.map((setup) => play(setup, "drain").refusal)).toEqual([
      "not-a-vampire",
      "alive",
      null,
      "no-blood",
      "blood-spoiled",
    ]);
  });

  test("it stops at Alive, at rot or at an attack, and the corpse is spent", () => {
    const setups = [
      over(corpse("sheep"), 10900),
      over(corpse("sheep", { age: 199 })),
      { ...over(corpse("sheep")), monsters: [{ monster: "orc", at: [1, 0] }] },
    ];
    for (const setup of setups) {
      const { ledger, floor } = play(setup, "drain");
      expect([ledger.blood, floor.map(({ item }) => item)]).toEqual([500, ["skeleton"]]);
    }
  });

  test("contaminated blood gives half one time in three", () => {
    const gains = trials(400, over(corpse("orc")), "drain").map(({ ledger }) => ledger.blood);
    expect(new Set(gains)).toEqual(new Set([500, 1000]));
    expectChance(gains, (gain) => gain === 500, 1 / 3);
  });

  test.each(["human", "wizard", "elf", "deep-elf-mage"])(
    "humans and elves are always good, and add 1d(10 x XL): %s",
    (of) => {
      const gains = trials(120, over(corpse(of), 4000, { level: 2 }), "drain").map(
        ({ ledger }) => ledger.blood,
      );
      expect(extent(gains)).toEqual([1001, 1020]);
    },
  );

  test("poisonous blood gives half and poisons, unless resisted", () => {
    const [open, resisting] = [4000, AT.nearStarving].map((satiation) =>
      play(over(corpse("kobold"), satiation), "drain"),
    );
    expect([open.ledger.blood, "poisoned" in open.statuses]).toEqual([500, true]);
    expect([resisting.ledger.blood, resisting.statuses]).toEqual([1000, {}]);
  });

  test("poison resistance can be lost in mid-drink", () => {
    const setup = over(corpse("kobold"), AT.hungry);
    const drained = play(setup, "drain");
    expect([drained.ledger.blood, "poisoned" in drained.statuses]).toEqual([500 + 250, true]);
    expect(play(setup).view.check("drain").risks).toMatchObject([{ risk: "bad-meal" }]);
  });

  test("mutagenic blood gives half, and one mutation", () => {
    for (const run of trials(20, over(corpse("very-ugly-thing"), AT.full), "drain")) {
      expect(run.ledger.blood).toBe(500);
      expect(run.all("mutated").length + run.notices.length).toBe(1);
    }
  });

  test.each(["necrophage", "ghoul"])("rot-inducing blood gives nothing, and rots: %s", (of) => {
    const drained = play(over(corpse(of)), "drain", "wait 40");
    expect([drained.refusal, drained.ledger.blood, drained.rot > 0]).toEqual([null, undefined, true]);
  });

  test("only a corpse under 150 turns old heals", () => {
    const healedAt = (age) => healing(play(over(corpse("rat", { age })), "drain"));
    expect([healedAt(149), healedAt(150)]).toEqual([1, 0]);
  });

  test("what a corpse heals follows its kind", () => {
    expectChance(trials(40, over(corpse("orc")), "drain"), (run) => healing(run) === 1, 1);
    expectChance(trials(300, over(corpse("very-ugly-thing")), "drain"), healing, 1 / 2);
    expect(healing(play(over(corpse("human"), 4000, { level: 8 }), "drain"))).toBe(1 + 2);
    const elves = trials(60, over(corpse("elf"), 4000, { mp: 0 }), "drain");
    expect(extent(elves.map(healing))).toEqual([1, 1]);
    expect(extent(elves.map((run) => run.all("magic-restored")[0].amount))).toEqual([1, 3]);
  });

  test("a vampire can butcher, but cannot drink from the chunks", () => {
    const butchered = play({ ...over(corpse("rat")), pack: [KNIFE] }, "butcher");
    expect(butchered.pack[1].item).toBe("chunk");
    expect(["drain chunk", "eat chunk"].map((command) => butchered.game.act(command).ok)).toEqual([
      false,
      false,
    ]);
  });
});

describe("bottling", () => {
  test("it comes at XL 6, takes 4 turns and needs no tool", () => {
    expect(play(over(corpse("rat"), 4000, { level: 5 }), "bottle").refusal).toBe("too-young-to-bottle");
    expect(play(over(corpse("rat")), "bottle")).toMatchObject({
      turn: 4,
      pack: [{ item: "potion-of-blood" }],
    });
  });

  test.each([
    ["rat", 1],
    ["yak", 2],
    ["black-bear", 3],
    ["orc", 1],
    ["troll", 1],
    ["kobold", "cannot-bottle"],
    ["very-ugly-thing", "cannot-bottle"],
    ["necrophage", "cannot-bottle"],
    ["worm", "no-blood"],
  ])("clean corpses fill a potion a portion, and contaminated ones half: %s", (of, result) => {
    const { refusal, pack } = play(over(corpse(of)), "bottle");
    expect(refusal ?? pack[0].count).toBe(result);
  });

  test("a bottled potion starts at 10 times the corpse's age", () => {
    const [{ age }] = play(over(corpse("rat", { age: 100 })), "bottle").pack;
    expectWithin(age, 1000, 1041);
  });
});

describe("potions for a vampire", () => {
  test("blood gives 1000, coagulated blood 800 and any other potion nothing", () => {
    const potions = ["blood", "coagulated-blood", "porridge", "water", "might"].map(
      (name) => `potion-of-${name}`,
    );
    const drinks = potions.map((item) => play({ player: vampire(), pack: [{ item }] }, `quaff ${item}`));
    expect(drinks.map(({ ledger }) => ledger.potion ?? 0)).toEqual([1000, 800, 0, 0, 0]);
    expect(drinks.map(healing)).toEqual([0, 0, 0, 0, 0]);
  });
});

describe("biting", () => {
  /** One blow in each game, at a monster that is awake unless `more` says otherwise. */
  function wounds(count, satiation, monster, { more, player, pack } = {}) {
    const skilled = vampire(satiation, { skills: { fighting: 20 }, strength: 20, ...player });
    const setup = { player: skilled, pack, monsters: [{ monster, at: [1, 0], hp: 999, ...more }] };
    return trials(count, setup, "move e").filter((run) => blowOf(run)?.damage > 0);
  }
  const blowOf = (run) => run.all("struck").find(({ attacker }) => attacker === "player");
  const hasBitten = ({ ledger }) => ledger.blood > 0;
  const gains = (runs) => extent(runs.map(({ ledger }) => ledger.blood));

  test.each([
    ["starving", 1],
    ["nearStarving", 1 / 2],
    ["hungry", 1 / 2],
    ["satiated", 1 / 4],
    ["veryFull", 1 / 4],
    ["engorged", 0],
  ])("a wound draws blood more often in thirst: %s", (state, chance) => {
    expectChance(wounds(250, AT[state], "sheep"), hasBitten, chance);
  });

  test("a bite gives 30 to 89 from a clean monster, 15 to 44 from a tainted one, and half to a bat", () => {
    expect(gains(wounds(500, AT.starving, "sheep"))).toEqual([30, 89]);
    expect(gains(wounds(250, AT.starving, "orc"))).toEqual([15, 44]);
    expect(gains(wounds(250, AT.starving, "kobold"))).toEqual([15, 44]);
    expect(gains(wounds(300, AT.starving, "sheep", { player: { statuses: { "bat-form": 50 } } }))).toEqual([
      15, 44,
    ]);
  });

  test("a bite heals 1d(damage) up to the XL, and 1d(damage) more from a clean monster", () => {
    const player = { level: 2 };
    expect(extent(wounds(100, AT.starving, "orc", { player }).map(healing))).toEqual([1, 2]);
    const clean = wounds(100, AT.starving, "sheep", { player });
    expectChance(clean, (run) => healing(run) >= 2 && healing(run) <= 2 + blowOf(run).damage, 1);
    expect(extent(clean.map(healing))[1]).toBeGreaterThan(4);
  });

  test("no blood comes from the summoned, the bloodless, the unwholesome or by a plain weapon", () => {
    expectChance(wounds(30, AT.starving, "sheep", { more: { summoned: true } }), hasBitten, 0);
    for (const monster of ["worm", "small-zombie", "very-ugly-thing", "necrophage"]) {
      expectChance(wounds(30, AT.starving, monster), hasBitten, 0);
    }
    expectChance(wounds(60, AT.satiated, "kobold"), hasBitten, 0);
    expectChance(wounds(30, AT.starving, "sheep", { pack: [KNIFE] }), hasBitten, 0);
    expectChance(wounds(30, AT.starving, "sheep", { pack: [using("sword-of-vampiricism")] }), hasBitten, 1);
  });

  test("a stab draws blood only at Thirsty or below", () => {
    expectChance(wounds(60, 2700, "sheep", { more: { asleep: true } }), hasBitten, 0);
    const thirsty = wounds(150, 2600, "sheep", { more: { asleep: true } });
    expectChance(thirsty, hasBitten, 1 / 2);
  });
});
