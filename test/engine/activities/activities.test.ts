import { describe, expect, test } from "vitest";
import { PLACE_IDS } from "../../../src/content/places.js";
import { AT, carryOn, chunk, corpse, play, risksOf } from "../support.js";

const CORRIDOR = ["@".padEnd(90, ".")];

/** The stairs are known, and too far off for any of these walks to reach. */
function midway(player, more = {}) {
  const pack = [{ item: "scroll-of-mapping" }];
  const setup = { map: [`${CORRIDOR[0]}>`], player: { maxHp: 100, hp: 60, ...player }, pack, ...more };
  return (command) => {
    const { game } = play(setup, command === "travel down" ? "read scroll-of-mapping" : "wait");
    return carryOn(game, command);
  };
}

const whyStopped = (run) => run.all("stopped").map(({ why }) => why);

describe.each(["rest", "rest 500", "run e", "travel down", "explore"])(
  "the one rule for stopping: %s",
  (command) => {
    test("it stops at each worse hunger state, or only at the dangerous ones when it explores with no meat about", () => {
      for (const limit of command === "explore" ? [1533, 1000] : [7000, 2600, 2066, 1533, 1000]) {
        const run = midway({ satiation: limit + 30 })(command);
        expect([whyStopped(run), run.satiation]).toEqual([["hunger"], limit]);
      }
    });

    test("it stops before fainting can begin, and never walks into death", () => {
      const warned = midway({ satiation: 630 })(command);
      expect([whyStopped(warned), warned.satiation >= 500]).toEqual([["hunger"], true]);
      expect(midway({ species: "spriggan", satiation: 180 })(command).outcome).toBe("playing");
    });

    test("it stops at low health", () => {
      const run = midway({ maxHp: 20, hp: 11, statuses: { poisoned: 50 } })(command);
      expect([whyStopped(run), run.hp]).toEqual([["low-health"], 9]);
    });

    test("it stops for an enemy, and does not start with one in sight", () => {
      const run = midway({}, { monsters: [{ monster: "worm", at: [12, 0] }] })(command);
      expect([whyStopped(run), run.monsters.length]).toEqual([["enemy"], 1]);
      expect(carryOn(run.game, command).refusal).toBe("enemy-in-sight");
    });
  },
);

describe("activities", () => {
  test("at Starving they are flagged as a risk, unless the character cannot starve", () => {
    const risks = (species, satiation) =>
      ["rest 5", "run e", "explore"].flatMap((command) =>
        risksOf({ map: CORRIDOR, player: { species, satiation } }, command),
      );
    expect([risks("human", 1000), risks("human", 1001), risks("vampire", 1000)]).toEqual([
      ["starving", "starving", "starving"],
      [],
      [],
    ]);
  });

  test("rest ends when there is nothing more to gain", () => {
    const rested = play({ player: { maxHp: 30, hp: 20 } }, "rest");
    expect([rested.turn, rested.hp, whyStopped(rested)]).toEqual([100, 30, ["recovered"]]);
    expect(carryOn(rested.game, "rest").refusal).toBe("nothing-to-recover");
    expect(play({ player: { species: "vampire", satiation: AT.starving, hp: 1 } }, "rest").refusal).toBe(
      "nothing-to-recover",
    );
  });

  test("a rest stops when meat goes off, which a ghoul may be waiting for", () => {
    const rested = play({ pack: [chunk("rat", { age: 150 })] }, "rest 500");
    expect([rested.turn, whyStopped(rested)]).toEqual([50, ["meat-rotted"]]);
  });

  test.each([
    ["human", 150, 40],
    ["ghoul", 300, 90],
  ])("it stops ten turns before meat that a %s could eat is lost", (species, age, turns) => {
    const setup = { player: { species, satiation: 2000 }, pack: [chunk("rat", { age })] };
    const rested = play(setup, "rest 500");
    expect([rested.turn, whyStopped(rested)]).toEqual([turns, ["meat-rotting"]]);
  });

  test.each([
    ["vampire", 40, ["blood-spoiling"]],
    ["human", 100, []],
  ])("blood is gone at 2500, and a %s who carries it rests for %i turns", (species, turns, why) => {
    const pack = [{ item: "potion-of-coagulated-blood", age: 2450 }];
    const rested = play({ player: { species }, pack }, "rest 100");
    expect([rested.turn, whyStopped(rested)]).toEqual([turns, why]);
  });

  test("wait N stops for nothing but death", () => {
    expect(
      play(
        { player: { maxHp: 5000, satiation: 2700 }, monsters: [{ monster: "rat", at: [3, 0] }] },
        "wait 300",
      ).turn,
    ).toBe(300);
  });

  test("an activity is only ordinary steps", () => {
    const setup = { map: CORRIDOR, floor: [{ item: "apple", at: [20, 0] }] };
    const { game } = play(setup);
    const steps = [];
    game.onStep(({ command }) => steps.push(command));
    game.act("explore");
    expect(new Set(steps.map(({ type }) => type))).toEqual(new Set(["move", "pickup"]));
    expect(play(setup, ...steps).game.summary().hash).toBe(game.summary().hash);
  });

  test("exploring takes only what the player can eat, and never what was dropped", () => {
    const floor = [
      { item: "apple", at: [5, 0] },
      { item: "sausage", at: [6, 0] },
    ];
    const explored = play(
      { map: CORRIDOR, player: { species: "kobold" }, pack: [{ item: "cheese" }], floor },
      "drop cheese",
      "explore",
    );
    expect(explored.pack.map(({ item }) => item)).toEqual(["sausage"]);
  });

  test("exploring ends, however the corpses behind it age", () => {
    const floor = [150, 190, 350, 390].map((age, index) => corpse("rat", { age, at: [index + 1, 0] }));
    const explored = play({ map: CORRIDOR, floor }, "explore", "wait 300", "explore");
    expect([whyStopped(explored), explored.refusal]).toEqual([["explored"], "explored"]);
  });

  test("no automatic step goes into deep water", () => {
    const stopped = play({ map: ["@...~...."] }, "run e", "explore");
    expect([stopped.turn, stopped.view.feature]).toEqual([3, "floor"]);
  });

  test("an enemy that is next to the player follows down the stairs", () => {
    const fled = play(
      { feature: "stairs-down", player: { maxHp: 500 }, monsters: [{ monster: "yak", at: [1, 0] }] },
      "descend",
    );
    expect([fled.view.place, fled.monsters[0]]).toMatchObject(["dungeon-2", { monster: "yak", distance: 1 }]);
  });

  test("picking up the Queen's Comb wins, and later commands are refused", () => {
    expect(play({ floor: [{ item: "queens-comb" }] }, "pickup", "wait")).toMatchObject({
      outcome: "won",
      refusal: "game-over",
    });
  });
});

test("travel uses flight, where it cannot run out on the way", () => {
  const arrives = (flying) => {
    const run = play({ map: ["@~~~~~."], player: { statuses: { flying } } }, "travel 7,1");
    return run.refusal ?? run.x;
  };
  expect([arrives(40), arrives(4)]).toEqual([7, "no-route"]);
});

/** Explores a long passage with one thing in it, 20 squares from the start, and gives how far that went. */
function stopsAt(satiation, item) {
  const floor = [{ ...item, at: [20, 0] }];
  return play({ map: CORRIDOR, player: { species: "spriggan", satiation }, floor }, "explore").x - 1;
}

test("exploring stops short of a corpse that comes into view", () => {
  expect(stopsAt(6000, corpse("rat"))).toBeLessThan(20);
});

test("exploring stops on picking up food only when fainting is near", () => {
  expect(stopsAt(590, { item: "apple" })).toBe(20);
  expect(stopsAt(900, { item: "apple" })).toBeGreaterThan(20);
});

test("travel from a side place is refused or begun, at whatever depth the place lies", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { view } = play({ seed: `w${seed}`, dungeon: true, place: "swamp" });
    for (const place of PLACE_IDS) expect(view.check(`travel ${place}`)).toHaveProperty("ok");
  }
});
