/** The one way in which satiation changes, and what is derived from it. */
import {
  HUNGER_STATES,
  HUNGER_STATE_IDS,
  type HungerStateId,
  type LedgerCause,
  STARVATION,
} from "../../content/hunger.js";
import { SPECIES } from "../../content/species.js";
import type { Player } from "../core/state.js";
import { type World, emit } from "../core/world.js";

const UPPER_LIMITS = HUNGER_STATE_IDS.map((id) => HUNGER_STATES[id].upTo);

export function hungerStateOf(satiation: number): HungerStateId {
  return HUNGER_STATE_IDS[UPPER_LIMITS.findIndex((limit) => satiation <= limit)] ?? "engorged";
}

export function isVampire(player: Player): boolean {
  return SPECIES[player.species].feedsOn === "blood";
}

export function canStarve(player: Player): boolean {
  return SPECIES[player.species].feedsOn === "food";
}

/** Starving with its penalties, which a Bloodless vampire is spared. */
export function isStarving(player: Player): boolean {
  return canStarve(player) && hungerStateOf(player.satiation) === "starving";
}

export function isNearFainting(player: Player): boolean {
  return canStarve(player) && player.satiation < STARVATION.warnUnder;
}

/** A mummy pays for nothing with food. A lich pays for all but the passing of time. */
export function feelsHunger(player: Player): boolean {
  return SPECIES[player.species].feedsOn !== "nothing";
}

/** Books `amount` at face value, and whatever the species' limits cancel of it under `limit`. */
export function changeSatiation(world: World, cause: LedgerCause, amount: number): void {
  if (amount === 0) return;
  const { player } = world;
  const before = player.satiation;
  const wasNearFainting = isNearFainting(player);
  const [least, most] = SPECIES[player.species].satiation;
  player.satiation = Math.max(least, Math.min(most, before + amount));

  const cancelled = player.satiation - (before + amount);
  book(world, cause, amount);
  if (cancelled !== 0) book(world, "limit", cancelled);

  const from = hungerStateOf(before);
  const to = hungerStateOf(player.satiation);
  if (from !== to)
    emit(world, { type: "hunger-state", from, to, worse: amount < 0, vampire: isVampire(player) });
  if (!wasNearFainting && isNearFainting(player)) emit(world, { type: "faint-warning" });
}

export function setSatiation(world: World, cause: LedgerCause, satiation: number): void {
  changeSatiation(world, cause, satiation - world.player.satiation);
}

/** Pays the food cost of the player's own exertion. */
export function spendSatiation(world: World, cause: LedgerCause, cost: number): void {
  if (feelsHunger(world.player)) changeSatiation(world, cause, -cost);
}

function book(world: World, cause: LedgerCause, amount: number): void {
  const { ledger } = world.tally;
  ledger[cause] = (ledger[cause] ?? 0) + amount;
  emit(world, { type: "satiation", turn: world.turn, cause, amount, satiation: world.player.satiation });
}
