/** What the judge has against a command. The game asks before it, and the review charges for it, in the same words. */
import type { Command } from "../../engine/commands/command.js";
import { isHungry } from "../../engine/food/odds.js";
import type { FoodSituation, HungryPower } from "../../engine/view/food-situation.js";
import type { View } from "../../engine/view/view.js";
import { type Counsel, counsel } from "./counsel.js";
import { optionTaken } from "./judge.js";
import { type Objection, rageObjection, spellObjection } from "./powers.js";
import { isRage } from "./tactics.js";
import { type WordingOptions, explain } from "./wording.js";

/** A meal of this size is a good part of what a game has to give. */
const RATION_SIZE = 2000;

const SPENDING: readonly Command["type"][] = ["eat", "quaff", "drink", "drain", "buy", "cast", "ability"];

/** Items must be named by handle, as in a step. */
export function objectionTo(
  situation: FoodSituation,
  advice: Counsel,
  command: Command,
  options: WordingOptions = {},
): Objection | null {
  const taken = optionTaken(advice, command);
  if (taken?.mistake) return { mistake: taken.mistake, why: explain(situation, taken, options) };
  const power = powerUsed(situation, command);
  if (power === undefined) return null;
  return isRage(power)
    ? rageObjection(situation, power.food, options)
    : spellObjection(situation, power, options);
}

export function powerUsed({ powers = [] }: FoodSituation, command: Command): HungryPower | undefined {
  const idOf = (use: Command): string | undefined => {
    if (use.type === "cast") return use.spell;
    return use.type === "ability" ? use.ability : undefined;
  };
  return powers.find((power) => power.command.type === command.type && idOf(power.command) === idOf(command));
}

/** The question to ask before a command that the engine sees no risk in, or null to go ahead. */
export function warningAbout(view: View, command: Command, options: WordingOptions = {}): string | null {
  if (!SPENDING.includes(command.type)) return null;
  const situation = view.food();
  const advice = counsel(situation);
  const taken = optionTaken(advice, command);
  const objection = drinksRage(view, command)
    ? rageObjection(situation, [0, 0], options)
    : objectionTo(situation, advice, command, options);
  if (objection !== null) return `${objection.why} ${questionOf(command)}`;
  const spendsRation = command.type !== "buy" && taken?.item?.decaysIn === undefined;
  if (taken === undefined || taken.sound || !spendsRation || taken.meal.odds.gain < RATION_SIZE) return null;
  return taken.item === null ? null : `${explain(situation, taken, options)} ${questionOf(command)}`;
}

function questionOf({ type }: Command): string {
  if (type === "buy") return "Buy it all the same?";
  return type === "eat" || type === "quaff" ? "Spend it all the same?" : "Go ahead all the same?";
}

/** A potion of rage does nothing for the Hungry. */
function drinksRage({ pack, player }: View, command: Command): boolean {
  if (command.type !== "quaff" || isHungry(player.satiation)) return false;
  return pack.some(({ id, item }) => id === command.item && item === "potion-of-berserk-rage");
}
