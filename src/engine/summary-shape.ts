import type { CardId } from "../content/cards.js";
import type { HungerStateId } from "../content/hunger.js";
import type { ItemId } from "../content/items.js";
import type { SpellId } from "../content/spells.js";
import type { ItemView } from "./core/item-view.js";
import type { Faint, Ledger } from "./core/state.js";
import type { CharacterSheet, MonsterView, PlayerView, View } from "./view/view.js";

type ItemFigure = "of" | "count" | "age" | "rotten" | "equipped" | "charges" | "blessing" | "price";

/** Unlike a view, it tells what the player has not found out. */
export interface ItemSummary extends Pick<ItemView, ItemFigure> {
  readonly item: ItemId;
  readonly cursed?: true;
  readonly cards?: readonly CardId[];
}

export interface MonsterSummary extends Pick<MonsterView, "monster" | "hp" | "side" | "statuses"> {
  /** dx and dy from the player. */
  readonly at: readonly [number, number];
  readonly asleep: boolean;
}

/** What a result says of the player just as a view does. */
// prettier-ignore
export const PLAYER_FIGURES = [
  "species", "background", "x", "y", "satiation", "hungerState", "hungerRate", "hp", "maxHp", "rot", "mp", "maxMp",
  "level", "burden", "gold", "god", "piety", "penance", "boons", "statuses", "resistances",
] as const;

type Known = Pick<View, "seed" | "turn" | "outcome" | "cause" | "place" | "feature"> &
  Pick<PlayerView, (typeof PLAYER_FIGURES)[number]> &
  PlayerView["stats"] &
  Pick<CharacterSheet, "skills" | "mutations" | "kills">;

/** The game's part of a result line. Other people's scripts read these names, so none may change. */
export interface Summary extends Known {
  readonly rulesVersion: number;
  readonly spells: readonly SpellId[];
  readonly pack: readonly ItemSummary[];
  readonly floor: readonly ItemSummary[];
  /** Those in sight, nearest first. */
  readonly monsters: readonly MonsterSummary[];
  readonly startSatiation: number;
  readonly ledger: Readonly<Ledger>;
  readonly faints: readonly Faint[];
  /** The deepest level reached, from 1 to 10. */
  readonly depth: number;
  readonly turnsByState: Readonly<Partial<Record<HungerStateId, number>>>;
  readonly wasted: number;
  readonly foodDeath: boolean;
  readonly hash: string;
}
