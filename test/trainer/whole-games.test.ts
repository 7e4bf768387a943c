import { expect, test } from "vitest";
import { hint } from "../../src/advice/hint.js";
import type { Bot } from "../../src/bots/bot.js";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import type { SpeciesId } from "../../src/content/species.js";
import type { Engine } from "../../src/engine/game.js";
import { reviewed } from "./support.js";

function gameOf(species: SpeciesId, seed: string, play: (engine: Engine) => void) {
  return reviewed({ seed, dungeon: true, player: { species } }, play);
}

const playedBy = (bot: Bot, maxTurns: number) => (engine: Engine) => {
  expect(playWithBot(engine, bot, { maxTurns })).toBeNull();
};

/** Does whatever the hint says, and lets each activity run to its own stop, as a player would. */
function followHints(engine: Engine) {
  for (let asked = 0; engine.view().turn < 1000; asked++) {
    const { command } = hint(engine.view());
    if (command === null) break;
    expect(engine.act(command).ok).toBe(true);
    expect(asked).toBeLessThan(4000);
  }
}

test.each(["human", "troll", "ghoul", "vampire"] as const)(
  "a game that follows every hint has no mistakes: %s",
  (species) => {
    const { review } = gameOf(species, "hints", followHints);
    expect(review.turn).toBeGreaterThan(50);
    expect(review.mistakes).toEqual([]);
  },
);

test.each([
  ["hill-orc", 2500],
  ["troll", 1200],
  ["vampire", 1200],
] as const)(
  "the careful bot makes no mistakes, and the review's ledger is the game's: %s",
  (species, maxTurns) => {
    const { engine, review } = gameOf(species, "careful", playedBy(BOTS.careful, maxTurns));
    expect(review.mistakes).toEqual([]);
    expect(review.ledger).toEqual(engine.summary().ledger);
    expect(review.unjudged).toBe(0);
  },
);

test("the glutton makes mistakes with a full larder", () => {
  const setup = { seed: "1", player: { satiation: 9000 }, pack: [{ item: "meat-ration" }] };
  expect(reviewed(setup, playedBy(BOTS.glutton, 10)).review.mistakes).toMatchObject([{ kind: "overate" }]);
});
