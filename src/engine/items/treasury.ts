/** A set piece from which only one thing may be taken. */
import { setPiece } from "../../content/set-pieces.js";
import type { FloorItem } from "../core/state.js";
import { type World, denAt, isWithin, notify } from "../core/world.js";
import { forgetAt } from "../senses/memory.js";
import { destroyItem } from "./pack.js";

/** The other treasures, which are lost if the one underfoot is taken or eaten. */
export function forfeitedBy({ level, player }: World): FloorItem[] {
  const den = denAt(level, player.at);
  if (den === undefined || !setPiece(den.piece).takeOne) return [];
  const treasures = level.items.filter(({ at, stashed }) => stashed && isWithin(level, den, at));
  return treasures.some(({ at }) => at === player.at) ? treasures.filter(({ at }) => at !== player.at) : [];
}

export function forfeitAll(world: World, treasures: readonly FloorItem[]): void {
  if (treasures.length === 0) return;
  for (const { item } of treasures) destroyItem(world, item);
  forgetAt(world.level, (cell) => treasures.some(({ at }) => at === cell));
  notify(world, "treasury-shut");
}
