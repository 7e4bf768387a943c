import { expect, test } from "vitest";
import { playWithBot } from "../../src/bots/play.js";
import { startGame } from "../../src/engine/engine.js";
import { examples } from "../support/manual.js";

test("the bot in docs/bots.md gets down the dungeon on the meat that it kills", async () => {
  const [source] = examples("docs/bots.md", "js");
  const { default: bot } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

  const games = ["1", "2", "3"].map((seed) => {
    // The example fights whatever it sees, so it is made too sturdy for the tuning to matter.
    const game = startGame({ seed, dungeon: true, player: { background: "fighter", maxHp: 500 } });
    expect(playWithBot(game, bot, { maxTurns: 2000 })).toBeNull();
    return game.summary();
  });
  expect(games.some(({ depth, ledger }) => depth >= 3 && ledger.chunk > 0 && ledger.growth < 0)).toBe(true);
}, 60_000);
