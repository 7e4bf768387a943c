/** Whether a wager's prize is worth its price, all counted in satiation. The prices of things are our estimates. */
import type { Gear } from "../../content/gear.js";
import { TRACKER_WARNINGS } from "../../content/habits.js";
import { BASE_HUNGER_RATE } from "../../content/hunger.js";
import { ITEMS, type ItemClass } from "../../content/items.js";
import { CHUNK } from "../../content/meat.js";
import { PLACES, type PlaceId } from "../../content/places.js";
import { setPiece } from "../../content/set-pieces.js";
import { type DraughtId, draughtOdds } from "../../content/wagers.js";
import { weaponMight } from "../../engine/combat/odds.js";
import type { Command } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { probability } from "../../engine/dice.js";
import { dietRefusal } from "../../engine/food/eater.js";
import { foodOdds } from "../../engine/food/odds.js";
import type { Point } from "../../engine/map/grid.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import type { KnownItem, View, Wager } from "../../engine/view/view.js";
import { branchName } from "../../narration/names.js";
import { spareChunks } from "./bait.js";
import { reserves } from "./costs.js";

export interface WagerVerdict {
  readonly wager: Wager;
  /** What it is expected to bring, less what it costs in food and in healing. */
  readonly worth: number;
  /** Why to leave it, or null if it should be taken. */
  readonly objection: "too-dangerous" | "not-worth-it" | "too-late" | null;
}

/** Expected harm beyond this share of full HP kills too often to be paid for by any prize. */
const BEARABLE_HARM = 0.42;
/** A side place holds more than its one worst fight. */
const BEARABLE_HARM_ELSEWHERE = 0.35;
/** The share of a wound that has to be rested off, and not healed on the way. */
const RESTED_SHARE = 0.5;
const TURNS_TO_HEAL = 300;
/** Something always goes wrong, so a wager has to promise this much more than it costs. */
const LEAST_WORTH = 200;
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

export function appraiseWager(view: View, situation: FoodSituation, wager: Wager): WagerVerdict {
  const { maxHp } = view.player;
  const healing = (wager.harm / maxHp) * TURNS_TO_HEAL * RESTED_SHARE * situation.hungerRate;
  const worth = Math.round(prizeOf(view, situation, wager) - wager.satiation - healing);
  const bearable = wager.kind === "side-place" ? BEARABLE_HARM_ELSEWHERE : BEARABLE_HARM;
  if (isTooLate(view, wager)) return { wager, worth, objection: "too-late" };
  if (wager.harm > maxHp * bearable) return { wager, worth, objection: "too-dangerous" };
  return { wager, worth, objection: worth < (wager.begun ? 0 : LEAST_WORTH) ? "not-worth-it" : null };
}

/** A portal would close first, or the tracker would come. It waits while the player is in a side place. */
function isTooLate(view: View, { kind, steps, turns, closesIn }: Wager): boolean {
  const walk = (steps ?? 0) + SPARE_TURNS;
  const stay = walk + (kind === "side-place" ? 0 : turns);
  return walk > (closesIn ?? Infinity) || stay + TRACKER_WARNINGS.near > (view.trackerIn() ?? Infinity);
}

function prizeOf(view: View, situation: FoodSituation, wager: Wager): number {
  switch (wager.kind) {
    case "smokehouse":
      // Meat that would be eaten anyway loses by being smoked.
      return Math.min(
        wager.food,
        spareChunks(situation).reduce((sum, { count }) => sum + count, 0) * CHUNK.nutrition,
      );
    case "pedlar":
      return wareToBuy(view, situation, wager)?.item.price ?? 0;
    case "pool":
      // Nobody with food to spare needs to gamble for more.
      return (spareFood(view, situation) < 0 ? wager.food : 0) + wager.turns * sipWorth(view);
    case "side-place":
      return wager.food + (UNSEEN_GOODS[wager.id] ?? 0);
    default: {
      const goods = wager.prize.map(({ item }) => goodsWorth(view, item));
      const isOneOnly = setPiece(wager.id).takeOne === true;
      return isOneOnly
        ? Math.max(wager.food, ...goods)
        : goods.reduce((sum, worth) => sum + worth, wager.food);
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
export function goodsWorth({ player, pack }: View, { item, class: itemClass }: ItemView): number {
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
  const walkTo = ({ x, y }: Point): Command => ({ type: "travel", to: { at: { x, y } } });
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
  const worthOf = ({ item }: KnownItem): number => {
    const food = item.item === null ? undefined : ITEMS[item.item].food;
    if (food === undefined) return goodsWorth(view, item);
    return dietRefusal(eater, food) === null ? foodOdds(eater, food).gain * item.count : 0;
  };
  return prize.filter((each) => worthOf(each) > 0).sort((one, other) => worthOf(other) - worthOf(one));
}

export function wagerName({ kind, id }: Wager): string {
  if (kind === "side-place") return branchName(PLACES[id as PlaceId].branch);
  return kind === "set-piece" || kind === "unique" ? setPiece(id).name : `the ${kind}`;
}

export function explainWager({ wager, worth, objection }: WagerVerdict, numbers: boolean): string {
  const name = wagerName(wager);
  switch (objection) {
    case null:
      return `Try ${name}: it should repay its price${numbers ? `, by about ${worth}` : ""}.`;
    case "too-dangerous":
      return `Leave ${name}: it could well kill you.`;
    case "not-worth-it":
      return `Leave ${name}: it would cost you more than it brings.`;
    case "too-late":
      return `Leave ${name}: there is not the time for it.`;
  }
}
