/** The hunter's means: `hunt`, launchers and wands. */
import { describe, expect, test } from "vitest";
import { MISSILES } from "../../../src/content/gear.js";
import { MONSTERS } from "../../../src/content/monsters.js";
import {
  TOUGH,
  carryOn,
  changes,
  dummy,
  expectCount,
  extent,
  hall,
  mean,
  play,
  repeat,
  risksOf,
  trials,
  truth,
  using,
} from "../support.js";

const HUNTER = { player: { ...TOUGH, level: 5 }, pack: [using("short-sword")] };

describe("hunt", () => {
  test("runs down the nearest prey, and stops at the kill", () => {
    const monsters = [
      { monster: "goat", at: [3, 0] },
      { monster: "sheep", at: [-8, 0], paralysed: true },
    ];
    const run = play({ ...HUNTER, map: [`........@${".".repeat(60)}`], monsters }, "hunt");
    expect(run.all("killed")).toMatchObject([{ monster: "goat", corpse: true }]);
  });

  test("takes a target, and is refused with no prey or with an enemy about", () => {
    const monsters = [dummy("goat", { at: [2, 0] }), dummy("sheep", { at: [-4, 0], hp: 1 })];
    expect(play({ ...HUNTER, monsters }, "hunt at -4,0").all("killed")).toMatchObject([{ monster: "sheep" }]);
    expect(play(HUNTER, "hunt").refusal).toBe("no-prey");
    expect(play({ monsters: [...monsters, { monster: "orc", at: [5, 5] }] }, "hunt").refusal).toBe(
      "enemy-in-sight",
    );
  });

  test("goes to prey that is only remembered", () => {
    const map = [`${".".repeat(12)}@...`];
    const { game } = play(
      { ...HUNTER, map, monsters: [dummy("goat", { at: [3, 0], hp: 1 })] },
      ...Array(10).fill("move w"),
    );
    expect([game.view().monsters, game.view().remembered().length]).toEqual([[], 1]);
    expect(carryOn(game, "hunt").all("killed")).toHaveLength(1);
  });

  test("looks in its pasture for prey that is gone from where it was last seen", () => {
    const map = ["........@..............", "##############.########", "##############...######"];
    const monsters = [{ monster: "goat", at: [14, 0], home: [-8, 0] }];
    const hiding = [...Array(6).fill("move e"), "move s", "move se", "move e", "wait 300"];
    const { game } = play({ ...HUNTER, map, monsters }, ...hiding, "move w", "move nw", "move n");
    expect(game.view().monsters).toEqual([]);
    expect(game.view().remembered()).toMatchObject([{ monster: "goat", dx: -14, dy: 0 }]);
    expect(carryOn(game, "hunt").refusal).toBeNull();
  });

  test.each(["hare", "goat", "sheep", "deer"])(
    "the chase that is shown for a %s is near the real one",
    (monster) => {
      const setup = { ...HUNTER, map: hall(30, 15), monsters: [{ monster, at: [5, 0] }] };
      const { view } = play(setup);
      const turns = trials(8, setup).map(({ game }) => {
        for (let tries = 0; tries < 50 && truth(game).monsters.length > 0; tries++) {
          ["hunt", "fight", "explore"].some((command) => game.act(command).ok);
        }
        expect(truth(game).monsters).toEqual([]);
        return game.view().turn;
      });
      const ratio = mean(turns) / view.chase(view.monsters[0].id).turns;
      expect(ratio).toBeGreaterThan(0.5);
      expect(ratio).toBeLessThan(2);
    },
  );
});

describe("fire", () => {
  const yak = [dummy("yak", { at: [4, 0] })];

  test("needs a launcher in hand, its own missiles and a target", () => {
    const refusal = (pack, monsters = yak) => play({ pack, monsters }, "fire").refusal;
    expect(refusal([{ item: "bow" }, { item: "arrow" }])).toBe("no-launcher");
    expect(refusal([using("bow"), { item: "bolt" }])).toBe("no-missiles");
    expect(refusal([using("bow"), { item: "arrow" }], [])).toBe("no-target");
  });

  test.each([
    ["bow", "arrow"],
    ["crossbow", "bolt"],
  ])("a shot takes a turn, and what does not break can be picked up: %s", (launcher, missile) => {
    const { game } = play({
      pack: [using(launcher), { item: missile, count: 150 }],
      monsters: [{ ...yak[0], hp: 9999 }],
    });
    const hits = repeat(game, "fire", 150).flatMap(({ all }) => all("blasted"));
    const lying = truth(game).floor.reduce((sum, { count = 1 }) => sum + count, 0);
    const { damage, breaks } = MISSILES[missile];
    expect([game.view().turn, game.view().pack.length]).toEqual([150, 1]);
    expectCount(150 - lying, hits.length, breaks[0] / breaks[1]);
    expect(extent(hits.map((hit) => hit.damage))[1]).toBeGreaterThan(damage / 2);
  });

  test("a shot that a friend stands in the way of is flagged as a risk", () => {
    const monsters = [dummy("rat", { side: "neutral" }), ...yak];
    const pack = [using("bow"), { item: "arrow" }, { item: "stone" }, { item: "wand-of-lightning" }];
    for (const command of ["fire", "throw stone", "evoke wand-of-lightning"]) {
      expect(risksOf({ pack, monsters }, `${command} at 4,0`), command).toEqual(["attack-neutral"]);
    }
  });
});

describe("wands", () => {
  const zap = (item, monster, more = {}, seed = "1") =>
    play(
      { seed, player: TOUGH, pack: [{ item }], monsters: [{ monster, at: [3, 0], ...more }] },
      `evoke ${item}`,
    );
  const SEEDS = Array.from({ length: 25 }, (_, index) => `${index}`);

  test("charming wins over the living, and only them", () => {
    expect(["ogre", "wight"].map((monster) => zap("wand-of-charming", monster).monsters[0].side)).toEqual([
      "ally",
      "hostile",
    ]);
  });

  test("paralysis holds a monster still, and confusion keeps it from striking", () => {
    for (const item of ["wand-of-paralysis", "wand-of-confusion"]) {
      const { game } = zap(item, "hobgoblin", { at: [1, 0] });
      expect(
        carryOn(game, "wait 4").events.filter(({ attacker }) => attacker),
        item,
      ).toEqual([]);
      expect(carryOn(game, "wait 30").all("struck").length, item).toBeGreaterThan(0);
    }
  });

  test("polymorph makes some other living thing of about its level", () => {
    const forms = SEEDS.map(
      (seed) => truth(zap("wand-of-polymorph", "wight", {}, seed).game).monsters[0].monster,
    );
    for (const form of forms) {
      expect(MONSTERS[form].holiness).toBe("natural");
      expect(Math.abs(MONSTERS[form].level - MONSTERS.wight.level)).toBeLessThanOrEqual(2);
    }
    expect(forms.some((form) => MONSTERS[form].body?.meat === "clean")).toBe(true);
  });

  test("disintegration leaves no corpse, even of a grazer", () => {
    const run = zap("wand-of-disintegration", "goat");
    expect([run.all("killed").length, truth(run.game).floor]).toEqual([1, []]);
  });

  test("lightning goes through a row of monsters, and acid stops at the first", () => {
    const monsters = [dummy("yak", { at: [2, 0] }), dummy("hog", { at: [4, 0] })];
    const hit = (item) =>
      play({ pack: [{ item }], monsters }, `evoke ${item}`)
        .all("blasted")
        .map(({ defender }) => defender);
    expect([hit("wand-of-lightning"), hit("wand-of-acid")]).toEqual([["yak", "hog"], ["yak"]]);
  });

  test("healing heals its user", () => {
    expect(
      play({ player: { hp: 1, maxHp: 100 }, pack: [{ item: "wand-of-healing" }] }, "evoke wand-of-healing")
        .hp,
    ).toBeGreaterThan(15);
  });

  test("random effects are of several kinds", () => {
    const kinds = SEEDS.flatMap((seed) => changes(zap("wand-of-random-effects", "ogre", {}, seed)));
    expect([...new Set(kinds)].length).toBeGreaterThanOrEqual(4);
  });

  test("the phantom mirror makes an ally of no flesh, and shatters", () => {
    const { monsters, pack } = zap("phantom-mirror", "yak");
    expect(monsters.find(({ side }) => side === "ally")).toMatchObject({
      monster: "yak",
      summoned: true,
      meat: null,
    });
    expect(pack).toEqual([]);
  });

  test.each([
    "wand-of-charming",
    "wand-of-paralysis",
    "wand-of-confusion",
    "wand-of-polymorph",
    "phantom-mirror",
  ])("the Queen is above the %s", (item) => expect(changes(zap(item, "queen-bee"))).toEqual(["unaffected"]));
});

test("a shock serpent is clean meat, and hurts whoever wounds it from beside it", () => {
  const setup = (dx) => ({
    ...HUNTER,
    pack: [...HUNTER.pack, { item: "stone", count: 20 }],
    monsters: [dummy("shock-serpent", { at: [dx, 0] })],
  });
  const shocks = (dx, command) =>
    repeat(play(setup(dx)).game, command, 20)
      .flatMap(({ all }) => all("blasted"))
      .filter(({ defender }) => defender === "player");
  expect(play(setup(1)).monsters[0].meat).toBe("clean");
  expect(shocks(1, "move e").length).toBeGreaterThan(0);
  expect(shocks(5, "throw stone")).toEqual([]);
});
