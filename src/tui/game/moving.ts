/** Walking, resting, stairs and travel. */
import { PLACES, mainPlaceBelow } from "../../content/places.js";
import type { Destination } from "../../engine/commands/command.js";
import type { KnownItem, Landmark, View } from "../../engine/view/view.js";
import { counted } from "../../narration/grammar.js";
import { warning } from "../../narration/message.js";
import { featureName, placeName } from "../../narration/names.js";
import { briefRefusal } from "../../narration/refusals.js";
import { letterAt } from "../kit/menu.js";
import { askText } from "../kit/prompts.js";
import { faint, keyHints, tabulate } from "../kit/text.js";
import type { Heading } from "./bindings.js";
import type { GameScreen } from "./game-screen.js";
import { isDying } from "./news.js";

export async function move(screen: GameScreen, { direction, run }: Heading): Promise<void> {
  await screen.perform({ type: run ? "run" : "move", direction });
}

export async function runAfterKey(screen: GameScreen): Promise<void> {
  const key = await screen.terminal.ask((grid) => screen.paintWith(grid, { log: ["Run which way?"] }));
  const heading = screen.keymap.headingOf(key);
  if (heading !== undefined) await move(screen, { ...heading, run: true });
}

export async function fight(screen: GameScreen): Promise<void> {
  if (isDying(screen.view) && screen.view.monsters.some(({ side }) => side === "hostile")) {
    screen.say(warning("You are too hurt to fight without thinking. Move into an enemy to strike it."));
  } else {
    await screen.perform({ type: "fight" });
  }
}

/** Once there is nothing left to explore, it says how to go on. */
export async function explore(screen: GameScreen): Promise<void> {
  await screen.perform({ type: "explore" });
  const { view, keymap } = screen;
  const verdict = view.check({ type: "explore" });
  if (verdict.ok || verdict.reason !== "explored") return;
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
  if (comb?.at === view.player.at) return screen.say(`${screen.keymap.label("pickup")} picks up the Comb.`);
  const walk = { type: "travel", to: comb ? { at: { x: comb.x, y: comb.y } } : way } as const;
  const verdict = view.check(walk);
  if (view.check({ type }).ok) await screen.perform({ type });
  else if (verdict.ok || verdict.reason === "enemy-in-sight") await screen.perform(walk);
  else screen.say(`You know of no way ${way} from here.`);
}

/** "a herb bush", "stairs to level 1 of the Lair". */
export function landmarkName({ feature, leadsTo }: Landmark): string {
  return leadsTo === undefined ? featureName(feature) : `stairs to ${placeName(leadsTo)}`;
}

/** A walk's length and, if numbers are shown, its price. */
export function walkCost(screen: GameScreen, steps: number | null): string {
  if (steps === null) return briefRefusal("no-route");
  const food = steps * screen.view.player.hungerRate;
  return screen.numbers && food > 0 ? `${counted(steps, "turn")}, ${food} food` : counted(steps, "turn");
}

interface Journey {
  readonly name: string;
  readonly where: string;
  readonly to: Destination;
  readonly steps: number | null;
}

/** Every level that known stairs lead to, and then the landmarks of this one. */
function journeys(view: View): Journey[] {
  const levels = new Map<string, Journey>();
  for (const stairs of view.visited().flatMap((place) => view.landmarks(place))) {
    const place = stairs.leadsTo;
    const steps = place === undefined || place === view.place ? null : view.stepsTo(stairs.at, stairs.place);
    if (place === undefined || steps === null || steps >= (levels.get(place)?.steps ?? Infinity)) continue;
    const name = view.visited().includes(place) ? placeName(place) : `${placeName(place)} (new)`;
    levels.set(place, { name, where: PLACES[place].label, to: { place }, steps: steps + 1 });
  }
  const landmarks = view.landmarks().map((landmark) => ({
    name: landmarkName(landmark),
    where: "here",
    to: { at: { x: landmark.x, y: landmark.y } },
    steps: view.stepsTo(landmark.at),
  }));
  return [...levels.values(), ...landmarks];
}

export async function travel(screen: GameScreen): Promise<void> {
  const all = journeys(screen.view);
  if (all.length === 0) return screen.say("You know of nowhere to go yet.");
  const cells = all.map(({ name, where, steps }) => [faint(where), name, faint(walkCost(screen, steps))]);
  const lines = tabulate(cells, "llr");
  const rows = all.map(({ to, steps }, index) => ({
    value: to,
    key: letterAt(index),
    text: lines[index] ?? "",
    disabled: steps === null,
  }));
  const { above } = PLACES[screen.view.place];
  const below = mainPlaceBelow(screen.view.place);
  const shortcuts = { "<": () => above && { place: above }, ">": () => below && { place: below } };
  const footer = keyHints(["Enter", "go"], ["< >", "a level up or down"], ["Esc", "back"]);
  const to = await screen.choose<Destination>({ title: "Travel", rows, shortcuts, footer });
  if (to !== null) await screen.perform({ type: "travel", to });
}
