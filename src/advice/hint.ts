/** The ranked list in words. */
import { formatCommand } from "../engine/commands/text.js";
import { isHungry } from "../engine/food/odds.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { View } from "../engine/view/view.js";
import { roomFor } from "./hunting.js";
import { mealChoices } from "./meals.js";
import type { Reason, Suggestion } from "./suggestion.js";
import { bestSuggestion, suggestions } from "./suggestions.js";
import { reserves } from "./supplies.js";
import { NEAR, weighWager } from "./wagers.js";
import { type WordingOptions, explain } from "./wording.js";

export interface Hint {
  /** As text, which `act` takes. Null once the game is over, or when there is nothing left to do or to find. */
  readonly command: string | null;
  readonly reason: string;
}

/** The reasons for leaving a meal that teach something, when the advice is only to go on. */
const TELLING = [
  "unripe",
  "not-hungry-yet",
  "thirst-is-cheap",
  "rots-first",
  "bad-odds",
  "forbidden",
  "zin-provides",
];

export function hint(view: View, options: WordingOptions = {}): Hint {
  const best = bestSuggestion(view);
  if (best !== undefined) return hintOf(view, best, options);
  if (view.outcome !== "playing") return { command: null, reason: "The game is over." };
  const situation = view.lazyFood();
  const note = whatIsLeftUndone(view, situation);
  return {
    command: null,
    reason: note === undefined ? "There is nothing to be done just now." : explain(note, situation, options),
  };
}

/** Best first, with each command once. */
export function hints(view: View, options: WordingOptions = {}): Hint[] {
  const all = [...suggestions(view)].map((suggestion) => hintOf(view, suggestion, options));
  return all.filter(({ command }, index) => all.findIndex((other) => other.command === command) === index);
}

function hintOf(view: View, { command, reason }: Suggestion, options: WordingOptions): Hint {
  const situation = view.lazyFood();
  const key = options.keyFor?.(command);
  const advice = explain(reason, situation, options).replace(/:|\.$/, (stop) =>
    key ? ` (press ${key})${stop}` : stop,
  );
  const note =
    reason.kind === "explore" || reason.kind === "level-done" ? whatIsLeftUndone(view, situation) : undefined;
  return {
    command: formatCommand(command),
    reason: note === undefined ? advice : `${advice} ${explain(note, situation, options)}`,
  };
}

/** Why the advice passes by the nearest temptation, or else how the player stands for food. */
function whatIsLeftUndone(view: View, situation: FoodSituation): Reason | undefined {
  const declined = view
    .wagers()
    .filter(({ steps }) => steps !== null && steps <= NEAR)
    .sort((one, other) => (one.steps ?? 0) - (other.steps ?? 0))
    .map((wager) => weighWager(view, situation, wager))
    .find(({ kind }) => kind !== "repays");
  if (declined !== undefined || situation.eater.feedsOn === "nothing") return declined;

  const spared = situation.prey.find(({ id }) => view.monsters.some((monster) => monster.id === id));
  if (spared !== undefined && roomFor(situation, 0) <= 0) return { kind: "spare", monster: spared.monster };
  const left = mealChoices(situation).find(({ reason }) => TELLING.includes(reason.kind));
  if (left !== undefined) return left.reason;
  if (!isHungry(situation.eater.satiation)) return { kind: "well-fed" };
  return { kind: situation.canStarve && reserves(situation) === 0 ? "no-food" : "food-in-hand" };
}
