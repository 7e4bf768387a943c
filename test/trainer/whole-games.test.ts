import { expect, test } from "vitest";
import { judge, judgeBeside } from "../../src/advice/judge.js";
import type { Bot } from "../../src/bots/bot.js";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import type { SpeciesId } from "../../src/content/species.js";
import type { Command } from "../../src/engine/commands/command.js";
import type { Engine } from "../../src/engine/game.js";
import { reviewed } from "./support.js";

function gameOf(species: SpeciesId, seed: string, play: (engine: Engine) => void) {
  return reviewed({ seed, dungeon: true, player: { species } }, play);
}

const playedBy = (bot: Bot, maxTurns: number) => (engine: Engine) => {
  expect(playWithBot(engine, bot, { maxTurns })).toBeNull();
};

/** Asks for a hint before every step and takes it. Otherwise it fights and explores as the bot that shuns meat does. */
function followHints(engine: Engine) {
  const player = BOTS.picky("hints");
  const hint = (): Command | null => {
    const view = engine.view();
    const here = judge(view.food());
    const corpse = judgeBeside(view.food(), here)?.best.item;
    const at = corpse && view.knownItems().find(({ item }) => item.id === corpse.id);
    return at ? { type: "travel", to: { at: { x: at.x, y: at.y } } } : here.best.command;
  };
  for (let moves = 0; moves < 20_000 && engine.view().outcome === "playing"; moves++) {
    const hinted = hint();
    const wish = player(engine.view());
    const eats = typeof wish !== "string" && ["eat", "drain"].includes(wish.type);
    const progress = engine.begin(hinted ?? (eats ? "wait" : wish));
    while (progress.ok && progress.next() !== null && hint() === null);
  }
}

test.each(["human", "troll"] as const)(
  "a whole game that follows every hint has no mistakes: %s",
  (species) => {
    const { review } = gameOf(species, "hints", followHints);
    expect(review.milestones.filter(({ kind }) => kind === "meal").length).toBeGreaterThan(0);
    expect(review.mistakes).toEqual([]);
  },
);

test.each([
  ["hill-orc", 50_000],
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

test("the glutton's game has mistakes", () =>
  expect(gameOf("troll", "glutton", playedBy(BOTS.glutton, 500)).review.mistakes).not.toEqual([]));
