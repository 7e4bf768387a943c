/** The state of a game. All of it is plain data, so that a snapshot can hold it. */
import type { AbilityId } from "../../content/abilities.js";
import type { BackgroundId } from "../../content/backgrounds.js";
import type { SkillId, StatId } from "../../content/basics.js";
import type { CardId } from "../../content/cards.js";
import type { Blessing } from "../../content/foods.js";
import type { GodId } from "../../content/gods.js";
import type { HungerStateId, LedgerCause } from "../../content/hunger.js";
import type { ItemId } from "../../content/items.js";
import type { MonsterId } from "../../content/monsters.js";
import type { MutationLevels } from "../../content/mutations.js";
import type { PlaceId } from "../../content/places.js";
import type { AuraId, OmenId } from "../../content/rooms.js";
import type { SpeciesId } from "../../content/species.js";
import type { SpellId } from "../../content/spells.js";
import type { CloudKind, MonsterStatusId, StatusId } from "../../content/statuses.js";
import type { Cell, Grid } from "../map/grid.js";

export interface Item {
  /** Its handle, which it keeps for life. */
  readonly id: number;
  kind: ItemId;
  count: number;
  /** The monster that meat or bones came from. */
  of?: MonsterId;
  /** The turn from which it ages. */
  born?: number;
  /** Turns of butchering or bottling already spent on a corpse. */
  work?: number;
  equipped?: true;
  cursed?: true;
  /** The player knows whether it is cursed. */
  tried?: true;
  charges?: number;
  /** Top first. */
  cards?: CardId[];
  /** How many of the top cards the player has seen. */
  marked?: number;
  blessing?: Blessing;
  /** In gold for one, while it is the shop's. */
  price?: number;
}

export interface FloorItem {
  readonly item: Item;
  readonly at: Cell;
  seen?: true;
  /** The player put it there, so exploring leaves it alone. */
  dropped?: true;
}

export type Mind = "asleep" | "wandering" | "hunting";
export type Side = "hostile" | "ally" | "neutral";

export interface Monster {
  readonly id: number;
  readonly kind: MonsterId;
  at: Cell;
  hp: number;
  readonly maxHp: number;
  mind: Mind;
  side: Side;
  /** The tick of its next action. */
  nextAction: number;
  /** The turn on which it last knew where the player was. */
  lastSighting: number;
  /** An index into the directions, for wandering. */
  heading: number;
  /** The turn on which each status ends. */
  statuses: Partial<Record<MonsterStatusId, number>>;
  /** It has no flesh, blood or experience to give. */
  summoned?: true;
  /** The turn on which a summons runs out. */
  expires?: number;
  /** It will rise as the player's wraith when it dies. */
  soulBound?: true;
  seen?: true;
  inSight?: true;
}

export interface Stairs {
  readonly at: Cell;
  readonly to: PlaceId;
}

/** A rectangle with something in the air. Its bounds are inclusive. */
export interface Room {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly aura?: AuraId;
  /** Removed once it has happened. */
  omen?: OmenId;
}

export interface Bush {
  readonly at: Cell;
  stage: number;
  /** The turn on which it began to grow its next stage. */
  since: number;
  growths: number;
}

export interface Cloud {
  readonly at: Cell;
  readonly kind: CloudKind;
  readonly until: number;
}

export interface Wanderer {
  readonly monster: MonsterId;
  /** It arrives once the player has spent this many turns on the level. */
  readonly after: number;
}

export interface Level extends Grid {
  readonly place: PlaceId;
  /** 1 for each square that the player knows. */
  readonly seen: Uint8Array;
  readonly stairs: Stairs[];
  readonly rooms: Room[];
  readonly bushes: Bush[];
  /** Soonest first. */
  readonly wanderers: Wanderer[];
  items: FloorItem[];
  monsters: Monster[];
  clouds: Cloud[];
  turnsSpent: number;
  /** The turn on which the player last left. */
  left: number;
}

export interface Religion {
  readonly god: GodId;
  piety: number;
  penance: number;
  /** Thousandths of a point, on the way to the next. */
  devotion: number;
  /** Piety owed for Zin's meals. */
  tithe: number;
  /** The highest piety so far, so that each gift comes once. */
  peak: number;
}

export interface Player {
  readonly name: string;
  readonly species: SpeciesId;
  readonly background: BackgroundId | null;
  at: Cell;
  level: number;
  experience: number;
  satiation: number;
  hp: number;
  mp: number;
  /** Fractions of a point that healing has carried over. */
  hpCarry: number;
  mpCarry: number;
  /** Maximum HP lost to rot. */
  rot: number;
  /** Stat points lost for a time. */
  readonly drained: Record<StatId, number>;
  /** Lasting changes to what species, background and level give. */
  readonly bonuses: Partial<Record<StatId | SkillId | "hp" | "mp", number>>;
  readonly mutations: MutationLevels;
  /** Turns left. */
  statuses: Partial<Record<StatusId, number>>;
  /** The gourmand's charge. */
  gourmand: number;
  /** Turns in a row spent swimming. */
  strokes: number;
  /** The present poison or rot came from a meal. */
  ateBadly: boolean;
  pack: Item[];
  gold: number;
  readonly spells: SpellId[];
  /** Abilities that need no item, mutation or god, each from an XL. */
  readonly gifts: { readonly ability: AbilityId; readonly level: number }[];
  religion: Religion | null;
  /** Gods who will not take the player back. */
  readonly renounced: GodId[];
  /** Potions and rings whose looks the player knows. */
  readonly identified: ItemId[];
}

export type Ending = "won" | "dead" | "quit";
export type DeathCause =
  MonsterId | "starvation" | "poison" | "rot" | "drowning" | "lava" | "cloud" | "magic";

export type Ledger = Partial<Record<LedgerCause, number>>;

export interface Faint {
  readonly turn: number;
  readonly turns: number;
}

/** Running totals for the reports. No rule reads them. */
export interface Tally {
  readonly startSatiation: number;
  readonly ledger: Ledger;
  readonly faints: Faint[];
  readonly turnsByState: Partial<Record<HungerStateId, number>>;
  /** Nutrition that rotted in the pack or passed the cap. */
  wasted: number;
  kills: number;
  deepest: number;
}

export interface GameState {
  readonly seed: string;
  turn: number;
  /** The clock of the scheduler. An ordinary action takes 100 ticks. */
  tick: number;
  nextId: number;
  outcome: "playing" | Ending;
  cause: DeathCause | null;
  readonly player: Player;
  readonly tally: Tally;
  /** Where the exit of the Abyss leads. */
  banishedFrom: { readonly place: PlaceId; readonly at: Cell } | null;
}

export const STREAM_IDS = ["food", "combat", "monsters", "magic"] as const;
export type StreamId = (typeof STREAM_IDS)[number];
