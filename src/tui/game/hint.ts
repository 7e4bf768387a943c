/** The hint, with the key that this player would press to follow it. */
import { isDeepStrictEqual } from "node:util";
import { hint } from "../../advice/hint.js";
import { knownPrey } from "../../advice/hunting.js";
import { bestSuggestion } from "../../advice/suggestions.js";
import { strong } from "../../drawing/text.js";
import type { Command, Destination } from "../../engine/commands/command.js";
import type { View } from "../../engine/view/view.js";
import type { ActionId, MoveId } from "./bindings.js";
import { perilOf } from "./fighting.js";
import type { GameScreen } from "./game-screen.js";

/** The commands whose action has another name. */
const ACTION_OF = {
  drain: "eat",
  bottle: "butcher",
  drink: "quaff",
  fire: "throw",
  buy: "pickup",
  harvest: "pickup",
  smoke: "pickup",
  grow: "offer",
  quit: "abandon",
} as const satisfies Partial<Record<Command["type"], ActionId>>;

export function giveHint(screen: GameScreen): void {
  const { view, numbers, keymap, log, options } = screen;
  const { reason } = hint(view, { numbers, keyFor: (command) => keymap.label(actionFor(view, command)) });
  log.add(view.turn, [strong("Hint: ", "lightcyan"), reason]);
  screen.hintedAt = view;
  options.onHint?.();
}

/** Only a hint that is still the last word on the position is followed, so that a stray key does nothing. */
export async function followHint(screen: GameScreen): Promise<void> {
  const advised = screen.hintedAt === screen.view ? bestSuggestion(screen.view) : undefined;
  if (advised !== undefined) await screen.perform(advised.command);
}

/** The command's own key, unless that would refuse, or would choose another square, creature or number. */
function actionFor(view: View, command: Command): ActionId | MoveId {
  switch (command.type) {
    case "move":
    case "run":
      return `${command.type}-${command.direction}`;
    case "rest":
      return command.turns === undefined ? "rest" : "rest-for";
    case "travel":
      return actionToReach(view, command.to);
    case "fight":
      return perilOf(view) === null ? "fight" : "follow-hint";
    case "hunt":
      return isNearestPrey(view, command) ? "hunt" : "follow-hint";
    case "pickup":
    case "drop": {
      const stack = [...view.pack, ...view.floor].find(({ id }) => id === command.item);
      return (command.count ?? Infinity) < (stack?.count ?? 0) ? "follow-hint" : command.type;
    }
    default:
      return isRenamed(command.type) ? ACTION_OF[command.type] : command.type;
  }
}

function actionToReach(view: View, to: Destination): ActionId {
  if (typeof to === "string") return to === "down" ? "descend" : "ascend";
  const isWayDown = to.place === undefined && view.ways().some(({ x, y }) => x === to.at?.x && y === to.at.y);
  return isWayDown ? "descend" : "follow-hint";
}

function isRenamed(type: string): type is keyof typeof ACTION_OF {
  return type in ACTION_OF;
}

/** A plain hunt would set out the same way, after something that is prey. */
function isNearestPrey(view: View, hunt: Extract<Command, { type: "hunt" }>): boolean {
  const isPrey = knownPrey(view).some(({ dx, dy }) => dx === hunt.target?.dx && dy === hunt.target.dy);
  return isPrey && isDeepStrictEqual(view.firstStep(hunt), view.firstStep({ type: "hunt" }));
}
