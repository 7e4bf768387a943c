/** What the player knows. Screens, bots and hints see the game only through this. */
import type { AbilityId } from "../../content/abilities.js";
import type { BackgroundId } from "../../content/backgrounds.js";
import type { Odds, Range, SkillId, StatId } from "../../content/basics.js";
import type { BoonId } from "../../content/boons.js";
import type { GodId } from "../../content/gods.js";
import type { Doing } from "../../content/habits.js";
import type { BurdenId, HungerStateId } from "../../content/hunger.js";
import type { ItemId } from "../../content/items.js";
import type { ChunkKind } from "../../content/meat.js";
import type { MonsterId } from "../../content/monsters.js";
import type { MutationLevels } from "../../content/mutations.js";
import type { PlaceId } from "../../content/places.js";
import type { RefusalReason } from "../../content/refusals.js";
import type { AuraId } from "../../content/rooms.js";
import type { SpeciesId } from "../../content/species.js";
import type { CostLabel, SpellId } from "../../content/spells.js";
import type { CloudKind, MonsterStatusId, StatusId } from "../../content/statuses.js";
import type { TerrainId } from "../../content/terrain.js";
import type { WagerKind } from "../../content/wagers.js";
import type { ActivityCommand, Command, StepCommand } from "../commands/command.js";
import type { Verdict } from "../commands/refusal.js";
import type { ItemView } from "../core/item-view.js";
import type { Chapter, DeathCause, GameState, Letters, Mind, Side } from "../core/state.js";
import type { Forecast, HungerPart } from "../food/metabolism.js";
import type { Eater } from "../food/odds.js";
import type { Aiming } from "../magic/aim.js";
import type { Cell, Point } from "../map/grid.js";
import type { Resistances } from "../player/figures.js";
import type { BoonOffer } from "./offers.js";
import type { Chase, FoodSituation } from "./food-situation.js";
import type { Way } from "./ways.js";

export type { Chase };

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
  /** The same for a shot from the launcher in hand, or null without one. */
  readonly shot: number | null;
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
  /** In the order in which they were gained. */
  readonly boons: readonly BoonId[];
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
  /** Awake, hostile, not busy with anything else, and able to get at the player. A threat in sight forbids resting and exploring. */
  readonly threat: boolean;
  readonly summoned: boolean;
  readonly statuses: readonly MonsterStatusId[];
  /** What its corpse would be to this player, or null if it will leave none. */
  readonly meat: ChunkKind | null;
  readonly chunks: Range | null;
  readonly forbidden: boolean;
  readonly doing: Doing;
  /** The chance that killing it leaves a corpse. */
  readonly corpseOdds: Odds;
  /** The steps that it can still run. */
  readonly wind: number;
  /** It has room for food that is thrown to it. */
  readonly hungry: boolean;
  /** For a companion: the turns until it is hungry, which are under 0 once it is. */
  readonly fedFor?: number;
  /** What a thief is carrying off. */
  readonly loot?: ItemView;
}

/** A creature that is out of sight, as it was when last seen. */
export interface RememberedMonster extends MonsterView, Whereabouts {
  readonly seenOn: number;
}

/** A temptation on this level that the player has found and not yet used up, with its prize and its price. */
export interface Wager extends Whereabouts {
  readonly kind: WagerKind;
  /** The set piece or the feature. */
  readonly id: string;
  /** The player has gone in, or begun on it. */
  readonly begun: boolean;
  /** What lies there or is for sale, as it was last seen. */
  readonly prize: readonly KnownItem[];
  /** The satiation that this eater can expect of it, meat included. */
  readonly food: number;
  /** The part of that which is the guards' meat. It is 0 if they would rot before the player could face them raw. */
  readonly onGuards: number;
  /** Who would have to be fought. */
  readonly guards: readonly MonsterId[];
  /** In a set piece, the handles of those guards, and of the grazers that it holds. */
  readonly keepers: readonly number[];
  readonly prey: readonly number[];
  /** The HP that guards, traps and deep water are expected to cost. */
  readonly harm: number;
  /** The walk to it, or null if no way is known. */
  readonly steps: number | null;
  /** The turns that it takes once there. */
  readonly turns: number;
  /** What the walk and those turns come to. */
  readonly satiation: number;
  /** What the flesh of its unique would give. */
  readonly boon: BoonId | null;
}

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
  /** It is the prize of a set piece, which has to be entered for it. */
  readonly wagered: boolean;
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
  /** How many levels down the place lies in this game, from 1 to 10. */
  readonly depth: number;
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
  /** The part of `food()` that says what the player can stomach, which is far quicker to ask for. */
  eater(): Eater;
  food(): FoodSituation;
  /** The same, but each part is worked out only when it is read, so it must be read before the next command. */
  lazyFood(): FoodSituation;
  /** The satiation that some turns would cost, with a vampire's changing thirst and its floor counted. */
  hungerOver(turns: number): number;
  sheet(): CharacterSheet;
  spells(): SpellView[];
  abilities(): AbilityView[];
  /** How evoking or throwing a carried item is aimed. */
  aiming(item: number): Aiming;
  /** The chance that the player's blow lands on a kind of monster, and that its blow lands on the player. */
  hitOdds(monster: MonsterId): { readonly player: Odds; readonly monster: Odds };
  /** Monsters on this level that were left asleep and are now out of sight. */
  sleepers(): MonsterView[];
  /** The sleepers, guards and prey that were last seen on a level. Left out, the place is this one. */
  remembered(place?: PlaceId): RememberedMonster[];
  /** For a creature that is in sight or remembered on this level. Null if no way to it is known. */
  chase(monster: number): Chase | null;
  /** The HP that attacking such a creature is expected to cost, with those of its kind whom it would alarm. */
  tollOf(monster: number): number;
  /** The same for those whom the walk to the nearest unseen square would rouse. */
  tollOfExploring(): number;
  /** The creatures in sight that a carried piece of food would draw, and the turns for which it would hold each. */
  baitFor(item: number): { readonly monster: number; readonly turns: number }[];
  /** The steps from which a hungry predator smells the meat that is carried. */
  scent(): number;
  /** Turns on this level until its tracker comes, or null if none is to come. */
  trackerIn(): number | null;
  turnsOnLevel(): number;
  /** Turns until this level's portal closes, or null if none is open. */
  closesIn(): number | null;
  /** The player as they would be with a carried or known item put on, or taken off if it is in use. */
  withGear(item: number): PlayerView;
  /** The boons on offer at this level's stairs down, once those have been found. */
  offers(): BoonOffer[];
  /** The player as they would be with a boon, before paying for it. */
  withBoon(boon: BoonId): PlayerView;
  /** The keys of the menus, which hold for the whole game. */
  letters(): Letters;
  story(): Chapter[];
  wagers(): Wager[];
  /** The ways down that have been found on this level. */
  ways(): Way[];
  /** The satiation that a turn of cutting at the Comb would cost, beside the hunger rate. */
  cutCost(): number;
  /** The means of a melee with some monsters: the player's blow on the first, and the HP lost to them all. */
  duel(foes: readonly { readonly monster: MonsterId; readonly hp?: number }[]): {
    readonly blow: number;
    readonly toll: number;
  };
  visited(): PlaceId[];
  /** Every item as it was last seen on a level's floor, and as it must have aged since. Left out, the place is this one. */
  knownItems(place?: PlaceId): KnownItem[];
  landmarks(place?: PlaceId): Landmark[];
  /** Turns of walking to a known square, stairs included, or null if no way there is known. */
  stepsTo(cell: Cell | Point, place?: PlaceId): number | null;
  /** The squares that a shot at this one would cross. */
  lineOfFire(cell: Cell): Cell[];
  /** The step that an activity would begin with if no threat were in sight, or null if it has none. */
  firstStep(command: ActivityCommand): StepCommand | null;
  /** Whether a command would be refused, and what it risks if not. */
  check(command: Command | string): Verdict;
}
