/** What the player is asked before a command goes ahead. */
import { judge, optionTaken } from "../../advice/judge.js";
import { explain } from "../../advice/wording.js";
import type { Command } from "../../engine/commands/command.js";
import type { Risk } from "../../engine/commands/refusal.js";
import type { View } from "../../engine/view/view.js";
import { explainRisk } from "../../narration/risks.js";
import { oddsThatFit, whyNoMeal } from "../../picture/worth.js";
import { describeGod } from "../../reference/gods.js";

/** A meal of this size is a good part of what a game has to give. */
const RATION_SIZE = 2000;

/** Each question is a list of paragraphs. */
export function questionsAbout(view: View, command: Command, numbers: boolean): string[][] {
  const verdict = view.check(command);
  if (!verdict.ok) return [];
  if (verdict.risks.length > 0) return verdict.risks.map((risk) => paragraphsOf(view, risk, numbers));
  const waste = wasteOfFood(view, command, numbers) ?? wasteOfGold(view, command);
  return waste === null ? [] : [[waste]];
}

function paragraphsOf(view: View, risk: Risk, numbers: boolean): string[] {
  const met = risk.risk === "bad-meal" ? { ...risk, odds: oddsThatFit(view.food(), risk.odds) } : risk;
  const question = explainRisk(met, numbers);
  return risk.risk === "join" ? [...describeGod(risk.god, numbers), "", question] : [question];
}

/** For a ware that this eater cannot eat, or not without certain harm. */
function wasteOfGold(view: View, command: Command): string | null {
  if (command.type !== "buy") return null;
  const reason = whyNoMeal(view.food().meals.find(({ item }) => item?.id === command.item));
  return reason === null ? null : `It is no meal for you (${reason}). Buy it all the same?`;
}

/** For a command that spends food which keeps, and which the judge would keep. */
function wasteOfFood(view: View, command: Command, numbers: boolean): string | null {
  if (command.type !== "eat" && command.type !== "quaff") return null;
  const situation = view.food();
  const option = optionTaken(judge(situation), command);
  if (option === undefined || option.meal.item?.class === "chunk") return null;
  const wasteful = option.mistake !== null || (!option.sound && option.meal.odds.gain >= RATION_SIZE);
  return wasteful ? `${explain(situation, option, { numbers })} Spend it all the same?` : null;
}
