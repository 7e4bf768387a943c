import { describe, expect, test } from "vitest";
import { AT, carryOn, chunk, play } from "../support.js";

/** Name, type, nutrition, per level of carnivorous, per level of herbivorous, mass. */
const FOODS = [
  ["royal-jelly", "U", 5000, 0, 0, 55],
  ["honeycomb", "U", 2000, 0, 0, 40],
  ["slice-of-pizza", "U", 1500, 0, 0, 40],
  ["cheese", "U", 1200, 0, 0, 40],
  ["beef-jerky", "M", 1500, 200, -200, 20],
  ["meat-ration", "M", 5000, 500, -1500, 80],
  ["sausage", "M", 1200, 200, -200, 40],
  ["sultana", "V", 70, -20, 20, 1],
  ["rambutan", "V", 600, -200, 200, 10],
  ["lychee", "V", 600, -200, 200, 10],
  ["bread-ration", "V", 4400, -1000, 500, 80],
  ["orange", "V", 1000, -300, 300, 20],
  ["banana", "V", 1000, -300, 300, 20],
  ["lemon", "V", 1000, -300, 300, 20],
  ["grape", "V", 100, -20, 20, 2],
  ["apricot", "V", 700, -200, 200, 15],
  ["strawberry", "V", 200, -50, 50, 5],
  ["pear", "V", 700, -200, 200, 20],
  ["apple", "V", 700, -200, 200, 20],
  ["snozzcumber", "V", 1500, -200, 200, 50],
  ["choko", "V", 600, -200, 200, 30],
];

const eat = (item, player = {}) => play({ player, pack: [{ item }] }, `eat ${item}`);

describe("regular food", () => {
  test.each(FOODS)(
    "every food feeds every diet as listed: %s",
    (item, type, base, carnivore, herbivore, mass) => {
      const result = (mutations) => {
        const { refusal, ledger } = eat(item, { mutations });
        return refusal ?? ledger.food;
      };
      expect(result({})).toBe(base);
      expect([1, 2, 3].map((carnivorous) => result({ carnivorous }))).toEqual([
        base + carnivore,
        base + 2 * carnivore,
        type === "V" ? "no-plants" : base + 3 * carnivore,
      ]);
      expect([1, 2, 3].map((herbivorous) => result({ herbivorous }))).toEqual([
        base + herbivore,
        base + 2 * herbivore,
        type === "M" ? "no-meat" : base + 3 * herbivore,
      ]);
      expect(play({ pack: [{ item }] }).mass).toBe(mass);
    },
  );

  test("a ration takes 3 turns, a chunk 2 and anything else 1", () => {
    for (const [item] of FOODS) expect(eat(item).turn, item).toBe(item.endsWith("ration") ? 3 : 1);
    expect(play({ player: { satiation: AT.hungry }, pack: [chunk("rat")] }, "eat chunk").turn).toBe(2);
  });

  test("ghouls and kobolds are full carnivores, and spriggans full herbivores", () => {
    for (const species of ["ghoul", "kobold"]) {
      expect(eat("apple", { species }).refusal).toBe("no-plants");
      expect(eat("sausage", { species }).ledger.food).toBe(1800);
    }
    expect(eat("sausage", { species: "spriggan" }).refusal).toBe("no-meat");
    expect(eat("apple", { species: "spriggan" }).ledger.food).toBe(1300);
  });

  test("nothing can be eaten when Engorged", () => {
    expect(eat("grape", { satiation: 11000 }).refusal).toBeNull();
    expect(eat("grape", { satiation: 11001 }).refusal).toBe("engorged");
    const troll = { player: { species: "troll", satiation: 11001 }, pack: [chunk("rat")] };
    expect(play(troll, "eat chunk").refusal).toBe("engorged");
  });

  test("a vampire cannot eat", () => {
    const vampire = {
      player: { species: "vampire", satiation: AT.hungry },
      pack: [{ item: "cheese" }, chunk("rat")],
    };
    expect(["eat cheese", "eat chunk"].map((command) => play(vampire, command).refusal)).toEqual([
      "blood-only",
      "blood-only",
    ]);
  });

  test("a royal jelly restores lost stats, and other food does not", () => {
    const pack = [{ item: "potion-of-degeneration" }, { item: "honeycomb" }, { item: "royal-jelly" }];
    const weak = play(
      { player: { satiation: AT.hungry }, pack },
      "quaff potion-of-degeneration",
      "eat honeycomb",
    );
    const whole = { strength: 6, intelligence: 6, dexterity: 6 };
    expect(weak.stats).not.toEqual(whole);
    expect(carryOn(weak.game, "eat royal-jelly").stats).toEqual(whole);
  });

  test("a meal is credited on its first turn, so a ration at 103 saves you", () => {
    expect(eat("bread-ration", { satiation: 103 })).toMatchObject({
      outcome: "playing",
      satiation: 103 + 4400 - 9,
    });
  });

  test("a meal is never interrupted", () => {
    const setup = {
      player: { maxHp: 500 },
      pack: [{ item: "meat-ration" }],
      monsters: [{ monster: "wolf", at: [1, 0] }],
    };
    const meal = play(setup, "eat meat-ration");
    expect(meal.events.some(({ attacker }) => attacker === "wolf")).toBe(true);
    expect([meal.turn, meal.ledger.food]).toEqual([3, 5000]);
  });

  test("food is eaten one at a time, from the pack or the floor, and keeps", () => {
    const picnic = play(
      { player: { species: "spriggan" }, floor: [{ item: "pear", count: 2 }] },
      "wait 3000",
      "eat pear",
    );
    expect([picnic.ledger.food, picnic.floor[0].count]).toEqual([1300, 1]);
  });
});
