/** The one rule by which resting, running, travelling and exploring stop. */
import type { ItemClass } from "../../content/items.js";
import type { GameEvent, StopReason } from "../core/events.js";
import type { World } from "../core/world.js";
import { isNearFainting } from "../food/satiation.js";
import { isThreatened } from "../monsters/threat.js";
import { maxHp } from "../player/figures.js";

/** How things stood before a step. */
export interface Before {
  readonly hp: number;
  readonly satiation: number;
}

export interface Watch {
  readonly autopickup: readonly ItemClass[];
  /** Meat going off is what a rest may be waiting for, and no reason to break a walk. */
  readonly resting: boolean;
}

/** Near fainting, every this much satiation is a stop, and every turn within this much of death. */
const STARVING_STRIDE = 100;

/** The gravest reason to stop after the step that was just taken. */
export function interruption(world: World, before: Before, watch: Watch): StopReason | undefined {
  const { player, step } = world;
  const reasons = step.events.map((event) => reasonIn(event, watch)).filter((reason) => reason !== undefined);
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
  return reasons[0];
}

function reasonIn(event: GameEvent, { autopickup, resting }: Watch): StopReason | undefined {
  switch (event.type) {
    case "hunger-state":
      return event.worse ? "hunger" : undefined;
    case "faint-warning":
    case "fainted":
      return "hunger";
    case "sighted":
      return event.first ? "enemy" : undefined;
    case "found-feature":
      return "discovery";
    case "found-item":
      return autopickup.includes(event.item.class) ? undefined : "discovery";
    case "decayed":
      return resting && event.into === "rotten" ? "meat-rotted" : undefined;
    case "omen":
      return "omen";
    case "notice":
      return event.notice === "swimming" || event.notice === "tiring" ? "blocked" : undefined;
    default:
      return undefined;
  }
}
