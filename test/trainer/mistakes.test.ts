import { describe, expect, test } from "vitest";
import { GROWTH } from "../../src/content/boons.js";
import type { Setup } from "../../src/engine/setup/setup.js";
import { reviewed, reviewedCommands } from "./support.js";

type Start = Omit<Setup, "seed"> & { seed?: string };

const mistakesIn = (start: Start, ...commands: string[]) =>
  reviewedCommands(start, ...commands).review.mistakes;
const kindsIn = (start: Start, ...commands: string[]) =>
  mistakesIn(start, ...commands).map(({ kind }) => kind);

const RATION = { item: "meat-ration" } as const;
const RAT = { item: "chunk", of: "rat" } as const;
const KNIFE = { item: "knife" } as const;

describe("overate", () => {
  test("costs what passed 12000", () => {
    const [mistake] = mistakesIn(
      { player: { satiation: 9030 }, pack: [RATION] },
      "wait 10",
      "eat meat-ration",
    );
    expect(mistake).toMatchObject({ kind: "overate", turn: 10, step: 10, cost: 2000 });
    expect(mistake?.deed).toBe("You ate a meat ration at 9000 satiation.");
    expect(mistake?.advice).toContain("2000 of it would be wasted");
  });

  test("is not a ration that fits", () => {
    expect(kindsIn({ player: { satiation: 7000 }, pack: [RATION] }, "eat meat-ration")).toEqual([]);
  });
});

describe("let-rot", () => {
  const hungry = { player: { satiation: 2500 } };

  test("is a safe chunk carried by someone Hungry until it rots", () => {
    const [mistake, ...rest] = mistakesIn({ ...hungry, pack: [{ ...RAT, age: 150 }] }, "wait 50");
    expect(mistake).toMatchObject({ kind: "let-rot", turn: 0, cost: 994 });
    expect(mistake?.advice).toContain("rots in 50 turns");
    expect(rest).toEqual([]);
  });

  test("dates from the turn on which the chunk could first be eaten", () => {
    const mistakes = mistakesIn({ player: { satiation: 2660 }, pack: [RAT] }, "wait 200");
    expect(mistakes).toMatchObject([{ kind: "let-rot", turn: 20 }]);
  });

  test("is also a corpse that was walked away from", () => {
    const start: Start = { ...hungry, pack: [KNIFE], floor: [{ item: "corpse", of: "rat" }] };
    expect(kindsIn(start, "move n", "wait 200")).toEqual(["let-rot"]);
  });

  test("is also a kill that someone Hungry never stepped onto", () => {
    const start: Start = { ...hungry, pack: [KNIFE], floor: [{ item: "corpse", of: "rat", at: [1, 0] }] };
    const mistakes = mistakesIn(start, "move w", "wait 200");
    expect(mistakes).toMatchObject([{ kind: "let-rot", turn: 0 }]);
    expect(mistakes[0]?.advice).toMatch(/^Step onto the clean rat corpse/);
    expect(kindsIn(start, "move e", "butcher", "eat chunk", "wait 200")).toEqual([]);
    expect(kindsIn({ ...start, pack: [] }, "move w", "wait 200")).toEqual([]);
  });

  test("is not a corpse that an enemy drew the player away from", () => {
    const setup = {
      ...hungry,
      seed: "1",
      map: ["#############", "#@..........#", "#############"],
      pack: [KNIFE],
      floor: [{ item: "corpse", of: "rat", at: [1, 0] }],
      monsters: [{ monster: "small-skeleton", at: [9, 0] }],
    };
    const { engine, review } = reviewed(setup, (engine) => {
      for (const command of ["move e", "move e", "move e"]) engine.act(command);
      while (engine.act("fight").ok);
      engine.act("wait 200");
    });
    expect(engine.view().turn).toBeGreaterThan(200);
    expect(review.mistakes).toEqual([]);
  });

  test("is not charged until the meat has rotted", () => {
    expect(kindsIn({ ...hungry, pack: [{ ...RAT, age: 150 }] }, "wait 49")).toEqual([]);
  });

  test("is not a chunk eaten late, but in time", () => {
    expect(kindsIn({ ...hungry, pack: [RAT] }, "wait 190", "eat chunk", "wait 30")).toEqual([]);
  });

  test("is not a chunk that was picked up onto a stack and then eaten", () => {
    const start = { player: { satiation: 1200 }, pack: [RAT], floor: [RAT] };
    expect(kindsIn(start, "pickup", "eat chunk", "eat chunk", "wait 198")).toEqual([]);
  });

  test("is not meat that rots before its owner is Hungry", () => {
    expect(kindsIn({ player: { satiation: 3300 }, pack: [RAT] }, "wait 300")).toEqual([]);
  });

  test("is not the meat that there was no room for", () => {
    const start: Start = {
      ...hungry,
      pack: [
        { ...RAT, age: 100 },
        { item: "chunk", of: "yak", age: 90 },
      ],
    };
    expect(kindsIn(start, "eat chunk:yak", "wait 150")).toEqual([]);
  });

  test("is not a gamble that was passed up, nor a corpse with no blade to cut it", () => {
    expect(kindsIn({ ...hungry, pack: [{ item: "chunk", of: "orc" }] }, "wait 200")).toEqual([]);
    expect(kindsIn({ ...hungry, floor: [{ item: "corpse", of: "rat" }] }, "wait 200")).toEqual([]);
  });

  test("is not a ghoul's waiting for the rot", () => {
    const start: Start = { player: { species: "ghoul", satiation: 4000 }, pack: [RAT] };
    expect(kindsIn(start, "wait 250", "eat chunk", "wait 200")).toEqual([]);
  });
});

describe("ration-before-chunk", () => {
  test("is charged once, and not again when the chunk rots", () => {
    const mistakes = mistakesIn(
      { player: { satiation: 2000 }, pack: [RATION, RAT] },
      "eat meat-ration",
      "wait 250",
    );
    expect(mistakes).toMatchObject([{ kind: "ration-before-chunk", turn: 0, cost: 994 }]);
    expect(mistakes[0]?.advice).toMatch(/^Eat the clean rat chunk now/);
  });

  test("is not a ration eaten beside poisonous meat", () => {
    const start: Start = { player: { satiation: 900 }, pack: [RATION, { item: "chunk", of: "kobold" }] };
    expect(kindsIn(start, "eat meat-ration")).toEqual([]);
  });
});

describe("starved-with-food", () => {
  test("is starving to death beside a ration, and is charged once", () => {
    const { review } = reviewedCommands({ player: { satiation: 700 }, pack: [RATION] }, "wait 300");
    expect(review.cause).toBe("starvation");
    expect(review.mistakes).toMatchObject([{ kind: "starved-with-food", turn: 34 }]);
    expect(review.mistakes[0]?.advice).toMatch(/^Eat the meat ration now/);
  });

  test("is not a meal put off until just before the first faint", () => {
    expect(kindsIn({ player: { satiation: 700 }, pack: [RATION] }, "wait 66", "eat meat-ration")).toEqual([]);
  });

  test("is not a faint that comes while the food is being picked up", () => {
    const reviews = Array.from({ length: 100 }, (_, seed) => {
      const start = { seed: `${seed}`, player: { satiation: 400 }, floor: [RATION] };
      return reviewedCommands(start, "pickup", "eat meat-ration").review;
    });
    expect(reviews.some(({ milestones }) => milestones[0]?.kind === "faint")).toBe(true);
    expect(reviews.flatMap(({ mistakes }) => mistakes)).toEqual([]);
  });

  test("is not starving with nothing, or with food that cannot be eaten", () => {
    expect(kindsIn({ player: { satiation: 700 } }, "wait 300")).toEqual([]);
    expect(kindsIn({ player: { species: "spriggan", satiation: 300 }, pack: [RATION] }, "wait 300")).toEqual(
      [],
    );
  });
});

describe("needless-gamble", () => {
  const seeds = Array.from({ length: 12 }, (_, seed) => String(seed));
  const ORC = { item: "chunk", of: "orc" } as const;

  test("is poisonous meat", () => {
    const start: Start = { player: { satiation: 2000 }, pack: [{ item: "chunk", of: "kobold" }] };
    expect(kindsIn(start, "eat chunk")).toEqual(["needless-gamble"]);
  });

  test("is a brown chunk in place of a white one, however it turns out", () => {
    const reviews = seeds.map(
      (seed) =>
        reviewedCommands({ seed, player: { satiation: 2500 }, pack: [ORC, RAT] }, "eat chunk:orc").review,
    );
    expect(new Set(reviews.map(({ waste }) => waste.harmful))).toEqual(new Set([0, 1000]));
    for (const review of reviews) {
      expect(review).toMatchObject({ mistakes: [{ kind: "needless-gamble" }], badLuck: [] });
    }
  });

  test("is a ration under an enemy's blows with a snack at hand, but not without one", () => {
    const ambush: Start = { player: { satiation: 520, hp: 40 }, monsters: [{ monster: "orc", at: [1, 0] }] };
    const mistakes = mistakesIn({ ...ambush, pack: [RATION, { item: "cheese" }] }, "eat meat-ration");
    expect(mistakes).toMatchObject([
      { kind: "needless-gamble", advice: expect.stringMatching(/^Eat the cheese/) },
    ]);
    expect(kindsIn({ ...ambush, pack: [RATION] }, "eat meat-ration")).toEqual([]);
  });

  test("is not a sound gamble, which is called bad luck exactly when it goes badly", () => {
    const games = seeds.map((seed) =>
      reviewedCommands({ seed, player: { satiation: 1500 }, pack: [ORC, RATION] }, "eat chunk"),
    );
    for (const { engine, review } of games) {
      expect(review.mistakes).toEqual([]);
      expect(review.badLuck).toHaveLength(engine.view().player.statuses.sick ? 1 : 0);
    }
    expect(games.flatMap(({ review }) => review.badLuck)[0]).toMatchObject({
      cost: 667,
      deed: "You ate a contaminated orc chunk, 67% safe, and it brought sickness.",
    });
  });
});

describe("costly-burden", () => {
  const laden: Start = { pack: [{ item: "plate-armour" }, { item: "chain-mail" }, { item: "great-mace" }] };

  test("costs 2 for every turn spent encumbered", () => {
    const mistakes = mistakesIn(laden, "wait 300", "drop plate-armour", "wait 100");
    expect(mistakes).toMatchObject([{ kind: "costly-burden", turn: 0, cost: 600 }]);
    expect(mistakes[0]?.advice).toContain("plate armour");
  });

  test("is not a load that is soon put down", () => {
    expect(kindsIn(laden, "wait 20", "drop plate-armour", "wait 300")).toEqual([]);
  });

  test("is not a load of food", () => {
    const { engine, review } = reviewedCommands({ pack: [{ ...RATION, count: 44 }] }, "wait 300");
    expect(engine.view().player.burden).toBe("encumbered");
    expect(review.mistakes).toEqual([]);
  });
});

describe("unaffordable-rage", () => {
  const berserker = (satiation: number): Start => ({ player: { god: "trog", piety: 50, satiation } });

  test("is a rage at the foot of Satiated with nothing to eat", () => {
    expect(mistakesIn(berserker(2650), "ability berserk")).toMatchObject([
      { kind: "unaffordable-rage", turn: 0 },
    ]);
  });

  test("is also the spell, and a known potion", () => {
    const caster: Start = { player: { level: 5, spells: ["berserk-rage"], satiation: 1300 }, pack: [RATION] };
    expect(kindsIn(caster, "cast berserk-rage")).toEqual(["unaffordable-rage"]);
    const troll: Start = {
      player: { species: "troll", satiation: 2610 },
      pack: [{ item: "potion-of-berserk-rage" }],
    };
    expect(kindsIn(troll, "quaff potion-of-berserk-rage")).toEqual(["unaffordable-rage"]);
  });

  test("is not a rage on a full stomach, or with a ration to follow", () => {
    expect(kindsIn(berserker(6000), "ability berserk")).toEqual([]);
    expect(kindsIn({ ...berserker(2650), pack: [RATION] }, "ability berserk")).toEqual([]);
  });
});

test("mistakes come worst first", () => {
  const start: Start = { player: { satiation: 2000 }, pack: [{ ...RATION, count: 3 }, RAT] };
  const mistakes = mistakesIn(start, "eat meat-ration", "wait 700", "eat meat-ration", "eat meat-ration");
  expect(mistakes.map(({ kind }) => kind)).toEqual(["overate", "ration-before-chunk"]);
});

test("a mistake's drop is the chance that it lost, so the same food costs more when there is less of it", () => {
  const [poor, rich] = [1, 8].map(
    (count) =>
      mistakesIn({ player: { satiation: 2000 }, pack: [{ ...RATION, count }, RAT] }, "eat meat-ration")[0],
  );
  expect(poor.cost).toBe(rich.cost);
  expect(rich.drop).toBeGreaterThan(0);
  expect(poor.drop).toBeGreaterThan(rich.drop);
});

test("a ghoul's meat that passes the limit is overeating", () => {
  const start = { player: { species: "ghoul", satiation: 6900 }, pack: [{ ...RAT, count: 5 }] };
  expect(kindsIn(start, ...Array(5).fill("eat chunk"))).toEqual(Array(5).fill("overate"));
});

test.each(["human", "spriggan"])("1200 turns of waiting at full health are idling, for a %s", (species) => {
  const start = { player: { species, satiation: 4500 }, pack: [{ item: "bread-ration" }] };
  expect(kindsIn(start, "wait 1200", "eat bread-ration")[0]).toBe("idled");
});

describe("missed-hunt", () => {
  const meadow = (satiation) => ({
    player: { satiation, maxHp: 40, skills: { fighting: 8 } },
    pack: [{ ...KNIFE, equipped: true }],
    monsters: [{ monster: "hare", at: [4, 0], paralysed: true }],
  });

  test("is prey that someone Hungry let go", () => {
    expect(mistakesIn(meadow(1400), "wait 100")).toMatchObject([{ kind: "missed-hunt", turn: 0 }]);
  });

  test("is not prey that there is no room for, nor prey that was hunted", () => {
    expect(kindsIn(meadow(5000), "wait 100")).toEqual([]);
    expect(kindsIn(meadow(1400), "hunt")).toEqual([]);
  });
});

describe("growth", () => {
  const stairs = (satiation, ...pack) => ({
    feature: "stairs-down",
    offers: ["robust"],
    player: { satiation },
    pack,
  });
  const [poor, rich] = [stairs(GROWTH.firstPrice + 400), stairs(6000, { ...RATION, count: 5 })];

  test("is greed when it leaves nothing to live on", () => {
    expect(mistakesIn(poor, "grow robust")).toMatchObject([{ kind: "overgrew", turn: 0 }]);
    expect(kindsIn(poor, "descend")).toEqual([]);
  });

  test("is hoarding when it is left with food to spare", () => {
    expect(mistakesIn(rich, "descend")).toMatchObject([
      { kind: "hoarded", turn: 0, cost: GROWTH.firstPrice },
    ]);
    expect(kindsIn(rich, "grow robust", "descend")).toEqual([]);
  });
});

describe("bad-wager", () => {
  const pantry = (guard, ...prize) => ({
    map: ["###############", "#....#....#...#", "#.@..:....+...#", "#....#....#...#", "###############"],
    setPieces: [{ piece: "guarded-pantry", from: [3, -2], to: [12, 2], mouth: [3, 0] }],
    player: { level: 4, maxHp: 40, skills: { fighting: 8 }, satiation: 3000 },
    pack: [{ item: "short-sword", equipped: true }],
    floor: prize.map((item) => ({ item, at: [10, 1], stashed: true })),
    monsters: [{ monster: guard, at: [7, 0], guard: true }],
  });
  const walk = (steps) => Array(steps).fill("move e");

  test("is going in where the guard would cost far more than the prize, and is dated to the step in", () => {
    const [mistake, ...others] = mistakesIn(pantry("hill-giant", "apple"), ...walk(4));
    expect([mistake, others]).toMatchObject([{ kind: "bad-wager", step: 3 }, []]);
    expect(mistake.cost).toBeGreaterThanOrEqual(1000);
    expect(mistake.advice).toMatch(/^Leave it: .* of your 40 HP/);
  });

  test("is not looking in from outside, nor going in for a prize that repays the fight", () => {
    expect(kindsIn(pantry("hill-giant", "apple"), ...walk(2), "move w")).toEqual([]);
    expect(kindsIn(pantry("goblin", "meat-ration"), ...walk(4))).toEqual([]);
  });
});
