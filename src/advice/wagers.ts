/** Whether a wager's prize is worth its price, all counted in satiation. The prices of things are our estimates. */
import { TRACKER_WARNINGS } from "../content/habits.js";
import { ITEMS, type ItemClass } from "../content/items.js";
import { CHUNK } from "../content/meat.js";
import { setPiece } from "../content/set-pieces.js";
import { type WagerKind, draughtOdds } from "../content/wagers.js";
import type { Command } from "../engine/commands/command.js";
import type { ItemView } from "../engine/core/item-view.js";
import { probability } from "../engine/dice.js";
import { nutritionFor } from "../engine/food/eater.js";
import type { FoodAtHand, FoodSituation, WagerTerms } from "../engine/view/food-situation.js";
import type { View, Wager } from "../engine/view/view.js";
import { BOON_WORTH } from "./appetite.js";
import { SAFE_TOLL, priceOfHarm } from "./danger.js";
import { pointsGained } from "./gear.js";
import { spareChunks } from "./load.js";
import { restingUpTo } from "./resting.js";
import { walkTo } from "./route.js";
import { type Suggestion, type WagerReason, byWorth, suggest } from "./suggestion.js";
import { isShort, larderOf, reserveFor, valueOfFood } from "./supplies.js";

/** Something always goes wrong, so a wager has to promise this much more than it costs. */
const LEAST_WORTH = 200;
/** Steps within which a light wager is taken as soon as it is found. */
export const NEAR = 20;
/** The share of HP that a wager may cost and still be light, and that is wanted beyond twice the harm of any. */
const LIGHT_HARM = 0.25;
/** Turns kept in hand in a race with the tracker. */
const SPARE_TURNS = 15;

const GOODS: Readonly<Partial<Record<ItemClass, number>>> = {
  wand: 1200,
  potion: 600,
  scroll: 800,
  ring: 800,
  amulet: 800,
};
/** What a prize that is not food is worth, when nothing more is known of it. */
const UNKNOWN_GOODS = 700;
/** What a point of damage or of armour is worth, and what it is worth not to wither. */
const WORTH_OF_A_POINT = 700;
const PRICE_OF_WITHERING = 1000;
const GROWTH_WORTH: Partial<Record<WagerKind, number>> = {
  unique: BOON_WORTH,
  pool:
    probability(draughtOdds("growth")) * BOON_WORTH -
    probability(draughtOdds("withering")) * PRICE_OF_WITHERING,
};

/** Heavy wagers wait until the player is `leaving` the level, and so at their strongest. */
export function* wagering(view: View, situation: FoodSituation, leaving: boolean): Generator<Suggestion> {
  const isDue = ({ begun, harm, steps }: Wager): boolean =>
    leaving || begun || (harm <= situation.hp * LIGHT_HARM && (steps ?? Infinity) <= NEAR);
  const isPasture = ({ prey, guards, prize, boon }: Wager): boolean =>
    prey.length > 0 && guards.length + prize.length === 0 && boon === null;
  const weighed = view
    .wagers()
    .filter((wager) => isDue(wager) && !isPasture(wager))
    .map((wager) => weighWager(view, situation, wager));
  for (const reason of weighed.filter(({ kind }) => kind === "repays").sort(byWorth)) {
    const { wager, worth } = reason;
    const command = wagerStep(view, wager);
    if (command === null) continue;
    const rest = restingUpTo(
      view,
      situation,
      Math.min(0.95, LIGHT_HARM + (2 * wager.harm) / situation.maxHp),
    );
    yield* rest.map((suggestion): Suggestion => ({ ...suggestion, topic: "wager" }));
    yield suggest("wager", command, reason, worth);
  }
}

export function weighWager(view: View, situation: FoodSituation, wager: Wager): WagerReason {
  const worth = worthOf(situation, wager, goodsOf(view, situation, wager));
  const stay = (wager.steps ?? 0) + wager.turns + SPARE_TURNS;
  if (stay + TRACKER_WARNINGS.near > (view.trackerIn() ?? Infinity))
    return { kind: "too-late", wager, worth };
  if (worth >= (wager.begun ? 0 : LEAST_WORTH)) return { kind: "repays", wager, worth };
  return { kind: wager.harm > situation.maxHp * SAFE_TOLL ? "too-dangerous" : "not-worth-it", wager, worth };
}

/** The same sum for a wager as a recording keeps it. It is under 0 if the wager should be left. */
export function wagerWorth(food: FoodAtHand, wager: WagerTerms): number {
  return worthOf(food, wager, wager.goods * UNKNOWN_GOODS);
}

function worthOf(food: FoodAtHand, wager: Omit<WagerTerms, "goods">, goods: number): number {
  const { kind, satiation, harm } = wager;
  // Meat that would be eaten anyway loses by being smoked.
  const spare = (): number => spareChunks(food).reduce((sum, { count }) => sum + count, 0) * CHUNK.nutrition;
  const meals = kind === "smokehouse" ? Math.min(wager.food, spare()) : wager.food;
  const growth = GROWTH_WORTH[kind] ?? 0;
  // Whoever has the food for it can rest first.
  const hp = isShort(food) ? food.hp : food.maxHp;
  return Math.round(goods + growth + valueOfFood(food, meals - satiation) - priceOfHarm(food, harm, hp));
}

function goodsOf(view: View, situation: FoodSituation, { kind, id, prize, food }: Wager): number {
  const items = prize.map(({ item }) => item);
  if (kind === "pedlar") return bargains(view, situation, items)[0]?.worth ?? 0;
  const goods = items.map((item) => goodsWorth(view, item));
  const isOneOnly = kind === "set-piece" && setPiece(id).takeOne;
  return isOneOnly ? Math.max(food, ...goods) - food : goods.reduce((sum, worth) => sum + worth, 0);
}

/** What something that is not food is worth having. Gear is worth what it adds. */
function goodsWorth(view: View, item: ItemView): number {
  const isKnownGear = item.item !== null && ITEMS[item.item].gear !== undefined;
  return isKnownGear ? pointsGained(view, item) * WORTH_OF_A_POINT : (GOODS[item.class] ?? 0);
}

/** Buying the wares, a pedlar's or a god's, that are worth more than their price in food that can be spared. */
export function bargains(view: View, food: FoodAtHand, wares: readonly ItemView[]): Suggestion[] {
  const isAffordable = (price = 0): boolean =>
    price <= Math.min(larderOf(food), larderOf(food) + food.eater.satiation - reserveFor(food));
  return wares
    .filter(({ barter, price }) => barter && isAffordable(price))
    .map((item) =>
      suggest(
        "wager",
        { type: "buy", item: item.id },
        { kind: "bargain", item },
        goodsWorth(view, item) - (item.price ?? 0),
      ),
    )
    .filter(({ worth }) => worth > 0)
    .sort(byWorth);
}

/** The next thing to do for a wager that has been taken, or null if nothing more can be. */
export function wagerStep(view: View, wager: Wager): Command | null {
  return [...stepsTowards(view, wager)].find((command) => view.check(command).ok) ?? null;
}

function* stepsTowards(view: View, wager: Wager): Generator<Command> {
  if (wager.kind === "set-piece" || wager.kind === "unique") {
    const [prize] = wager.prize
      .map((known) => ({ known, worth: prizeWorth(view, known.item) }))
      .filter(({ worth }) => worth > 0)
      .sort(byWorth)
      .map(({ known }) => known);
    if (prize?.at === view.player.at) yield { type: "pickup", item: prize.item.id };
    const targets = wager.boon === null ? wager.keepers : [...wager.keepers, ...wager.prey];
    const guard = [...view.monsters, ...view.remembered()].find(({ id }) => targets.includes(id));
    const attack = guard && ({ type: "hunt", target: { dx: guard.dx, dy: guard.dy } } as const);
    if (attack && view.map.isVisible(guard.at)) yield attack;
    if (prize !== undefined) yield walkTo(prize);
    if (attack) yield attack;
  } else if (wager.at !== view.player.at) {
    yield walkTo(wager);
  } else if (wager.kind === "pedlar") {
    yield* bargains(view, view.lazyFood(), view.floor).map(({ command }) => command);
  } else {
    yield { type: wager.kind === "pool" ? "drink" : "smoke" };
  }
}

function prizeWorth(view: View, item: ItemView): number {
  const food = item.item === null ? undefined : ITEMS[item.item].food;
  return food === undefined ? goodsWorth(view, item) : nutritionFor(view.eater(), food) * item.count;
}

export function wagerName({ kind, id }: Wager): string {
  return kind === "set-piece" || kind === "unique" ? setPiece(id).name : `the ${kind}`;
}
