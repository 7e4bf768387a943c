/** Work that takes several turns. An attack stops it, and what was done keeps. */
import type { Work } from "../core/events.js";
import { type World, emit, isOver } from "../core/world.js";
import { isNearFainting } from "../food/satiation.js";
import type { Cell } from "../map/grid.js";
import { isThreatened } from "../monsters/threat.js";
import { newLoss, waysClosing } from "../turn/losses.js";
import { endTurn, isDisturbed } from "../turn/turn.js";

export interface Labour {
  readonly work: Work;
  /** The turns that it still takes. */
  readonly turns: number;
  /** Books one turn of it. */
  spend(): void;
  /** Whether it can go on, beyond the player being left in peace. */
  canGoOn(): boolean;
  finish(): void;
}

export function labour(world: World, job: Labour): void {
  job.spend();
  for (let left = job.turns - 1; left > 0; left--) {
    endTurn(world);
    if (isOver(world)) return;
    if (isDisturbed(world) || !job.canGoOn()) return emit(world, { type: "interrupted", work: job.work });
    job.spend();
  }
  job.finish();
  endTurn(world);
}

/** For long work: it is also put down when the faints come near, an enemy turns up or a portal is about to close. */
export function whileAllIsWell(world: World): () => boolean {
  const wasThreatened = isThreatened(world);
  const closing = waysClosing(world);
  return () =>
    (wasThreatened || !isThreatened(world)) &&
    !hasJustGrownFaint(world) &&
    !newLoss(closing, waysClosing(world));
}

function hasJustGrownFaint({ player, step }: World): boolean {
  return !step.warned && isNearFainting(player);
}

/** Books a use of a square's feature. */
export function bookUse({ level }: World, at: Cell): void {
  level.uses[at] = (level.uses[at] ?? 0) + 1;
}
