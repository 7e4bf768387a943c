/** Where the turns of a stretch of play went, and the food that each use of them burnt. */
import { BURDENS, type LedgerCause } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import { hasQuarry } from "../../recording/situations.js";
import type { History, PastStep } from "./history.js";

export type Outlay =
  | "walking"
  | "resting"
  | "chasing"
  | "fighting"
  | "chores"
  | "gear"
  | "burden"
  | "magic"
  | "rage"
  | "drained";

export interface Spent {
  /** When it began. */
  readonly turn: number;
  turns: number;
  cost: number;
}

/** What is paid at once, and not by the turn. Any other such loss is `drained`. */
const LUMP_SUMS = new Map<LedgerCause, Outlay>([
  ["melee", "fighting"],
  ["spell", "magic"],
  ["ability", "magic"],
  ["berserk", "rage"],
]);

/** From the step with this index to the end. */
export function spendingOf({ steps, start }: History, from: number): Map<Outlay, Spent> {
  const spending = new Map<Outlay, Spent>();
  let situation = start;
  for (const step of steps) {
    situation = step.situation ?? situation;
    if (step.index < from) continue;
    for (const [outlay, turns, cost] of outlaysOf(step, situation)) {
      const spent = spending.get(outlay) ?? { turn: step.began, turns: 0, cost: 0 };
      spent.turns += turns;
      spent.cost += cost;
      if (cost > 0) spending.set(outlay, spent);
    }
  }
  return spending;
}

function outlaysOf(step: PastStep, situation: FoodSituation): [Outlay, turns: number, cost: number][] {
  const turns = step.ended - step.began;
  const share = (table: object): number =>
    turns *
    situation.hungerParts.reduce(
      (sum, { cause, amount }) => sum + (Object.hasOwn(table, cause) ? Math.max(0, amount) : 0),
      0,
    );
  const [gear, burden] = [share(ITEMS), share(BURDENS)];
  const outlays: [Outlay, number, number][] = [
    ["gear", turns, gear],
    ["burden", turns, burden],
  ];
  let burnt = 0;
  for (const event of step.events) {
    if (event.type !== "satiation" || event.amount >= 0) continue;
    if (event.cause === "metabolism") burnt -= event.amount;
    else if (event.cause !== "limit")
      outlays.push([LUMP_SUMS.get(event.cause) ?? "drained", 0, -event.amount]);
  }
  return [
    [useOf(step, situation), turns, burnt - gear - burden],
    ...outlays.filter(([, , cost]) => cost > 0),
  ];
}

function useOf({ command, events }: PastStep, situation: FoodSituation): Outlay {
  const struck = events.some((event) => event.type === "satiation" && event.cause === "melee");
  if (struck || situation.threatDistance !== null) return "fighting";
  if (command?.type === "wait") return "resting";
  if (command?.type !== "move") return "chores";
  return hasQuarry(situation) ? "chasing" : "walking";
}
