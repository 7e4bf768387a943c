import { ITEMS, type ItemClass } from "../../content/items.js";
import { setPiece } from "../../content/set-pieces.js";
import type { FloorItem, Item, Player } from "../core/state.js";
import { type World, denAt } from "../core/world.js";
import { kindAt } from "../food/decay.js";
import { dietRefusal, eaterOf } from "../food/eater.js";
import { foodOf, massOf } from "../items/item.js";
import { type Cell, isPlain } from "../map/grid.js";
import { burdenAt, capacity, carriedMass } from "../player/burden.js";
import { believedItems, believedMonsters, isSeen, knownGrid } from "../senses/memory.js";
import type { Activity } from "./activity.js";
import { dangersOf } from "./dangers.js";
import { follow, isOpenRoute, routeTo } from "./routes.js";

/** Picking it up is no decision: the player can use it, and it brings no burden. */
function isWorthTaking(player: Player, item: Item): boolean {
  const food = item.kind === "chunk" ? "chunk" : foodOf(item);
  const eater = eaterOf(player);
  if (food !== undefined && dietRefusal(eater, food) !== null) return false;
  if (ITEMS[item.kind].class === "potion" && eater.feedsOn === "nothing") return false;
  const mass = massOf(item) * item.count;
  return mass === 0 || burdenAt(carriedMass(player) + mass, capacity(player)) === "unburdened";
}

/** What lies in a set piece is the prize of a wager, and is left until the player has gone in. */
function wantedItems(world: World, autopickup: readonly ItemClass[]): FloorItem[] {
  const { level, player, turn } = world;
  const dangerAt = dangersOf(world);
  const isFree = (at: Cell): boolean => {
    const den = denAt(level, at);
    const isOpen = den === undefined || (den.stage === "entered" && !setPiece(den.piece).takeOne);
    const isSafe = isPlain(knownGrid(level), at) && dangerAt(at) === undefined;
    return isOpen && isSafe && !believedMonsters(world).some((monster) => monster.at === at);
  };
  return believedItems(world, level).filter(
    ({ item, at, dropped }) =>
      !dropped &&
      item.price === undefined &&
      autopickup.includes(ITEMS[item.kind].class) &&
      kindAt(item, turn) !== null &&
      isFree(at) &&
      isWorthTaking(player, item),
  );
}

function hasJustFoundItem({ step }: World): boolean {
  return step.events.some(({ type }) => type === "found-item");
}

/**
 * Fetches what it has seen before it goes on, since coming back later would cost food. Whatever lies past a creature or a
 * danger is left for last: then it walks up to that, and stops. It always ends, since each round takes an item,
 * uncovers a square or comes nearer to such a stop.
 */
export function* explore(world: World, autopickup: readonly ItemClass[]): Activity {
  const { level, player } = world;
  for (;;) {
    const wanted = wantedItems(world, autopickup);
    const here = wanted.find(({ at }) => at === player.at);
    if (here !== undefined) {
      yield { type: "pickup", item: here.item.id };
      continue;
    }
    const toItem =
      wanted.length === 0 ? undefined : routeTo(world, (cell) => wanted.some(({ at }) => at === cell));
    if (toItem !== undefined && isOpenRoute(world, toItem)) {
      yield* follow(world, toItem);
      continue;
    }
    const path = routeTo(world, (cell) => !isSeen(level, cell));
    const goal = path?.at(-1);
    if (path === undefined || goal === undefined) return { refusal: "explored", why: "explored" };
    yield* follow(world, path, () => !isSeen(level, goal) && !hasJustFoundItem(world));
  }
}
