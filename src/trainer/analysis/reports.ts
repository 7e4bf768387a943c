/** An analysis in words and figures: for the screen, as plain text, as one object, and as a part of the web page. */
import { counted } from "../../narration/grammar.js";
import { heading, plainText, prose, table } from "../../reference/page.js";
import { MARGIN, rounded } from "../chance/evaluator.js";
import { chanceLines } from "../review/chart.js";
import { type Markup, markup } from "../review/markup.js";
import { TEXT_CHART, chartText } from "../review/text-report.js";
import type { Analysis, RankedDecision } from "./analysis.js";
import { HORIZON } from "./playout.js";
import type { Ranked } from "./ranking.js";

export const OPTION_HEADS = ["Option", "To win", "95% in", "Supplies", ""] as const;

/** How the chances were found, and whether the game could have been saved. */
export function summaryOf({ effort, died, lastGood, stage }: Analysis): string {
  const method = `Each chance of winning is from ${counted(effort, "playout")} of ${HORIZON} turns by the careful bot.`;
  if (!died || stage === "last-good-turn") return method;
  return lastGood === null
    ? `${method} From no turn that was tried does it usually save this game.`
    : `${method} The last turn from which the game could be saved was ${lastGood.turn}.`;
}

export function optionCells(option: Ranked, played: string | null): string[] {
  const { command, label, chance, low, high, supplies, advised, worse } = option;
  const notes = [command === played && "played", advised && "hint", worse && "worse"].filter(Boolean);
  return [
    label,
    `${(chance * 100).toFixed(1)}%`,
    `${Math.round(low * 100)}-${Math.round(high * 100)}`,
    chance === 0 ? "-" : String(supplies),
    notes.join(", "),
  ];
}

export function wasWrong({ played, options }: RankedDecision): boolean {
  return options.some(({ command, worse }) => command === played && worse);
}

/** A choice is the best only if every other is clearly worse. */
export function judgementOf(decision: RankedDecision): string {
  const { played, options } = decision;
  if (played === null) return "The options";
  if (wasWrong(decision)) return "A wrong choice";
  return options.every(({ command, worse }) => command === played || worse)
    ? "The best choice"
    : "Too close to call";
}

export function openingText(analysis: Analysis): string[] {
  const chart = analysis.curve.length > 1 ? chartText(chanceLines(analysis.curve, TEXT_CHART)) : [];
  return [...chart, plainText([prose(summaryOf(analysis))])];
}

export function decisionText(decision: RankedDecision): string[] {
  const rows = decision.options.map((option) => optionCells(option, decision.played));
  const title = heading(`Turn ${decision.turn}: ${judgementOf(decision)}`);
  return [plainText([title, table(OPTION_HEADS, rows)])];
}

/** Other people's scripts read these names, so none may change. */
export function analysisObject({ curve, lastGood, decisions, effort }: Analysis): object {
  return {
    curve: curve.map(({ turn, chance }) => {
      const margin = chance === 0 || chance === 1 ? 0 : MARGIN;
      return {
        turn,
        chance,
        low: rounded(Math.max(0, chance - margin)),
        high: rounded(Math.min(1, chance + margin)),
      };
    }),
    lastGoodTurn: lastGood?.turn ?? null,
    decisions: decisions.map((decision) => ({
      turn: decision.turn,
      played: decision.played,
      wrong: wasWrong(decision),
      options: decision.options.map(({ advised, ...option }) => ({ ...option, hint: advised })),
    })),
    horizon: HORIZON,
    effort,
  };
}

export function analysisMarkup(analysis: Analysis): Markup {
  return markup`<h2>Analysis</h2>
<p>${summaryOf(analysis)}</p>
${analysis.decisions.map(decisionMarkup)}`;
}

function decisionMarkup(decision: RankedDecision): Markup {
  const rows = decision.options.map(
    (option) =>
      markup`<tr>${optionCells(option, decision.played).map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  );
  return markup`<h3>${judgementOf(decision)} <small>turn ${decision.turn}</small></h3>
<table class="options"><thead><tr>${OPTION_HEADS.map((head) => markup`<th>${head}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
}
