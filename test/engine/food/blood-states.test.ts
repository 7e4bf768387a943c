import { describe, expect, test } from "vitest";
import { AT, KNIFE, carryOn, corpse, dummy, expectChance, play, trials, using } from "../support.js";

const vampire = (satiation, more = {}) => ({ species: "vampire", level: 8, satiation, ...more });

/** The limits of each state, then its hunger rate, HP healed in 300 turns from a maximum of 60, stealth factor and to-hit. */
const BODY = [
  ["Bloodless", 701, 1000, 1, 0, 21, 3],
  ["Near Bloodless", 1001, 1533, 1, 30, 20, 2],
  ["Very Thirsty", 1534, 2066, 1, 30, 19, 2],
  ["Thirsty", 2067, 2600, 2, 30, 19, 2],
  ["Satiated", 2601, 7000, 3, 60, 18, 1],
  ["Full", 7001, 9000, 4, 60 + 30, 18, 1],
  ["Very Full", 9001, 11000, 5, 60 + 30, 18, 1],
  ["Alive", 11001, 12000, 6, 60 + 60, 18, 1],
];

describe("the vampire's table", () => {
  test.each(BODY)(
    "hunger, healing, stealth and to-hit follow the blood: %s",
    (_, low, high, rate, healed, factor, toHit) => {
      for (const satiation of [low, high]) {
        const skilled = (stealth) => play({ player: vampire(satiation, { maxHp: 60, skills: { stealth } }) });
        expect(skilled(0).hungerRate).toBe(rate);
        expect(skilled(0).healing * 300).toBeCloseTo(healed);
        expect(skilled(10).stealth - skilled(0).stealth).toBe(10 * factor);

        const unarmed = (species) =>
          play({ player: { species, satiation, strength: 6, dexterity: 6 } }).accuracy;
        expect(unarmed("vampire") - unarmed("human")).toBe(toHit);
      }
    },
  );

  test("the Bloodless do not heal, and the Alive heal fast", () => {
    const hpAfter = (satiation) => play({ player: vampire(satiation, { maxHp: 60, hp: 1 }) }, "wait 100").hp;
    expect([AT.starving, AT.hungry, AT.satiated, AT.full, AT.engorged].map(hpAfter)).toEqual([
      1, 11, 21, 31, 41,
    ]);
  });

  test.each([
    ["starving", 1, 2, 3, 1],
    ["nearStarving", 1, 2, 3, 0],
    ["veryHungry", 1, 1, 2, 0],
    ["hungry", 1, 1, 2, 0],
    ["satiated", 0, 0, 1, 0],
    ["full", 0, 0, 0, 0],
    ["veryFull", 0, 0, 0, 0],
    ["engorged", 0, 0, 0, 0],
  ])("thirst brings resistances: %s", (state, poison, cold, negative, torment) => {
    expect(play({ player: vampire(AT[state]) }).resistances).toEqual({
      poison,
      fire: 0,
      cold,
      negative,
      torment,
    });
  });

  test("the Thirsty cannot rot", () => {
    const rotAt = (satiation) =>
      play(
        { player: vampire(satiation), pack: [{ item: "potion-of-decay" }] },
        "quaff potion-of-decay",
        "wait 30",
      ).rot;
    expect(rotAt(2600)).toBe(0);
    expect(rotAt(AT.satiated)).toBeGreaterThan(0);
  });

  test("lost stats come back at half the pace in thirst, and never when Bloodless", () => {
    const lossAfter = (satiation, turns) =>
      play({ player: vampire(satiation), room: "library" }, "move e", `wait ${turns}`).drained.strength;
    expect([lossAfter(AT.satiated, 190), lossAfter(AT.satiated, 210)]).toEqual([1, 0]);
    expect([lossAfter(AT.hungry, 390), lossAfter(AT.hungry, 410)]).toEqual([1, 0]);
    expect(lossAfter(AT.starving, 1000)).toBe(1);
  });

  test.each([
    [2601, 550, 200],
    [2600, 275, 100],
    [1534, 275, 100],
    [1533, 0, 0],
    [701, 0, 0],
  ])("thirst halves costs, and then ends them: at %i", (satiation, spellCost, mostForAbility) => {
    const { game, view } = play({
      player: vampire(satiation, { spells: ["haste"], abilities: ["levitate"] }),
    });
    expect(view.abilities().find(({ ability }) => ability === "levitate").food[1]).toBe(mostForAbility);
    const cast = carryOn(game, "cast haste");
    expect([cast.refusal, Math.abs(cast.ledger.spell ?? 0)]).toEqual([null, spellCost]);
  });

  test.each([
    "stoneskin",
    "alter-self",
    "berserk-rage",
    "blade-hands",
    "cure-poison",
    "dragon-form",
    "ice-form",
    "resist-poison",
    "spider-form",
    "statue-form",
    "tame-beasts",
    "sublimation-of-blood",
  ])("twelve spells are closed at Satiated or below: %s", (spell) => {
    const cast = (satiation) =>
      play({ player: vampire(satiation, { spells: [spell] }), monsters: [dummy("yak")] }, `cast ${spell}`);
    expect([cast(7000).refusal, cast(7001).refusal]).toEqual(["needs-life", null]);
  });

  test("bottled blood can be sublimated in any state", () => {
    const player = vampire(AT.hungry, { spells: ["sublimation-of-blood"], mp: 2 });
    const cast = play({ player, pack: [{ item: "potion-of-blood" }] }, "cast sublimation-of-blood");
    expect([cast.refusal, cast.pack]).toEqual([null, []]);
  });

  test("a potion of rage at Satiated or below only costs 100", () => {
    const quaff = (satiation) =>
      play(
        { player: vampire(satiation), pack: [{ item: "potion-of-berserk-rage" }] },
        "quaff potion-of-berserk-rage",
      );
    expect([quaff(7000).statuses, quaff(7000).satiation]).toEqual([{}, 7000 - 100 - 3]);
    expect([Object.keys(quaff(7001).statuses), quaff(7001).satiation]).toEqual([["berserk"], 7001 - 4]);
  });

  test.each([
    ["hungry", 0],
    ["satiated", 1],
    ["full", 2],
    ["veryFull", 2],
    ["engorged", 3],
  ])("blood caps the mutations of the living body alone: %s", (state, cap) => {
    const mutations = { robust: 3, strong: 3, scales: 3, horns: 3 };
    const { activeMutations } = play({ player: vampire(AT[state], { mutations }) }).view.sheet();
    expect({ robust: 0, ...activeMutations }).toEqual({ ...mutations, fangs: 3, robust: cap });
  });

  describe("mutating", () => {
    const STATS = ["strong", "weak", "clever", "dopey", "agile", "clumsy"];
    const mutate = (count, satiation) =>
      trials(
        count,
        { player: vampire(satiation), pack: [{ item: "deck-of-oddities", cards: ["helix"] }] },
        "evoke deck-of-oddities",
      );
    const hasFailed = ({ notices }) => notices.includes("mutation-failed");

    test.each([
      ["satiated", 1],
      ["full", 2 / 3],
      ["veryFull", 1 / 3],
      ["engorged", 0],
    ])("a mutation that is not of a stat may fail: %s", (state, chance) => {
      const others = mutate(400, AT[state]).filter((run) => !STATS.includes(run.all("mutated")[0]?.mutation));
      expect(others.length).toBeLessThan(350);
      expectChance(others, hasFailed, chance);
    });

    test("in thirst every mutation fails, and costs a stat point or 1d3 maximum HP", () => {
      const runs = mutate(300, AT.hungry);
      expectChance(runs, hasFailed, 1);
      expectChance(runs, (run) => run.all("stat").length === 1, 1 / 2);
      expect(new Set(runs.map(({ rot }) => rot))).toEqual(new Set([0, 1, 2, 3]));
    });
  });
});

describe("bat form", () => {
  const BAT = "ability bat-transformation";

  test("it comes at XL 3, at Thirsty or below", () => {
    const refusal = (level, satiation) => play({ player: vampire(satiation, { level }) }, BAT).refusal;
    expect([refusal(2, 2600), refusal(3, 2601), refusal(3, 2600), refusal(3, 701)]).toEqual([
      "unknown-ability",
      "not-thirsty",
      null,
      null,
    ]);
  });

  test("a bat flies, is quick and hard to hit, hits weakly, and cannot quaff or cast", () => {
    const setup = {
      player: vampire(AT.hungry, { spells: ["haste"] }),
      pack: [{ item: "potion-of-blood" }, KNIFE],
      map: ["@~^."],
    };
    const [before, bat] = [play(setup), play(setup, BAT)];
    expect([bat.stepTime, bat.evasion > before.evasion, bat.damage < before.damage]).toEqual([6, true, true]);
    expect(["quaff potion-of-blood", "cast haste"].map((command) => bat.game.act(command).reason)).toEqual([
      "bat-form",
      "bat-form",
    ]);
    expect(carryOn(bat.game, "move e", "move e", "move e")).toMatchObject({ x: before.x + 3, hp: before.hp });
  });

  test("it ends 5 turns after Satiated is reached, with a warning", () => {
    const fed = play({ player: vampire(2700, { statuses: { "bat-form": 200 } }) }, "wait");
    expect(fed.all("status")).toEqual([{ type: "status", status: "bat-form", change: "fading" }]);
    expect(carryOn(fed.game, "wait 4").statuses).toEqual({ "bat-form": 1 });
    expect(carryOn(fed.game, "wait").statuses).toEqual({});
  });

  test("a bat that feeds can fall into lava", () => {
    const setup = {
      player: vampire(AT.hungry),
      map: ["@^^"],
      floor: [corpse("rat")],
      pack: [using("cloak")],
    };
    expect(play(setup, BAT, "drain", "move e", "wait 20")).toMatchObject({ outcome: "dead", cause: "lava" });
  });
});
