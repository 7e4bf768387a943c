/** What the player is asked before a command goes ahead. */
import { warningAbout } from "../../advice/objections.js";
import type { Command } from "../../engine/commands/command.js";
import type { Risk } from "../../engine/commands/refusal.js";
import type { View } from "../../engine/view/view.js";
import { explainRisk } from "../../narration/risks.js";
import { oddsThatFit } from "../../picture/worth.js";
import { describeGod } from "../../reference/gods.js";

/** Each question is a list of paragraphs. */
export function questionsAbout(view: View, command: Command, numbers: boolean): string[][] {
  const verdict = view.check(command);
  if (!verdict.ok) return [];
  if (verdict.risks.length > 0) return verdict.risks.map((risk) => paragraphsOf(view, risk, numbers));
  const waste = warningAbout(view, command, { numbers });
  return waste === null ? [] : [[waste]];
}

function paragraphsOf(view: View, risk: Risk, numbers: boolean): string[] {
  const met = risk.risk === "bad-meal" ? { ...risk, odds: oddsThatFit(view.food(), risk.odds) } : risk;
  const question = explainRisk(met, numbers);
  return risk.risk === "join" ? [...describeGod(risk.god, numbers), "", question] : [question];
}
