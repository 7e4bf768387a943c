/** Magic that uses up meat, blood or books, and so competes with the stomach for them. */
import type { Range } from "../../content/basics.js";
import { PIETY } from "../../content/gods.js";
import { ITEMS } from "../../content/items.js";
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import { blastMonster } from "../combat/wounds.js";
import type { Cloud, FloorItem, Item, Monster, Player } from "../core/state.js";
import { type World, notify } from "../core/world.js";
import { spendCorpse } from "../food/decay.js";
import { bodyOf, isMeat } from "../items/item.js";
import { isKnown } from "../items/looks.js";
import { destroyItem, oldestOf, useUpOne } from "../items/pack.js";
import { cellsAround, distanceBetween } from "../map/grid.js";
import { enemiesInSight, isAfflicted, summon } from "../monsters/monster.js";
import { spreadCloud } from "../places/clouds.js";
import { hurt, restoreMagic } from "../player/health.js";
import { gainPiety } from "../religion/piety.js";
import { rollMagicDamage } from "./damage.js";

const CORPSE_ROT_RADIUS = 3;
const IGNITE_DAMAGE: Range = [12, 26];
const SUBLIMATION = { meat: [7, 13] as Range, blood: [5, 10] as Range, self: [3, 6] as Range, hpPerMp: 2 };

/** A body of at least this mass rises as a large zombie. */
const LARGE_BODY = 700;

/** Nearest first. */
function lyingInSight({ level, player, sight }: World, wanted: (item: Item) => boolean): FloorItem[] {
  const distanceTo = ({ at }: FloorItem): number => distanceBetween(level, player.at, at);
  return level.items
    .filter(({ item, at }) => sight.has(at) && item.price === undefined && wanted(item))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
}

export function corpsesToRot(world: World): FloorItem[] {
  const near = ({ at }: FloorItem): boolean =>
    distanceBetween(world.level, world.player.at, at) <= CORPSE_ROT_RADIUS;
  return lyingInSight(world, ({ kind }) => kind === "corpse").filter(near);
}

export function rotCorpses(world: World): void {
  const corpses = corpsesToRot(world);
  notify(world, corpses.length > 0 ? "corpses-rotted" : "nothing-happens");
  for (const { item, at } of corpses) {
    spendCorpse(world, item);
    spreadCloud(world, "miasma", cellsAround(world.level, at, 1));
  }
}

/** What is in the pack is safe. */
export function poisonToIgnite(world: World): { meat: FloorItem[]; clouds: Cloud[]; monsters: Monster[] } {
  const isVenomous = (monster: Monster): boolean => {
    const { body, attacks } = MONSTERS[monster.kind];
    const stings = attacks.some(({ flavour }) => flavour === "poison");
    return body?.meat === "poisonous" || stings || isAfflicted(world, monster, "poisoned");
  };
  return {
    meat: lyingInSight(world, (item) => isMeat(item) && bodyOf(item)?.meat === "poisonous"),
    clouds: world.level.clouds.filter(({ at, kind }) => kind === "poison" && world.sight.has(at)),
    monsters: enemiesInSight(world).filter(isVenomous),
  };
}

export function ignitePoison(world: World): void {
  const { level } = world;
  const { meat, clouds, monsters } = poisonToIgnite(world);
  // Potions are found only now, so that asking about the spell cannot tell what an untried one is.
  const fuel = [...meat, ...lyingInSight(world, ({ kind }) => kind === "potion-of-poison")];
  notify(world, fuel.length + clouds.length + monsters.length > 0 ? "poison-ignited" : "nothing-happens");
  for (const { item } of fuel) destroyItem(world, item);
  level.clouds = level.clouds.filter((cloud) => !clouds.includes(cloud));
  spreadCloud(
    world,
    "flame",
    [...fuel, ...clouds].map(({ at }) => at),
  );
  for (const monster of monsters) {
    delete monster.statuses.poisoned;
    blastMonster(world, "player", monster, "fire", rollMagicDamage(world, IGNITE_DAMAGE));
  }
}

/** The oldest chunk in the pack, or else the oldest known blood. Without either, the caster's own is used. */
export function sublimationFuel(player: Player): Item | undefined {
  const isBlood = ({ kind }: Item): boolean =>
    ITEMS[kind].potion?.blood !== undefined && isKnown(player, kind);
  return (
    oldestOf(player.pack.filter(({ kind }) => kind === "chunk")) ?? oldestOf(player.pack.filter(isBlood))
  );
}

export function sublimate(world: World): void {
  const { player } = world;
  const dice = world.dice.magic;
  const fuel = sublimationFuel(player);
  if (fuel !== undefined) {
    const source = fuel.kind === "chunk" ? "meat" : "blood";
    useUpOne(world, fuel);
    notify(world, `sublimated-${source}`);
    return restoreMagic(world, dice.roll(SUBLIMATION[source]));
  }
  const mp = Math.min(dice.roll(SUBLIMATION.self), Math.floor((player.hp - 1) / SUBLIMATION.hpPerMp));
  notify(world, "sublimated-self");
  hurt(world, mp * SUBLIMATION.hpPerMp, "magic");
  restoreMagic(world, mp);
}

export function remainsInSight(world: World): FloorItem[] {
  return lyingInSight(world, ({ kind }) => kind === "corpse" || kind === "skeleton");
}

export function animate(world: World, all: boolean): void {
  const remains = remainsInSight(world).slice(0, all ? undefined : 1);
  if (remains.length === 0) notify(world, "nothing-happens");
  for (const { item, at } of remains) {
    destroyItem(world, item);
    summon(world, undeadFrom(item), "ally", at);
  }
}

function undeadFrom(remains: Item): MonsterId {
  if (remains.kind === "skeleton") return "small-skeleton";
  return (bodyOf(remains)?.mass ?? 0) >= LARGE_BODY ? "large-zombie" : "small-zombie";
}

export function booksInSight(world: World): FloorItem[] {
  return lyingInSight(world, ({ kind }) => ITEMS[kind].class === "book");
}

export function burnBooks(world: World): void {
  const books = booksInSight(world);
  notify(world, books.length > 0 ? "books-burnt" : "nothing-happens");
  for (const { item, at } of books) {
    destroyItem(world, item);
    spreadCloud(world, "flame", cellsAround(world.level, at, 1));
    gainPiety(world, PIETY.burntBook);
  }
}
