/** The way on, when food and the enemy ask for nothing. */
import { TRACKER_WARNINGS } from "../../content/habits.js";
import { PLACES, type PlaceId } from "../../content/places.js";
import type { Command } from "../../engine/commands/command.js";
import type { Risk } from "../../engine/commands/refusal.js";
import type { View, Whereabouts } from "../../engine/view/view.js";

/** The risks that the judge has not weighed, and so will not run. */
const UNWEIGHED: readonly Risk["risk"][] = [
  "sinking",
  "deep-water",
  "cloud",
  "attack-neutral",
  "landing",
  "no-effect",
];

export function isAdvisable(view: View, command: Command): boolean {
  const verdict = view.check(command);
  const weighed = ({ risk }: Risk): boolean => {
    if (risk === "sin") return command.type !== "cast" && command.type !== "ability";
    return !UNWEIGHED.includes(risk);
  };
  return verdict.ok && verdict.risks.every(weighed);
}

/** Takes the Comb, explores, takes the stairs, or attacks what is in the way. Null if none of them can be done. */
export function wayOnward(view: View): Command | null {
  for (const command of waysOnward(view)) {
    if (isAdvisable(view, command)) return command;
  }
  return null;
}

/** The level's tracker is about to come, or has. */
export function mustLeave(view: View): boolean {
  return (view.trackerIn() ?? Infinity) < TRACKER_WARNINGS.near;
}

function* waysOnward(view: View): Generator<Command> {
  const comb = view.knownItems().find(({ item }) => item.item === "queens-comb");
  if (comb !== undefined)
    yield comb.at === view.player.at ? { type: "pickup", item: comb.item.id } : walkTo(comb);
  if (mustLeave(view)) yield* waysOut(view);
  yield { type: "explore" };
  yield* waysOut(view);
  yield { type: "fight" };
  for (const { dx, dy } of view.sleepers()) yield walkTo({ x: view.player.x + dx, y: view.player.y + dy });
}

function waysOut(view: View): Command[] {
  const stairs = view
    .landmarks()
    .find(({ leadsTo }) => leadsTo !== undefined && leadsOn(view.place, leadsTo));
  if (stairs === undefined) return [];
  return stairs.at === view.player.at ? [{ type: "descend" }, { type: "ascend" }] : [walkTo(stairs)];
}

function walkTo({ x, y }: Pick<Whereabouts, "x" | "y">): Command {
  return { type: "travel", to: { at: { x, y } } };
}

/** The way on from a side place is back out of it. */
function leadsOn(from: PlaceId, to: PlaceId): boolean {
  return !PLACES[to].optional && PLACES[to].depth >= PLACES[from].depth;
}
