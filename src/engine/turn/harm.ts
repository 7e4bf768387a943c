/**
 * The one place that knows what time alone will plainly do to the player. Every step asks it, and an activity
 * asks before it starts and stops short of any step that carries a risk.
 */
import { idsOf } from "../../content/basics.js";
import type { Effect } from "../../content/effects.js";
import { FOOD_COSTS, STARVATION } from "../../content/hunger.js";
import { STATUSES, type StatusId } from "../../content/statuses.js";
import type { Course } from "../commands/plan.js";
import type { Peril, Risk } from "../commands/refusal.js";
import type { Level, Player } from "../core/state.js";
import type { World } from "../core/world.js";
import { hungerRate } from "../food/metabolism.js";
import { canStarve, isStarving } from "../food/satiation.js";
import { type Cell, isFirm, isSolid, terrainAt } from "../map/grid.js";
import { findPath } from "../map/paths.js";
import { cloudAt, worstCloudDamage } from "../places/clouds.js";
import { maxHp } from "../player/figures.js";
import { pointsLostTo } from "../player/statuses.js";
import { hasStatus, hasTrait } from "../player/traits.js";
import { isSeen, knownGrid } from "../senses/memory.js";
import { safeStrokes } from "./footing.js";

/** Turns of flight kept in hand, beyond those that it takes to reach the ground. */
const SPARE_FLIGHT = 2;

/** More than every cause of hunger comes to. */
const FASTEST_HUNGER = 60;

/** The harm that the turns of one step would bring. */
export function perilsOf(world: World, course: Course): Risk[] {
  const { player } = world;
  const { turns = 1, to = player.at, relieves = [] } = course;
  const perils: Peril[] = [];
  if (wouldSink(world, to, turns)) perils.push("sinking");
  if (wouldChoke(world, to, turns)) perils.push("cloud");
  if (poisonKills(player, turns)) perils.push("poison");
  if (rotKills(player, turns)) perils.push("rot");
  if (hungerKills(player, turns, course.cost ?? 0)) perils.push("starvation");
  return perils.filter((peril) => !relieves.includes(peril)).map((risk) => ({ risk }));
}

/** The harm that lies ahead of a player who lets any number of turns go by. */
export function lastingPerils(world: World, staysPut: boolean): Risk[] {
  const { level, player } = world;
  const risks: Risk[] = [];
  if (staysPut && !isFirm(level, player.at)) risks.push({ risk: "sinking" });
  if (staysPut && worstCloudDamage(world, player.at) > 0) risks.push({ risk: "cloud" });
  if (poisonKills(player, Infinity)) risks.push({ risk: "poison" });
  if (rotKills(player, Infinity)) risks.push({ risk: "rot" });
  if (isStarving(player)) risks.push({ risk: "starving" });
  return risks;
}

/** The perils that some effects put an end to. */
export function reliefFrom(effects: readonly Effect[]): Peril[] {
  return effects.flatMap((effect): Peril[] => {
    if (effect.kind === "teleport" || effect.kind === "blink") return ["sinking", "cloud"];
    if (effect.kind === "heal") return ["poison"];
    if (effect.kind === "status") {
      const { flight, resistPoison } = STATUSES[effect.status].traits ?? {};
      return [flight ? ["sinking" as const] : [], resistPoison ? ["poison" as const] : []].flat();
    }
    if (effect.kind !== "end") return [];
    const ends = (status: StatusId, peril: Peril): Peril[] =>
      effect.statuses.includes(status) ? [peril] : [];
    return [...ends("poisoned", "poison"), ...ends("rotting", "rot")];
  });
}

/** The turns for which the player will stay in the air. */
export function flightLeft(player: Player): number {
  if (!hasTrait(player, "flight")) return 0;
  const aloft = idsOf(player.statuses).filter((status) => STATUSES[status].traits?.flight);
  return Math.max(0, ...aloft.map((status) => player.statuses[status] ?? 0));
}

/** Whether flight or strength would run out before the ground could be reached. Making for it is never a risk. */
function wouldSink({ level, player }: World, to: Cell, turns: number): boolean {
  if (isFirm(level, to)) return false;
  const flight = flightLeft(player);
  const steps = stepsToGround(level, to);
  const strokes = terrainAt(level, to) === "lava" ? 0 : safeStrokes(player) - player.strokes;
  // A step off the bank into deep water has a question of its own.
  if (flight === 0 && isFirm(level, player.at)) return false;
  const grace = flight > 0 ? flight - SPARE_FLIGHT : strokes;
  const isNearer = steps < stepsToGround(level, player.at);
  return turns + steps - 1 > grace && !(isNearer && turns <= flight + strokes);
}

function stepsToGround(level: Level, from: Cell): number {
  const known = knownGrid(level);
  if (isFirm(known, from)) return 0;
  const isOpen = (cell: Cell): boolean => isSeen(level, cell) && !isSolid(known, cell);
  return findPath(level, from, isOpen, (cell) => isFirm(known, cell))?.length ?? Infinity;
}

/** Stepping into a cloud is always asked about, and staying in one when it could kill. */
function wouldChoke(world: World, to: Cell, turns: number): boolean {
  const { level, player } = world;
  if (cloudAt(level, to) === undefined) return false;
  return cloudAt(level, player.at) === undefined || worstCloudDamage(world, to) * turns >= player.hp;
}

function poisonKills(player: Player, turns: number): boolean {
  return pointsLostTo(player, "poisoned", turns) >= player.hp;
}

function rotKills(player: Player, turns: number): boolean {
  return hasStatus(player, "rotting") && pointsLostTo(player, "rotting", turns) >= maxHp(player);
}

function hungerKills(player: Player, turns: number, cost: number): boolean {
  const rage = (player.statuses.berserk ?? Infinity) <= turns ? FOOD_COSTS.berserk : 0;
  const left = player.satiation - cost - rage;
  // The rate is worked out only when it could matter, since every step comes through here.
  if (left - turns * FASTEST_HUNGER >= STARVATION.dieUnder || !canStarve(player)) return false;
  return left - turns * hungerRate(player) < STARVATION.dieUnder;
}
