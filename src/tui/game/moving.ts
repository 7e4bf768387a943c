/** Walking, resting and stairs. */
import { wagerName } from "../../advice/wagers.js";
import type { KnownItem, View } from "../../engine/view/view.js";
import { listed, sentence } from "../../narration/grammar.js";
import { theMonster } from "../../narration/names.js";
import { askText } from "../kit/prompts.js";
import type { Heading } from "./bindings.js";
import type { GameScreen } from "./game-screen.js";
import { landmarkName } from "./travel.js";

export async function move(screen: GameScreen, { direction, run }: Heading): Promise<void> {
  await screen.perform({ type: run ? "run" : "move", direction });
}

export async function runAfterKey(screen: GameScreen): Promise<void> {
  const key = await screen.terminal.ask((grid) => screen.paintWith(grid, { log: ["Run which way?"] }));
  const heading = screen.keymap.headingOf(key);
  if (heading !== undefined) await move(screen, { ...heading, run: true });
}

/** Once there is nothing left to explore, it says how to go on. */
export async function goExploring(screen: GameScreen): Promise<void> {
  await screen.perform({ type: "explore" });
  const { view, keymap } = screen;
  const verdict = view.check({ type: "explore" });
  const beside = view.monsters.find(({ side, distance }) => side === "hostile" && distance === 1);
  if (!verdict.ok && verdict.reason === "blocked" && beside !== undefined) {
    screen.say(
      sentence(`${theMonster(beside.monster)} is in the way: ${keymap.label("fight-on")} attacks it`),
    );
  }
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

function combIn(view: View): KnownItem | undefined {
  return view.knownItems().find(({ item }) => item.class === "goal");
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

/** Away from the stairs, it goes to them, and a second press takes them. At the bottom, down is to the Comb. */
export async function takeStairs(screen: GameScreen, type: "descend" | "ascend"): Promise<void> {
  const way = type === "descend" ? "down" : "up";
  const { view } = screen;
  const comb = way === "down" ? combIn(view) : undefined;
  if (comb?.at === view.player.at) return screen.say(`${screen.keymap.label("pickup")} cuts out the Comb.`);
  const walk = { type: "travel", to: comb ? { at: { x: comb.x, y: comb.y } } : way } as const;
  const verdict = view.check(walk);
  if (view.check({ type }).ok) await screen.perform({ type });
  else if (verdict.ok || verdict.reason === "enemy-in-sight") await screen.perform(walk);
  else screen.say(whyNoStairs(screen, way));
}

/** A branch's stairs look like the way down, but are a detour that the player must choose. */
function whyNoStairs({ view, keymap }: GameScreen, way: "down" | "up"): string {
  const branch = view.landmarks().find(({ feature }) => feature === "branch-stairs");
  if (way === "up" || branch === undefined) return `You know of no way ${way} from here.`;
  return `You know only of the ${landmarkName(branch)}, a detour. ${keymap.label("travel")} travels there.`;
}
