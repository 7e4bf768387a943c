/** What a level is made from. Generators and scenarios both describe levels this way. */
import type { CardId } from "../../content/cards.js";
import type { Blessing } from "../../content/foods.js";
import type { ItemId } from "../../content/items.js";
import type { MonsterId } from "../../content/monsters.js";
import type { Cell, Grid } from "../map/grid.js";
import type { Den, Room, Side, Stairs, Wanderer } from "./state.js";

/** An item before it is made. What is left out takes its usual value: a deck is dealt, a wand is charged. */
export interface ItemSpec {
  readonly item: ItemId;
  readonly count?: number;
  readonly of?: MonsterId;
  readonly age?: number;
  readonly cursed?: boolean;
  readonly cards?: readonly CardId[];
  readonly charges?: number;
  readonly blessing?: Blessing;
  /** Puts it on sale. */
  readonly price?: number;
  readonly barter?: boolean;
  readonly wax?: number;
  /** For an item on the floor. */
  readonly stashed?: boolean;
}

export interface MonsterSpec {
  readonly monster: MonsterId;
  /** Its maximum too, unless that is given. */
  readonly hp?: number;
  readonly maxHp?: number;
  readonly asleep?: boolean;
  /** For good. */
  readonly paralysed?: boolean;
  readonly summoned?: boolean;
  readonly side?: Side;
  readonly guard?: boolean;
  /** Turns until it is hungry. */
  readonly fed?: number;
  readonly wind?: number;
  readonly trust?: number;
}

export interface Blueprint {
  readonly grid: Grid;
  /** Left out, it is the usual depth of its place. */
  readonly depth?: number;
  /** Where the player appears when no stairs lead there: on the first level, and in the Abyss. */
  readonly start: Cell;
  /** One to the place above and one to each place below. The Abyss's exit is a `stairs-up` that is not listed. */
  readonly stairs: readonly Stairs[];
  readonly items: readonly (ItemSpec & { readonly at: Cell })[];
  readonly monsters: readonly (MonsterSpec & { readonly at: Cell; readonly home?: Cell })[];
  readonly wanderers: readonly Wanderer[];
  readonly rooms: readonly Room[];
  readonly dens: readonly Den[];
  readonly bushes: readonly { readonly at: Cell; readonly stage: number }[];
}
