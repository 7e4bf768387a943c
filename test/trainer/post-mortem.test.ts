import { describe, expect, test } from "vitest";
import { reportLines, reportObject } from "../../src/trainer/review/text-report.js";
import { reviewed, reviewedCommands } from "./support.js";

const KNIFE = { item: "knife" };
const RATION = { item: "meat-ration" };
const reviewOf = (start, ...commands) => reviewedCommands(start, ...commands).review;
const kindsOf = ({ mistakes }) => mistakes.map(({ kind }) => kind);

/** Gives each command for as long as it is accepted, and then the next. */
const repeating = (start, ...commands) =>
  reviewed({ seed: "1", ...start }, (engine) =>
    commands.forEach((command) => {
      for (let times = 0; times < 3000 && engine.act(command).ok; times++);
    }),
  ).review;

test("the scraps that are told add up to all that was eaten", () => {
  const start = { player: { satiation: 300 }, pack: [{ item: "apple" }, { item: "grape" }] };
  const { postMortem } = reviewOf(start, "eat apple", "eat grape", "wait 1000");
  expect(postMortem.summary).toContain("You ate only 2 small meals, worth 800.");
});

describe("a death by starvation names its mistake", () => {
  test("walking off a fresh corpse", () => {
    const start = { player: { satiation: 900 }, pack: [KNIFE], floor: [{ item: "corpse", of: "ogre" }] };
    const review = reviewOf(start, "move e", "move e", "move e", "wait 400");
    expect(review.mistakes).toMatchObject([{ kind: "passed-food", turn: 0 }]);
    expect(review.postMortem.causes[0]).toMatchObject({ kind: "passed-food", turn: 0 });
  });

  test("never going to a ration in plain sight", () => {
    const review = reviewOf({ player: { satiation: 130 }, floor: [{ ...RATION, at: [2, 0] }] }, "wait 20");
    expect(review.mistakes).toMatchObject([
      { kind: "passed-food", deed: expect.stringContaining("2 steps away") },
    ]);
  });

  test("a ring of hunger, at 4 a turn, unless it was cursed", () => {
    const ring = { item: "ring-of-hunger", equipped: true };
    const review = reviewOf({ pack: [ring] }, "wait 1000");
    expect(review.mistakes[0]).toMatchObject({ kind: "costly-gear", turn: 0, cost: 4 * review.turn });
    expect(review.postMortem.causes[0]).toMatchObject({ kind: "gear", cost: 4 * review.turn });
    expect(kindsOf(reviewOf({ pack: [{ ...ring, cursed: true }] }, "wait 1000"))).toEqual(["idled"]);
  });

  test("waiting, which takes a human 1967 turns", () => {
    const review = reviewOf({}, "wait 3000");
    expect(review.mistakes).toMatchObject([{ kind: "idled", turn: 0, cost: 3 * 1967 }]);
    expect(review.postMortem).toMatchObject({
      summary: expect.stringMatching(/^You starved to death on turn 1967\. You never ate\./),
      causes: [{ kind: "resting", turn: 0, cost: 3 * 1967 }],
    });
  });

  test("pacing to and fro", () => {
    const { review } = reviewed({ seed: "1", player: { satiation: 2000 } }, (engine) => {
      while (engine.act("move e").ok && engine.act("move w").ok);
    });
    expect(kindsOf(review)).toEqual(["idled"]);
  });

  test("Fire Storm at zombies", () => {
    const monsters = [
      [5, 0],
      [-5, 0],
      [0, 5],
    ].map((at) => ({ monster: "small-zombie", at, hp: 5 }));
    const player = { level: 9, maxHp: 90, maxMp: 90, satiation: 3400, spells: ["magic-dart", "fire-storm"] };
    const review = repeating({ player, monsters }, "cast fire-storm", "fight", "wait 50");
    expect(review.cause).toBe("starvation");
    expect(review.mistakes[0]).toMatchObject({ kind: "costly-spell" });
    expect(review.postMortem.causes[0].kind).toBe("magic");
  });

  test("a ration eaten early, which left no room for a kill", () => {
    const start = {
      player: { satiation: 3000 },
      pack: [KNIFE, { item: "honeycomb" }],
      floor: [{ item: "corpse", of: "yak", at: [4, 0] }],
    };
    expect(kindsOf(reviewOf(start, "eat honeycomb", "move e", "move e", "wait 2000"))).toContain("ate-early");
    expect(kindsOf(reviewOf(start, "eat honeycomb", "move e", "move e", "wait 300"))).toEqual([]);
  });

  test("good chunks left to rot, however doubtful", () => {
    const start = { player: { satiation: 900 }, pack: [{ item: "chunk", of: "orc", count: 2 }] };
    expect(kindsOf(reviewOf(start, "wait 400"))).toContain("starved-with-food");
    expect(kindsOf(reviewOf({ ...start, player: { satiation: 1300 } }, "wait 500"))).toContain("passed-food");
  });
});

test("with nothing to eat, the heading says that the food was not there", () => {
  const review = reviewOf({ player: { satiation: 700 } }, "wait 300");
  expect(review.verdict).toBe("The food was not there: 201 turns without a meal.");
  expect(reportLines(review)[1]).toBe(review.verdict);
});

test("dying too hungry to rage, with a ration in the pack, is a mistake", () => {
  const start = {
    player: { god: "trog", piety: 50, satiation: 1400 },
    pack: [RATION],
    monsters: [{ monster: "ogre", at: [6, 0] }],
  };
  const review = repeating(start, "wait");
  expect(review).toMatchObject({ cause: "ogre", mistakes: [{ kind: "fought-hungry" }] });
  expect(review.postMortem.causes[0].text).toMatch(/^The last fight began on turn 0.*too hungry to rage/);
});

test("a well-fed death has a post-mortem too, which clears hunger", () => {
  const review = repeating(
    { pack: [{ item: "apple" }], monsters: [{ monster: "ogre", at: [6, 0] }] },
    "eat apple",
    "wait",
  );
  expect(reportObject(review).postMortem).toMatchObject({
    summary: expect.stringMatching(/^You were killed by an ogre.*Hunger had no part/),
    causes: [{ kind: "fight" }],
  });
  expect(reportObject(reviewOf({}, "wait")).postMortem).toBeNull();
});

test("buying what cannot be eaten is a mistake", () => {
  const start = { player: { species: "spriggan", gold: 60 }, floor: [{ ...RATION, price: 50 }] };
  expect(reviewOf(start, "buy meat-ration").mistakes).toMatchObject([
    { kind: "bad-buy", deed: "You bought a meat ration for 50 gold." },
  ]);
});

test("every turn of a burden is counted, though a meal was waiting too", () => {
  const pack = [
    { item: "plate-armour" },
    { item: "chain-mail" },
    { item: "great-mace", count: 2 },
    { item: "chunk", of: "yak" },
  ];
  const { review, engine } = reviewedCommands({ player: { satiation: 3500 }, pack }, "wait 248");
  expect(engine.view().player.burden).toBe("overloaded");
  expect(review.mistakes.find(({ kind }) => kind === "costly-burden")).toMatchObject({
    cost: 5 * 248,
    deed: "You carried dead weight for 248 turns.",
  });
});

test("a vampire's thirst has a part in its death only if its wounds had not healed", () => {
  const summaryAt = (hp) =>
    repeating(
      {
        player: { species: "vampire", satiation: 800, hp, maxHp: 20 },
        monsters: [{ monster: "ogre", at: [6, 0] }],
      },
      "wait",
    ).postMortem.summary;
  expect(summaryAt(20)).toMatch(/killed by an ogre on turn \d+, Bloodless at \d+\. Hunger had no part/);
  expect(summaryAt(5)).toMatch(/Bloodless at \d+\. You never ate/);
});

test("being Near Starving weakens nobody, so food is not blamed for that fight", () => {
  const start = { player: { satiation: 1400 }, pack: [RATION], monsters: [{ monster: "ogre", at: [6, 0] }] };
  const { postMortem, mistakes } = repeating(start, "wait");
  expect(postMortem).toMatchObject({
    summary: expect.stringContaining("no part"),
    causes: [{ kind: "fight" }],
  });
  expect(mistakes).toEqual([]);
});

test("starving beside prey is put down to hunting, but not for someone who leaves meat lying too", () => {
  const start = {
    player: { satiation: 1400, maxHp: 40, skills: { fighting: 8 } },
    pack: [{ ...KNIFE, equipped: true }],
    monsters: [{ monster: "hare", at: [4, 0], paralysed: true }],
  };
  const causesOf = (setup) => reviewOf(setup, "wait 500").postMortem.causes.map(({ kind }) => kind);
  expect(causesOf(start)).toContain("missed-hunt");
  const picky = causesOf({ ...start, floor: [{ item: "corpse", of: "rat", age: 150 }] });
  expect(picky).toContain("passed-food");
  expect(picky).not.toContain("missed-hunt");
});
