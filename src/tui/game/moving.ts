/** Walking, exploring and resting. */
import { wagerName } from "../../advice/wagers.js";
import { listed } from "../../narration/grammar.js";
import { askText } from "../kit/prompts.js";
import type { GameScreen } from "./game-screen.js";
import { combIn } from "./stairs.js";

export async function runAfterKey(screen: GameScreen): Promise<void> {
  const key = await screen.terminal.ask((grid) => screen.paintWith(grid, { log: ["Run which way?"] }));
  const heading = screen.keymap.headingOf(key);
  if (heading !== undefined) await screen.perform({ ...heading, type: "run" });
}

/** Once there is nothing left to explore, it says how to go on. */
export async function goExploring(screen: GameScreen): Promise<void> {
  await screen.perform({ type: "explore" });
  const { view, keymap } = screen;
  const verdict = view.check({ type: "explore" });
  if (verdict.ok || verdict.reason !== "explored") return;
  const left = view
    .wagers()
    .filter(({ begun, food }) => !begun || food > 0)
    .map(wagerName);
  if (left.length > 0) screen.say(`${keymap.label("travel")} has the terms of ${listed(left)}.`);
  if (combIn(view) !== undefined) screen.say(`${keymap.label("descend")} goes to the Queen's Comb.`);
  else if (view.check({ type: "travel", to: "down" }).ok)
    screen.say(`${keymap.label("descend")} goes to the stairs.`);
}

/** For when the point is to let time pass: to grow Hungry, or to let meat ripen. */
export async function restFor(screen: GameScreen): Promise<void> {
  const lines = ["How many turns? Hunger, danger or rotting meat will end the rest early."];
  const answer = await askText(screen.terminal, { title: "Rest", lines, maxLength: 4, behind: screen.paint });
  if (!answer) return;
  if (/^\d+$/.test(answer) && Number(answer) > 0)
    await screen.perform({ type: "rest", turns: Number(answer) });
  else screen.say("A rest takes a number of turns, from 1 to 9999.");
}
