/** Buying. */
import { type Text, ink, keyHints } from "../../drawing/text.js";
import type { StepCommand } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { isSafe } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import { percent } from "../../narration/numbers.js";
import { gainOf, whyNoMeal } from "../../picture/worth.js";
import type { GameScreen } from "./game-screen.js";
import { type Tabled, commandChoice, lineUp } from "./item-menus.js";

/** Stays open from one purchase to the next. */
export async function shop(screen: GameScreen): Promise<void> {
  while (screen.view.floor.length > 0 && screen.goesOn) {
    const { floor, player } = screen.view;
    const situation = screen.view.lazyFood();
    const wares = floor.map((item) => ({
      item,
      meal: situation.meals.find((each) => each.item?.id === item.id),
    }));
    const rows = lineUp(wares.map(({ item, meal }) => wareChoice(screen, situation, item, meal)));
    const command = await screen.choose({
      title: floor.some(({ barter }) => barter)
        ? "The pedlar takes only food"
        : `Shop: you have ${player.gold} gold`,
      rows,
      start: rows.find(({ disabled }, index) => !disabled && whyNoMeal(wares[index]?.meal) === null)?.value,
      footer: keyHints(["Enter", "buy one"], ["Esc", "leave"]),
    });
    if (command === null) return;
    await screen.perform(command);
    if (screen.threatened) return;
  }
}

function wareChoice(
  screen: GameScreen,
  situation: FoodSituation,
  item: ItemView,
  meal: Meal | undefined,
): Tabled<StepCommand> {
  const choice = commandChoice(screen, item, {
    type: item.price === undefined ? "pickup" : "buy",
    item: item.id,
  });
  const worth = meal === undefined ? "" : worthText(situation, meal, screen.numbers);
  return { ...choice, cells: choice.cells.toSpliced(1, 0, worth) };
}

function worthText(situation: FoodSituation, meal: Meal, numbers: boolean): Text {
  const { odds } = meal;
  const useless = whyNoMeal(meal);
  if (useless !== null) return ink("lightred", `inedible: ${useless}`);
  if (!numbers) return isSafe(odds) ? "" : ink("yellow", "a gamble");
  // A ware keeps, so what counts is its gain on an emptier stomach.
  const now = gainOf(situation, odds);
  const gain = `+${odds.gain}${now < odds.gain ? ` (+${now} now)` : ""}`;
  return isSafe(odds) ? gain : [gain, ink("yellow", `, ${percent(odds.safe)} safe`)];
}
