/** A drill played the way that it teaches: by its own `solution` where that has a rule, and otherwise by the hints. */
import { hint } from "../../advice/hint.js";
import { startGame } from "../../engine/engine.js";
import type { View } from "../../engine/view/view.js";
import { recordInMemory } from "../../recording/headless.js";
import { parseRecording } from "../../recording/read.js";
import type { Recording } from "../../recording/recording.js";
import { reviewOf } from "../review/review.js";
import { Attempt, type Grade } from "./attempt.js";
import type { Drill } from "./drill.js";

interface Move {
  readonly command: string;
  readonly reason: string;
  readonly turn: number;
}

export interface Solution {
  readonly recording: Recording;
  readonly grade: Grade;
  /** The moves that the lesson is about, each the first time that its reason was given. */
  readonly moves: readonly Move[];
}

/** Someone who keeps an eye on the sidebar thinks again after this many steps of an activity. */
const STEPS_AT_A_TIME = 10;
/** Commands in a row that pass no time, after which a line of play has nothing more to give. */
const PATIENCE = 20;
const ROUTINE = /^(explore|travel|descend|ascend|move|wait)\b/;
/** Walking on is the lesson, where the reason is what to walk past. */
const REFRAINS = /^(Leave|Keep) /;

/** Plays the commands that `choose` gives until the drill is over. */
export function playThrough(attempt: Attempt, choose: (view: View) => string): void {
  const { engine } = attempt;
  for (let idle = 0; attempt.ending() === null && idle < PATIENCE;) {
    const view = engine.view();
    const progress = engine.begin(choose(view));
    for (let step = 0; progress.ok && step < STEPS_AT_A_TIME && attempt.ending() === null; step++) {
      if (progress.next() === null) break;
    }
    idle = engine.checkpoint().turn === view.turn ? idle + 1 : 0;
  }
}

export function solve(drill: Drill): Solution {
  const attempt = new Attempt(drill, startGame(drill.setup));
  const finish = recordInMemory(attempt.engine, drill.setup, { drill: "solution" });
  const moves: Move[] = [];
  const said = new Set<string>();
  playThrough(attempt, (view) => {
    const move = taughtMove(attempt, view);
    const teaches = !ROUTINE.test(move.command) || REFRAINS.test(move.reason);
    const reason = teaches ? sayOnce(said, move.reason) : "";
    if (reason !== "") moves.push({ ...move, reason });
    return move.command;
  });
  const recording = parseRecording(finish(), drill.title);
  return { recording, grade: attempt.score(reviewOf(recording).mistakes.length), moves };
}

/** The sentences that have not been said yet, with any figures. */
function sayOnce(said: Set<string>, reason: string): string {
  const withoutFigures = (sentence: string): string => sentence.replace(/\d+/g, "");
  const fresh = reason.split(/(?<=\.) /).filter((sentence) => !said.has(withoutFigures(sentence)));
  for (const sentence of fresh) said.add(withoutFigures(sentence));
  return fresh.join(" ");
}

function taughtMove(attempt: Attempt, view: View): Move {
  const rule = attempt.drill.solution.find(
    ({ do: command, when }) => attempt.meets(when) && view.check(command).ok,
  );
  if (rule !== undefined) return { command: rule.do, reason: rule.why, turn: view.turn };
  const { command, reason } = hint(view);
  return { command: command ?? "wait", reason, turn: view.turn };
}

export function solutionLines({ moves }: Solution): string[] {
  if (moves.length === 0) return ["Nothing here needs doing about food. Make for the goal."];
  return moves.map(({ turn, reason }) => `Turn ${turn}: ${reason}`);
}
