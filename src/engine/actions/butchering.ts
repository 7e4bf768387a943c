import { GODS, PIETY } from "../../content/gods.js";
import { ITEMS, type ItemId } from "../../content/items.js";
import { BUTCHERY } from "../../content/meat.js";
import type { ItemRef } from "../commands/command.js";
import { type Course, type Planned, plan } from "../commands/plan.js";
import { type Refusal, type Risk, refuse } from "../commands/refusal.js";
import type { Item, Player } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { spendCorpse } from "../food/decay.js";
import { chunkRolls, isWholesome } from "../food/yields.js";
import { shareOut } from "../habits/companion.js";
import { viewItem } from "../items/describe.js";
import { ageOf, bodyOf, createItem, isRotten } from "../items/item.js";
import { collect, findAtHand, itemsUnderfoot, oldestOf } from "../items/pack.js";
import { hasHands, hasStatus, hasTrait, weaponInHand } from "../player/traits.js";
import { commitSin, sinOf, sinRisks } from "../religion/conduct.js";
import { gainPiety } from "../religion/piety.js";
import { labour } from "./labour.js";

/** Without `ref`, it is the oldest corpse underfoot that has not rotted, or else any at hand. */
export function findCorpse(world: World, ref?: ItemRef): Item | Refusal {
  if (ref !== undefined) {
    const item = findAtHand(world, ref);
    if (item === undefined) return refuse("no-corpse");
    return item.kind === "corpse" ? item : refuse("wrong-item");
  }
  const isCorpse = ({ kind }: Item): boolean => kind === "corpse";
  const underfoot = itemsUnderfoot(world).filter(isCorpse);
  const corpses = underfoot.length > 0 ? underfoot : world.player.pack.filter(isCorpse);
  return (
    oldestOf(corpses.filter((corpse) => !isRotten(corpse, world.turn))) ??
    oldestOf(corpses) ??
    refuse("no-corpse")
  );
}

/** A blade from the pack is swapped in and out at no cost, as long as the hand is free to do it. */
function findTool(player: Player): ItemId | "claws" | Refusal {
  const isSharp = ({ kind }: Item): boolean => ITEMS[kind].gear?.sharp === true;
  const weapon = weaponInHand(player);
  const clawed = hasTrait(player, "claws");
  const gloved = player.pack.some(({ kind, equipped }) => equipped && ITEMS[kind].gear?.slot === "gloves");
  if (weapon !== undefined && isSharp(weapon)) return weapon.kind;
  if (clawed && !gloved) return "claws";

  const blade = hasHands(player) ? player.pack.find(isSharp) : undefined;
  if (blade === undefined && clawed) return refuse("gloved");
  if (blade === undefined) return refuse(hasHands(player) ? "no-blade" : "no-hands");
  if (weapon?.cursed) return refuse("weapon-stuck");
  return hasStatus(player, "berserk") ? refuse("berserk") : blade.kind;
}

/** Spends turns on a corpse, and calls `finish` on the last. The work stays on the corpse. */
export function workOn(world: World, corpse: Item, work: "butcher" | "bottle", finish: () => void): void {
  labour(world, {
    work,
    turns: BUTCHERY.turns - (corpse.work ?? 0),
    spend: () => (corpse.work = (corpse.work ?? 0) + 1),
    canGoOn: () => isAtHand(world, corpse) && (work === "butcher" || !isRotten(corpse, world.turn)),
    finish,
  });
}

export function workCourse(corpse: Item): Course {
  return { turns: BUTCHERY.turns - (corpse.work ?? 0) };
}

function isAtHand(world: World, corpse: Item): boolean {
  return findAtHand(world, corpse.id)?.kind === "corpse";
}

export function planButcher(world: World, ref?: ItemRef): Planned {
  const { player } = world;
  const corpse = findCorpse(world, ref);
  if ("ok" in corpse) return corpse;
  const tool = findTool(player);
  if (typeof tool !== "string") return tool;

  const praying = hasStatus(player, "praying");
  const god = praying ? player.religion?.god : undefined;
  const offers = god !== undefined && GODS[god].takesOfferings === true && !isRotten(corpse, world.turn);
  const sin = praying ? sinOf(player, "butchery-in-prayer") : null;
  const finish = (): void => {
    if (offers) {
      spendCorpse(world, corpse);
      emit(world, { type: "god", god, deed: "offered" });
      gainPiety(world, PIETY.offering);
    } else {
      cutUp(world, corpse, tool);
    }
    commitSin(world, sin);
  };
  const risks: Risk[] = offers ? [{ risk: "offering" }] : sinRisks(sin);
  return plan(
    { type: "butcher", item: corpse.id },
    () => workOn(world, corpse, "butcher", finish),
    risks,
    workCourse(corpse),
  );
}

function cutUp(world: World, corpse: Item, tool: ItemId | "claws"): void {
  const body = bodyOf(corpse);
  const cut = world.dice.food.pick(chunkRolls(body?.mass ?? 0));
  const count = isWholesome(body) ? shareOut(world, cut) : cut;
  const chunks = createItem(world, { item: "chunk", of: corpse.of, age: ageOf(corpse, world.turn), count });
  emit(world, { type: "butchered", chunks: viewItem(world, chunks), tool });
  spendCorpse(world, corpse);
  collect(world, chunks);
}
