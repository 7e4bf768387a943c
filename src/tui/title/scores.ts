import { clip, faint, ink, keyHints } from "../../drawing/text.js";
import { capitalise } from "../../narration/grammar.js";
import { type Score, readScores } from "../../saves/scores.js";
import { type Choice, choose } from "../kit/menu.js";
import { showPage } from "../kit/pager.js";
import type { Terminal } from "../kit/terminal.js";

const SHOWN = 100;

/** Gives the score whose recording the player wants to watch, if any. */
export async function chooseScore(terminal: Terminal): Promise<Score | null> {
  const scores = readScores().slice(0, SHOWN);
  if (scores.length === 0) {
    await showPage(terminal, { title: "Scores", lines: ["No game has ended yet."] });
    return null;
  }
  const footer = keyHints(["Enter", "watch"], ["Esc", "back"]);
  return choose(terminal, { title: "Scores", rows: scores.map(rowOf), align: "rr", footer });
}

function rowOf(score: Score, index: number): Choice<Score> {
  const { points, name, title, fate, outcome, retry } = score;
  const ending = outcome === "won" ? ink("yellow", fate) : fate;
  return {
    value: score,
    text: faint(`${index + 1}`),
    cells: [ink("white", `${points}`), retry ? "retry" : "", clip(name, 12), title, ending],
    detail: [
      `${capitalise(fate)} on ${score.place}, at level ${score.level}, on turn ${score.turn}.`,
      clip(faint(`${score.date}, seed ${score.seed}`), 60),
      ...(retry ? ["This was not the first try at that day's seed."] : []),
    ],
  };
}
