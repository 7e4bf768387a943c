/** Each habit on a drawn map, most of them beside a creature that lacks it. */
import { describe, expect, test } from "vitest";
import {
  COMPANIONS,
  FEEDING,
  FLIGHT,
  GUARDS,
  NOTICE,
  TRACKER_WARNINGS,
} from "../../../src/content/habits.js";
import { MONSTERS } from "../../../src/content/monsters.js";
import {
  TOUGH,
  carryOn,
  changes,
  chunk,
  corpse,
  dummy,
  hall,
  persist,
  play,
  repeat,
  sounds,
  trials,
  truth,
  unseenHall,
} from "../support.js";

const meeting = (map, monsters, more = {}) => play({ map, player: TOUGH, monsters, ...more });
const blowsBy = (run, monster) =>
  [...run.all("struck"), ...run.all("missed")].filter(({ attacker }) => attacker === monster);
const after = (game, turns) => truth(carryOn(game, `wait ${turns}`).game);

describe("any monster", () => {
  test("closes in and strikes once it has noticed the player", () => {
    const { game } = meeting(hall(9, 3), [{ monster: "hobgoblin", at: [5, 0] }]);
    expect(blowsBy(carryOn(game, "wait 4"), "hobgoblin")).toEqual([]);
    expect(blowsBy(carryOn(game, "wait 3"), "hobgoblin")).toHaveLength(3);
  });

  test("gives up when it has not seen the player for a while", () => {
    const { game } = meeting(unseenHall(5, 3), [{ monster: "hobgoblin", at: [4, 0] }]);
    expect(after(game, NOTICE.patience).monsters[0].unaware).toBeUndefined();
    expect(after(game, 2).monsters[0].unaware).toBe(true);
  });

  test("raises the alarm among its own kind nearby, and no others", () => {
    const sleeper = (monster, dx) => ({ monster, at: [dx, 0], asleep: true });
    const monsters = [
      sleeper("orc", 1),
      sleeper("orc", 3),
      sleeper("rat", 4),
      sleeper("orc", 3 + NOTICE.alarmRadius),
    ];
    const { game } = meeting(["@.#........"], monsters);
    persist(game, ["wait"], () => !truth(game).monsters[0].asleep);
    expect(truth(game).monsters.map(({ asleep }) => asleep)).toEqual([undefined, undefined, true, true]);
  });

  test("an ally keeps to its leash", () => {
    const { game } = meeting(hall(30, 3), [{ monster: "hobgoblin", at: [0, 1], side: "ally" }]);
    const distances = repeat(game, "move e", 20).map(({ monsters }) => monsters[0].distance);
    expect(Math.max(...distances)).toBe(COMPANIONS.leash);
  });
});

describe("a grazer", () => {
  const sheep = (dx, more = {}) => ({ monster: "sheep", at: [dx, 0], ...more });

  test("keeps near its pasture", () => {
    const { game } = meeting(unseenHall(25, 25), [sheep(14, { unaware: true })]);
    const strays = Array.from({ length: 40 }, () => {
      const [dx, dy] = after(game, 10).monsters[0].at;
      return Math.max(Math.abs(dx - 14), Math.abs(dy));
    });
    expect(Math.max(...strays)).toBeGreaterThan(0);
    expect(Math.max(...strays)).toBeLessThanOrEqual(FLIGHT.pasture + 1);
  });

  test("bolts from a player who is near, and only watches one who is not", () => {
    const run = carryOn(meeting(hall(30, 5), [sheep(3)]).game, "wait 10");
    expect(changes(run)).toEqual(["bolted"]);
    expect(run.monsters[0]).toMatchObject({ distance: FLIGHT.distance + 1, doing: "wary", threat: false });
  });

  test("tires, and can then be caught", () => {
    const { game } = meeting(hall(60, 1), [sheep(4, { wind: 5 })]);
    const chase = repeat(game, "move e", 14);
    expect(chase.slice(0, 5).map(({ monsters }) => monsters[0].distance)).toEqual([4, 4, 4, 4, 4]);
    expect(chase.flatMap(changes)).toContain("winded");
    expect(chase.flatMap((run) => blowsBy(run, "player")).length).toBeGreaterThan(0);
  });

  test("fights only when cornered", () => {
    const [free, cornered] = [30, 2].map((length) =>
      carryOn(meeting(hall(length, 1), [sheep(1)]).game, "wait 3"),
    );
    expect([blowsBy(free, "sheep").length, blowsBy(cornered, "sheep").length]).toEqual([0, 3]);
    expect(cornered.monsters[0].doing).toBe("cornered");
  });

  test("always leaves a corpse", () => {
    const kills = trials(30, { monsters: [dummy("sheep", { hp: 1 })] }, ...Array(6).fill("fight"));
    expect(kills.flatMap(({ all }) => all("killed").map(({ corpse: left }) => left))).toEqual(
      Array(30).fill(true),
    );
  });

  test("does not stop a rest, and is not fought before a threat", () => {
    expect(play({ monsters: [sheep(7)] }, "wait", "rest 30").turn).toBe(31);
    const { game } = meeting(["......@........."], [sheep(2), { monster: "hobgoblin", at: [-6, 0] }]);
    const { x } = game.view().player;
    expect(carryOn(game, "wait", "fight").x).toBe(x - 1);
  });
});

describe("a scavenger", () => {
  const left = (monster, item) => {
    const { game } = meeting(unseenHall(20, 1), [{ monster, at: [2, 0], unaware: true }], {
      floor: [{ ...item, at: [18, 0] }],
    });
    return after(game, 60).floor.filter(({ item: id }) => id !== "skeleton").length;
  };

  test("smells corpses and dropped food from afar, and eats them, however rotten", () => {
    const foods = [corpse("rat"), corpse("rat", { age: 210 }), chunk("rat"), { item: "apple" }];
    expect(foods.map((food) => left("jackal", food))).toEqual([0, 0, 0, 0]);
    expect(foods.map((food) => left("hobgoblin", food))).toEqual([1, 1, 1, 1]);
  });

  test("leaves what is stashed or on sale", () => {
    expect(
      [{ stashed: true }, { price: 5 }].map((mark) => left("jackal", { item: "apple", ...mark })),
    ).toEqual([1, 1]);
  });

  test("loses a corpse to the player who stands on it", () => {
    const { game } = meeting(hall(6, 1), [{ monster: "jackal", at: [2, 0] }], {
      floor: [corpse("yak", { at: [1, 0] })],
    });
    expect(carryOn(game, "wait 3").monsters[0].doing).toBe("feeding");
    expect(carryOn(game, "move e", "wait 80").floor).toMatchObject([{ item: "corpse", of: "yak" }]);
  });
});

describe("a predator", () => {
  const stalking = (wolf = {}) =>
    meeting(unseenHall(12, 3), [
      { monster: "wolf", at: [2, 0], unaware: true, ...wolf },
      { monster: "goat", at: [11, 0], unaware: true },
    ]).game;

  test("hunts grazers out of sight, is heard, and leaves its kill", () => {
    const run = carryOn(stalking(), "wait 100");
    expect(sounds(run)).toContain("kill");
    expect(truth(run.game)).toMatchObject({
      monsters: [{ monster: "wolf" }],
      floor: [{ item: "corpse", of: "goat" }],
    });
    expect([run.experience, run.game.summary().kills]).toEqual([0, 0]);
  });

  test("leaves them alone while it is fed", () => {
    expect(after(stalking({ fed: 300 }), 100).monsters).toHaveLength(2);
  });

  test("follows the smell of carried meat, further for each chunk", () => {
    const comes = (pack) => {
      const map = ["@........", "########.", "........."];
      const { game } = meeting(map, [{ monster: "wolf", at: [4, 2], unaware: true }], { pack });
      return sounds(carryOn(game, "wait")).includes("snuffling");
    };
    expect([[], [chunk("rat")], [chunk("rat", { count: 4 })]].map(comes)).toEqual([false, false, true]);
  });
});

describe("a thief", () => {
  const robbed = (pack) => meeting(hall(30, 1), [{ monster: "harpy", at: [1, 0], hp: 1 }], { pack });

  test("snatches one piece of food and runs to its den, where it can be won back", () => {
    const run = carryOn(robbed([{ item: "knife" }, { item: "apple", count: 2 }]).game, "wait 50");
    expect(run.all("stolen")).toMatchObject([{ monster: "harpy", item: { item: "apple", count: 1 } }]);
    expect(run.pack).toMatchObject([{ item: "knife" }, { item: "apple", count: 1 }]);
    expect(truth(run.game)).toMatchObject({
      monsters: [{ at: [29, 0] }],
      floor: [{ item: "apple", at: [29, 0] }],
    });
  });

  test("drops what it carries when it is killed", () => {
    const { game } = robbed([{ item: "apple" }, { item: "wand-of-lightning" }]);
    persist(game, ["wait"], ({ pack }) => pack.length === 1);
    expect(carryOn(game, "evoke wand-of-lightning e").all("killed")).toHaveLength(1);
    expect(truth(game).floor.map(({ item }) => item)).toContain("apple");
  });

  test("fights a player who has no food", () => {
    const run = carryOn(robbed([{ item: "knife" }]).game, "wait 10");
    expect([run.all("stolen"), run.all("struck").length > 0]).toEqual([[], true]);
  });
});

describe("in a fight", () => {
  test("a skirmisher keeps its distance and shoots, until its wind is gone", () => {
    const fresh = carryOn(meeting(hall(12, 5), [{ monster: "centaur", at: [2, 0] }]).game, "wait 30");
    expect(fresh.monsters[0].distance).toBeGreaterThanOrEqual(4);
    expect(fresh.all("blasted").length).toBeGreaterThan(0);
    const spent = carryOn(
      meeting(hall(12, 5), [{ monster: "centaur", at: [1, 0], wind: 0 }]).game,
      "wait 10",
    );
    expect(spent.monsters[0].distance).toBe(1);
  });

  const pair = (monster, dx) => [0, 1].map((dy) => ({ monster, at: [dx, dy] }));

  test("a pack will not file into a corridor, but one alone does", () => {
    const map = ["####......", "@.........", "####......"];
    const blows = (monsters) =>
      blowsBy(carryOn(meeting(map, monsters).game, "wait 15"), monsters[0].monster).length;
    expect(blows(pair("orc", 7))).toBe(0);
    expect(blows(pair("orc", 7).slice(0, 1))).toBeGreaterThan(0);
    expect(blows(pair("hobgoblin", 7))).toBeGreaterThan(0);
  });

  test("a pack surrounds the player in the open", () => {
    const farthestWest = (monster) => {
      const monsters = [
        [1, 0],
        [2, 0],
        [3, 1],
        [3, -1],
      ].map((at) => ({ monster, at }));
      return Math.min(...play({ player: TOUGH, monsters }, "wait 10").monsters.map(({ dx }) => dx));
    };
    expect(farthestWest("orc")).toBeLessThan(farthestWest("hobgoblin"));
  });

  test("a coward runs when it is badly hurt", () => {
    const distance = (monster, hp) =>
      carryOn(meeting(hall(20, 3), [{ monster, at: [1, 0], hp, maxHp: 100 }]).game, "wait 4").monsters[0]
        .distance;
    expect([distance("gnoll", 30), distance("gnoll", 50), distance("hobgoblin", 30)]).toEqual([5, 1, 1]);
  });

  test("a blinker crosses the distance in one step", () => {
    const runs = trials(30, { player: TOUGH, monsters: [{ monster: "imp", at: [6, 0] }] }, "wait");
    const blinked = runs.filter((run) => changes(run).includes("blinked"));
    expect(new Set(blinked.map(({ monsters }) => monsters[0].distance))).toEqual(new Set([1]));
    expect(blinked.length).toBeLessThan(runs.length);
  });
});

test("a guard lets the player be, attacks a trespasser, and goes back to its post", () => {
  const { game } = meeting(
    [`${".".repeat(20)}@.......`],
    [{ monster: "granary-guard", at: [GUARDS.range + 1, 0] }],
  );
  expect(carryOn(game, "wait 10").monsters[0]).toMatchObject({
    doing: "guarding",
    dx: GUARDS.range + 1,
    threat: false,
  });
  expect(blowsBy(carryOn(game, "move e", "wait 4"), "granary-guard").length).toBeGreaterThan(0);
  repeat(game, "move w", 15);
  const [guard] = after(game, 20).monsters;
  expect(guard.at).toEqual(guard.home);
});

test("a swarm settles together on one piece of food, for longer the richer it is, up to a limit", () => {
  const heldFor = (item) => {
    const bees = [0, 1, 2].map((dy) => ({ monster: "killer-bee", at: [6, dy] }));
    const { game } = play({ player: TOUGH, pack: [{ item }], monsters: bees }, `throw ${item} at 5,0`);
    return repeat(game, "wait", 40).filter(({ monsters }) =>
      monsters.every(({ doing }) => doing === "feeding"),
    ).length;
  };
  expect(Math.abs(heldFor("apple") - Math.ceil(700 / FEEDING.swarmNutrition))).toBeLessThanOrEqual(1);
  expect(Math.abs(heldFor("meat-ration") - FEEDING.turns)).toBeLessThanOrEqual(1);
});

describe("a tracker", () => {
  const WINDING = ["@".padEnd(30, "."), ".".padStart(30, "#"), ".".repeat(30)];

  test("comes for whoever lingers, after two warnings that each stop a rest", () => {
    const { game } = play({ map: WINDING, player: TOUGH, trackerIn: 200 });
    const stops = repeat(game, "rest 1000", 3).map((run) => [run.turn, ...sounds(run)]);
    expect(stops).toEqual([
      [200 - TRACKER_WARNINGS.far, "tracker-far"],
      [200 - TRACKER_WARNINGS.near, "tracker-near"],
      [200, "tracker"],
    ]);
    expect(truth(game).monsters).toMatchObject([{ monster: "gaunt" }]);
  });

  test("finds the player from anywhere, and is no food", () => {
    const arrives = (monster) =>
      blowsBy(carryOn(meeting(WINDING, [{ monster, at: [0, 2] }]).game, "wait 90"), monster).length > 0;
    expect(["gaunt", "hobgoblin"].map(arrives)).toEqual([true, false]);
    expect([MONSTERS.gaunt.body, MONSTERS["elder-gaunt"].body]).toEqual([undefined, undefined]);
  });
});

test("the guards of a set piece who are awake answer a shot at one of them together", () => {
  const guard = (dy, more) => ({ monster: "gnoll", at: [6, dy], hp: 99, guard: true, ...more });
  const { monsters } = play(
    {
      pack: [{ item: "stone" }],
      setPieces: [{ piece: "guarded-pantry", from: [4, -2], to: [7, 2], mouth: [3, 0] }],
      monsters: [guard(0), guard(2)],
    },
    "throw stone at 6,0",
  );
  expect(monsters.map(({ doing }) => doing)).toEqual(["attacking", "attacking"]);
});
