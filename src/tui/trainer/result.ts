/** How an attempt at a drill went, and its lesson. */
import { type Text, faint, ink, strong } from "../../drawing/text.js";
import { capitalise } from "../../narration/grammar.js";
import { type DrillEnding, type Grade, countStars } from "../../trainer/drills/attempt.js";
import type { Drill } from "../../trainer/drills/drill.js";
import type { MeasureReading } from "../../trainer/drills/measures.js";
import { KINDS } from "../../trainer/review/findings.js";
import type { Review } from "../../trainer/review/review.js";
import type { App } from "../app.js";
import { drillProse, starLines } from "./briefing.js";
import { starRow } from "./stars.js";

const PRAISE = ["", "Passed.", "Well played.", "Perfect."];

const FAILURES: Readonly<Record<Exclude<DrillEnding, "reached" | "dead">, string>> = {
  left: "You left the level short of the goal.",
  "out-of-time": "You ran out of turns.",
  "gave-up": "You stopped before the end.",
};

export function gradeLines(app: App, { goal, par, lesson }: Drill, score: Grade, review: Review): Text[] {
  const { stars } = score;
  const [worst] = review.mistakes;
  const verdict = worst === undefined ? "No mistakes." : `${KINDS[worst.kind].title}, on turn ${worst.turn}.`;
  return [
    "",
    [starRow(countStars(stars)), "  ", headline(score, review)],
    "",
    ...starLines(stars.goal, "Goal", [goal.text, figures(score.goal)]),
    ...starLines(stars.clean, "Clean", verdict),
    ...starLines(stars.par, "Par", [par.text, figures(score.par)]),
    ...(stars.goal ? [] : [faint("  The other two stars come only with the goal.")]),
    ...(stars.goal && score.hinted ? [faint("  The other two stars come only without a hint.")] : []),
    "",
    ...drillProse(app, lesson),
  ];
}

function headline({ ending, stars }: Grade, review: Review): Text {
  if (ending === "reached") return strong(PRAISE[countStars(stars)] ?? "", "lightgreen");
  return strong(ending === "dead" ? `${capitalise(review.fate)}.` : FAILURES[ending], "lightred");
}

/** Only the figures that fell short are worth a mention. */
function figures(readings: readonly MeasureReading[]): Text {
  const missed = readings.filter(({ met }) => !met).map(({ text }) => text);
  return missed.length === 0 ? "" : ink("lightred", ` (${missed.join(", ")})`);
}
