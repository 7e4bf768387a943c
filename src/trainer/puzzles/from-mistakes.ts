/** The worst mistakes of a game, kept as puzzles. */
import { startGame } from "../../engine/engine.js";
import type { View } from "../../engine/view/view.js";
import type { Recording } from "../../recording/recording.js";
import { restoreAt } from "../../recording/restore.js";
import { alternativesAt } from "../analysis/alternatives.js";
import { HORIZON } from "../analysis/analysis.js";
import { playedAt } from "../analysis/positions.js";
import type { FoundMistake } from "../review/findings.js";
import { historyOf } from "../review/history.js";
import { findMistakes } from "../review/mistakes.js";
import { keepOwnPuzzles } from "./collection.js";
import { type Puzzle, dietOf, puzzleId, puzzleThemeOf } from "./puzzle.js";
import { puzzleRecordStore, withMistakes } from "./record.js";

const MOST_FROM_A_GAME = 3;

/** Keeps a finished game's mistakes as puzzles, and counts their kinds. */
export function learnFrom(recording: Recording): void {
  const { mistakes } = findMistakes(historyOf(recording));
  if (mistakes.length === 0) return;
  puzzleRecordStore().update((record) =>
    withMistakes(
      record,
      mistakes.map(({ kind }) => kind),
    ),
  );
  const worstOfEachKind = mistakes.filter(
    (mistake) => mistake === mistakes.find(({ kind }) => kind === mistake.kind),
  );
  const made = worstOfEachKind
    .slice(0, MOST_FROM_A_GAME)
    .flatMap((mistake) => puzzleFrom(recording, mistake) ?? []);
  if (made.length > 0) keepOwnPuzzles(made);
}

/** The choice is between the hint and what was played. Null if the position cannot be had, or they are alike. */
export function puzzleFrom(recording: Recording, mistake: FoundMistake): Puzzle | null {
  const { engine, position } = restoreAt(recording, mistake.step);
  const played = playedAt(recording, position, HORIZON);
  if (position !== mistake.step || played === null) return null;
  const view = engine.view();
  const alternatives = alternativesAt(view, played);
  const right = alternatives.find(({ advised }) => advised);
  const wrong = alternatives.find(({ command }) => command === played.command);
  if (right === undefined || wrong === undefined || right.label === wrong.label) return null;
  if (right.kind === "go-on" && wrong.kind === "go-on") return null;

  const scenario = engine.position();
  const handles = handlesIn(view, startGame(scenario).view());
  const options = [right, wrong].map(({ command, kind, label }) => ({
    command: command.replace(/#\d+/, (handle) => handles.get(handle) ?? handle),
    label: kind === "go-on" ? "Go on" : label,
  }));
  return {
    id: `own-${puzzleId(scenario)}`,
    theme: puzzleThemeOf([right, wrong]),
    diet: dietOf(view.food().eater),
    scenario,
    options,
    reason: `${mistake.advice} In your game: ${mistake.deed}`,
  };
}

/** A scenario numbers its items afresh, but keeps their order. */
function handlesIn(game: View, scenario: View): Map<string, string> {
  const atHand = ({ pack, floor }: View): string[] => [...pack, ...floor].map(({ id }) => `#${id}`);
  const fresh = atHand(scenario);
  return new Map(atHand(game).map((handle, index) => [handle, fresh[index] ?? handle]));
}
