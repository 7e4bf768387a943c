/** Food that was burnt for nothing, turn by turn: on dead weight, on hungry gear, and on idling. */
import { sum } from "simple-statistics";
import { burdenHunger, gearHunger } from "../../../advice/load.js";
import { LEAST_MISTAKE } from "../../../advice/mistakes.js";
import { isIdle } from "../../../advice/resting.js";
import { explain } from "../../../advice/wording.js";
import { counted } from "../../../narration/grammar.js";
import { hasQuarry } from "../../../recording/situations.js";
import type { Mistake } from "../findings.js";
import { type History, type PastStep, stretchesOf } from "../history.js";
import { lostFood } from "./drops.js";

const TOLLS = [
  { kind: "costly-burden", perTurn: burdenHunger, remedy: "drop", deed: "carried dead weight" },
  { kind: "costly-gear", perTurn: gearHunger, remedy: "remove", deed: "kept hungry gear on" },
] as const;

/** The fewest idle turns that count. A map with no stairs may have nowhere to go, so there it takes more. */
const LEAST_IDLING = { withAWayOn: 100, beforeFamine: 350, otherwise: 1000 } as const;
/** Idling is over after this many steps of anything else. */
const BUSY_STEPS = 30;
/** A step to a square that has been trodden this often on one visit to a level is pacing. */
const PACING_FROM = 10;

function turnsOf({ began, ended }: PastStep): number {
  return ended - began;
}

/** A toll begins when the player first does something else at leisure, and then runs through fights and meals alike. */
export function tollsPaid(history: History): Mistake[] {
  return TOLLS.flatMap(({ kind, perTurn, remedy, deed }) => {
    const isPaid = (step: PastStep): boolean =>
      step.isJudged && step.command?.type !== remedy && perTurn(step.situation) > 0;
    return stretchesOf(history.steps, isPaid).flatMap((stretch) => {
      const first = stretch.find(({ situation }) => situation.threatDistance === null);
      const paid = first === undefined ? [] : stretch.slice(stretch.indexOf(first));
      const cost = sum(paid.map((step) => turnsOf(step) * perTurn(step.situation)));
      const better = first?.advice.find(({ command }) => command.type === remedy);
      if (first === undefined || better === undefined || cost < LEAST_MISTAKE) return [];
      return lostFood(history, [first, paid.at(-1)], {
        kind,
        cost,
        deed: `You ${deed} for ${counted(sum(paid.map(turnsOf)), "turn")}.`,
        advice: explain(better.reason, first.situation),
      });
    });
  });
}

export function idling(history: History): Mistake[] {
  const paced = pacingIn(history.steps);
  const standsAbout = (step: PastStep): boolean =>
    step.command?.type === "wait" || (paced.has(step) && !hasQuarry(step.situation));
  const gainsNothing = (step: PastStep): boolean =>
    standsAbout(step) && step.isJudged && isIdle(step.situation, step.hp);
  return stretchesOf(history.steps, gainsNothing, BUSY_STEPS).flatMap((stretch) => {
    const [first] = stretch;
    // The tolls are mistakes of their own.
    const cost = sum(
      stretch.map(
        (step) =>
          turnsOf(step) *
          (step.situation.hungerRate - gearHunger(step.situation) - burdenHunger(step.situation)),
      ),
    );
    const withNoStairs = history.lastFamine >= first.began ? "beforeFamine" : "otherwise";
    const turns = sum(stretch.map(turnsOf));
    if (turns < LEAST_IDLING[first.situation.wayOn ? "withAWayOn" : withNoStairs]) return [];
    return lostFood(history, [first, stretch.at(-1)], {
      kind: "idled",
      cost,
      deed: `You let ${counted(turns, "turn")} go by, and gained nothing that was worth the food.`,
      advice: "Go on to new ground. Nothing comes to those who wait, and walking heals as fast as resting.",
    });
  });
}

function pacingIn(steps: readonly PastStep[]): Set<PastStep> {
  const trodden = new Map<string, number>();
  const paces = steps.filter(({ x, y, events, index }) => {
    if (events.some(({ type }) => type === "arrived")) trodden.clear();
    if (x === steps[index - 1]?.x && y === steps[index - 1]?.y) return false;
    const times = (trodden.get(`${x},${y}`) ?? 0) + 1;
    trodden.set(`${x},${y}`, times);
    return times >= PACING_FROM;
  });
  return new Set(paces);
}
