/** The one rule by which resting, running, travelling, exploring and hunting stop. */
import type { ItemClass } from "../../content/items.js";
import type { ActivityCommand } from "../commands/command.js";
import type { GameEvent, StopReason } from "../core/events.js";
import type { World } from "../core/world.js";
import { isNearFainting } from "../food/satiation.js";
import { isThreatened } from "../monsters/threat.js";
import { maxHp } from "../player/figures.js";
import { type Loss, lossesAhead, newLoss } from "../turn/losses.js";
import { callsForDecision, isFeatureOfUse, isItemOfUse } from "./interest.js";

/** How things stand between two steps. */
interface Moment {
  readonly hp: number;
  readonly satiation: number;
  readonly losses: readonly Loss[];
}

export interface Watch {
  readonly activity: ActivityCommand["type"];
  readonly autopickup: readonly ItemClass[];
}

/** Near fainting, every this much satiation is a stop, and every turn within this much of death. */
const STARVING_STRIDE = 100;

/** Gives a function to call after each step, which says why to stop there. */
export function watchFor(world: World, watch: Watch): () => StopReason | undefined {
  const moment = (): Moment => {
    const { hp, satiation } = world.player;
    return { hp, satiation, losses: lossesAhead(world, watch.activity === "rest") };
  };
  let now = moment();
  return () => {
    const before = now;
    now = moment();
    return gravestReason(world, watch, before, now);
  };
}

function gravestReason(world: World, watch: Watch, before: Moment, now: Moment): StopReason | undefined {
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
  return newLoss(before.losses, now.losses)?.why ?? reasons[0];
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
