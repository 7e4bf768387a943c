import { describe, expect, test } from "vitest";
import { AT, carryOn, chunk, expectChance, expectCount, play, sum, trials, using } from "../support.js";

describe("species", () => {
  test.each([
    ["human", 6, 6, 6, 10],
    ["halfling", 3, 6, 9, 10],
    ["spriggan", 2, 7, 9, 6],
    ["centaur", 8, 5, 2, 7],
    ["ogre", 10, 5, 3, 10],
    ["troll", 13, 2, 3, 10],
    ["hill-orc", 9, 3, 4, 10],
    ["kobold", 5, 4, 8, 10],
    ["ghoul", 9, 1, 2, 10],
    ["mummy", 7, 3, 3, 10],
    ["vampire", 5, 8, 7, 10],
    ["high-elf", 5, 9, 8, 10],
    ["naga", 8, 6, 4, 14],
    ["kenku", 6, 6, 7, 10],
    ["draconian", 9, 6, 2, 10],
    ["demonspawn", 4, 4, 4, 10],
  ])(
    "each species has its stats and its step: %s",
    (species, strength, intelligence, dexterity, stepTime) => {
      expect(play({ player: { species } })).toMatchObject({
        stats: { strength, intelligence, dexterity },
        stepTime,
      });
    },
  );

  test("the stealth factor is 9 for a troll, 15 for a human and 18 for a naga", () => {
    const stealthOf = (species, stealth) => play({ player: { species, skills: { stealth } } }).stealth;
    expect(
      ["troll", "human", "naga"].map((species) => stealthOf(species, 1) - stealthOf(species, 0)),
    ).toEqual([9, 15, 18]);
  });

  test("abilities come with species, level and mutation", () => {
    const abilitiesOf = (player) =>
      play({ player })
        .view.abilities()
        .map(({ ability }) => ability);
    expect(abilitiesOf({ species: "naga" })).toEqual(["spit-poison"]);
    expect([4, 5].map((level) => abilitiesOf({ species: "kenku", level }))).toEqual([[], ["fly-kenku"]]);
    expect(abilitiesOf({ species: "draconian", level: 12 })).toEqual([
      expect.stringMatching(/^(breathe|spit)-/),
      "fly-draconian",
    ]);
    expect([1, 12].map((level) => abilitiesOf({ species: "demonspawn", level }).length > 0)).toEqual([
      false,
      true,
    ]);
    expect(abilitiesOf({ mutations: { blink: 1 } })).toEqual(["blink"]);
  });
});

describe("healing", () => {
  const healed = (turns, more = {}, pack = []) =>
    play({ player: { maxHp: 150, hp: 1, ...more }, pack }, `wait ${turns}`).hp - 1;

  test("natural healing is maximum HP / 300 a turn, with fractions carried", () => {
    expect([1, 2, 100].map((turns) => healed(turns))).toEqual([0, 1, 50]);
  });

  test("a ring adds 0.4, troll leather 0.3 and the timed effect 1", () => {
    expect(healed(100, {}, [using("ring-of-regeneration")])).toBe(50 + 40);
    expect(healed(100, {}, [using("troll-leather-armour")])).toBe(50 + 30);
    expect(healed(20, { statuses: { regenerating: 20 } })).toBe(10 + 20);
  });

  test("a troll's own regeneration is free", () => {
    const troll = play({ player: { species: "troll", maxHp: 150, hp: 1 } }, "wait 100");
    expect([troll.hp > 51, troll.satiation]).toEqual([true, 6000 - 900]);
  });

  test("sickness stops healing", () => {
    expect([healed(50, { statuses: { sick: 50 } }), healed(60, { statuses: { sick: 50 } })]).toEqual([0, 5]);
  });
});

describe("sickness", () => {
  test("it adds up to at most 210, and falls by 1 a turn", () => {
    const setup = {
      player: { satiation: AT.hungry, statuses: { sick: 200 } },
      pack: [chunk("rat", { age: 200 })],
    };
    expect(play(setup, "eat chunk").statuses.sick).toBe(210 - 2);
  });

  test("it costs a stat point 1 turn in 600", () => {
    const runs = trials(150, { player: { statuses: { sick: 200 } } }, "wait 200");
    expectCount(sum(runs.flatMap(({ drained }) => Object.values(drained))), 150 * 200, 1 / 600);
  });

  test("the undead are immune to it", () => {
    const plague = (species) =>
      play(
        { player: { species }, pack: [{ item: "deck-of-punishment", cards: ["plague"] }] },
        "evoke deck-of-punishment",
      );
    expect(
      ["human", "ghoul", "mummy", "vampire"].map((species) => "sick" in plague(species).statuses),
    ).toEqual([true, false, false, false]);
  });
});

describe("mutations", () => {
  const mutate = (count, player) =>
    trials(
      count,
      { player, pack: [{ item: "deck-of-oddities", cards: ["helix"] }] },
      "evoke deck-of-oddities",
    );
  const levels = ({ view }) => view.sheet().mutations;

  test("opposites cancel a level", () => {
    const results = mutate(200, { mutations: { carnivorous: 2 } }).map(levels);
    expect(new Set(results.map(({ carnivorous }) => carnivorous))).toEqual(new Set([1, 2, 3]));
    expectChance(results, ({ herbivorous }) => herbivorous, 0);
  });

  test("innate levels stay, and something else changes instead", () => {
    const runs = mutate(150, { species: "spriggan" });
    expectChance(runs, (run) => levels(run).herbivorous === 3 && levels(run)["slow-metabolism"] === 3, 1);
    expectChance(runs, (run) => run.all("mutated").length === 1, 1);
    const cured = play(
      { player: { species: "kobold", mutations: { horns: 1 } }, pack: [{ item: "potion-of-cure-mutation" }] },
      "quaff potion-of-cure-mutation",
    );
    expect(levels(cured)).toEqual({ carnivorous: 3 });
  });

  test.each(["mummy", "ghoul"])("the undead lose a stat point or some maximum HP instead: %s", (species) => {
    const runs = mutate(200, { species, intelligence: 5 });
    expectChance(runs, (run) => run.all("mutated").length, 0);
    expectChance(runs, (run) => run.all("stat").length, 1 / 2);
    expectChance(runs, (run) => run.all("stat").length + run.all("rotted").length > 0, 1);
  });

  test.each([
    ["poison-resistance", ({ resistances }) => resistances.poison, 1],
    ["regeneration", ({ healing }) => healing, 1],
    ["slow-healing", ({ healing }) => healing, -1],
    ["claws", ({ damage }) => damage, 1],
    ["fangs", ({ damage }) => damage, 1],
    ["scales", ({ armour }) => armour, 1],
    ["robust", ({ maxHp }) => maxHp, 1],
    ["frail", ({ maxHp }) => maxHp, -1],
    ["strong", ({ stats }) => stats.strength, 1],
    ["weak", ({ stats }) => stats.strength, -1],
    ["clever", ({ stats }) => stats.intelligence, 1],
    ["dopey", ({ stats }) => stats.intelligence, -1],
    ["agile", ({ stats }) => stats.dexterity, 1],
    ["clumsy", ({ stats }) => stats.dexterity, -1],
  ])("each mutation changes what it names: %s", (mutation, figure, direction) => {
    expect(Math.sign(figure(play({ player: { mutations: { [mutation]: 1 } } })) - figure(play({})))).toBe(
      direction,
    );
  });
});

describe("carrying", () => {
  test("capacity is 3500 and 100 for each point of Strength, and nothing is lifted past it", () => {
    const lifted = play({ player: { strength: 5 }, floor: [{ item: "meat-ration", count: 60 }] }, "pickup");
    expect([lifted.capacity, lifted.pack[0].count, lifted.floor[0].count]).toEqual([4000, 50, 10]);
    expect(carryOn(lifted.game, "pickup").refusal).toBe("too-heavy");
  });

  test("other things have their masses", () => {
    const pack = [
      chunk("rat"),
      ...["wand-of-ice", "deck-of-war", "potion-of-water", "ring-of-hunger", "amulet-of-rage"].map(
        (item) => ({ item }),
      ),
    ];
    expect(play({ pack }).pack.map(({ mass }) => mass)).toEqual([100, 100, 50, 40, 10, 10]);
  });

  test("cursed gear stays on until the curse is lifted", () => {
    const { game } = play({
      pack: [using("club", { cursed: true }), { item: "knife" }, { item: "scroll-of-remove-curse" }],
    });
    expect(["remove club", "drop club", "wield knife"].map((command) => game.act(command).reason)).toEqual([
      "cursed",
      "cursed",
      "cursed",
    ]);
    expect(carryOn(game, "read scroll-of-remove-curse", "wield knife").refusal).toBeNull();
  });
});

test("sickness does not stop the regeneration that is being paid for", () => {
  const healed = (statuses) => play({ player: { hp: 1, maxHp: 100, statuses } }, "wait 10").hp - 1;
  expect([healed({ sick: 50 }), healed({ sick: 50, regenerating: 50 })]).toEqual([0, 10]);
});
