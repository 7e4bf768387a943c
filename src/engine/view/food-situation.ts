/** The part of the view that food decisions rest on. It is plain data, which a recording keeps for the review. */
import type { Range } from "../../content/basics.js";
import type { BoonId } from "../../content/boons.js";
import type { MonsterId } from "../../content/monsters.js";
import type { PlaceId } from "../../content/places.js";
import type { RefusalReason } from "../../content/refusals.js";
import type { SpeciesId } from "../../content/species.js";
import type { StatusId } from "../../content/statuses.js";
import type { WagerKind } from "../../content/wagers.js";
import type { StepCommand } from "../commands/command.js";
import type { ItemView } from "../core/item-view.js";
import type { MealOdds, Sin } from "../core/meal.js";
import type { HungerPart } from "../food/metabolism.js";
import type { Eater } from "../food/odds.js";
import type { Direction } from "../map/grid.js";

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

/** A square with food that the player knows of, and knows the way to. */
export interface DistantFood {
  readonly place: PlaceId;
  readonly x: number;
  readonly y: number;
  readonly steps: number;
  /** The first of those steps. Null if the square is on another level. */
  readonly way: Direction | null;
  /** The HP that the sleepers and guards beside the way would cost, if they woke. */
  readonly toll: number;
  /** As they would be underfoot now. */
  readonly meals: readonly Meal[];
}

/** An enemy in sight, with the means that its description gives. */
export interface Foe {
  readonly monster: MonsterId;
  readonly hp: number;
  readonly distance: number;
  readonly threat: boolean;
  readonly asleep: boolean;
  /** The damage of the player's melee attack on it, misses included. */
  readonly dealt: number;
  /** The damage that it does to the player in a turn. */
  readonly taken: number;
}

/** A known spell or an ability, with its price in food. */
export interface HungryPower {
  readonly command: Extract<StepCommand, { type: "cast" | "ability" }>;
  readonly food: Range;
  /** How many times the player's MP would pay for a spell. Null for an ability. */
  readonly uses: number | null;
  /** Leaves the target aside. */
  readonly refusal: RefusalReason | null;
}

/** A change of gear that could be made now, and would lower the hunger rate by `saving`. */
export interface GearChange {
  readonly command: StepCommand;
  readonly item: ItemView;
  readonly saving: number;
}

/** What it is likely to take to run a creature down and kill it, and what its corpse would hold. */
export interface Chase {
  readonly turns: number;
  readonly satiation: number;
  /** What one serving is expected to give this eater, which is 0 if it is no food to them. */
  readonly serving: number;
  /** The mean number of servings, counting the chance of no corpse. */
  readonly servings: number;
}

/** A creature that would feed the player, and that is leaving them alone for now. */
export interface Prey {
  readonly id: number;
  readonly monster: MonsterId;
  readonly dx: number;
  readonly dy: number;
  /** The HP that it is expected to cost, with any of its kind that the fight would wake. */
  readonly toll: number;
  readonly chase: Chase;
}

/** A wager's prize and price in short. The fields are those of a `Wager`. */
export interface WagerTerms {
  readonly id: string;
  readonly kind: WagerKind;
  readonly begun: boolean;
  readonly food: number;
  readonly harm: number;
  readonly satiation: number;
  /** How many of its prizes are not food. */
  readonly goods: number;
}

/** The player's own state, and the meals that need no step. */
export interface FoodAtHand {
  readonly turn: number;
  readonly place: PlaceId;
  readonly depth: number;
  readonly species: SpeciesId;
  readonly level: number;
  readonly eater: Eater;
  readonly maxSatiation: number;
  readonly hungerRate: number;
  readonly canStarve: boolean;
  readonly hp: number;
  readonly maxHp: number;
  readonly rot: number;
  /** The most that a melee blow can deal. */
  readonly damage: number;
  readonly mass: number;
  readonly capacity: number;
  readonly gold: number;
  readonly statuses: Readonly<Partial<Record<StatusId, number>>>;
  /** Piety owed for Zin's meals. Another meal while it is owed brings penance. */
  readonly tithe: number;
  /** Steps to the nearest threat in sight. */
  readonly threatDistance: number | null;
  /** In no particular order. */
  readonly meals: readonly Meal[];
  /** The corpses at hand that could be bottled now. */
  readonly bottling: readonly { readonly corpse: number; readonly potions: number }[];
  readonly boons: readonly BoonId[];
  /** Empty until a way down has been found. */
  readonly offers: readonly { readonly boon: BoonId; readonly price: number }[];
  /** The walk to the nearest way down, or null if none has been found. */
  readonly stairsSteps: number | null;
}

export interface FoodSituation extends FoodAtHand {
  readonly hungerParts: readonly HungerPart[];
  /** What is carried and not equipped. It is empty while there is no burden, so that recordings stay small. */
  readonly cargo: readonly ItemView[];
  /** The nearest few squares, nearest first. */
  readonly afar: readonly DistantFood[];
  /** Nearest first. */
  readonly foes: readonly Foe[];
  /** The nearest few. */
  readonly prey: readonly Prey[];
  readonly powers: readonly HungryPower[];
  readonly gear: readonly GearChange[];
  readonly wagers: readonly WagerTerms[];
  /** A rest would mend something. */
  readonly recovering: boolean;
  /** The level has stairs, so there is always somewhere to go. */
  readonly wayOn: boolean;
}
