/** Where the turns of a stretch of play went, and the food that each use of them burnt. */
import { BURDENS, type LedgerCause } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import { hasQuarry } from "../../recording/situations.js";
import { type History, type PastStep, struckABlow } from "./history.js";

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
  | "growth"
  | "labour"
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
  ["growth", "growth"],
  ["labour", "labour"],
]);

/** From the step with this index to the end. */
export function spendingOf({ steps }: History, from: number): Map<Outlay, Spent> {
  const spending = new Map<Outlay, Spent>();
  for (const step of steps.slice(from)) {
    for (const [outlay, turns, cost] of outlaysOf(step)) {
      const spent = spending.get(outlay) ?? { turn: step.began, turns: 0, cost: 0 };
      spent.turns += turns;
      spent.cost += cost;
      if (cost > 0) spending.set(outlay, spent);
    }
  }
  return spending;
}

function outlaysOf(step: PastStep): [Outlay, turns: number, cost: number][] {
  const turns = step.ended - step.began;
  const share = (table: object): number =>
    turns *
    step.situation.hungerParts.reduce(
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
  return [[useOf(step), turns, burnt - gear - burden], ...outlays.filter(([, , cost]) => cost > 0)];
}

function useOf(step: PastStep): Outlay {
  const { command, situation } = step;
  if (struckABlow(step) || situation.threatDistance !== null) return "fighting";
  if (command?.type === "wait") return "resting";
  if (command?.type !== "move") return "chores";
  return hasQuarry(situation) ? "chasing" : "walking";
}
