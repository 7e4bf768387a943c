/** The one rule by which resting, running, travelling, exploring and hunting stop. */
import type { ItemClass } from "../../content/items.js";
import { DECAY } from "../../content/meat.js";
import { servingOdds } from "../actions/eating.js";
import type { ActivityCommand } from "../commands/command.js";
import type { GameEvent, StopReason } from "../core/events.js";
import type { Item } from "../core/state.js";
import type { World } from "../core/world.js";
import { eaterOf, eatingRefusal } from "../food/eater.js";
import { expectedGain } from "../food/odds.js";
import { isNearFainting, isVampire } from "../food/satiation.js";
import { ageOf } from "../items/item.js";
import { isThreatened } from "../monsters/threat.js";
import { maxHp } from "../player/figures.js";
import { callsForDecision, isFeatureOfUse, isItemOfUse } from "./interest.js";

/** How things stood before a step. */
export interface Before {
  readonly turn: number;
  readonly hp: number;
  readonly satiation: number;
}

export interface Watch {
  readonly activity: ActivityCommand["type"];
  readonly autopickup: readonly ItemClass[];
}

/** Near fainting, every this much satiation is a stop, and every turn within this much of death. */
const STARVING_STRIDE = 100;

/** Food that could be taken stops an activity this many turns before it rots, and before it is gone. */
const LAST_CALL = 10;

/** The gravest reason to stop after the step that was just taken. */
export function interruption(world: World, before: Before, watch: Watch): StopReason | undefined {
  const { player, step } = world;
  const reasons = step.events
    .map((event) => reasonIn(world, event, watch))
    .filter((reason) => reason !== undefined);
  const stride = Math.floor(player.satiation / STARVING_STRIDE);
  const sinking =
    isNearFainting(player) && (stride <= 1 || stride < Math.floor(before.satiation / STARVING_STRIDE));
  const rescued =
    isNearFainting(player) &&
    step.events.some((event) => event.type === "picked-up" && event.item.class === "food");

  if (sinking || rescued || reasons.includes("hunger")) return "hunger";
  if (player.hp < before.hp && player.hp * 2 < maxHp(player)) return "low-health";
  if (step.attacked) return "attacked";
  if (reasons.includes("enemy") || isThreatened(world)) return "enemy";
  if (player.pack.some((item) => isLastCall(world, item, before.turn))) return "meat-rotting";
  if (player.pack.some((item) => isLastDrink(world, item, before.turn))) return "blood-spoiling";
  return reasons[0];
}

function hasJustNeared(item: Item, age: number, since: number, turn: number): boolean {
  return ageOf(item, since) < age - LAST_CALL && ageOf(item, turn) >= age - LAST_CALL;
}

function isLastDrink({ player, turn }: World, item: Item, since: number): boolean {
  const isClotted = item.kind === "potion-of-coagulated-blood";
  return isClotted && isVampire(player) && hasJustNeared(item, DECAY.bloodGone, since, turn);
}

function isLastCall({ player, turn }: World, item: Item, since: number): boolean {
  const isJustBefore = (age: number): boolean => hasJustNeared(item, age, since, turn);
  if (item.kind !== "chunk" || !(isJustBefore(DECAY.rotten) || isJustBefore(DECAY.meatGone))) return false;
  const eater = eaterOf(player);
  const worthAt = (when: number): number => expectedGain(servingOdds(eater, item, when));
  const worthLater = isJustBefore(DECAY.meatGone) ? 0 : worthAt(turn + LAST_CALL);
  return eatingRefusal(eater, "chunk") === null && worthAt(turn) > worthLater;
}

function reasonIn(world: World, event: GameEvent, { activity, autopickup }: Watch): StopReason | undefined {
  // Whoever travels or hunts has chosen a goal, and is not stopped for the sights on the way.
  const isLooking = activity === "explore" || activity === "run";
  switch (event.type) {
    case "hunger-state":
      return event.worse && (activity !== "explore" || callsForDecision(world, event.to))
        ? "hunger"
        : undefined;
    case "faint-warning":
    case "fainted":
      return "hunger";
    case "sighted":
      return event.first && !event.harmless ? "enemy" : undefined;
    case "heard":
      return event.sound.startsWith("tracker") || event.sound === "swarm" ? "danger" : undefined;
    case "found-den":
      return isLooking ? "discovery" : undefined;
    case "found-feature":
      return isLooking && isFeatureOfUse(world.player, event.feature) ? "discovery" : undefined;
    case "found-item":
      return isLooking && !autopickup.includes(event.item.class) && isItemOfUse(world.player, event.item)
        ? "discovery"
        : undefined;
    case "decayed":
      // Meat going off is what a rest may be waiting for, and no reason to break a walk.
      return activity === "rest" && event.into === "rotten" ? "meat-rotted" : undefined;
    case "omen":
      return "omen";
    case "notice":
      return event.notice === "swimming" || event.notice === "tiring" ? "blocked" : undefined;
    default:
      return undefined;
  }
}
