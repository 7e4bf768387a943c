import { judge, optionTaken } from "../../advice/judge.js";
import { explain } from "../../advice/wording.js";
import type { Command } from "../../engine/commands/command.js";
import type { View } from "../../engine/view/view.js";

/** A meal of this size is a good part of what a game has to give. */
const RATION_SIZE = 2000;

/** The question to ask, if any, before a command spends food that keeps and had better be kept. */
export function wasteIn(view: View, command: Command, numbers: boolean): string[] {
  if (command.type !== "eat" && command.type !== "quaff") return [];
  const situation = view.food();
  const option = optionTaken(judge(situation), command);
  if (option === undefined || option.meal.item?.class === "chunk") return [];
  const wasteful = option.mistake !== null || (!option.sound && option.meal.odds.gain >= RATION_SIZE);
  return wasteful ? [`${explain(situation, option, { numbers })} Spend it all the same?`] : [];
}
