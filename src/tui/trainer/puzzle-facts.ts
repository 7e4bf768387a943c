/** What a player would look up before choosing, told in a puzzle's place. */
import { knownPrey } from "../../advice/hunting.js";
import { subjectOf } from "../../advice/meal-wording.js";
import type { Text } from "../../drawing/text.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { View } from "../../engine/view/view.js";
import { describeBoon } from "../../narration/describe/boons.js";
import { capitalise, counted, listed } from "../../narration/grammar.js";
import { decayNote, itemLine } from "../../narration/item-names.js";
import { aMonster, titleOf } from "../../narration/names.js";
import { priceOfHunt } from "../game/hunting.js";
import { wagerParagraphs } from "../game/wagers.js";

/** Paragraphs, with what a choice most often turns on first. The sidebar already has the food that is carried. */
export function factsAbout(view: View, numbers: boolean): Text[] {
  const { floor, pack } = view;
  const offers = view.offers().map(({ boon, price }) => `${titleOf(boon)} for ${price}`);
  return [
    ...(offers.length === 0 ? [] : [`On offer at the stairs: ${listed(offers)}.`]),
    ...(floor.length === 0 ? [] : [`Underfoot: ${namesOf(floor, numbers)}.`]),
    ...prey(view, numbers),
    ...foodAfar(view, numbers),
    ...view.wagers().flatMap((wager) => wagerParagraphs(view, wager, numbers)),
    `You carry ${pack.length === 0 ? "nothing" : namesOf(pack, numbers)}.`,
    ...view.offers().map(({ boon }) => `${titleOf(boon)}: ${describeBoon(boon)}`),
  ];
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
  return view.food().afar.map(({ steps, meals }) => {
    const things = meals.map((meal) =>
      meal.item === null ? subjectOf(meal) : namesOf([meal.item], numbers),
    );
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
