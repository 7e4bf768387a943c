/** Ways to cheat the clock. Each must end in starvation, or give less than it costs. */
import { expect, test } from "vitest";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { MONSTERS } from "../../src/content/monsters.js";
import { startGame } from "../../src/engine/engine.js";
import { TOUGH, carryOn, chunk, dummy, play, repeat, trials, truth, using } from "../engine/support.js";

const SEEDS = ["1", "2"];
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** Fights and eats as the careful bot does, but does `idle` in place of going anywhere new. */
function loiter(game, idle) {
  const bot = (seed) => {
    const careful = BOTS.careful(seed);
    return (view) => {
      const command = careful(view);
      return ["explore", "travel", "descend", "ascend"].includes(command.type) ? idle(view) : command;
    };
  };
  expect(playWithBot(game, bot, { maxTurns: 20_000 })).toBeNull();
  return game.summary();
}

const strongFighter = { background: "fighter", level: 12, maxHp: 500 };

test("waiting for meat to come by ends in starvation, little later than the pack alone allows", () => {
  for (const seed of SEEDS) {
    const end = loiter(startGame({ seed, dungeon: true, player: strongFighter }), () => "rest 100");
    expect(end.cause).toBe("starvation");
    // 5900 of satiation and a bread ration last 3433 turns.
    expect(end.turn).toBeLessThan(5000);
  }
}, 60_000);

test("dancing on the stairs costs a turn's food each way, and brings no new monsters", () => {
  for (const seed of SEEDS) {
    const game = startGame({ seed, dungeon: true, place: "dungeon-2", player: strongFighter });
    expect(carryOn(game, "ascend", "descend").ledger).toEqual({ metabolism: -6 });
    const dance = (view) =>
      ["ascend", "descend", "travel up", "travel down"].find((command) => {
        const towards = view.place === "dungeon-1" ? /descend|down/ : /ascend|up/;
        return towards.test(command) && view.check(command).ok;
      }) ?? "wait";
    const end = loiter(game, dance);
    expect(end.cause).toBe("starvation");
    expect(end.turn).toBeLessThan(6000);
  }
}, 60_000);

test("a priest who only waits and prays gets two meals", () => {
  const game = startGame({ seed: "1", player: { god: "zin", piety: 200 } });
  const pious = () => (view) => (view.player.hungerState === "starving" ? "pray" : "rest 1000");
  playWithBot(game, pious, { maxTurns: 20_000 });
  expect(game.summary().cause).toBe("starvation");
  expect(game.summary().ledger.prayer).toBeLessThan(2 * 5010);
});

test.each(["water-fountain", "blood-fountain", "sparkling-fountain"])(
  "a %s runs dry, having given less than a chunk on average",
  (feature) => {
    const gains = trials(100, { player: { satiation: 2000, level: 12 }, feature }).map(({ game }) => {
      while (game.act("drink").ok);
      expect(game.view().feature).toBe("dry-fountain");
      return game.summary().ledger.potion ?? 0;
    });
    expect(mean(gains)).toBeLessThan(1000);
  },
  60_000,
);

test("a summoned monster gives no meat and no blood", () => {
  const blows = Array(30).fill("move e");
  const yak = dummy("yak", { hp: 20, summoned: true });
  const fighters = [
    { player: { species: "vampire", satiation: 701, level: 12 } },
    { player: { level: 12 }, pack: [using("sword-of-vampiricism")] },
  ];
  for (const fighter of fighters) {
    for (const { all, view, ledger } of trials(20, { ...fighter, monsters: [yak] }, ...blows)) {
      expect(all("killed")).toHaveLength(1);
      expect([view.knownItems(), ledger.blood, ledger.weapon]).toEqual([[], undefined, undefined]);
    }
  }
});

test("a vampiric sword cannot live off a monster that is left to heal between blows", () => {
  const round = ["move e", "wait 10"];
  const setup = { pack: [using("sword-of-vampiricism")], monsters: [dummy("giant-beetle")] };
  const { ledger, satiation } = play(setup, ...Array(40).fill(round).flat());
  expect(ledger.weapon).toBeGreaterThan(0);
  expect(satiation).toBeLessThan(3500);
});

test("herds do not breed, and nothing comes to a level but its one tracker, which is no food", () => {
  const { game } = play({
    dungeon: true,
    place: "dungeon-3",
    player: { species: "mummy", maxHp: 1_000_000 },
  });
  const kinds = () => game.snapshot().levels["dungeon-3"].monsters.map(({ kind }) => kind);
  const before = kinds();
  game.act("wait 2500");
  const count = (list, kind) => list.filter((each) => each === kind).length;
  const after = kinds();
  const newcomers = after.filter((kind) => count(after, kind) > count(before, kind));
  expect(newcomers.map((kind) => [kind, MONSTERS[kind].body])).toEqual([["gaunt", undefined]]);
});

test("leaving a level and coming back brings no second tracker", () => {
  const { game } = play({ feature: "stairs-down", player: TOUGH, trackerIn: 5 }, "wait 6");
  repeat(game, "wait", 20);
  for (let trip = 0; trip < 5; trip++) carryOn(game, "descend", "wait 10", "ascend", "wait 10");
  const everyone = Object.values(game.snapshot().levels).flatMap(({ monsters }) => monsters);
  expect(everyone.filter(({ kind }) => kind === "gaunt")).toHaveLength(1);
});

test("bait is used up, and fattens nothing", () => {
  const meal = ["throw chunk at 4,0", "wait 10"];
  const setup = {
    player: TOUGH,
    pack: [chunk("rat", { count: 2 })],
    monsters: [{ monster: "hog", at: [5, 0] }],
  };
  const [before, after] = [play(setup), play(setup, ...meal, ...meal)];
  expect([after.pack, truth(after.game).floor]).toEqual([[], []]);
  expect(after.monsters[0].chunks).toEqual(before.monsters[0].chunks);
});

test("polymorph makes no meat out of a summons, a mirror image or a tracker", () => {
  const pack = [{ item: "wand-of-polymorph", charges: 2 }, { item: "phantom-mirror" }];
  const zaps = ["evoke wand-of-polymorph", "evoke wand-of-polymorph"];
  for (const monster of [{ monster: "yak", summoned: true }, { monster: "gaunt" }]) {
    for (const { game } of trials(
      10,
      { player: TOUGH, pack, monsters: [{ ...monster, at: [2, 0] }] },
      ...zaps,
    )) {
      expect(truth(game).monsters).toMatchObject([{ summoned: true }]);
    }
  }
  const { game } = play(
    { player: TOUGH, pack, monsters: [dummy("yak", { at: [5, 0] })] },
    "evoke phantom-mirror",
  );
  const image = game.view().monsters.find(({ side }) => side === "ally");
  game.act(`evoke wand-of-polymorph at ${image.dx},${image.dy}`);
  expect(truth(game).monsters.map(({ summoned }) => summoned)).toEqual([undefined, true]);
});

test("the Hive is roused once, however often the cutting is taken up again", () => {
  const { game } = play({
    place: "hive-2",
    player: { maxHp: 1_000_000 },
    floor: [{ item: "queens-comb", wax: 500 }],
  });
  carryOn(game, "pickup", "wait 60");
  const swarm = truth(game).monsters.length;
  for (let round = 0; round < 5; round++) carryOn(game, "pickup", "wait 60");
  expect([swarm > 0, truth(game).monsters.length]).toEqual([true, swarm]);
});

test("breaking off the smoking makes no more jerky", () => {
  const setup = { feature: "smokehouse", player: TOUGH, pack: [chunk("rat", { count: 20 })] };
  const pestered = play(
    { ...setup, monsters: [{ monster: "hobgoblin", at: [1, 0] }] },
    ...Array(60).fill("smoke"),
  );
  expect(pestered.all("interrupted").length).toBeGreaterThan(1);
  expect(pestered.all("smoked")).toEqual(play(setup, "smoke", "smoke").all("smoked"));
});

test("a pool's sips give less than a chunk on average", () => {
  const gains = trials(
    150,
    { feature: "pool", player: { ...TOUGH, satiation: 4000 } },
    ...Array(10).fill("drink"),
  );
  expect(mean(gains.map(({ satiation }) => satiation - 4000))).toBeLessThan(1000);
});
