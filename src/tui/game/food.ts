/** Eating and drinking. */
import { walksToFood } from "../../advice/fetching.js";
import { mealChoices } from "../../advice/meals.js";
import type { MealChoice } from "../../advice/suggestion.js";
import { bestSuggestion } from "../../advice/suggestions.js";
import { explain } from "../../advice/wording.js";
import { STRICT_DIET } from "../../content/mutations.js";
import { SPECIES } from "../../content/species.js";
import { type Text, clip, faint, ink } from "../../drawing/text.js";
import type { GameEvent } from "../../engine/core/events.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { expectedGain, isSafe } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import type { View } from "../../engine/view/view.js";
import { counted } from "../../narration/grammar.js";
import { decayNote, itemName, itemNoun } from "../../narration/item-names.js";
import { featureName, hazardName, titleOf } from "../../narration/names.js";
import { percent, span } from "../../narration/numbers.js";
import { briefRefusal, explainRefusal } from "../../narration/refusals.js";
import { bandOf } from "../../picture/frame.js";
import { itemColour } from "../../picture/frame-map.js";
import { gainText, isAllButSafe, isMeal, oddsThatFit } from "../../picture/worth.js";
import type { Choice } from "../kit/menu.js";
import { corpsesNearby } from "./corpses.js";
import type { GameScreen } from "./game-screen.js";
import { chooseCommand, commandChoice, floorKey } from "./item-menus.js";
import { type Walk, walkChoice, walkTo } from "./walks.js";

/** A longer walk, like one to a shop or another level, is offered, but not to a hasty Enter. */
const LONGEST_ERRAND = 40;
const MOST_WALKS = 3;
const WIDEST_NAME = 35;

export async function eat(screen: GameScreen): Promise<void> {
  const situation = screen.view.lazyFood();
  const { feedsOn, satiation, herbivorous } = situation.eater;
  if (feedsOn === "nothing") return screen.refuse("cannot-eat");
  const corpses = feedsOn === "food" && herbivorous >= STRICT_DIET ? [] : corpsesNearby(screen.view);
  const offers = bestFirst(screen.view, situation, corpses);
  if (screen.options.neutral) offers.sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  if (offers.length === 0) {
    return screen.say(feedsOn === "blood" ? "There is no blood at hand." : "You have nothing to eat.");
  }

  let onFloor = 0;
  const rows = offers.map((each) => {
    const choice =
      "meal" in each ? mealChoice(screen, situation, each) : distantChoice(screen, situation, each);
    return { ...choice, key: choice.key ?? floorKey(onFloor++) };
  });

  const state = `${bandOf(screen.frame).name}${screen.numbers ? ` at ${satiation}` : ""}`;
  const picked = await screen.choose<Meal | Walk>({
    title: `${feedsOn === "blood" ? "Feed" : "Eat"}: ${state}`,
    headings: screen.numbers ? ["", "food", "turns", "safe", ""] : [],
    align: "lrrr",
    rows,
    start: startOf(rows),
  });
  if (picked === null) return;
  if ("odds" in picked) await takeMeal(screen, picked);
  else if (await walkTo(screen, picked)) await eatOnArrival(screen, picked);
}

/** Safe meat is no decision, since it would only rot. It is eaten for as long as that is advised. Anything else gets the menu. */
export async function devour(screen: GameScreen): Promise<void> {
  let next = choreOf(screen);
  if (next === undefined) return eat(screen);
  while (next !== undefined) {
    const { turn } = screen.view;
    await ("odds" in next ? takeMeal(screen, next) : walkTo(screen, next));
    next = screen.goesOn && screen.view.turn > turn ? choreOf(screen) : undefined;
  }
}

/** The first row of the menu, if that is safe meat at hand or a corpse of it nearby, and there is peace to eat it. */
function choreOf({ view, threatened, options }: GameScreen): Meal | Walk | undefined {
  if (threatened || options.neutral) return undefined;
  const situation = view.lazyFood();
  const corpses = corpsesNearby(view);
  const [first] = bestFirst(view, situation, corpses);
  const isSafeMeat = (meal: Meal | undefined): boolean =>
    meal?.item?.meat !== undefined && meal.servingRefusal === null && isAllButSafe(meal.odds);
  if (first === undefined) return undefined;
  if ("meal" in first) return first.advised && isSafeMeat(first.meal) ? first.meal : undefined;
  return corpses.includes(first) && isSafeMeat(mealAfar(situation, first)) ? first : undefined;
}

/** What was walked to is eaten at once if that is advised. Otherwise there is a choice to make again. */
function eatOnArrival(screen: GameScreen, { item }: Walk): Promise<void> {
  const choice = mealChoices(screen.view.lazyFood()).find(({ meal }) => meal.item?.id === item.id);
  const isPlain = choice?.advised && choice.meal.servingRefusal === null && item.price === undefined;
  return isPlain && !screen.options.neutral ? takeMeal(screen, choice.meal) : eat(screen);
}

/**
 * What the hint advises comes first. Any other corpse nearby is worth a look before a meal that is better left, but
 * never before one underfoot, or the first row would lead back and forth between the two.
 */
function bestFirst(view: View, situation: FoodSituation, corpses: readonly Walk[]): (MealChoice | Walk)[] {
  const { eater } = situation;
  const choices = mealChoices(situation);
  const advised = choices.filter((choice) => choice.advised);
  const feeding = choices.filter(({ meal }) => expectedGain(meal.odds) > 0);
  const underfoot = choices.filter(({ meal }) => meal.item?.class === "corpse" && isMeal(eater, meal.item));
  const edible = corpses.filter(({ item }) => isMeal(eater, item));
  const walks = advisedWalks(view, situation, corpses);
  const near = walks.filter(
    ({ place, steps, item }) => place === view.place && steps <= LONGEST_ERRAND && item.price === undefined,
  );
  const isWalkAdvised = bestSuggestion(view)?.topic === "fetch";
  return [
    ...new Set([
      ...(isWalkAdvised ? near.slice(0, 1) : advised),
      ...underfoot,
      ...near,
      ...advised,
      ...edible,
      ...feeding,
      ...walks,
      ...choices,
      ...corpses,
    ]),
  ];
}

/** None leads into a set piece, since a wager is never taken from this menu. */
function advisedWalks(view: View, situation: FoodSituation, corpses: readonly Walk[]): Walk[] {
  return walksToFood(situation)
    .slice(0, MOST_WALKS)
    .flatMap(({ reason }) => {
      if (reason.kind !== "fetch") return [];
      const known = view.knownItems(reason.food.place).find(({ item }) => item.id === reason.meal.item?.id);
      if (known === undefined || known.wagered) return [];
      return corpses.find(({ item }) => item.id === known.item.id) ?? { ...known, steps: reason.food.steps };
    });
}

function nameOf(row: MealChoice | Walk): string {
  const { item } = "meal" in row ? row.meal : row;
  return item === null ? "" : itemNoun(item);
}

/** The pointer skips what is greyed, but not to a walk away from a corpse that only waits for an appetite. */
function startOf(rows: readonly Choice<Meal | Walk>[]): Meal | Walk | undefined {
  const open = rows.find(({ disabled }) => !disabled);
  return (open && "odds" in open.value ? open : rows[0])?.value;
}

function mealName({ item, command, odds }: Meal): Text {
  if (item !== null) {
    // A vampire's thirst resists poison, but may not last out the drink.
    const met: ItemView = odds.hazard === "poison" ? { ...item, meat: "poisonous" } : item;
    return clip(ink(itemColour(met), itemName(met)), WIDEST_NAME);
  }
  if (command.type === "pray") return "Zin's meal";
  return featureName(command.type === "harvest" ? "herb-bush" : "blood-fountain");
}

function mealChoice(screen: GameScreen, situation: FoodSituation, choice: MealChoice): Choice<Meal> {
  const { meal, reason, advised } = choice;
  const { numbers } = screen;
  const refusal = meal.refusal ?? meal.servingRefusal;
  // The usual words for this refusal are about raw meat, but Zin waits for a worse hunger.
  const awaitsZin = reason.kind === "not-starving-yet";
  const why = awaitsZin ? "not Starving yet" : refusal && briefRefusal(refusal);
  const price = meal.item?.price === undefined ? null : `${meal.item.price} gold`;
  const note = price ?? (numbers && meal.item ? decayNote(meal.item) : null);
  const remark = meal.sin ? ink("red", "forbidden") : faint(note ?? "");
  const figures = numbers ? figuresOf(situation, meal) : [];
  const verdict =
    refusal === null || awaitsZin ? explain(reason, situation, { numbers }) : explainRefusal(refusal);
  const isWithheld = screen.options.neutral && refusal === null;
  return {
    value: meal,
    key: meal.where === "pack" && meal.item ? screen.letterOf(meal.item) : undefined,
    disabled: refusal !== null,
    text: mealName(meal),
    cells: why === null ? [...figures, remark] : [[why, "  ", remark]],
    detail: [
      ...factsOf(screen, situation, meal),
      ...(isWithheld ? [] : [advised ? ink("lightgreen", verdict) : verdict]),
    ],
  };
}

function mealAfar({ afar }: FoodSituation, walk: Walk): Meal | undefined {
  return afar.flatMap(({ meals }) => meals).find(({ item }) => item?.id === walk.item.id);
}

function distantChoice(screen: GameScreen, situation: FoodSituation, walk: Walk): Choice<Walk> {
  const choice = walkChoice(screen, walk);
  const meal = mealAfar(situation, walk);
  if (meal === undefined || !screen.numbers || meal.item?.price !== undefined) return choice;
  const cells = [...figuresOf(situation, meal), faint(counted(walk.steps, "step"))];
  const appetite = meal.servingRefusal === null ? [] : [explainRefusal(meal.servingRefusal)];
  const detail = [...factsOf(screen, situation, meal), ...appetite, ...(choice.detail ?? [])];
  return { ...choice, text: mealName(meal), cells, detail };
}

function figuresOf(situation: FoodSituation, meal: Meal): Text[] {
  const { odds, preparation } = meal;
  const turns = preparation > 0 ? `${preparation}+${odds.turns}` : `${odds.turns}`;
  return [gainText(situation, meal), turns, ink(isSafe(odds) ? "green" : "yellow", percent(odds.safe))];
}

function factsOf(screen: GameScreen, situation: FoodSituation, meal: Meal): Text[] {
  const { command, servings, refusal, servingRefusal } = meal;
  const odds = oddsThatFit(situation, meal.odds);
  const facts = meal.item?.boon ? [`It gives the boon ${titleOf(meal.item.boon)}.`] : [];
  if (command.type === "butcher" && refusal === null) {
    const count = servings.max === 1 ? "1 chunk" : `${span([servings.min, servings.max])} chunks`;
    const chunks = screen.numbers ? count : "chunks";
    const later = `${screen.keymap.label("butcher")} on the map cuts it into ${chunks} for later.`;
    facts.push(servingRefusal === null ? `Cuts it into ${chunks}, then eats one.` : later);
  }
  if (odds.hazard !== null && !isSafe(odds)) facts.push(`The risk is ${hazardName(odds.hazard)}.`);
  const isGamble = odds.safe[0] > 0 && !isSafe(odds);
  if (screen.numbers && isGamble && odds.otherwise > 0) facts.push(`At worst it gives +${odds.otherwise}.`);
  return facts.length > 0 ? [faint(facts.join(" "))] : [];
}

/** After butchering or buying, one serving is eaten, unless the work was cut short or an enemy has turned up. */
async function takeMeal(screen: GameScreen, meal: Meal): Promise<void> {
  const wasThreatened = screen.threatened;
  const events = (await screen.perform(meal.command)) ?? [];
  const serving = screen.goesOn ? servingFrom(screen.view, events) : undefined;
  if (serving === undefined) return;
  if (screen.threatened && !wasThreatened) return screen.say("With an enemy in sight, you put off eating.");
  await screen.perform({ type: serving.class === "potion" ? "quaff" : "eat", item: serving.id });
}

function servingFrom({ pack, floor }: View, events: readonly GameEvent[]): ItemView | undefined {
  const [got] = events.flatMap((event) => {
    if (event.type === "bought") return [event.item];
    return event.type === "butchered" ? [event.chunks] : [];
  });
  if (got === undefined) return undefined;
  // Of those from the same kind of monster, the ones just cut are nearest in age to the corpse.
  const gap = ({ age = 0 }: ItemView): number => Math.abs(age - (got.age ?? 0));
  return [...pack, ...floor]
    .filter(({ item, of, price }) => item === got.item && of === got.of && price === undefined)
    .sort((one, other) => gap(one) - gap(other))[0];
}

export async function quaff(screen: GameScreen): Promise<void> {
  const { view } = screen;
  if (SPECIES[view.player.species].feedsOn === "nothing") return screen.refuse("cannot-drink");
  const rows = view.pack
    .filter((item) => item.class === "potion")
    .map((item) => commandChoice(screen, item, { type: "quaff", item: item.id }));
  if (view.check({ type: "drink" }).ok) {
    rows.unshift({ value: { type: "drink" }, key: floorKey(0), text: featureName(view.feature) });
  }
  if (rows.length === 0) return screen.say("You have nothing to drink.");
  await chooseCommand(screen, { title: "Quaff", rows });
}
