/** What a player would look up before choosing, told in a puzzle's place. */
import { knownPrey } from "../../advice/hunting.js";
import { wagerStep } from "../../advice/wagers.js";
import type { Text } from "../../drawing/text.js";
import { formatCommand } from "../../engine/commands/text.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { View, Wager } from "../../engine/view/view.js";
import { capitalise, counted, listed } from "../../narration/grammar.js";
import { decayNote, itemLine } from "../../narration/item-names.js";
import { aMonster, featureName } from "../../narration/names.js";
import type { Puzzle } from "../../trainer/puzzles/puzzle.js";
import { priceOfHunt } from "../game/hunting.js";
import { termsOf, wagerHeading, wagerParagraphs } from "../game/wagers.js";

const MOST_SQUARES_TOLD = 2;

/** The few lines under the map: the terms of a wager that is on offer, or else the nearest prey and food. */
export function mainFacts(view: View, { options }: Puzzle, numbers: boolean): Text[] {
  const isOffered = (wager: Wager): boolean => {
    const step = wagerStep(view, wager);
    return step !== null && options.some(({ command }) => command === formatCommand(step));
  };
  const wager = view.wagers().find(isOffered);
  if (wager === undefined) {
    const nearby = [
      ...prey(view, numbers).slice(0, 1),
      ...foodAfar(view, numbers).slice(0, MOST_SQUARES_TOLD),
    ];
    return [...underfoot(view, numbers), ...nearby];
  }
  const [prize, price] = termsOf(view, wager, numbers);
  return [[wagerHeading(wager), " ", prize], price];
}

export function allFacts(view: View, numbers: boolean): Text[] {
  const paragraphs = [
    [`You carry ${view.pack.length === 0 ? "nothing" : namesOf(view.pack, numbers)}.`],
    [...underfoot(view, numbers), ...prey(view, numbers), ...foodAfar(view, numbers)],
    ...view.wagers().map((wager) => wagerParagraphs(view, wager, numbers)),
  ];
  return paragraphs.filter(({ length }) => length > 0).flatMap((lines) => [...lines, ""]);
}

function underfoot({ floor }: View, numbers: boolean): string[] {
  return floor.length === 0 ? [] : [`Underfoot: ${namesOf(floor, numbers)}.`];
}

/** Nearest first. */
function prey(view: View, numbers: boolean): string[] {
  return knownPrey(view)
    .sort((one, other) => one.distance - other.distance)
    .flatMap((each) => {
      const price = priceOfHunt({ view, numbers }, each);
      return price === null ? [] : `${capitalise(aMonster(each.monster))}. ${price}`;
    });
}

function foodAfar(view: View, numbers: boolean): string[] {
  return (view.food().afar ?? []).map(({ steps, meals }) => {
    const things = meals.map(({ item, command }) => {
      if (item !== null) return namesOf([item], numbers);
      return featureName(command.type === "harvest" ? "herb-bush" : "blood-fountain");
    });
    return `${capitalise(listed(things))}: ${counted(steps, "step")} away.`;
  });
}

function namesOf(items: readonly ItemView[], numbers: boolean): string {
  const names = items.map((item) => {
    const decay = numbers ? decayNote(item) : null;
    return decay === null ? itemLine(item) : `${itemLine(item)} (${decay})`;
  });
  return listed(names);
}
