/** What time alone mends. */
import { ALWAYS, STAT_IDS } from "../../content/basics.js";
import { STATUSES } from "../../content/statuses.js";
import { SLOW_HEALING_STEPS } from "../../content/traits.js";
import { type World, underAura } from "../core/world.js";
import { shareOf } from "../dice.js";
import { maxHp, maxMp } from "./figures.js";
import { restoreStat } from "./health.js";
import { bloodStateOf, hasStatus, trait } from "./traits.js";

/** Healing is counted in parts of an HP small enough that every rate is a whole number. */
export const PARTS_PER_HP = 2400;
const TURNS_TO_HEAL = 300;

const PARTS_PER_MP = 100;
const BASE_MP_PARTS = 12;
const TURNS_PER_STAT_POINT = 200;

/** Parts of an HP that a turn heals. */
export function healingRate(world: World): number {
  const { player } = world;
  // Sickness stops what the body does by itself, and not the magic that the player is paying for.
  if (hasStatus(player, "sick")) {
    const paidFor = hasStatus(player, "regenerating") ? (STATUSES.regenerating.traits?.regeneration ?? 0) : 0;
    return underAura(world, "healing", (paidFor * PARTS_PER_HP) / 100);
  }
  const full = (maxHp(player) * PARTS_PER_HP) / TURNS_TO_HEAL;
  const slowed = shareOf(full, [SLOW_HEALING_STEPS - trait(player, "slowHealing"), SLOW_HEALING_STEPS]);
  const natural = shareOf(slowed, bloodStateOf(player)?.recovery ?? ALWAYS);
  return underAura(world, "healing", natural + (trait(player, "regeneration") * PARTS_PER_HP) / 100);
}

export function recover(world: World): void {
  recoverHp(world);
  recoverMp(world);
  recoverStats(world);
}

function recoverHp(world: World): void {
  const { player } = world;
  const most = maxHp(player);
  if (player.hp < most) player.hpCarry += healingRate(world);
  // The clamp also catches a maximum that has fallen, as a vampire's can with its blood.
  player.hp = Math.min(most, player.hp + Math.floor(player.hpCarry / PARTS_PER_HP));
  player.hpCarry %= PARTS_PER_HP;
}

function recoverMp({ player }: World): void {
  const most = maxMp(player);
  if (player.mp < most) player.mpCarry += BASE_MP_PARTS + most;
  player.mp = Math.min(most, player.mp + Math.floor(player.mpCarry / PARTS_PER_MP));
  player.mpCarry %= PARTS_PER_MP;
}

function recoverStats(world: World): void {
  const { player, turn } = world;
  if (turn % TURNS_PER_STAT_POINT !== 0 || hasStatus(player, "sick")) return;
  const [times, outOf] = bloodStateOf(player)?.recovery ?? ALWAYS;
  if ((turn / TURNS_PER_STAT_POINT) % outOf >= times) return;
  for (const id of STAT_IDS) restoreStat(world, id, 1);
}
