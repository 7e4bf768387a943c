/** What every adviser gives: a command, what it is worth, and why, as data that wording.ts puts into words. */
import type { BoonId } from "../content/boons.js";
import type { MonsterId } from "../content/monsters.js";
import type { PlaceId } from "../content/places.js";
import type { Command, StepCommand } from "../engine/commands/command.js";
import type { ItemView } from "../engine/core/item-view.js";
import type { DistantFood, Meal, Prey } from "../engine/view/food-situation.js";
import type { Wager } from "../engine/view/view.js";

export interface Suggestion {
  readonly command: Command;
  /** The satiation that it is expected to gain or to save. It is 0 where that has no sense, as for exploring. */
  readonly worth: number;
  readonly topic: Topic;
  readonly reason: Reason;
}

// prettier-ignore
export type Topic =
  | "meal" | "fetch" | "hunt" | "bait" | "growth" | "wager" | "gear"
  | "fight" | "escape" | "upkeep" | "rest" | "explore" | "stairs" | "comb";

export type Reason =
  | MealReason
  | ItemReason
  | MonsterReason
  | PowerReason
  | WagerReason
  | GrowthReason
  | RestReason
  | PlainReason
  | { readonly kind: "fetch"; readonly food: DistantFood; readonly meal: Meal }
  | { readonly kind: "fork"; readonly place: PlaceId }
  | { readonly kind: "hunt"; readonly prey: Prey };

// prettier-ignore
type ForAMeal =
  | "will-spoil" | "hungry-in-time" | "ripe" | "let-it-ripen" | "mends" | "starving" | "quickest" | "last-resort"
  | "free" | "gods-table" | "best-buy" | "needs-blood" | "bottle-it" | "take-along" | "opens-rage" | "has-boon" | "to-pay" | "to-cut";

// prettier-ignore
type AgainstAMeal =
  | "refused" | "no-nourishment" | "keeps" | "can-wait" | "not-hungry-yet" | "rots-first" | "enough-meat" | "too-full"
  | "meat-first" | "bad-odds" | "forbidden" | "enemy-near" | "unripe" | "thirst-is-cheap" | "better-bottled"
  | "poor-bargain" | "not-starving-yet" | "zin-provides" | "tithe-owed" | "too-slow" | "better-at-hand";

export interface MealReason {
  readonly kind: ForAMeal | AgainstAMeal;
  readonly meal: Meal;
  /** The better meal, where that is the reason. */
  readonly rather?: Meal;
  /** The boon that the meal is to pay for. */
  readonly boon?: BoonId;
}

export interface GrowthReason {
  readonly kind: "go-to-offer" | "grow" | "too-dear" | "poor-boon";
  readonly boon: BoonId;
  readonly price: number;
}

export interface ItemReason {
  // prettier-ignore
  readonly kind:
    | "dead-weight" | "spare-meat" | "burns-food" | "saves-food" | "bait" | "better-gear" | "poor-gear" | "lift-curse"
    | "try-out" | "last-gamble" | "take-aim" | "no-shot" | "loot" | "bargain";
  readonly item: ItemView;
  /** The satiation that it would save on each turn. */
  readonly saving?: number;
}

export interface MonsterReason {
  // prettier-ignore
  readonly kind:
    | "attack" | "no-way-out" | "let-it-come" | "shoot" | "pelt" | "stab" | "bars-the-way" | "flee" | "too-strong" | "spare";
  readonly monster: MonsterId;
}

export interface PowerReason {
  readonly kind: "best-tactic" | "heal" | "get-away" | "cure" | "learn" | "would-faint" | "needless-power";
  /** A spell, an ability or an item, by its id. */
  readonly power: string;
  /** The satiation that it costs. */
  readonly food: number;
}

export interface WagerReason {
  readonly kind: "repays" | "too-dangerous" | "not-worth-it" | "too-late";
  readonly wager: Wager;
  readonly worth: number;
}

export interface RestReason {
  readonly kind: "hurt" | "rest-first" | "low-on-magic" | "wait-to-eat";
  readonly turns: number;
}

export interface PlainReason {
  // prettier-ignore
  readonly kind:
    | "explore" | "level-done" | "too-long" | "tracker" | "press-on" | "cut-comb" | "hold"
    | "well-fed" | "food-in-hand" | "no-food";
}

export function suggest(topic: Topic, command: Command, reason: Reason, worth = 0): Suggestion {
  return { command, worth: Math.round(worth), topic, reason };
}

/** A meal at hand, and whether to take it now. */
export interface MealChoice {
  readonly meal: Meal;
  readonly command: StepCommand;
  readonly advised: boolean;
  /** What it gains over doing nothing now. Food that keeps gains nothing by being eaten early. */
  readonly worth: number;
  readonly reason: MealReason;
}

export function take(meal: Meal, kind: ForAMeal, worth: number): MealChoice {
  return { meal, command: meal.command, advised: true, worth, reason: { kind, meal } };
}

export function leave(meal: Meal, kind: AgainstAMeal, worth = 0, rather?: Meal): MealChoice {
  return { meal, command: meal.command, advised: false, worth, reason: { kind, meal, rather } };
}

export function byWorth(one: { readonly worth: number }, other: { readonly worth: number }): number {
  return other.worth - one.worth;
}
