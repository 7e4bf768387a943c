/** What the player knows. Screens, bots and hints see the game only through this. */
import type { AbilityId } from "../../content/abilities.js";
import type { BackgroundId } from "../../content/backgrounds.js";
import type { Odds, Range, SkillId, StatId } from "../../content/basics.js";
import type { GodId } from "../../content/gods.js";
import type { BurdenId, HungerStateId } from "../../content/hunger.js";
import type { ItemId } from "../../content/items.js";
import type { ChunkKind } from "../../content/meat.js";
import type { MonsterId } from "../../content/monsters.js";
import type { MutationId, MutationLevels } from "../../content/mutations.js";
import type { PlaceId } from "../../content/places.js";
import type { AuraId } from "../../content/rooms.js";
import type { SpeciesId } from "../../content/species.js";
import type { CostLabel, SpellId } from "../../content/spells.js";
import type { CloudKind, MonsterStatusId, StatusId } from "../../content/statuses.js";
import type { TerrainId } from "../../content/terrain.js";
import type { Command, StepCommand } from "../commands/command.js";
import type { RefusalReason, Verdict } from "../commands/refusal.js";
import type { Eater, MealOdds, Sin } from "../food/odds.js";
import type { DeathCause, GameState, Mind, Side } from "../state.js";
import type { Cell } from "../world/grid.js";
import type { ItemView } from "./item-view.js";

/** One term of the hunger rate. `least` is what raises a total that fell under 1. */
export interface HungerPart {
  readonly cause: "base" | "species" | "blood" | "least" | BurdenId | MutationId | StatusId | ItemId;
  readonly amount: number;
}

/** Turns from now at the present hunger rate. Null for what will never come. */
export interface Forecast {
  readonly nextState: HungerStateId | null;
  readonly nextStateIn: number | null;
  readonly faintIn: number | null;
  readonly deathIn: number | null;
}

export interface Resistances {
  readonly poison: number;
  readonly fire: number;
  readonly cold: number;
  readonly negative: number;
  readonly torment: number;
}

export interface PlayerView {
  readonly name: string;
  readonly species: SpeciesId;
  readonly background: BackgroundId | null;
  readonly at: Cell;
  readonly x: number;
  readonly y: number;
  readonly level: number;
  readonly experience: number;
  /** The experience at which the next XL comes, or null at the highest. */
  readonly nextLevelAt: number | null;
  readonly hp: number;
  readonly maxHp: number;
  /** Maximum HP lost to rot. */
  readonly rot: number;
  readonly mp: number;
  readonly maxMp: number;
  /** HP healed each turn, as things stand. */
  readonly healing: number;
  readonly stats: Readonly<Record<StatId, number>>;
  readonly drained: Readonly<Record<StatId, number>>;
  readonly armour: number;
  readonly evasion: number;
  readonly accuracy: number;
  /** The most that a melee blow can deal. */
  readonly damage: number;
  readonly stealth: number;
  /** Time units for a step. 10 is ordinary. */
  readonly stepTime: number;
  readonly flying: boolean;
  readonly resistances: Resistances;
  readonly satiation: number;
  readonly hungerState: HungerStateId;
  readonly hungerRate: number;
  readonly canStarve: boolean;
  readonly mass: number;
  readonly capacity: number;
  readonly burden: BurdenId;
  readonly gold: number;
  readonly statuses: Readonly<Partial<Record<StatusId, number>>>;
  readonly god: GodId | null;
  readonly piety: number;
  readonly penance: number;
  /** Piety owed for Zin's meals. */
  readonly tithe: number;
}

/** The parts of the character that change seldom, or that only some screens need. */
export interface CharacterSheet {
  readonly skills: Readonly<Record<SkillId, number>>;
  /** Totals, innate ones included. */
  readonly mutations: Readonly<MutationLevels>;
  /** The levels at which they work now. A vampire's thirst holds some back. */
  readonly activeMutations: Readonly<MutationLevels>;
  readonly identified: readonly { readonly item: ItemId; readonly looks: string }[];
  readonly kills: number;
  readonly deepest: number;
}

export interface MonsterView {
  readonly id: number;
  readonly monster: MonsterId;
  readonly at: Cell;
  readonly dx: number;
  readonly dy: number;
  readonly distance: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly mind: Mind;
  readonly side: Side;
  /** Awake, hostile, and able to get at the player. A threat in sight forbids resting and exploring. */
  readonly threat: boolean;
  readonly summoned: boolean;
  readonly statuses: readonly MonsterStatusId[];
  /** What its corpse would be to this player, or null if it will leave none. */
  readonly meat: ChunkKind | null;
  readonly chunks: Range | null;
  readonly forbidden: boolean;
}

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

/** How a spell, an ability or an item is aimed. `optional` works on the player when it is not aimed. */
export type Aiming = "none" | "needed" | "optional";

export interface SpellView {
  readonly spell: SpellId;
  readonly level: number;
  readonly mp: number;
  readonly food: number;
  readonly label: CostLabel;
  readonly aiming: Aiming;
  /** False for a spell in a carried book. Its `refusal` is then that of memorising it. */
  readonly known: boolean;
  /** Leaves the target aside. */
  readonly refusal: RefusalReason | null;
}

export interface AbilityView {
  readonly ability: AbilityId;
  readonly food: Range;
  readonly piety: number;
  readonly aiming: Aiming;
  /** Leaves the target aside. */
  readonly refusal: RefusalReason | null;
}

/** Where something is. */
export interface Whereabouts {
  readonly place: PlaceId;
  readonly at: Cell;
  readonly x: number;
  readonly y: number;
}

export interface KnownItem extends Whereabouts {
  readonly item: ItemView;
  /** The player put it there. */
  readonly dropped: boolean;
}

export interface Landmark extends Whereabouts {
  readonly feature: TerrainId;
  readonly leadsTo?: PlaceId;
  /** A herb bush's stage, from 0 for bare. */
  readonly stage?: number;
}

export interface MapView {
  readonly width: number;
  readonly height: number;
  /** Null for a square that the player does not know. */
  terrainAt(cell: Cell): TerrainId | null;
  isVisible(cell: Cell): boolean;
  /** Only clouds in sight. */
  cloudAt(cell: Cell): CloudKind | null;
  /** The whole map at once, in the symbols of a scenario's map, with a space for what the player does not know. */
  rows(): string[];
  /** The squares in sight, in order. */
  visibleCells(): Cell[];
}

/**
 * The fields are copies, made when the view was. The map and the methods answer for the game as it is when
 * they are called, and never change it.
 */
export interface View {
  readonly seed: string;
  readonly turn: number;
  readonly outcome: GameState["outcome"];
  readonly cause: DeathCause | null;
  readonly place: PlaceId;
  readonly player: PlayerView;
  readonly pack: readonly ItemView[];
  /** What lies under the player. */
  readonly floor: readonly ItemView[];
  readonly feature: TerrainId;
  /** The lasting effect of the room that the player is in. */
  readonly aura: AuraId | null;
  /** Those in sight, nearest first. */
  readonly monsters: readonly MonsterView[];
  readonly map: MapView;

  hungerParts(): HungerPart[];
  forecast(): Forecast;
  food(): FoodSituation;
  sheet(): CharacterSheet;
  spells(): SpellView[];
  abilities(): AbilityView[];
  /** How evoking or throwing a carried item is aimed. */
  aiming(item: number): Aiming;
  /** The chance that the player's blow lands on a kind of monster, and that its blow lands on the player. */
  hitOdds(monster: MonsterId): { readonly player: Odds; readonly monster: Odds };
  /** Monsters on this level that were left asleep and are now out of sight. */
  sleepers(): MonsterView[];
  visited(): PlaceId[];
  /** Every item seen on a level's floor, as it must be by now. Left out, the place is this one. */
  knownItems(place?: PlaceId): KnownItem[];
  landmarks(place?: PlaceId): Landmark[];
  /** Turns of walking to a known square, stairs included, or null if no way there is known. */
  stepsTo(cell: Cell, place?: PlaceId): number | null;
  /** The squares that a shot at this one would cross. */
  lineOfFire(cell: Cell): Cell[];
  /** Whether a command would be refused, and what it risks if not. */
  check(command: Command | string): Verdict;
}
