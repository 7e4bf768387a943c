import { clip, faint, ink, keyHints, tabulate } from "../../drawing/text.js";
import { capitalise } from "../../narration/grammar.js";
import { type Score, readScores } from "../../saves/scores.js";
import { choose } from "../kit/menu.js";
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
  const cells = scores.map(({ points, name, title, fate, outcome, retry }, index) => [
    faint(`${index + 1}`),
    ink("white", `${points}`),
    retry ? "retry" : "",
    clip(name, 12),
    title,
    outcome === "won" ? ink("yellow", fate) : fate,
  ]);
  const lines = tabulate(cells, "rr");
  const rows = scores.map((score, index) => ({
    value: score,
    text: lines[index] ?? "",
    detail: [
      `${capitalise(score.fate)} on ${score.place}, at level ${score.level}, on turn ${score.turn}.`,
      clip(faint(`${score.date}, seed ${score.seed}`), 60),
      ...(score.retry ? ["This was not the first try at that day's seed."] : []),
    ],
  }));
  return choose(terminal, { title: "Scores", rows, footer: keyHints(["Enter", "watch"], ["Esc", "back"]) });
}
