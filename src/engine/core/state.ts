/** The state of a game. All of it is plain data, so that a snapshot can hold it. */
import type { AbilityId } from "../../content/abilities.js";
import type { BackgroundId } from "../../content/backgrounds.js";
import type { SkillId, StatId } from "../../content/basics.js";
import type { BoonId } from "../../content/boons.js";
import type { CardId } from "../../content/cards.js";
import type { Blessing } from "../../content/foods.js";
import type { GodId } from "../../content/gods.js";
import type { Doing } from "../../content/habits.js";
import type { HungerStateId, LedgerCause } from "../../content/hunger.js";
import type { ItemId } from "../../content/items.js";
import type { MonsterId } from "../../content/monsters.js";
import type { MutationLevels } from "../../content/mutations.js";
import type { PlaceId } from "../../content/places.js";
import type { AuraId, OmenId } from "../../content/rooms.js";
import type { SetPieceId } from "../../content/set-pieces.js";
import type { SpeciesId } from "../../content/species.js";
import type { SpellId } from "../../content/spells.js";
import type { CloudKind, MonsterStatusId, StatusId } from "../../content/statuses.js";
import type { TerrainId } from "../../content/terrain.js";
import type { Cell, Grid } from "../map/grid.js";

export interface Item {
  /** Its handle, which it keeps for life. It is 0 until the player first sees it. */
  id: number;
  kind: ItemId;
  count: number;
  /** The monster that meat, bones or forbidden jerky came from. */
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
  /** For one, while it is for sale: in gold, or in food if `barter` is set. */
  price?: number;
  barter?: true;
  /** Turns of cutting that it still takes to free it. */
  wax?: number;
}

export interface FloorItem {
  readonly item: Item;
  readonly at: Cell;
  seen?: true;
  /** The player put it there, so exploring leaves it alone. */
  dropped?: true;
  /** It is wrapped or buried, so that no creature smells it. */
  stashed?: true;
}

/** A square that holds a creature's mind until a turn. */
export interface Focus {
  readonly at: Cell;
  readonly until: number;
}

/** `hunting` is having noticed the player, whatever its habits then make it do. */
export type Mind = "asleep" | "wandering" | "hunting";
export type Side = "hostile" | "ally" | "neutral";

export interface Monster {
  /** Its handle, as for an item. */
  id: number;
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
  doing: Doing;
  /** Its den, post or pasture. */
  home: Cell;
  /** It is hungry from this turn on. */
  fedUntil: number;
  /** Until this turn it thinks only of whoever hurt it. */
  angryUntil: number;
  /** The steps that it can still run. */
  wind: number;
  /** Pieces of meat that it has had from the player. */
  trust: number;
  meal?: Focus;
  /** The predator that it is running from. */
  fright?: Focus;
  /** What a thief is carrying off. */
  loot?: Item;
  /** It keeps a post, though others of its kind do not. */
  guard?: true;
  /** The player or an ally has harmed it, so its death counts as their kill. */
  claimed?: true;
  /** It has no flesh, blood or experience to give. */
  summoned?: true;
  /** The turn on which a summons runs out. */
  expires?: number;
  /** It will rise as the player's wraith when it dies. */
  soulBound?: true;
  seen?: true;
  inSight?: true;
}

/** What lies down one way of a fork. */
export interface Sign {
  readonly creatures: readonly MonsterId[];
  readonly items: readonly { readonly item: ItemId; readonly count?: number }[];
  readonly pieces: readonly SetPieceId[];
  readonly features: readonly TerrainId[];
}

export interface Stairs {
  readonly at: Cell;
  to: PlaceId;
  readonly sign?: Sign;
  /** The turn from which nobody can go down them. */
  closes?: number;
}

/** Inclusive. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A set piece, where it stands on a level. */
export interface Den extends Bounds {
  readonly piece: SetPieceId;
  /** The way in, from which the player sees all that it holds. */
  readonly mouth: Cell;
  stage: "hidden" | "found" | "entered";
}

/** A rectangle with something in the air. */
export interface Room extends Bounds {
  readonly aura?: AuraId;
  /** The player has been told of its aura. */
  told?: true;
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
  /** For one of a swarm: the square that it comes to defend. */
  readonly defends?: Cell;
  /** It comes only while the Queen lives. */
  readonly royal?: true;
}

/** A creature as it was when the player last saw it. */
export interface Sighting {
  readonly monster: Monster;
  readonly turn: number;
}

/** What the player last saw of a level. Items and creatures that are in sight now are not in it. */
export interface Memory {
  /** As in a grid, with a space for each square never seen. */
  readonly terrain: Uint8Array;
  items: FloorItem[];
  sightings: Sighting[];
}

/** The boons that wait at a level's ways down. */
export interface Offer {
  readonly boons: readonly BoonId[];
  /** How many have been paid for. */
  taken: number;
}

export interface Level extends Grid {
  readonly place: PlaceId;
  /** How many levels down it lies. A side place's differs from game to game. */
  readonly depth: number;
  offer: Offer;
  readonly memory: Memory;
  readonly stairs: Stairs[];
  readonly rooms: Room[];
  readonly dens: Den[];
  readonly bushes: Bush[];
  /** The turns spent on a smokehouse or a sealed door, by square. */
  readonly uses: Record<Cell, number>;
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

/** The keys of the menus: items by handle, and abilities. An empty one means that the letters ran out. */
export interface Letters {
  items: Record<number, string>;
  readonly abilities: Partial<Record<AbilityId, string>>;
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
  /** Totals, with those of the species and of boons. */
  readonly mutations: MutationLevels;
  /** In the order in which they were gained. */
  readonly boons: readonly BoonId[];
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
  readonly letters: Letters;
}

export type Ending = "won" | "dead" | "quit";
export type DeathCause =
  MonsterId | "starvation" | "poison" | "rot" | "drowning" | "lava" | "cloud" | "magic" | "trap";

export type Ledger = Partial<Record<LedgerCause, number>>;

export interface Faint {
  readonly turn: number;
  readonly turns: number;
}

/** Something worth telling in the story of a run. */
export type Deed =
  | { readonly deed: "slew" | "tamed"; readonly monster: MonsterId }
  | { readonly deed: "grew"; readonly boon: BoonId }
  | { readonly deed: "raided"; readonly piece: SetPieceId }
  | { readonly deed: "joined"; readonly god: GodId }
  | { readonly deed: "bartered"; readonly item: ItemId }
  | { readonly deed: "entered" | "smoked" | "roused-hive" | "lured-swarm" | "cut-comb" };

export type Chapter = Deed & { readonly turn: number; readonly place: PlaceId };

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
  readonly story: Chapter[];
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
