import type { AbilityId } from "../../content/abilities.js";
import type { BoonId } from "../../content/boons.js";
import type { ItemId } from "../../content/items.js";
import type { MonsterId } from "../../content/monsters.js";
import type { PlaceId } from "../../content/places.js";
import type { SpellId } from "../../content/spells.js";
import type { Direction, Offset, Point } from "../map/grid.js";

/** An item by its handle, or the oldest that matches an id, or the looks of one not yet identified. */
export type ItemRef =
  number | { readonly item: ItemId; readonly of?: MonsterId } | { readonly looks: string };

/** A direction, or a square counted from the player. Left out, it is the nearest enemy in sight. */
export type Target = Direction | Offset;

/** One primitive action. Recordings hold only these. */
export type StepCommand =
  | { readonly type: "wait" }
  | { readonly type: "move"; readonly direction: Direction }
  | { readonly type: "descend" | "ascend" | "drink" | "pray" | "harvest" | "smoke" | "quit" }
  | { readonly type: "eat" | "quaff" | "read" | "wield" | "wear" | "remove" | "buy"; readonly item: ItemRef }
  | { readonly type: "butcher" | "drain" | "bottle"; readonly item?: ItemRef }
  | { readonly type: "pickup"; readonly item?: ItemRef; readonly count?: number }
  | { readonly type: "drop"; readonly item: ItemRef; readonly count?: number }
  | { readonly type: "evoke" | "throw"; readonly item: ItemRef; readonly target?: Target }
  | { readonly type: "fire"; readonly target?: Target }
  | { readonly type: "cast"; readonly spell: SpellId; readonly target?: Target }
  | { readonly type: "grow"; readonly boon: BoonId }
  | { readonly type: "memorise"; readonly spell: SpellId }
  | { readonly type: "ability"; readonly ability: AbilityId; readonly target?: Target };

/** A square on this level or another, a level as such, or the stairs on the way up or down. */
export type Destination = "up" | "down" | { readonly place?: PlaceId; readonly at?: Point };

/** A command that expands into steps. */
export type ActivityCommand =
  /** Stops for nothing but death. */
  | { readonly type: "wait"; readonly turns: number }
  /** Until recovered, or else for `turns`. */
  | { readonly type: "rest"; readonly turns?: number }
  | { readonly type: "explore" }
  | { readonly type: "run"; readonly direction: Direction }
  | { readonly type: "travel"; readonly to: Destination }
  /** One attack on the nearest enemy, or one step towards it. */
  | { readonly type: "fight" }
  /** Chases the creature on a square, or else the nearest prey. */
  | { readonly type: "hunt"; readonly target?: Offset };

export type Command = StepCommand | ActivityCommand;

export const MAX_WAIT = 100_000;
export const MAX_COUNT = 1_000_000;

export function isActivity(command: Command): command is ActivityCommand {
  switch (command.type) {
    case "wait":
      return "turns" in command;
    case "rest":
    case "explore":
    case "run":
    case "travel":
    case "fight":
    case "hunt":
      return true;
    default:
      return false;
  }
}
