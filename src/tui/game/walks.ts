/** Walks that a menu offers, and what they cost. */
import { faint, ink } from "../../drawing/text.js";
import type { Command } from "../../engine/commands/command.js";
import type { KnownItem, View, Whereabouts } from "../../engine/view/view.js";
import { counted } from "../../narration/grammar.js";
import { itemLine } from "../../narration/item-names.js";
import { briefRefusal, explainRefusal } from "../../narration/refusals.js";
import { itemColour } from "../../picture/frame-map.js";
import { canFeed } from "../../picture/worth.js";
import type { Choice } from "../kit/menu.js";
import type { GameScreen } from "./game-screen.js";

export interface Walk extends KnownItem {
  readonly steps: number;
}

/** To the items of this level that are wanted and can be reached, nearest first. */
export function walksTo(view: View, isWanted: (known: KnownItem) => boolean): Walk[] {
  return view
    .knownItems()
    .filter(isWanted)
    .map((known) => ({ ...known, steps: view.stepsTo(known.at) ?? 0 }))
    .filter(({ steps }) => steps > 0)
    .sort((one, other) => one.steps - other.steps);
}

export function travelTo({ place, x, y }: Omit<Whereabouts, "at">): Command {
  return { type: "travel", to: { place, at: { x, y } } };
}

/** A walk's length and, if numbers are shown, its price. */
export function walkCost({ view, numbers }: GameScreen, steps: number | null): string {
  if (steps === null) return briefRefusal("no-route");
  const food = view.hungerOver(steps);
  return numbers && food > 0 ? `${counted(steps, "turn")}, ${food} food` : counted(steps, "turn");
}

/** Tells whether the player got there with nothing more pressing to see to. */
export async function walkTo(screen: GameScreen, goal: Whereabouts): Promise<boolean> {
  const isThere = ({ place, player }: View): boolean => place === goal.place && player.at === goal.at;
  if (isThere(screen.view)) return true;
  await screen.perform(travelTo(goal));
  return isThere(screen.view) && screen.goesOn && !screen.threatened;
}

export function walkChoice({ view }: GameScreen, walk: Walk): Choice<Walk> {
  const { item, steps } = walk;
  const verdict = view.check(travelTo(walk));
  const isFoul = item.meat !== undefined && !canFeed(view.eater(), item);
  return {
    value: walk,
    text: [ink(itemColour(item), itemLine(item)), faint(`, ${counted(steps, "step")} away`)],
    disabled: !verdict.ok,
    detail: [
      ...(isFoul ? [ink("lightred", "It is no meal for you.")] : []),
      verdict.ok ? "Walks there first." : explainRefusal(verdict),
    ],
  };
}
