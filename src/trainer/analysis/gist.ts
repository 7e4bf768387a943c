/** What a command comes to in a position, and a few words for it. */
import { counsel } from "../../advice/counsel.js";
import { knownPrey } from "../../advice/hunting.js";
import { powerUsed } from "../../advice/objections.js";
import { powerName } from "../../advice/powers.js";
import { wagerName, wagerStep } from "../../advice/wagers.js";
import { deedOf, subjectOf } from "../../advice/wording.js";
import type { Command } from "../../engine/commands/command.js";
import { formatCommand } from "../../engine/commands/text.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import type { View } from "../../engine/view/view.js";
import { capitalise, counted } from "../../narration/grammar.js";
import { theItem } from "../../narration/item-names.js";
import { theMonster } from "../../narration/names.js";
import type { CourseOfAction } from "./playout.js";

export interface Gist extends Pick<CourseOfAction, "wager"> {
  readonly kind: "take" | "fetch" | "wager" | "go-on" | "rest" | "fight" | "other";
  /** "Eat the meat ration" */
  readonly label: string;
}

export function gistOf(view: View, situation: FoodSituation, command: Command, advised: boolean): Gist {
  const text = formatCommand(command);
  const meal = situation.meals.find((offer) => formatCommand(offer.command) === text);
  if (meal !== undefined) return { kind: "take", label: deedOf(meal, subjectOf(meal)) };
  const power = powerUsed(situation, command);
  if (power !== undefined) return { kind: "fight", label: `Use ${powerName(power)}` };
  // The hint's walk to food may end in a set piece, but it is told as the hint tells it.
  const errand = advised ? counsel(situation).errand?.move.meal : undefined;
  if (errand) return walkFor(errand);
  const wager = view
    .wagers()
    .find((each) => formatCommand(wagerStep(view, each) ?? { type: "quit" }) === text);
  if (wager !== undefined) return { kind: "wager", label: `Try ${wagerName(wager)}`, wager: wager.at };
  if (command.type === "hunt") {
    const prey = knownPrey(view).find(({ dx, dy }) => dx === command.target?.dx && dy === command.target.dy);
    return { kind: "fetch", label: `Hunt ${prey === undefined ? "it" : theMonster(prey.monster)}` };
  }
  const goal = goalOf(situation, command);
  if (goal !== undefined) return walkFor(goal);

  const item = [...view.pack, ...view.floor].find(({ id }) => "item" in command && command.item === id);
  if (item !== undefined) {
    const verb = { pickup: "Pick up", remove: "Take off", wear: "Put on" }[command.type as string];
    return {
      kind: command.type === "bottle" ? "take" : "other",
      label: `${verb ?? capitalise(command.type)} ${theItem(item)}`,
    };
  }
  if (command.type === "rest" || command.type === "wait") {
    const span =
      "turns" in command && command.turns !== undefined ? ` for ${counted(command.turns, "turn")}` : "";
    return { kind: "rest", label: `${capitalise(command.type)}${span}` };
  }
  if (command.type === "move") return { kind: "go-on", label: `Move ${command.direction.toUpperCase()}` };
  if (command.type === "fight") return { kind: "fight", label: "Fight hand to hand" };
  const goesOn = ["explore", "travel", "descend", "ascend"].includes(command.type);
  return goesOn ? { kind: "go-on", label: "Go on" } : { kind: "other", label: capitalise(text) };
}

function walkFor(meal: Meal): Gist {
  return { kind: "fetch", label: `Go to ${subjectOf(meal)}` };
}

/** The meal that a walk is for. */
function goalOf(situation: FoodSituation, command: Command): Meal | undefined {
  const at = command.type === "travel" && typeof command.to === "object" ? command.to.at : undefined;
  return situation.afar?.find(({ x, y }) => x === at?.x && y === at.y)?.meals[0];
}
