/** The boon that a unique carries. */
import { type BoonId, UNIQUES_BOONS } from "../../content/boons.js";
import type { Item, Player } from "../core/state.js";
import { isMeat, isRotten } from "../items/item.js";
import { mutationLevel } from "../player/traits.js";

/** It is in the flesh and the blood while they are fresh, and for a herbivore in the herb of its larder. */
export function boonIn(player: Player, item: Item, turn: number): BoonId | undefined {
  const boon = item.of && UNIQUES_BOONS[item.of];
  if (boon === undefined || player.boons.includes(boon)) return undefined;
  if (item.kind === "herb") return mutationLevel(player, "herbivorous") > 0 ? boon : undefined;
  return isMeat(item) && !isRotten(item, turn) ? boon : undefined;
}
