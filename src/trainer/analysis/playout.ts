/** One try of a choice: it is made, the careful bot plays on for a little, and the evaluator judges where that led. */
import { isMeatMeal } from "../../advice/appetite.js";
import type { Suggestion, Topic } from "../../advice/suggestion.js";
import { larderOf } from "../../advice/supplies.js";
import { follower } from "../../bots/follower.js";
import { playWithBot } from "../../bots/play.js";
import { loadGame } from "../../engine/engine.js";
import { redraw } from "../../engine/snapshot/redraw.js";
import type { Snapshot } from "../../engine/snapshot/snapshot-shape.js";
import { chanceOf, factsOf } from "../chance/evaluator.js";

/** The turns for which a choice is played out. They are enough for fresh meat to rot. */
export const HORIZON = 200;

/** What a suggestion is about. Meat and other food are apart, since a player may well leave one and take the other. */
export type Subject = Topic | "meat";

export function subjectOfAdvice({ topic, reason }: Suggestion): Subject {
  if (topic === "hunt") return "meat";
  if (topic === "growth" || !("meal" in reason)) return topic;
  return isMeatMeal(reason.meal) ? "meat" : "meal";
}

export interface Course {
  /** Null leaves even the first move to the bot. */
  readonly command: string | null;
  /** Advice that the bot must not take meanwhile, or it would mend the choice on its next move. */
  readonly forgoes?: {
    readonly subject: Subject;
    readonly turns: number;
    /** At this satiation the bot is let off. */
    readonly downTo: number;
  };
}

/** Every course is tried on one drawing of the unknown, so that luck favours none of them. */
export interface Trial {
  readonly snapshot: Snapshot;
  readonly drawing: number;
  readonly courses: readonly Course[];
  readonly turns: number;
}

export interface Playout {
  readonly chance: number;
  /** The satiation in the stomach and the larder at the end, or null for a death. */
  readonly supplies: number | null;
}

/** Runs trials somewhere, and answers in their order. It ends early if it is cancelled. */
export type Runner = (trials: Iterable<Trial>) => AsyncIterable<readonly Playout[]>;

export function runTrial({ snapshot, drawing, courses, turns }: Trial): Playout[] {
  const drawn = redraw(snapshot, `${snapshot.state.seed}/${drawing}`);
  return courses.map((course) => playOut(drawn, course, turns));
}

function playOut(snapshot: Snapshot, { command, forgoes }: Course, turns: number): Playout {
  const engine = loadGame(snapshot);
  const start = snapshot.state.turn;
  if (command !== null) engine.act(command);
  // The evaluator cannot see ground gained, so time spent standing still is added to the horizon, where it costs food.
  const stood = /^(wait|rest)\b/.test(command ?? "") ? engine.checkpoint().turn - start : 0;
  const bot = follower(
    (suggestion, { turn, player }) =>
      forgoes?.subject !== subjectOfAdvice(suggestion) ||
      turn >= start + forgoes.turns ||
      player.satiation <= forgoes.downTo,
  );
  playWithBot(engine, bot, { maxTurns: start + stood + turns });

  const view = engine.view();
  if (view.outcome === "dead") return { chance: 0, supplies: null };
  const situation = view.food();
  const chance = view.outcome === "won" ? 1 : chanceOf(factsOf(situation));
  return { chance, supplies: view.player.satiation + larderOf(situation) };
}
