/** What is about to be lost, and so stops a long action while there is still time to act. */
import { COMPANIONS } from "../../content/habits.js";
import { DECAY } from "../../content/meat.js";
import type { StopReason } from "../core/events.js";
import type { Item } from "../core/state.js";
import type { World } from "../core/world.js";
import { eaterOf, eatingRefusal } from "../food/eater.js";
import { chunkOdds, expectedGain } from "../food/odds.js";
import { isVampire } from "../food/satiation.js";
import { bodyOf, isMeat, isRotten } from "../items/item.js";
import { distanceBetween } from "../map/grid.js";
import { isSeen, knownFlow } from "../senses/memory.js";

export interface Loss {
  readonly why: StopReason;
  /** The turn on which it will be lost. */
  readonly turn: number;
}

/** The turns that the player is left to act in, beyond any walk. */
const LAST_CALL = 10;

/** Meat on the floor counts only for a player who is `idle`, since a walk has left it behind by choice. */
export function lossesAhead(world: World, idle: boolean): Loss[] {
  const { level, player, sight, turn: now } = world;
  const losses = waysClosing(world);
  const note = (why: StopReason, turn: number | undefined, steps = 0): void => {
    if (turn !== undefined && turn - now - steps <= LAST_CALL) losses.push({ why, turn });
  };
  for (const item of player.pack) {
    if (item.born === undefined) continue;
    note(isMeat(item) ? "meat-rotting" : "blood-spoiling", spoilsOn(world, item));
  }
  for (const { item, at } of idle ? level.items : []) {
    if (!isMeat(item) || !sight.has(at)) continue;
    note("meat-rotting", spoilsOn(world, item), distanceBetween(level, player.at, at));
  }
  for (const monster of level.monsters) {
    if (monster.side === "ally" && monster.trust > 0)
      note("friend-leaving", monster.fedUntil + COMPANIONS.patience);
  }
  return losses;
}

/** There is a call when time runs short, and another on the last turn on which to set out. */
export function waysClosing(world: World): Loss[] {
  const { level, player, turn: now } = world;
  const losses: Loss[] = [];
  for (const { at, closes } of level.stairs) {
    if (closes === undefined || closes <= now || !isSeen(level, at)) continue;
    const spare = closes - 1 - now - (knownFlow(level, player.at).pathTo(at)?.length ?? Infinity);
    if (spare < 0 || spare > LAST_CALL) continue;
    losses.push({ why: "way-closing", turn: closes });
    if (spare === 0) losses.push({ why: "way-closing", turn: closes - 1 });
  }
  return losses;
}

export function newLoss(before: readonly Loss[], now: readonly Loss[]): Loss | undefined {
  return now.find(({ why, turn }) => !before.some((known) => known.why === why && known.turn === turn));
}

/** The turn on which a food that the player could take now is next worth less. */
function spoilsOn({ player, turn }: World, item: Item): number | undefined {
  const born = item.born ?? turn;
  if (item.kind === "potion-of-coagulated-blood")
    return isVampire(player) ? born + DECAY.bloodGone : undefined;
  if (!isMeat(item)) return undefined;
  const isFresh = !isRotten(item, turn);
  if (isVampire(player)) {
    return isFresh && item.kind === "corpse" && bodyOf(item)?.blood ? born + DECAY.rotten : undefined;
  }
  const eater = eaterOf(player);
  if (eatingRefusal(eater, "chunk") !== null) return undefined;
  const worth = (rotten: boolean): number =>
    expectedGain(chunkOdds(eater, bodyOf(item)?.meat ?? "clean", rotten));
  if (worth(!isFresh) === 0) return undefined;
  return born + (isFresh && worth(true) < worth(false) ? DECAY.rotten : DECAY.meatGone);
}
