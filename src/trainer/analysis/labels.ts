/** A few words for what a command comes to in a position, such as "Eat the meat ration". */
import { commandTo } from "../../advice/fetching.js";
import { wagerName, wagerStep } from "../../advice/wagers.js";
import { deedOf, subjectOf } from "../../advice/meal-wording.js";
import type { Command } from "../../engine/commands/command.js";
import { formatCommand } from "../../engine/commands/text.js";
import { directionOf } from "../../engine/map/grid.js";
import type { View } from "../../engine/view/view.js";
import { capitalise, counted } from "../../narration/grammar.js";
import { theItem } from "../../narration/item-names.js";
import { theMonster, titleOf } from "../../narration/names.js";

const VERBS: Partial<Record<Command["type"], string>> = {
  pickup: "Pick up",
  remove: "Take off",
  wear: "Put on",
  explore: "Go on",
  travel: "Go on",
  move: "Walk on",
  descend: "Go down",
  fight: "Fight hand to hand",
};

export function labelOf(view: View, command: Command): string {
  const situation = view.food();
  const text = formatCommand(command);
  const isIt = (other: Command | null): boolean => other !== null && formatCommand(other) === text;
  const verb = VERBS[command.type] ?? capitalise(command.type);

  const meal = situation.meals.find((offer) => isIt(offer.command));
  if (meal !== undefined) return deedOf(meal, subjectOf(meal));
  const wager = view.wagers().find((each) => isIt(wagerStep(view, each)));
  if (wager !== undefined) return `Try ${wagerName(wager)}`;
  const food = situation.afar.find((square) => isIt(commandTo(situation, square)))?.meals[0];
  if (food !== undefined) return `Go to ${subjectOf(food)}`;
  const item = [...view.pack, ...view.floor].find(({ id }) => "item" in command && command.item === id);
  if (item !== undefined) return `${verb} ${theItem(item)}`;

  if (command.type === "cast") return `Cast ${titleOf(command.spell)}`;
  if (command.type === "ability") return `Use ${titleOf(command.ability)}`;
  if (command.type === "grow") return `Grow ${titleOf(command.boon)}`;
  if (command.type === "wait" && "turns" in command) return `Wait for ${counted(command.turns, "turn")}`;
  const foe = view.monsters.find(
    (monster) =>
      monster.distance === 1 && command.type === "move" && directionOf(monster) === command.direction,
  );
  if (foe !== undefined) return `Attack ${theMonster(foe.monster)}`;
  const prey = situation.prey.find(({ dx, dy }) => isIt({ type: "hunt", target: { dx, dy } }));
  return prey === undefined ? verb : `Hunt ${theMonster(prey.monster)}`;
}
