/** Earning a god's favour. It comes from deeds and from exploring, never from waiting. */
import { idsOf } from "../../content/basics.js";
import { GODS, type GodId, PIETY } from "../../content/gods.js";
import type { ItemId } from "../../content/items.js";
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import { GIFT_PRICE } from "../../content/wagers.js";
import type { Religion } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { createItem } from "../items/item.js";
import { putOnFloor } from "../items/pack.js";
import { isPrey, summon } from "../monsters/monster.js";

const DEVOTION_PER_POINT = 1000;

export function newReligion(god: GodId, piety: number): Religion {
  return { god, piety, penance: 0, devotion: 0, tithe: 0, peak: piety };
}

export function honourExploring(world: World, squares: number): void {
  const { religion } = world.player;
  if (religion !== null) gainDevotion(world, religion, squares * GODS[religion.god].exploring);
}

export function honourKill(world: World, monster: MonsterId): void {
  const { religion } = world.player;
  const kills = religion && GODS[religion.god].kills;
  if (kills && kills.prey.some((prey) => isPrey(monster, prey))) gainDevotion(world, religion, kills.piety);
}

function gainDevotion(world: World, religion: Religion, hundredths: number): void {
  religion.devotion += Math.round((hundredths * DEVOTION_PER_POINT) / 100);
  gainPiety(world, Math.floor(religion.devotion / DEVOTION_PER_POINT));
  religion.devotion %= DEVOTION_PER_POINT;
}

/** Each point pays off penance first. After that it works off any tithe, and raises piety too. */
export function gainPiety(world: World, points: number): void {
  const { religion } = world.player;
  if (religion === null) return;
  for (let point = 0; point < points; point++) {
    if (religion.penance > 0) {
      payPenance(world, religion);
      continue;
    }
    if (religion.tithe > 0) religion.tithe--;
    if (religion.piety < PIETY.max) raisePiety(world, religion);
  }
}

function payPenance(world: World, religion: Religion): void {
  religion.penance--;
  if (religion.penance === 0) emit(world, { type: "god", god: religion.god, deed: "forgiven" });
}

function raisePiety(world: World, religion: Religion): void {
  const { powers } = GODS[religion.god];
  religion.piety++;
  if (religion.piety <= religion.peak) return;
  religion.peak = religion.piety;
  for (const ability of idsOf(powers)) {
    if (powers[ability] === religion.piety) emit(world, { type: "new-ability", ability });
  }
  giveGift(world, religion);
}

/** A follower comes free. An item is laid on the ground, for whoever will give up food for it. */
function giveGift(world: World, { god, piety }: Religion): void {
  const gift = GODS[god].gifts[piety];
  if (gift === undefined) return;
  emit(world, { type: "god", god, deed: "gift" });
  if (gift in MONSTERS) return summon(world, gift as MonsterId, "ally", world.player.at);
  putOnFloor(
    world,
    createItem(world, { item: gift as ItemId, price: GIFT_PRICE, barter: true }),
    world.player.at,
  );
}
