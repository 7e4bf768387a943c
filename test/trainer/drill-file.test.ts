import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { documentOf, parseDocument } from "../../src/base/document.js";
import { Dice } from "../../src/engine/dice.js";
import { startGame } from "../../src/engine/engine.js";
import { Attempt } from "../../src/trainer/drills/attempt.js";
import { shippedDrills } from "../../src/trainer/drills/catalogue.js";
import { dealDrill } from "../../src/trainer/drills/drill.js";
import { checkKeyNames } from "../../src/trainer/drills/key-names.js";
import { MEASURE_IDS } from "../../src/trainer/drills/measures.js";
import { nextDrill, withAttempt } from "../../src/trainer/drills/stars.js";
import { LONGEST_TRAIL, layTrail } from "../../src/trainer/drills/trail.js";
import { mutantsOf, unlessRefused } from "../support/fuzz.js";
import { examples, readPage } from "../support/manual.js";
import { solve } from "../../src/trainer/drills/solution.js";

const MANUAL = readPage("docs/training.md");
const EXAMPLE = parseDocument(examples("docs/training.md", "jsonc")[0], "example.json");

const LEAST = {
  version: 1,
  title: "Least",
  briefing: "Eat.",
  goal: { text: "Eat.", needs: { satiation: { min: 3000 } }, turns: 10 },
  par: { text: "At once.", needs: { turn: { max: 1 } } },
  lesson: "Eat.",
  scenario: { player: { satiation: 2500 }, pack: [{ item: "cheese" }], feature: "stairs-down" },
};

const deal = (changes: object, seed = "1") =>
  dealDrill(documentOf({ ...LEAST, ...changes }, "my.json"), seed);

function attemptAt(changes: object, ...commands: string[]) {
  const drill = deal(changes);
  const engine = startGame(drill.setup);
  commands.forEach((command) => engine.act(command));
  return { attempt: new Attempt(drill, engine), engine };
}

describe("the manual", () => {
  test("its example can be played to three stars", () => {
    expect(solve(dealDrill(EXAMPLE, "1")).grade.stars).toEqual({ goal: true, clean: true, par: true });
  });

  test("it lists every drill and every measure", () => {
    const measures = MEASURE_IDS.filter((id) => !id.startsWith("ledger."));
    for (const id of [...shippedDrills().map(({ id }) => id), ...measures])
      expect(MANUAL).toContain(`\`${id}\``);
  });
});

describe("variation", () => {
  test("between takes in both ends, and choices nest", () => {
    const scenario = { player: { satiation: { oneOf: [500, { between: [7, "9"] }] } } };
    const seen = Array.from(
      { length: 60 },
      (_, seed) => deal({ scenario }, `${seed}`).setup.player?.satiation,
    );
    expect(new Set(seen)).toEqual(new Set([7, 8, 9, 500]));
  });

  test("an error points into the choice that holds it", () => {
    const text = JSON.stringify({ ...LEAST, scenario: { pack: [{ oneOf: [{ item: "aple" }] }] } }, null, 1);
    const line = text.split("\n").findIndex((each) => each.includes("aple")) + 1;
    expect(() => dealDrill(parseDocument(text, "my.json"), "1")).toThrow(
      new RegExp(`^my.json:${line}:\\d+: scenario.pack.0.oneOf.0.item: .*Did you mean "apple"`),
    );
  });
});

describe("a trail", () => {
  /** Breadth first, and so independent of the search that laid it. */
  function stepsToStairs(rows: string[]) {
    const cells = [...rows.join("")];
    const width = rows[0].length;
    const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
    const steps = new Map([[cells.indexOf("@"), 0]]);
    for (const [cell, far] of steps) {
      for (const next of around.map((shift) => cell + shift)) {
        if (cells[next] !== "#" && !steps.has(next)) steps.set(next, far + 1);
      }
    }
    return steps.get(cells.indexOf(">"));
  }

  test("has its stairs exactly as far off as it was asked", () => {
    const lengths = fc.oneof(fc.constantFrom(1, LONGEST_TRAIL), fc.integer({ min: 1, max: LONGEST_TRAIL }));
    const holds = (steps: number, seed: number) => {
      expect(stepsToStairs(layTrail(steps, [], new Dice(`${seed}`)).rows)).toBe(steps);
    };
    fc.assert(fc.property(lengths, fc.nat(), holds), { seed: 1, numRuns: 60 });
  });

  test("puts things a number of steps along it", () => {
    const trail = { steps: 30, features: [{ feature: "herb-bush", at: 3 }] };
    const view = startGame(deal({ trail, scenario: { floor: [{ item: "apple", at: 2 }] } }).setup).view();
    expect(view.stepsTo(view.knownItems()[0].at)).toBe(2);
    expect(view.landmarks().map(({ feature, at }) => [feature, view.stepsTo(at)])).toEqual([
      ["herb-bush", 3],
    ]);
  });
});

describe("a bad file", () => {
  const goal = (changes: object) => ({ goal: { ...LEAST.goal, ...changes } });

  test.each([
    [{ version: 2, surprise: true }, /version: this drill is for a later release/],
    [{ brefing: "" }, /Did you mean "briefing"/],
    [{ lesson: undefined }, /lesson: /],
    [goal({ needs: { satiaton: 1 } }), /goal.needs.satiaton: .*Did you mean "satiation"/],
    [goal({ needs: { hp: { min: 2, max: 1 } } }), /nothing could pass/],
    [goal({ needs: {} }), /goal: it must have "needs"/],
    [{ ...goal({ stairs: true }), scenario: {} }, /goal.stairs: there are no stairs/],
    [
      { scenario: { player: { hp: { between: [5, 1] } } } },
      /scenario.player.hp.between: it must be \[least, most\]/,
    ],
    [{ scenario: { pack: { oneOf: [] } } }, /something to choose from/],
    [{ scenario: { pack: [{ item: "chunk" }] } }, /scenario.pack.0: /],
    [{ trail: { steps: 501 } }, /trail.steps: .*1 to 500/],
    [{ trail: { steps: 9 }, scenario: { map: ["@"] } }, /a trail is the map/],
    [{ trail: { steps: 9 }, scenario: { floor: [{ item: "apple", at: 10 }] } }, /floor.0.at: .*0 to 9/],
  ])("%j names the place and the cause", (changes, message) => {
    expect(() => deal(changes)).toThrow(message);
  });

  test("a plain scenario is told that it is not a drill", () => {
    expect(() => dealDrill(documentOf(LEAST.scenario, "my.json"), "1")).toThrow(/this is not a drill/);
  });

  test("never gives anything but a sentence", () => {
    const read = (value: unknown) => void unlessRefused(() => dealDrill(documentOf(value, "my.json"), "1"));
    fc.assert(fc.property(mutantsOf(EXAMPLE.value), read), { seed: 1, numRuns: 300 });
  });

  test("loses any escapes in its text", () => {
    expect(deal({ title: "a\x1b[2Jb", lesson: "c\x07d" })).toMatchObject({ title: "a[2Jb", lesson: ["cd"] });
  });
});

describe("an attempt", () => {
  const byStairs = { goal: { ...LEAST.goal, stairs: true } };

  test.each([
    [{}, ["wait 9"], null],
    [{}, ["wait 9", "eat cheese"], "reached"],
    [{}, ["wait 10"], "out-of-time"],
    [{}, ["quit"], "gave-up"],
    [{ scenario: { player: { satiation: 101 } } }, ["wait"], "dead"],
    [byStairs, ["eat cheese"], null],
    [byStairs, ["eat cheese", "descend"], "reached"],
    [byStairs, ["descend"], "left"],
  ])("%j after %j is %s", (changes, commands, ending) => {
    expect(attemptAt(changes, ...commands).attempt.ending()).toBe(ending);
  });

  test("earns each star apart, but none without the goal", () => {
    const starsOf = (mistakes: number, ...commands: string[]) =>
      attemptAt({}, ...commands).attempt.score(mistakes).stars;
    expect(starsOf(0, "eat cheese")).toEqual({ goal: true, clean: true, par: true });
    expect(starsOf(1, "eat cheese")).toEqual({ goal: true, clean: false, par: true });
    expect(starsOf(0, "wait", "eat cheese")).toEqual({ goal: true, clean: true, par: false });
    expect(starsOf(0)).toEqual({ goal: false, clean: false, par: false });
  });

  test("gives each figure with its unit, in the singular after a 1", () => {
    const { attempt } = attemptAt({}, "wait");
    const texts = attempt.readings({ turn: {}, kills: {}, "ledger.spell": {} }).map(({ text }) => text);
    expect(texts).toEqual(["1 turn", "0 kills", "0 from spells"]);
  });

  test("its coach skips what has been overtaken, and never goes back", () => {
    const coach = [
      { say: "fight", until: { kills: 1 } },
      { say: "eat", until: { satiation: { min: 3690 } } },
      { say: "go" },
    ];
    const { attempt, engine } = attemptAt({ coach });
    const said = ["wait", "eat cheese", "wait 5"].map((command) => engine.act(command) && attempt.coaching());
    expect(said).toEqual(["fight", "go", "go"]);
  });
});

describe("progress", () => {
  const course = [{ id: "a" }, { id: "b" }, { id: "c" }];
  const suggestion = (progress, after?) => nextDrill(progress, course, after).id;
  const standing = (stars: number, attempts = 1) => ({ stars, attempts });

  test("keeps the best of all attempts", () => {
    expect(withAttempt(withAttempt({}, "a", 3), "a", 1)).toEqual({ a: standing(3, 2) });
  });

  test("suggests the first not passed, then the weakest, then the least practised", () => {
    expect(suggestion({})).toBe("a");
    expect(suggestion({ a: standing(1) })).toBe("b");
    expect(suggestion({ a: standing(2), b: standing(3), c: standing(1) })).toBe("c");
    expect(suggestion({ a: standing(3, 5), b: standing(3, 2), c: standing(3, 4) })).toBe("b");
  });

  test("goes onwards from the drill just played, and never suggests that one", () => {
    expect(suggestion({}, "b")).toBe("c");
    expect(suggestion({ a: standing(3), c: standing(2) }, "b")).toBe("c");
  });
});

test("a name in braces must be an action's, and a trail must fit in the turns", () => {
  const misspelt = documentOf({ ...LEAST, lesson: ["Eat.", "Press {remvoe}."] }, "my.json");
  expect(() => checkKeyNames(misspelt, ["eat", "remove"])).toThrow(/lesson.*"remvoe".*"remove"/);
  const walking = (steps) =>
    deal({ goal: { text: "Go.", stairs: true, turns: 50 }, trail: { steps }, scenario: {} });
  expect(() => walking(50)).toThrow(/steps.*50 steps away.*50 turns/);
  expect(walking(49).goal.turns).toBe(50);
});

describe("cases", () => {
  test("the seed lays one over the rest", () => {
    const cases = [{}, { par: { needs: { hp: 1 } }, scenario: { player: { species: "troll" } } }];
    const deals = Array.from({ length: 12 }, (_, seed) => deal({ cases }, `${seed}`));
    const [plain, troll] = [undefined, "troll"].map((species) =>
      deals.find(({ setup }) => setup.player.species === species),
    );
    expect(plain.setup.player).toEqual({ satiation: 2500 });
    expect(troll.setup.player).toEqual({ satiation: 2500, species: "troll" });
    expect(troll.par).toEqual({ text: "At once.", needs: { hp: { min: 1, max: 1 } } });
  });

  test("an error in one points into it", () => {
    expect(() => deal({ cases: [{ scenario: { player: { species: "trol" } } }] })).toThrow(
      /cases.*0.*species/,
    );
  });
});
