/** The worst mistakes of a game, kept as puzzles. */
import { startGame } from "../../engine/engine.js";
import type { View } from "../../engine/view/view.js";
import type { Recording } from "../../recording/recording.js";
import { restoreAt } from "../../recording/restore.js";
import { alternativesAt, playedAt } from "../analysis/alternatives.js";
import { KINDS, type Mistake, dropsByKind } from "../review/findings.js";
import { reviewOf } from "../review/review.js";
import { keepOwnPuzzles } from "./collection.js";
import { type Puzzle, dietOf } from "./puzzle.js";
import { puzzleRecordStore, withGame } from "./record.js";

const MOST_FROM_A_GAME = 3;
const ID_LENGTH = 5;

/** Adds a finished game to the player's record, and keeps the worst mistake of its costliest kinds as puzzles. */
export function learnFrom(recording: Recording): void {
  const { mistakes } = reviewOf(recording);
  const drops = dropsByKind(mistakes);
  puzzleRecordStore().update((record) => withGame(record, Object.fromEntries(drops)));
  const made = drops
    .slice(0, MOST_FROM_A_GAME)
    .flatMap(([kind]) => mistakes.find((mistake) => mistake.kind === kind) ?? [])
    .flatMap((mistake) => puzzleFrom(recording, mistake) ?? []);
  if (made.length > 0) keepOwnPuzzles(made);
}

/** The hint is the answer. Null if the position cannot be had, or what was played reads the same as the hint. */
export function puzzleFrom(recording: Recording, mistake: Mistake): Puzzle | null {
  const { engine, position } = restoreAt(recording, mistake.step);
  if (position !== mistake.step) return null;
  const view = engine.view();
  const alternatives = alternativesAt(view, recording, position);
  const [right] = alternatives;
  const wrong = alternatives.find(({ command }) => command === playedAt(recording, position));
  if (!right?.advised || wrong === undefined || right.label === wrong.label) return null;

  const scenario = engine.position();
  const handles = handlesIn(view, startGame(scenario).view());
  return {
    id: `own-${engine.snapshot().hash.slice(0, ID_LENGTH)}`,
    theme: KINDS[mistake.kind].theme,
    diet: dietOf(view.food().eater),
    scenario,
    options: [right, wrong].map(({ command, label }) => ({
      command: command.replace(/#\d+/, (handle) => handles.get(handle) ?? handle),
      label,
    })),
    reason: `${mistake.advice} In your game: ${mistake.deed}`,
  };
}

/** A scenario numbers its items afresh, but keeps their order. */
function handlesIn(game: View, scenario: View): Map<string, string> {
  const atHand = ({ pack, floor }: View): string[] => [...pack, ...floor].map(({ id }) => `#${id}`);
  const fresh = atHand(scenario);
  return new Map(atHand(game).map((handle, index) => [handle, fresh[index] ?? handle]));
}
