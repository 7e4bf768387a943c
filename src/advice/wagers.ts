/** Whether a wager's prize is worth its price, all counted in satiation. The prices of things are our estimates. */
import type { Gear } from "../content/gear.js";
import { TRACKER_WARNINGS } from "../content/habits.js";
import { BASE_HUNGER_RATE } from "../content/hunger.js";
import { ITEMS, type ItemClass } from "../content/items.js";
import { CHUNK } from "../content/meat.js";
import { PLACES, type PlaceId } from "../content/places.js";
import { setPiece } from "../content/set-pieces.js";
import { type DraughtId, draughtOdds } from "../content/wagers.js";
import { weaponMight } from "../engine/combat/odds.js";
import type { Command } from "../engine/commands/command.js";
import type { ItemView } from "../engine/core/item-view.js";
import { probability } from "../engine/dice.js";
import { dietRefusal } from "../engine/food/eater.js";
import { foodOdds } from "../engine/food/odds.js";
import type { FoodAtHand, FoodSituation, WagerTerms } from "../engine/view/food-situation.js";
import type { KnownItem, View, Wager } from "../engine/view/view.js";
import { branchName } from "../narration/names.js";
import { SAFE_TOLL, priceOfHarm } from "./danger.js";
import { spareChunks } from "./load.js";
import { restingUpTo } from "./resting.js";
import { walkTo } from "./route.js";
import { type Suggestion, type WagerReason, byWorth, suggest } from "./suggestion.js";
import { isShort, reserves, valueOfFood } from "./supplies.js";

/** Something always goes wrong, so a wager has to promise this much more than it costs. */
const LEAST_WORTH = 200;
/** A side place holds more than its one worst fight. */
const HARM_ELSEWHERE = 1.2;
/** Steps within which a light wager is taken as soon as it is found. */
export const NEAR = 20;
/** The share of HP that a wager may cost and still be light, and that is wanted beyond twice the harm of any. */
const LIGHT_HARM = 0.25;
/** What a prize that is not food is worth, when nothing more is known of it. */
const UNKNOWN_GOODS = 400;
/** Turns kept in hand in a race to a portal. */
const SPARE_TURNS = 15;

const GOODS: Readonly<Partial<Record<ItemClass, number>>> = {
  wand: 600,
  potion: 300,
  scroll: 400,
  ring: 600,
  amulet: 400,
};
const WORTH_OF_A_POINT = 350;
const PRICE_OF_AN_AILMENT = 400;
/** The goods in a side place, which cannot be seen beforehand. */
const UNSEEN_GOODS: Readonly<Record<string, number>> = {
  laboratory: 1300,
  "ziggurat-1": 1500,
  vaults: 600,
};
/** Food is to spare beyond this much for each level still to come, and a ration for the swarm at the end. */
const RESERVE = { perLevel: 1200, atTheEnd: 4400 };

/** Heavy wagers wait until the player is `leaving` the level, and so at their strongest. A portal cannot. */
export function* wagering(view: View, situation: FoodSituation, leaving: boolean): Generator<Suggestion> {
  const isDue = ({ begun, closesIn, harm, steps }: Wager): boolean =>
    leaving || begun || closesIn !== null || (harm <= situation.hp * LIGHT_HARM && (steps ?? Infinity) <= NEAR);
  const isPasture = ({ prey, guards, prize }: Wager): boolean => prey.length > 0 && guards.length + prize.length === 0;
  const verdicts = view
    .wagers()
    .filter((wager) => isDue(wager) && !isPasture(wager))
    .map((wager) => weighWager(view, situation, wager));
  for (const reason of verdicts.filter(({ kind }) => kind === "repays").sort(byWorth)) {
    const { wager, worth } = reason;
    const command = wagerStep(view, wager);
    if (command === null) continue;
    const fitness = Math.min(0.95, LIGHT_HARM + (2 * wager.harm) / situation.maxHp);
    const rest = wager.closesIn === null ? restingUpTo(view, situation, fitness) : [];
    yield* rest.map((suggestion): Suggestion => ({ ...suggestion, topic: "wager" }));
    yield suggest("wager", command, reason, worth);
  }
}

export function weighWager(view: View, situation: FoodSituation, wager: Wager): WagerReason {
  const worth = worthOf(situation, wager, foodOf(view, situation, wager), goodsOf(view, situation, wager));
  if (isTooLate(view, wager)) return { kind: "too-late", wager, worth };
  if (worth >= (wager.begun ? 0 : LEAST_WORTH)) return { kind: "repays", wager, worth };
  return { kind: wager.harm > situation.maxHp * SAFE_TOLL ? "too-dangerous" : "not-worth-it", wager, worth };
}

/** The same sum for a wager as a recording keeps it. It is under 0 if the wager should be left. */
export function wagerWorth(food: FoodAtHand, wager: WagerTerms): number {
  return worthOf(food, wager, wager.food, wager.goods * UNKNOWN_GOODS + (UNSEEN_GOODS[wager.id] ?? 0));
}

function worthOf(food: FoodAtHand, wager: Omit<WagerTerms, "goods">, meals: number, goods: number): number {
  const harm = wager.harm * (wager.kind === "side-place" ? HARM_ELSEWHERE : 1);
  // Whoever has the food for it can rest first.
  const hp = isShort(food) ? food.hp : food.maxHp;
  return Math.round(goods + valueOfFood(food, meals - wager.satiation) - priceOfHarm(food, harm, hp));
}

/** A portal would close first, or the tracker would come. It waits while the player is in a side place. */
function isTooLate(view: View, { kind, steps, turns, closesIn }: Wager): boolean {
  const walk = (steps ?? 0) + SPARE_TURNS;
  const stay = walk + (kind === "side-place" ? 0 : turns);
  return walk > (closesIn ?? Infinity) || stay + TRACKER_WARNINGS.near > (view.trackerIn() ?? Infinity);
}

function foodOf(view: View, situation: FoodSituation, { kind, food }: Wager): number {
  // Meat that would be eaten anyway loses by being smoked.
  if (kind === "smokehouse")
    return Math.min(food, spareChunks(situation).reduce((sum, { count }) => sum + count, 0) * CHUNK.nutrition);
  // Nobody with food to spare needs to gamble for more.
  return kind === "pool" && spareFood(view, situation) >= 0 ? 0 : food;
}

function goodsOf(view: View, situation: FoodSituation, wager: Wager): number {
  switch (wager.kind) {
    case "smokehouse":
      return 0;
    case "pedlar":
      return wareToBuy(view, situation, wager)?.item.price ?? 0;
    case "pool":
      return wager.turns * sipWorth(view);
    case "side-place":
      return UNSEEN_GOODS[wager.id] ?? 0;
    default: {
      const goods = wager.prize.map(({ item }) => goodsWorth(view, item));
      if (setPiece(wager.id).takeOne) return Math.max(wager.food, ...goods) - wager.food;
      return goods.reduce((sum, worth) => sum + worth, 0);
    }
  }
}

/** What a sip is worth beside its food: a lasting point now and then, against the ailments that this body can catch. */
function sipWorth({ player }: View): number {
  const chanceOf = (...ids: DraughtId[]): number => probability(draughtOdds(...ids));
  const ailments = chanceOf(
    "filth",
    "change",
    ...(player.resistances.poison > 0 ? [] : (["venom"] as const)),
  );
  const wounds = 1 - player.hp / player.maxHp;
  return (
    chanceOf("strength", "wit", "grace") * WORTH_OF_A_POINT +
    (chanceOf("balm") * wounds - ailments) * PRICE_OF_AN_AILMENT
  );
}

/** What something that is not food is worth having. A weapon or armour is worth what it adds. */
function goodsWorth({ player, pack }: View, { item, class: itemClass }: ItemView): number {
  const gear = item === null ? undefined : ITEMS[item].gear;
  if (gear === undefined || (itemClass !== "weapon" && itemClass !== "armour")) return GOODS[itemClass] ?? 0;
  const pointsOf = (each: Gear | undefined): number =>
    (gear.slot === "weapon" ? weaponMight(each, player.stats) : (each?.traits?.armour ?? 0)) -
    2 * (each?.hunger ?? 0);
  const worn = pack.map((each) => (each.equipped && each.item ? ITEMS[each.item].gear : undefined));
  return (
    Math.max(0, pointsOf(gear) - pointsOf(worn.find((each) => each?.slot === gear.slot))) * WORTH_OF_A_POINT
  );
}

function spareFood({ place }: View, situation: FoodSituation): number {
  const levelsLeft = PLACES["hive-2"].depth - PLACES[place].depth;
  const needed = (levelsLeft * RESERVE.perLevel * situation.hungerRate) / BASE_HUNGER_RATE + RESERVE.atTheEnd;
  return reserves(situation) + situation.eater.satiation - needed;
}

/** The cheapest ware of any use that the player's spare food would pay for. */
function wareToBuy(view: View, situation: FoodSituation, { prize }: Wager): KnownItem | undefined {
  const purse = Math.min(spareFood(view, situation), reserves(situation));
  return cheapestFirst(view, prize).find(({ item }) => (item.price ?? 0) <= purse);
}

function cheapestFirst(view: View, wares: readonly KnownItem[]): KnownItem[] {
  return wares
    .filter(({ item }) => goodsWorth(view, item) > 0)
    .sort((one, other) => (one.item.price ?? 0) - (other.item.price ?? 0));
}

/** The next thing to do for a wager that has been taken, or null if nothing more can be. */
export function wagerStep(view: View, wager: Wager): Command | null {
  return [...waysOn(view, wager)].find((command) => view.check(command).ok) ?? null;
}

function* waysOn(view: View, wager: Wager): Generator<Command> {
  if (wager.kind === "set-piece" || wager.kind === "unique") {
    const [prize] = prizesWanted(view, wager);
    if (prize?.at === view.player.at) yield { type: "pickup", item: prize.item.id };
    const guard = [...view.monsters, ...view.remembered()].find(({ id }) => wager.keepers.includes(id));
    if (guard !== undefined && view.map.isVisible(guard.at))
      yield { type: "hunt", target: { dx: guard.dx, dy: guard.dy } };
    if (prize !== undefined) yield walkTo(prize);
    if (guard !== undefined) yield { type: "hunt", target: { dx: guard.dx, dy: guard.dy } };
  } else if (wager.at !== view.player.at) {
    yield walkTo(wager);
  } else if (wager.kind === "pedlar") {
    for (const { item } of cheapestFirst(view, wager.prize)) yield { type: "buy", item: item.id };
  } else {
    yield { type: ({ smokehouse: "smoke", pool: "drink", "side-place": "descend" } as const)[wager.kind] };
  }
}

/** Best first, since a treasury gives only one. */
function prizesWanted(view: View, { prize }: Wager): KnownItem[] {
  const eater = view.eater();
  const prizeWorth = ({ item }: KnownItem): number => {
    const food = item.item === null ? undefined : ITEMS[item.item].food;
    if (food === undefined) return goodsWorth(view, item);
    return dietRefusal(eater, food) === null ? foodOdds(eater, food).gain * item.count : 0;
  };
  return prize.filter((each) => prizeWorth(each) > 0).sort((one, other) => prizeWorth(other) - prizeWorth(one));
}

export function wagerName({ kind, id }: Wager): string {
  if (kind === "side-place") return branchName(PLACES[id as PlaceId].branch);
  return kind === "set-piece" || kind === "unique" ? setPiece(id).name : `the ${kind}`;
}

