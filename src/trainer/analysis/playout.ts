/** One try of a choice: it is made, and the careful bot plays on from it. */
import { larderOf } from "../../advice/costs.js";
import { wagerStep } from "../../advice/wagers.js";
import { playWithBot } from "../../bots/play.js";
import { BOTS } from "../../bots/roster.js";
import type { Command } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { loadGame } from "../../engine/engine.js";
import type { Cell } from "../../engine/map/grid.js";
import { redraw } from "../../engine/snapshot/redraw.js";
import type { Snapshot } from "../../engine/snapshot/snapshot-shape.js";
import type { Meal } from "../../engine/view/food-situation.js";
import type { View } from "../../engine/view/view.js";
import { batchOf } from "../review/lapses/lapse.js";

export interface CourseOfAction {
  /** Null leaves even the first move to the bot. */
  readonly command: string | null;
  /** A wager, by its square. It is seen through, whatever the bot thinks of it. */
  readonly wager?: Cell;
  /** To go on is to leave the food, the prey and the wagers that are on offer, or the bot would only turn back for it. */
  readonly forgoes?: {
    readonly batches: readonly string[];
    readonly turns: number;
    /** Nobody means to faint for a resolution, so it lapses at this satiation. */
    readonly downTo: number;
  };
}

/** Every course is tried on one drawing of the unknown, so that luck favours none of them. */
export interface Trial {
  readonly snapshot: Snapshot;
  readonly drawing: number;
  readonly courses: readonly CourseOfAction[];
  /** The turn to survive until. */
  readonly until: number;
}

/** The satiation in the stomach and the larder at the end, or null for a death. */
export type Playout = number | null;

/** Runs trials somewhere, and answers in their order. It ends early if it is cancelled. */
export type Runner = (trials: Iterable<Trial>) => AsyncIterable<readonly Playout[]>;

const LONGEST_WAGER = 100;

export function runTrial({ snapshot, drawing, courses, until }: Trial): Playout[] {
  const drawn = redraw(snapshot, `${snapshot.state.seed}/${drawing}`);
  return courses.map((course) => playOut(drawn, course, until));
}

function playOut(snapshot: Snapshot, { command, wager, forgoes }: CourseOfAction, until: number): Playout {
  const engine = loadGame(snapshot);
  const start = snapshot.state.turn;
  let first = command;
  playWithBot(
    engine,
    (seed) => {
      const careful = BOTS.careful(seed);
      return (view) => {
        const opening = first;
        first = null;
        const resolved =
          forgoes !== undefined &&
          view.turn < start + forgoes.turns &&
          view.player.satiation > forgoes.downTo;
        const pursuit =
          wager !== undefined && view.turn < start + LONGEST_WAGER ? stepTowards(view, wager) : null;
        return opening ?? pursuit ?? careful(resolved ? without(view, forgoes.batches) : view);
      };
    },
    { maxTurns: until },
  );
  const view = engine.view();
  return view.outcome === "dead" ? null : view.player.satiation + larderOf(view.food());
}

function stepTowards(view: View, square: Cell): Command | null {
  if (view.monsters.some(({ threat }) => threat)) return null;
  const wager = view.wagers().find(({ at }) => at === square);
  return wager === undefined ? null : wagerStep(view, wager);
}

/** A bush, a fountain and Zin's meal have no item, and go by the command that takes them. */
export function batchOfMeal({ item, command }: Meal, turn: number): string {
  return item === null ? command.type : batchOf(item, turn);
}

function without(view: View, batches: readonly string[]): View {
  const isAllowed = (meal: Meal): boolean => !batches.includes(batchOfMeal(meal, view.turn));
  const isShown = ({ item }: { item: ItemView }): boolean => !batches.includes(batchOf(item, view.turn));
  return {
    ...view,
    chase: () => null,
    wagers: () => [],
    knownItems: (place) => view.knownItems(place).filter(isShown),
    food: () => {
      const situation = view.food();
      return {
        ...situation,
        meals: situation.meals.filter(isAllowed),
        afar: situation.afar?.map((food) => ({ ...food, meals: food.meals.filter(isAllowed) })),
      };
    },
  };
}
