/** The hint, with the key that this player would press to follow it. */
import { hint } from "../../advice/hint.js";
import { strong } from "../../drawing/text.js";
import type { Command, Destination } from "../../engine/commands/command.js";
import type { View } from "../../engine/view/view.js";
import type { ActionId } from "./bindings.js";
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
  const { view, numbers, log, options } = screen;
  const { reason } = hint(view, { numbers, keyFor: (command) => keyFor(screen, command) });
  log.add(view.turn, [strong("Hint: ", "lightcyan"), reason]);
  options.onHint?.();
}

function keyFor({ view, keymap }: GameScreen, command: Command): string {
  switch (command.type) {
    case "move":
    case "run":
      return keymap.label(`${command.type}-${command.direction}`);
    case "travel":
      return keymap.label(actionToReach(view, command.to));
    default:
      return keymap.label(isRenamed(command.type) ? ACTION_OF[command.type] : command.type);
  }
}

function isRenamed(type: string): type is keyof typeof ACTION_OF {
  return type in ACTION_OF;
}

/** The menu that lists the place, or failing that the level's map. */
function actionToReach(view: View, to: Destination): ActionId {
  if (typeof to === "string") return to === "down" ? "descend" : "ascend";
  const { at, place } = to;
  const isThere = ({ x, y }: { x: number; y: number }): boolean => x === at?.x && y === at.y;
  const known = view.knownItems(place).find(isThere);
  if (at === undefined) return place !== undefined && view.visited().includes(place) ? "ascend" : "descend";
  if (view.ways().some(isThere)) return "descend";
  if (known?.wagered || [...view.wagers(), ...view.landmarks()].some(isThere)) return "travel";
  switch (known?.item.class) {
    case "goal":
      return "descend";
    case "food":
    case "chunk":
    case "corpse":
      return "eat";
    case "weapon":
      return "wield";
    case "armour":
      return "wear";
    default:
      return "map";
  }
}
