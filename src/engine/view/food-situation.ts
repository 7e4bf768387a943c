/** What the player knows about food. The judge reads nothing else. */
import type { PlaceId } from "../../content/places.js";
import type { SpeciesId } from "../../content/species.js";
import type { StatusId } from "../../content/statuses.js";
import type { StepCommand } from "../commands/command.js";
import type { RefusalReason } from "../commands/refusal.js";
import type { ItemView } from "../core/item-view.js";
import type { MealOdds, Sin } from "../core/meal.js";
import type { HungerPart } from "../food/metabolism.js";
import type { Eater } from "../food/odds.js";

/** One way to gain satiation from where the player stands. */
export interface Meal {
  /** The next step towards it. For a corpse that must be cut up first, this is `butcher`. */
  readonly command: StepCommand;
  /** Null for a fountain, a bush or Zin's meal. */
  readonly item: ItemView | null;
  readonly where: "pack" | "floor";
  /** Of one serving, eaten now. A herb on the bush is counted as uncursed. */
  readonly odds: MealOdds;
  /** The least, the mean and the most servings that it holds. */
  readonly servings: { readonly min: number; readonly mean: number; readonly max: number };
  /** Turns of butchering or picking before the first serving. */
  readonly preparation: number;
  /** Why `command` would be refused now. */
  readonly refusal: RefusalReason | null;
  /** Why a serving could not be eaten now, once it was ready. */
  readonly servingRefusal: RefusalReason | null;
  readonly sin: Sin | null;
}

/** All that a food decision rests on. It is plain data, so that a recording can keep it for the review. */
export interface FoodSituation {
  readonly turn: number;
  readonly place: PlaceId;
  readonly species: SpeciesId;
  readonly level: number;
  readonly eater: Eater;
  readonly maxSatiation: number;
  readonly hungerRate: number;
  readonly hungerParts: readonly HungerPart[];
  readonly canStarve: boolean;
  readonly hp: number;
  readonly maxHp: number;
  readonly rot: number;
  readonly mass: number;
  readonly capacity: number;
  /** What is carried and not equipped. It is empty while there is no burden, so that recordings stay small. */
  readonly cargo: readonly ItemView[];
  readonly statuses: Readonly<Partial<Record<StatusId, number>>>;
  /** Piety owed for Zin's meals. Another meal while it is owed brings penance. */
  readonly tithe: number;
  /** Steps to the nearest threat in sight. */
  readonly threatDistance: number | null;
  /** In no particular order. */
  readonly meals: readonly Meal[];
  /** The corpses one step away, where a kill falls, as they would be underfoot. */
  readonly beside: readonly Meal[];
  /** The corpses at hand that could be bottled now. */
  readonly bottling: readonly { readonly corpse: number; readonly potions: number }[];
}
