/** What a player might do in a position: the judge's move, and the others that are worth playing out. */
import { counsel } from "../../advice/counsel.js";
import { squaresKnown } from "../../advice/errands.js";
import { hint } from "../../advice/hint.js";
import { powerUsed } from "../../advice/objections.js";
import { wayOnward } from "../../advice/onward.js";
import { powerName } from "../../advice/powers.js";
import { LEAST_MEAL } from "../../advice/provisions.js";
import { tacticsOf } from "../../advice/tactics.js";
import { deedOf, subjectOf } from "../../advice/wording.js";
import { STARVATION } from "../../content/hunger.js";
import type { Command } from "../../engine/commands/command.js";
import { formatCommand, parseCommand } from "../../engine/commands/text.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import type { View } from "../../engine/view/view.js";
import { capitalise, counted } from "../../narration/grammar.js";
import { theItem } from "../../narration/item-names.js";
import { type Course, batchOfMeal } from "./playout.js";

export type AlternativeKind = "take" | "fetch" | "go-on" | "rest" | "fight" | "other";

export interface Alternative extends Course {
  readonly command: string;
  readonly kind: AlternativeKind;
  /** "Eat the meat ration" */
  readonly label: string;
  /** It is what the hint says. */
  readonly advised: boolean;
}

/** What the player did, and for how many turns they then took no food. */
export interface AsPlayed {
  readonly command: string;
  readonly fasted: number;
}

const MOST_ALTERNATIVES = 4;
/** Going on leaves the food alone for this many turns, and fighting on for the length of a fight. */
export const RESOLVE = { peace: 100, fight: 15 } as const;
/** With more of its HP than this, a character has no reason to think of resting. */
const WORTH_RESTING = 0.75;

/** The first is the hint. Each would be accepted. */
export function alternativesAt(view: View, played: AsPlayed | null): Alternative[] {
  const situation = view.food();
  const advised = hint(view).command;
  const others = candidates(view, situation).map(formatCommand);
  const texts = new Set([advised, played?.command, ...others].filter((text) => typeof text === "string"));
  return [...texts]
    .filter((text) => view.check(text).ok)
    .flatMap((text) => {
      const parsed = parseCommand(text);
      if (!parsed.ok) return [];
      const words = wordsFor(view, situation, parsed.command, text === advised);
      const declines = words.kind !== "take" && words.kind !== "fetch" && words.kind !== "other";
      const resolve = RESOLVE[situation.threatDistance === null ? "peace" : "fight"];
      const turns = text === played?.command ? Math.min(resolve, played.fasted) : resolve;
      // The hint does not forgo anything: it only says that the time for food has not come.
      const forgoes = declines && text !== advised ? forgoing(situation, turns) : undefined;
      return { command: text, ...words, advised: text === advised, ...(forgoes && { forgoes }) };
    })
    .slice(0, MOST_ALTERNATIVES);
}

function forgoing(situation: FoodSituation, turns: number): Course["forgoes"] {
  const { turn, meals, eater } = situation;
  const onOffer = [...meals, ...squaresKnown(situation).flatMap((food) => food.meals)];
  const downTo = eater.satiation > STARVATION.warnUnder ? STARVATION.warnUnder : 0;
  return { batches: onOffer.map((meal) => batchOfMeal(meal, turn)), turns, downTo };
}

function candidates(view: View, situation: FoodSituation): Command[] {
  const { threatDistance, hp, maxHp, afar = [] } = situation;
  const advice = counsel(situation);
  const meals = oneOfEachSort(advice.options.map(({ meal }) => meal)).map(({ command }) => command);
  if (threatDistance !== null) {
    return [
      { type: "fight" },
      ...tacticsOf(situation).flatMap(({ power }) => power?.command ?? []),
      ...meals,
    ];
  }
  const onward = wayOnward(view) ?? { type: "wait" };
  const rest: Command[] = hp < maxHp * WORTH_RESTING ? [{ type: "rest" }] : [];
  const walks = afar
    .filter(({ place }) => place === situation.place)
    .slice(0, advice.errand === null ? 1 : 0)
    .map(({ x, y }): Command => ({ type: "travel", to: { at: { x, y } } }));
  return [onward, ...meals.slice(0, 2), ...rest, ...walks, ...meals.slice(2)];
}

/** Two clean chunks are one choice, and so are two snacks. */
function oneOfEachSort(meals: readonly Meal[]): Meal[] {
  const sorts = new Map<string, Meal>();
  for (const meal of meals) {
    const sort = [meal.command.type, meal.item?.meat, meal.odds.turns].join();
    if (meal.refusal === null && meal.odds.gain >= LEAST_MEAL && !sorts.has(sort)) sorts.set(sort, meal);
  }
  return [...sorts.values()];
}

function wordsFor(
  view: View,
  situation: FoodSituation,
  command: Command,
  advised: boolean,
): Pick<Alternative, "kind" | "label"> {
  const text = formatCommand(command);
  const meal = situation.meals.find((offer) => formatCommand(offer.command) === text);
  if (meal !== undefined) return { kind: "take", label: deedOf(meal, subjectOf(meal)) };
  const power = powerUsed(situation, command);
  if (power !== undefined) return { kind: "fight", label: `Use ${powerName(power)}` };
  const goal = goalOf(situation, command, advised);
  if (goal !== undefined) return { kind: "fetch", label: `Go to ${subjectOf(goal)}` };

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

/** The meal that a walk is for. */
function goalOf(situation: FoodSituation, command: Command, advised: boolean): Meal | undefined {
  const errand = advised ? counsel(situation).errand : null;
  if (errand !== null) return errand.move.meal ?? undefined;
  const at = command.type === "travel" && typeof command.to === "object" ? command.to.at : undefined;
  return situation.afar?.find(({ x, y }) => x === at?.x && y === at.y)?.meals[0];
}
