/** What the player is asked before a command goes ahead. */
import { warningAbout } from "../../advice/objections.js";
import type { Text } from "../../drawing/text.js";
import type { Command } from "../../engine/commands/command.js";
import type { Risk } from "../../engine/commands/refusal.js";
import type { View } from "../../engine/view/view.js";
import { explainRisk } from "../../narration/risks.js";
import { oddsThatFit } from "../../picture/worth.js";
import { describeGod } from "../../reference/gods.js";
import { sipOdds, wagerParagraphs } from "./wagers.js";

export interface Question {
  readonly lines: readonly Text[];
  /** Missing for a warning of the judge's. */
  readonly risk?: Risk["risk"];
}

export function questionsAbout(view: View, command: Command, numbers: boolean): Question[] {
  const verdict = view.check(command);
  if (!verdict.ok) return [];
  if (verdict.risks.length > 0) {
    return verdict.risks.map((risk) => {
      const facts = factsBehind(view, command, risk, numbers);
      const met = risk.risk === "bad-meal" ? { ...risk, odds: oddsThatFit(view.food(), risk.odds) } : risk;
      return {
        risk: risk.risk,
        lines: [...facts, ...(facts.length > 0 ? [""] : []), explainRisk(met, numbers)],
      };
    });
  }
  const warning = warningAbout(view, command, { numbers });
  return warning === null ? [] : [{ lines: [warning] }];
}

/** What the player needs to know to answer. */
function factsBehind(view: View, command: Command, risk: Risk, numbers: boolean): Text[] {
  if (risk.risk === "join") return describeGod(risk.god, numbers);
  if (risk.risk === "pool") return sipOdds(view, numbers);
  if (command.type !== "smoke" && command.type !== "descend") return [];
  const wager = view.wagers().find(({ at }) => at === view.player.at);
  return wager === undefined ? [] : wagerParagraphs(view, wager, numbers);
}
