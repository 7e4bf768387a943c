/** Ways to cheat the clock. Each must end in starvation, or give less than it costs. */
import { expect, test } from "vitest";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { startGame } from "../../src/engine/engine.js";
import { carryOn, dummy, play, trials, using } from "../engine/support.js";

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

const strongFighter = { background: "fighter", level: 12 };

test("waiting for wanderers ends in starvation, little later than the pack alone allows", () => {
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
