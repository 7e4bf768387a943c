import { describe, expect, test } from "vitest";
import {
  AT,
  carryOn,
  dummy,
  expectChance,
  expectCount,
  extent,
  mean,
  play,
  risksOf,
  sum,
  trials,
  using,
} from "../support.js";

const times = (count, command) => Array(count).fill(command);
const blowsAtPlayer = (run) =>
  run.events.filter(({ defender, damage }) => defender === "player" && damage !== undefined);

describe("melee hunger", () => {
  test("an attack costs 3, whether it hits or not", () => {
    const run = play(
      { player: { maxHp: 500 }, monsters: [{ monster: "giant-newt", at: [1, 0], hp: 999 }] },
      ...times(30, "move e"),
    );
    expect(run.all("missed").some(({ attacker }) => attacker === "player")).toBe(true);
    expect(run.ledger).toEqual({ melee: -90, metabolism: -90 });
  });

  test.each([
    [{ mutations: { horns: 1 } }, 1 / 3],
    [{ species: "centaur" }, 1 / 3],
    [{ species: "kenku" }, 1 / 3],
    [{ species: "draconian" }, 1 / 3],
    [{ species: "troll" }, 0],
    [{ species: "naga" }, 0],
  ])("horns, hooves, a beak, talons or a tail add a blow for 2, one time in three: %j", (player, chance) => {
    const { game } = play({ player, monsters: [dummy("yak", { hp: 99999 })] });
    const costs = times(300, "move e").map((command) => -carryOn(game, command).ledger.melee);
    expectChance(costs, (cost) => cost === 3 + 2, chance);
    expectChance(costs, (cost) => cost === 3, 1 - chance);
  });

  test("the chance to hit that is shown is the one that is rolled", () => {
    const setup = { player: { maxHp: 9999 }, monsters: [{ monster: "orc", at: [1, 0], hp: 9999 }] };
    const run = play(setup, ...times(400, "move e"));
    const odds = run.view.hitOdds("orc");
    for (const [attacker, [hits, outOf]] of [
      ["player", odds.player],
      ["orc", odds.monster],
    ]) {
      const blows = run.events.filter((event) => event.attacker === attacker);
      expectChance(blows, ({ type }) => type === "struck", hits / outOf);
    }
  });

  test("a sleeper is stabbed, and the stealthy wake fewer", () => {
    const stab = play({ monsters: [{ monster: "yak", at: [1, 0], asleep: true }] }, "move e");
    expect(stab.all("struck")[0]).toMatchObject({ attacker: "player", verb: "stab" });
    const woken = (stealth) =>
      trials(
        100,
        { player: { skills: { stealth } }, monsters: [{ monster: "worm", at: [6, 0], asleep: true }] },
        "wait 5",
      ).filter(({ monsters }) => monsters[0].mind !== "asleep").length;
    expect(woken(15)).toBeLessThan(woken(0) / 2);
  });

  test("an action takes half the time when hasted, and twice when slowed", () => {
    const attacksIn20 = (statuses) =>
      play(
        { player: { maxHp: 500, statuses }, monsters: [{ monster: "orc", at: [1, 0] }] },
        "wait 20",
      ).events.filter(({ attacker }) => attacker === "orc").length;
    expect([{ haste: 20 }, {}, { slow: 20 }].map(attacksIn20)).toEqual([10, 20, 40]);
  });

  test("a thrown stone hurts from afar, and costs no more than the turn", () => {
    const run = play(
      { pack: [{ item: "stone", count: 10 }], monsters: [dummy("sheep", { at: [4, 0] })] },
      ...times(10, "throw stone e"),
    );
    expect(run.monsters[0].hp).toBeLessThan(999);
    expect([run.pack, run.ledger]).toEqual([[], { metabolism: -30 }]);
  });

  test("kills bring experience levels, up to XL 12", () => {
    const feeble = (count) =>
      Array.from({ length: count }, (_, index) => dummy("reaper", { at: [index + 1, 0], hp: 1 }));
    const slay = (level) =>
      play(
        { player: { level, maxMp: 20, spells: ["lightning-bolt"] }, monsters: feeble(7) },
        "cast lightning-bolt e",
      );
    expect(slay(1).level).toBeGreaterThan(1);
    expect(slay(12)).toMatchObject({ level: 12, nextLevelAt: null, monsters: [] });
  });
});

describe("berserk", () => {
  const RAGE = { pack: [{ item: "potion-of-berserk-rage" }] };
  const QUAFF = "quaff potion-of-berserk-rage";

  test("a rage lasts 20 to 38 turns", () => {
    expect(extent(trials(200, RAGE, QUAFF).map(({ statuses }) => statuses.berserk + 1))).toEqual([20, 38]);
  });

  test("its end costs 700, and 14 to 36 turns of slowness and exhaustion", () => {
    const ends = trials(200, { player: { statuses: { berserk: 1 } } }, "wait");
    expectChance(
      ends,
      ({ ledger, statuses }) => ledger.berserk === -700 && statuses.slow === statuses.exhausted,
      1,
    );
    expect(extent(ends.map(({ statuses }) => statuses.slow))).toEqual([14, 36]);
  });

  test("the 700 can kill", () => {
    const end = (satiation) => play({ player: { satiation, statuses: { berserk: 1 } } }, "wait").cause;
    expect([end(803), end(802)]).toEqual([null, "starvation"]);
  });

  test("a rage that could end under 500 is flagged as a risk", () => {
    const caster = (satiation) => ({ player: { level: 3, satiation, spells: ["berserk-rage"] } });
    expect(
      [AT.nearStarving, AT.hungry].map((satiation) => risksOf(caster(satiation), "cast berserk-rage")),
    ).toEqual([["rage"], []]);
  });

  test("mummies, ghouls and the exhausted never rage", () => {
    const players = [{ species: "mummy" }, { species: "ghoul" }, { statuses: { exhausted: 5 } }];
    const refusals = players.map(
      (player) => play({ player: { ...player, god: "trog", piety: 50 } }, "ability berserk").refusal,
    );
    expect(refusals).toEqual(["needs-life", "needs-life", "exhausted"]);
    expect(play({ ...RAGE, player: { species: "ghoul" } }, QUAFF).statuses).toEqual({});
  });

  test("the berserk cannot eat, drink or cast", () => {
    const setup = {
      player: { statuses: { berserk: 9 }, spells: ["stoneskin"] },
      pack: [{ item: "apple" }, ...RAGE.pack],
    };
    expect(["eat apple", QUAFF, "cast stoneskin"].map((command) => play(setup, command).refusal)).toEqual(
      times(3, "berserk"),
    );
  });
});

describe("the hungry ghost", () => {
  const haunt = (count, player, pack = []) =>
    trials(
      count,
      { player: { maxHp: 500, ...player }, pack, monsters: [{ monster: "hungry-ghost", at: [1, 0] }] },
      "wait 10",
    );

  test("it takes 400 with half its wounds, and with 1 in 20 of its harmless hits", () => {
    const events = haunt(250, {}, [using("chain-mail")]).flatMap((run) => run.events);
    const hits = events.flatMap((event, index) =>
      event.type === "struck"
        ? [{ wounds: event.damage > 0, drains: events[index + 1]?.type === "starved-by" }]
        : [],
    );
    expectChance(
      hits.filter(({ wounds }) => wounds),
      ({ drains }) => drains,
      1 / 2,
    );
    expectChance(
      hits.filter(({ wounds }) => !wounds),
      ({ drains }) => drains,
      1 / 20,
    );
    expect(new Set(events.filter(({ cause }) => cause === "monster").map(({ amount }) => amount))).toEqual(
      new Set([-400]),
    );
  });

  test("it drains everyone but mummies", () => {
    const drained = (species) => haunt(5, { species }).some(({ ledger }) => ledger.monster < 0);
    expect(["vampire", "ghoul", "mummy"].map(drained)).toEqual([true, true, false]);
  });
});

describe("weapons of vampiricism", () => {
  const gains = (weapon, monster, count) =>
    play({ pack: [using(weapon)], monsters: [{ ...monster, hp: 99999 }] }, ...times(count, "move e"))
      .all("satiation")
      .filter(({ cause }) => cause === "weapon")
      .map(({ amount }) => amount);

  test.each(["sword-of-vampiricism", "vampires-tooth"])(
    "80% of hits on the living feed 1 to 59: %s",
    (weapon) => {
      const fed = gains(weapon, dummy("worm"), 800);
      expectCount(fed.length, 800, 4 / 5);
      expect(extent(fed)).toEqual([1, 59]);
    },
  );

  test("the summoned, the undead and demons give nothing", () => {
    for (const monster of [dummy("yak", { summoned: true }), dummy("wight"), dummy("imp")]) {
      expect(gains("vampires-tooth", monster, 20)).toEqual([]);
    }
  });
});

describe("what thirst protects a vampire from", () => {
  function harm(satiation, monster, element) {
    const player = { species: "vampire", satiation, maxHp: 5000 };
    const runs = trials(25, { player, map: ["@~~~."], monsters: [{ monster, at: [4, 0] }] }, "wait 100");
    return runs
      .flatMap(blowsAtPlayer)
      .filter((blow) => blow.element === element)
      .map(({ damage }) => damage);
  }

  test("cold and draining hurt the thirsty less", () => {
    expect(mean(harm(AT.starving, "ogre-mage", "cold"))).toBeLessThan(
      mean(harm(AT.full, "ogre-mage", "cold")) / 2,
    );
    expect(extent(harm(AT.starving, "orc-priest", "negative"))).toEqual([0, 0]);
    expect(sum(harm(AT.full, "orc-priest", "negative"))).toBeGreaterThan(0);
  });

  test("torment halves the HP of all but the Bloodless", () => {
    expect(extent(harm(AT.starving, "tormentor", "torment"))).toEqual([0, 0]);
    expect(harm(AT.nearStarving, "tormentor", "torment")[0]).toBe(2500);
  });

  test("Dispel Undead does 2/3 to the Full, and half to the Alive", () => {
    const worst = (satiation) => extent(harm(satiation, "wizard", "dispel"))[1];
    const whole = worst(AT.satiated);
    expect([AT.full, AT.veryFull, AT.engorged].map(worst)).toEqual(
      [2 / 3, 2 / 3, 1 / 2].map((share) => Math.floor(whole * share)),
    );
  });
});
