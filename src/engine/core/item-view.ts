import type { BoonId } from "../../content/boons.js";
import type { CardId } from "../../content/cards.js";
import type { Blessing } from "../../content/foods.js";
import type { ItemClass, ItemId } from "../../content/items.js";
import type { ChunkKind } from "../../content/meat.js";
import type { MonsterId } from "../../content/monsters.js";

/** An item as the player knows it. */
export interface ItemView {
  /** Its handle. */
  readonly id: number;
  /** Null for a potion or a ring that is not identified yet. */
  readonly item: ItemId | null;
  readonly class: ItemClass;
  /** A potion's or a ring's appearance, such as `murky-potion`. */
  readonly looks?: string;
  readonly count: number;
  /** Of one. */
  readonly mass: number;
  readonly of?: MonsterId;
  readonly age?: number;
  /** What a chunk or a corpse is to this player: poisonous meat is clean to one who resists it. */
  readonly meat?: ChunkKind;
  readonly rotten?: boolean;
  /** Turns until it next decays: rots, coagulates, or is gone. */
  readonly decaysIn?: number;
  /** The player's god forbids it. */
  readonly forbidden?: true;
  /** What this player would gain for good by eating or draining it now. */
  readonly boon?: BoonId;
  readonly equipped?: true;
  /** Missing while the player has not tried it. */
  readonly cursed?: boolean;
  readonly charges?: number;
  readonly cardsLeft?: number;
  /** The top cards that the player has seen. */
  readonly marked?: readonly CardId[];
  readonly blessing?: Blessing;
  readonly price?: number;
  /** Its price is in food, and not in gold. */
  readonly barter?: true;
  /** Turns of cutting that it still takes to free it. */
  readonly wax?: number;
}
