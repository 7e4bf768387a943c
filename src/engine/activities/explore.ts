import { ITEMS, type ItemClass } from "../../content/items.js";
import type { FloorItem, Item, Player } from "../core/state.js";
import { type World, monsterAt } from "../core/world.js";
import { dietRefusal, eaterOf } from "../food/eater.js";
import { foodOf, massOf } from "../items/item.js";
import { burdenAt, capacity, carriedMass } from "../player/burden.js";
import { type Activity, BLOCKED } from "./activity.js";
import { follow, routeTo } from "./routes.js";

/** Picking it up is no decision: the player can use it, and it brings no burden. */
function isWorthTaking(player: Player, item: Item): boolean {
  const food = item.kind === "chunk" ? "chunk" : foodOf(item);
  const eater = eaterOf(player);
  if (food !== undefined && dietRefusal(eater, food) !== null) return false;
  if (ITEMS[item.kind].class === "potion" && eater.feedsOn === "nothing") return false;
  const mass = massOf(item) * item.count;
  return mass === 0 || burdenAt(carriedMass(player) + mass, capacity(player)) === "unburdened";
}

function wantedItems(world: World, autopickup: readonly ItemClass[]): FloorItem[] {
  return world.level.items.filter(
    ({ item, at, seen, dropped }) =>
      seen &&
      !dropped &&
      item.price === undefined &&
      autopickup.includes(ITEMS[item.kind].class) &&
      monsterAt(world, at) === undefined &&
      isWorthTaking(world.player, item),
  );
}

function countSeen({ level }: World): number {
  return level.items.reduce((count, { seen }) => count + (seen ? 1 : 0), 0);
}

/**
 * Fetches what it has seen before it goes on, since coming back later would cost food. It always ends: each
 * round either takes an item or uncovers a square.
 */
export function* explore(world: World, autopickup: readonly ItemClass[]): Activity {
  const { level, player } = world;
  const outOfReach = new Set<FloorItem>();
  for (;;) {
    const wanted = wantedItems(world, autopickup);
    const here = wanted.find(({ at }) => at === player.at);
    if (here !== undefined) {
      yield { type: "pickup", item: here.item.id };
      continue;
    }
    const routeToAny = (items: readonly FloorItem[]): number[] | undefined =>
      items.length === 0 ? undefined : routeTo(world, (cell) => items.some(({ at }) => at === cell));

    const toItem = routeToAny(wanted.filter((item) => !outOfReach.has(item)));
    if (toItem !== undefined && (yield* follow(world, toItem, () => true))) continue;
    for (const item of wanted) outOfReach.add(item);

    const toUnknown = routeTo(world, (cell) => level.seen[cell] === 0);
    // With the whole level known, a way may have opened to what was out of reach.
    const path = toUnknown ?? routeToAny(wanted);
    const goal = path?.at(-1);
    if (path === undefined || goal === undefined) return { refusal: "explored", why: "explored" };
    const itemsSeen = countSeen(world);
    const worthwhile = (): boolean =>
      toUnknown === undefined || (level.seen[goal] === 0 && countSeen(world) === itemsSeen);
    if (!(yield* follow(world, path, worthwhile))) return BLOCKED;
  }
}
