/** Taking wagers, and seeing a side place through. */
import { appraiseWager, wagerStep } from "../advice/wagers.js";
import type { Command } from "../engine/commands/command.js";
import { directionOf } from "../engine/map/grid.js";
import type { View, Wager } from "../engine/view/view.js";
import { foodIn } from "./diets.js";
import { recuperate } from "./upkeep.js";

/** Whether to take a wager. */
export type Gambler = (view: View, wager: Wager) => boolean;

export const SHREWD: Gambler = (view, wager) => appraiseWager(view, foodIn(view), wager).objection === null;

/** The share of its HP that a bot wants, beyond twice the harm that it expects. */
const FIT_MARGIN = 0.25;
/** Commands spent on one wager before a bot gives it up. */
const MOST_STEPS = 30;

/** Wagers that were just turned down are not weighed again at every stop. */
const TURNS_BETWEEN_LOOKS = 15;

export class Gambling {
  private readonly steps = new Map<string, number>();
  private nextLook = 0;

  constructor(private readonly gambler: Gambler) {}

  /** Guards are left until the level is done, when the bot is at its strongest. A closing portal cannot wait. */
  next(view: View, leaving: boolean): Command | null {
    if (!leaving && view.turn < this.nextLook) return null;
    for (const wager of view.wagers()) {
      const key = `${view.place} ${wager.at}`;
      const spent = this.steps.get(key) ?? 0;
      const canWait = wager.harm > view.player.hp * FIT_MARGIN && wager.closesIn === null && !wager.begun;
      const isPasture = wager.prey.length > 0 && wager.guards.length + wager.prize.length === 0;
      if (spent >= MOST_STEPS || isPasture || (canWait && !leaving) || !this.gambler(view, wager)) continue;

      const command = wagerStep(view, wager);
      if (command === null) continue;
      const fitness =
        wager.kind === "pool" ? 0.7 : Math.min(0.95, FIT_MARGIN + (2 * wager.harm) / view.player.maxHp);
      const rest = wager.closesIn === null ? recuperate(view, fitness) : null;
      // One purchase at a time, and only one: the next may not be as well worth its price.
      if (rest === null) this.steps.set(key, command.type === "buy" ? MOST_STEPS : spent + 1);
      return rest ?? command;
    }
    this.nextLook = view.turn + TURNS_BETWEEN_LOOKS;
    return null;
  }
}

/** In the Vaults, walks to a sealed door and prises it open, while there is food to be hoped for. */
export function priseDoor(view: View): Command | null {
  const { player, map } = view;
  for (const door of view.landmarks().filter(({ feature }) => feature === "sealed-door")) {
    const offset = { dx: door.x - player.x, dy: door.y - player.y };
    const direction = directionOf(offset);
    if (Math.max(Math.abs(offset.dx), Math.abs(offset.dy)) === 1 && direction)
      return { type: "move", direction };
    const y = map.terrainAt(door.at + map.width) === "floor" ? door.y + 1 : door.y - 1;
    const walk: Command = { type: "travel", to: { at: { x: door.x, y } } };
    if (view.check(walk).ok) return walk;
  }
  return null;
}
