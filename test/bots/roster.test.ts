import { describe, expect, test } from "vitest";
import { hint } from "../../src/advice/hint.js";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { VERBS } from "../../src/engine/commands/text.js";
import { startGame } from "../../src/engine/engine.js";
import { chunk, corpse, play, using } from "../engine/support.js";

const BREAD = { item: "bread-ration" };
const KNIFE = { item: "knife", equipped: true };

/** A bot's first command in a bare room, with its item named. */
function choice(bot, setup) {
  const view = startGame({ seed: "1", ...setup }).view();
  const command = BOTS[bot]("1")(view);
  const item = [...view.pack, ...view.floor].find(({ id }) => id === command.item)?.item;
  return [command.type, item ?? command.spell ?? command.ability].filter(Boolean).join(" ");
}

function playDungeon(bot, seed, maxTurns) {
  const game = startGame({ seed, dungeon: true, player: { background: "fighter" } });
  const steps = [];

  game.onStep(({ command }) => steps.push(command.type));
  expect(playWithBot(game, BOTS[bot], { maxTurns })).toBeNull();
  return { ...game.summary(), steps };
}

describe("diets", () => {
  test("only the glutton eats a ration at 6000", () => {
    expect(choice("glutton", { pack: [BREAD] })).toBe("eat bread-ration");
    for (const bot of ["careful", "picky", "diver"])
      expect(choice(bot, { pack: [BREAD] })).not.toMatch(/eat/);
  });

  test("even the glutton leaves meat that is sure to harm", () => {
    const pack = [chunk("kobold"), chunk("rat", { age: 250 })];
    expect(choice("glutton", { player: { satiation: 1200 }, pack })).not.toMatch(/eat/);
  });

  test("picky eats its ration beside a fresh corpse", () => {
    const setup = { player: { satiation: 900 }, pack: [KNIFE, BREAD], floor: [corpse("yak")] };
    expect(choice("picky", setup)).toBe("eat bread-ration");
    expect(choice("careful", setup)).toBe("butcher corpse");
  });

  test("careful leaves a meal asleep until it is hungry", () => {
    const [wall, hall] = ["#".repeat(42), `#@${".".repeat(39)}#`];
    const at = (satiation) => ({
      map: [wall, hall, hall.replace("@", "."), wall],
      player: { satiation },
      pack: [KNIFE],
      monsters: [{ monster: "rat", at: [3, 0], asleep: true }],
    });
    expect(choice("careful", at(6000))).toBe("explore");
    expect(choice("careful", at(1500))).toBe("hunt");
    expect(choice("glutton", at(6000))).toBe("hunt");
  });

  test("at an offer the miser goes down, and the spendthrift eats its last ration to pay", () => {
    const atOffer = (satiation, count) => ({
      feature: "stairs-down",
      offers: ["scales"],
      place: "dungeon-7",
      player: { satiation },
      pack: [{ ...BREAD, count }],
    });
    expect(choice("careful", atOffer(9000, 4))).toBe("grow");
    expect(choice("miser", atOffer(9000, 3))).not.toBe("grow");
    expect(choice("spendthrift", atOffer(1200, 1))).toBe("eat bread-ration");
    expect(choice("careful", atOffer(1200, 1))).not.toMatch(/eat|grow/);
  });
});

describe("tactics", () => {
  const ogre = [{ monster: "ogre", at: [1, 0] }];
  const hurt = { level: 5, hp: 6 };

  // prettier-ignore
  test.each([
    ["heals when cornered", { player: hurt, pack: [{ item: "potion-of-heal-wounds" }], monsters: ogre }, "quaff potion-of-heal-wounds"],
    ["flees when it cannot", { player: hurt, pack: [{ item: "scroll-of-teleportation" }], monsters: ogre }, "read scroll-of-teleportation"],
    ["spends nothing on a rat", { player: { level: 5 }, pack: [KNIFE, { item: "potion-of-might" }], monsters: [{ monster: "rat", at: [1, 0] }] }, "fight"],
    ["casts from afar", { player: { background: "wizard" }, monsters: [{ monster: "gnoll", at: [4, 0] }] }, "cast magic-dart"],
    ["rages when it can pay", { player: { background: "berserker" }, monsters: ogre }, "ability berserk"],
    ["wields the better weapon", { pack: [KNIFE, { item: "long-sword" }] }, "wield long-sword"],
    ["lifts a ring of hunger's curse", { pack: [using("ring-of-hunger", { cursed: true }), { item: "scroll-of-remove-curse" }] }, "read scroll-of-remove-curse"],
  ])("careful %s", (_, setup, command) => {
    expect(choice("careful", setup)).toBe(command);
  });
});

describe("whole games", () => {
  test("careful is the hint, can win, and is never refused", () => {
    // So sturdy that no tuning of the fights can stop it, only a fault in the advice.
    const player = { background: "fighter", maxHp: 2000 };
    const games = [BOTS.careful, () => (view) => hint(view).command].map((bot) => {
      const game = startGame({ seed: "4", dungeon: true, player, pack: [KNIFE, { ...BREAD, count: 8 }] });
      const onRefusal = (_, reason) => expect.unreachable(reason);
      expect(playWithBot(game, bot, { maxTurns: 20_000, onRefusal })).toBeNull();
      return game.summary();
    });
    expect(games[0].outcome).toBe("won");
    expect(games[1].hash).toBe(games[0].hash);
  }, 120_000);

  test("picky never touches a corpse", () => {
    const { steps, ledger, kills } = playDungeon("picky", "1", 1000);
    expect(kills).toBeGreaterThan(3);
    expect(steps).not.toContain("butcher");
    expect(ledger.chunk).toBeUndefined();
  }, 60_000);

  test("the diver is deeper after 700 turns", () => {
    const depths = (bot) => ["1", "2", "3"].reduce((sum, seed) => sum + playDungeon(bot, seed, 700).depth, 0);
    expect(depths("diver")).toBeGreaterThan(depths("careful"));
  }, 60_000);

  test("random tries every kind of command", () => {
    const view = startGame({ seed: "1" }).view();
    const player = BOTS.random("1");
    const answers = Array.from({ length: 100_000 }, () => player(view));
    expect(new Set(answers.map((answer) => answer.type ?? answer))).toEqual(new Set(VERBS));
  }, 60_000);
});

test("the diver goes on exploring if the only way down that it knows has a toll that it cannot pay", () => {
  const { view } = play({ place: "dungeon-6", map: ["]..@.+.>"] });
  expect(BOTS.diver("1")(view)).toEqual({ type: "explore" });
});
