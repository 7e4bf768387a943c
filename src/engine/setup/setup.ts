/** How a game begins. A real game needs only a seed; a scenario can say much more. */
import type { AbilityId } from "../../content/abilities.js";
import type { BackgroundId } from "../../content/backgrounds.js";
import type { SkillId, StatId } from "../../content/basics.js";
import type { BoonId } from "../../content/boons.js";
import type { GodId } from "../../content/gods.js";
import type { ItemId } from "../../content/items.js";
import type { MutationLevels } from "../../content/mutations.js";
import type { PlaceId } from "../../content/places.js";
import type { AuraId, OmenId } from "../../content/rooms.js";
import type { SetPieceId } from "../../content/set-pieces.js";
import type { SpeciesId } from "../../content/species.js";
import type { SpellId } from "../../content/spells.js";
import type { MonsterStatusId, StatusId } from "../../content/statuses.js";
import type { TerrainId } from "../../content/terrain.js";
import type { ItemSpec, MonsterSpec } from "../core/blueprint.js";
import type { StreamId } from "../core/state.js";

export interface PlayerSetup {
  readonly name?: string;
  readonly species?: SpeciesId;
  /** Brings its kit, and the species' starting food, after whatever `pack` lists. */
  readonly background?: BackgroundId;
  /** False leaves out the background's kit and god, and the species' starting food. */
  readonly kit?: boolean;
  readonly level?: number;
  readonly experience?: number;
  readonly satiation?: number;
  readonly hp?: number;
  readonly maxHp?: number;
  /** Maximum HP already lost to rot. */
  readonly rot?: number;
  readonly mp?: number;
  readonly maxMp?: number;
  readonly strength?: number;
  readonly intelligence?: number;
  readonly dexterity?: number;
  /** Points of those three that are lost for a time. The figures above are what is left. */
  readonly drained?: Readonly<Partial<Record<StatId, number>>>;
  readonly skills?: Readonly<Partial<Record<SkillId, number>>>;
  /** Totals, innate levels included. */
  readonly mutations?: Readonly<MutationLevels>;
  readonly boons?: readonly BoonId[];
  readonly statuses?: Readonly<Partial<Record<StatusId, number>>>;
  readonly god?: GodId;
  readonly piety?: number;
  readonly penance?: number;
  readonly tithe?: number;
  readonly gold?: number;
  /** Potions and rings whose looks are known, beside those that the set-up lists. */
  readonly identified?: readonly ItemId[];
  readonly spells?: readonly SpellId[];
  readonly abilities?: readonly AbilityId[];
}

/** dx and dy from the player. */
export type Position = readonly [dx: number, dy: number];

export interface ItemSetup extends ItemSpec {
  /** The player knows neither what it is nor whether it is cursed. */
  readonly untried?: boolean;
  /** As a result gives it. Without an age, true is meat that has just turned. */
  readonly rotten?: boolean;
}

export interface MonsterSetup extends MonsterSpec {
  readonly at: Position;
  /** It is awake, but has not noticed the player. */
  readonly unaware?: boolean;
  /** Its den, post or pasture. Left out, it is where it stands, or for a thief as far off as can be. */
  readonly home?: Position;
  readonly statuses?: readonly MonsterStatusId[];
}

export interface SetPieceSetup {
  readonly piece: SetPieceId;
  /** Its top left and bottom right corners. */
  readonly from: Position;
  readonly to: Position;
  readonly mouth: Position;
  readonly entered?: boolean;
}

export interface Setup {
  readonly seed: string;
  /** Starts the seed's real game, in place of a room. */
  readonly dungeon?: boolean;
  /** The level that the game starts on, or that the room stands in for. */
  readonly place?: PlaceId;
  /** Rows of terrain symbols, with `@` for the player. A space is wall. */
  readonly map?: readonly string[];
  readonly player?: PlayerSetup;
  readonly pack?: readonly (ItemSetup & { readonly equipped?: boolean })[];
  /** Under the player, unless `at` says otherwise. */
  readonly floor?: readonly (ItemSetup & { readonly at?: Position; readonly dropped?: boolean })[];
  readonly feature?: TerrainId;
  /** The boons on offer at its stairs down. Left out, they are drawn as in a real game. */
  readonly offers?: readonly BoonId[];
  /** How many have been taken from that offer already, which sets the price of the next. */
  readonly offersTaken?: number;
  /** An effect on the whole level. An omen happens at the first step. */
  readonly room?: AuraId | OmenId;
  readonly monsters?: readonly MonsterSetup[];
  readonly setPieces?: readonly SetPieceSetup[];
  /** The squares that the player knows, row after row: the lengths of runs of unknown and known ones, in turn. */
  readonly explored?: readonly number[];
  /** Turns until the level's tracker comes. */
  readonly trackerIn?: number;
  /** The turn on which the game starts. */
  readonly turn?: number;
  /** How many times each of the seed's dice has been rolled already. */
  readonly draws?: Readonly<Partial<Record<StreamId, number>>>;
  readonly exact?: Exact;
}

/** The rest of the state, as `cut` writes it. Like a snapshot, it is not for programs to read. */
export type Exact = { readonly version: number } & Readonly<Record<string, unknown>>;

/** What can be wrong with a set-up whose every value is fine on its own. */
export type SetupFault =
  | { readonly fault: "out-of-range"; readonly min: number; readonly max: number }
  | { readonly fault: "unknown-symbol"; readonly symbol: string }
  | { readonly fault: "bad-state"; readonly part: string }
  | {
      readonly fault:
        | "unknown-version"
        | "not-one-player"
        | "map-and-dungeon"
        | "no-room-there"
        | "needs-monster"
        | "has-no-corpse"
        | "takes-no-monster"
        | "cannot-equip"
        | "slot-full"
        | "needs-god";
    };

export class SetupError extends Error {
  constructor(
    /** The keys that lead to the value, such as `["pack", 0, "of"]`. */
    readonly path: readonly (string | number)[],
    readonly fault: SetupFault,
  ) {
    super(`${path.join(".")}: ${fault.fault}`);
  }
}
