/** Timed effects on the player. */
import type { Odds } from "../../content/basics.js";
import { FOOD_COSTS } from "../../content/hunger.js";
import { BLOOD } from "../../content/meat.js";
import { SPECIES } from "../../content/species.js";
import { BERSERK, STATUSES, STATUS_IDS, type StatusId } from "../../content/statuses.js";
import type { Traits } from "../../content/traits.js";
import type { Player } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { spendSatiation } from "../food/satiation.js";
import { maxHp } from "./figures.js";
import { drainStat, hurt, rotAway } from "./health.js";
import { bloodStateOf, forgetTraits, formOf, hasStatus, hasTrait } from "./traits.js";

const IMMUNITIES: Readonly<Partial<Record<StatusId, keyof Traits>>> = {
  sick: "undead",
  poisoned: "resistPoison",
  rotting: "rotproof",
};

/** Poison takes an HP, and rot a maximum HP, once in this many turns. */
const TURNS_PER_POINT = { poisoned: 3, rotting: 5 };
const SICK_STAT_LOSS: Odds = [1, 600];
const GHOUL_ROT: Odds = [1, 400];

/** The turns left at which a flier is told to find ground. */
const FADING_AT = 5;

export function isImmune(player: Player, status: StatusId): boolean {
  const immunity = IMMUNITIES[status];
  return immunity !== undefined && hasTrait(player, immunity);
}

/** Afflictions add up. A good status is only renewed, so that it cannot be banked. */
export function addStatus(world: World, status: StatusId, turns: number): void {
  const { player } = world;
  const { tone, form, cap = Infinity } = STATUSES[status];
  if (isImmune(player, status)) return emit(world, { type: "status", status, change: "resisted" });
  const oldForm = form && formOf(player);
  if (oldForm !== undefined && oldForm !== status) endStatus(world, oldForm);

  const left = player.statuses[status] ?? 0;
  const total = tone === "bad" ? left + turns : Math.max(left, turns);
  keepHealthShare(player, () => (player.statuses[status] = Math.min(cap, total)));
  if (left === 0) emit(world, { type: "status", status, change: "began" });
  else if (tone === "bad") emit(world, { type: "status", status, change: "worsened" });
}

export function endStatus(world: World, status: StatusId): void {
  const { player } = world;
  if (!hasStatus(player, status)) return;
  // A new record, because one that has had a key deleted is slow to go through for ever after.
  const others = Object.entries(player.statuses).filter(([id]) => id !== status);
  keepHealthShare(player, () => (player.statuses = Object.fromEntries(others)));
  emit(world, { type: "status", status, change: "ended" });
  if (!hasStatus(player, "poisoned") && !hasStatus(player, "rotting")) player.ateBadly = false;
  if (status === "berserk") {
    const turns = world.dice.magic.roll(BERSERK.aftermath);
    spendSatiation(world, "berserk", FOOD_COSTS.berserk);
    addStatus(world, "slow", turns);
    addStatus(world, "exhausted", turns);
  }
}

/** HP rises and falls in step with its maximum, so that a status which raises it is no free heal. */
function keepHealthShare(player: Player, change: () => void): void {
  const before = maxHp(player);
  change();
  forgetTraits(player);
  const after = maxHp(player);
  if (after !== before && player.hp > 0) player.hp = Math.max(1, Math.floor((player.hp * after) / before));
}

export function tickStatuses(world: World): void {
  const { player } = world;
  if (SPECIES[player.species].ghoulish && world.dice.food.chance(GHOUL_ROT)) rotAway(world, 1);
  if (Object.keys(player.statuses).length === 0) return;

  const spent: StatusId[] = [];
  for (const status of STATUS_IDS) {
    const left = player.statuses[status];
    if (left === undefined) continue;
    suffer(world, status, left);
    if (left === 1) spent.push(status);
    else countDown(world, status, left - 1);
  }
  // Ending comes last, so that what follows a rage is not counted down on the turn it begins.
  for (const status of spent.toReversed()) endStatus(world, status);
}

/** The points that poison or rot will take in the next so many turns. */
export function pointsLostTo(player: Player, status: "poisoned" | "rotting", turns: number): number {
  const left = player.statuses[status];
  if (left === undefined || isImmune(player, status)) return 0;
  const pointsIn = (span: number): number => Math.floor(Math.max(0, span) / TURNS_PER_POINT[status]);
  return pointsIn(left) - pointsIn(left - turns);
}

function suffer(world: World, status: StatusId, left: number): void {
  if (isImmune(world.player, status)) return;
  if (status === "poisoned" && left % TURNS_PER_POINT.poisoned === 0) hurt(world, 1, "poison");
  if (status === "rotting" && left % TURNS_PER_POINT.rotting === 0) rotAway(world, 1);
  if (status === "sick" && world.dice.food.chance(SICK_STAT_LOSS)) drainStat(world, "any", 1);
}

function countDown(world: World, status: StatusId, turns: number): void {
  const { player } = world;
  const tooFull = status === "bat-form" && bloodStateOf(player)?.batForm === false;
  const left = tooFull ? Math.min(turns, BLOOD.batGraceTurns) : turns;
  player.statuses[status] = left;
  if (left === FADING_AT && STATUSES[status].traits?.flight)
    emit(world, { type: "status", status, change: "fading" });
}
