/** How a game begins. A real game needs only a seed; a scenario can say much more. */
import type { AbilityId } from "../../content/abilities.js";
import type { BackgroundId } from "../../content/backgrounds.js";
import type { SkillId } from "../../content/basics.js";
import type { GodId } from "../../content/gods.js";
import type { MutationLevels } from "../../content/mutations.js";
import type { PlaceId } from "../../content/places.js";
import type { AuraId, OmenId } from "../../content/rooms.js";
import type { SpeciesId } from "../../content/species.js";
import type { SpellId } from "../../content/spells.js";
import type { StatusId } from "../../content/statuses.js";
import type { TerrainId } from "../../content/terrain.js";
import type { ItemSpec, MonsterSpec } from "../core/blueprint.js";

export interface PlayerSetup {
  readonly name?: string;
  readonly species?: SpeciesId;
  /** Brings its kit, and the species' starting food, after whatever `pack` lists. */
  readonly background?: BackgroundId;
  readonly level?: number;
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
  readonly skills?: Readonly<Partial<Record<SkillId, number>>>;
  /** Totals, innate levels included. */
  readonly mutations?: Readonly<MutationLevels>;
  readonly statuses?: Readonly<Partial<Record<StatusId, number>>>;
  readonly god?: GodId;
  readonly piety?: number;
  readonly penance?: number;
  readonly gold?: number;
  readonly spells?: readonly SpellId[];
  readonly abilities?: readonly AbilityId[];
}

/** dx and dy from the player. */
export type Position = readonly [dx: number, dy: number];

export interface Setup {
  readonly seed: string;
  /** Starts the seed's real game, in place of a room. */
  readonly dungeon?: boolean;
  /** The level that the game starts on, or that the room stands in for. */
  readonly place?: PlaceId;
  /** Rows of terrain symbols, with `@` for the player. A space is wall. */
  readonly map?: readonly string[];
  readonly player?: PlayerSetup;
  readonly pack?: readonly (ItemSpec & { readonly equipped?: boolean })[];
  /** Under the player, unless `at` says otherwise. */
  readonly floor?: readonly (ItemSpec & { readonly at?: Position })[];
  readonly feature?: TerrainId;
  /** An effect on the whole level. An omen happens at the first step. */
  readonly room?: AuraId | OmenId;
  readonly monsters?: readonly (MonsterSpec & { readonly at: Position })[];
}

/** What can be wrong with a set-up whose every value is fine on its own. */
export type SetupFault =
  | { readonly fault: "out-of-range"; readonly min: number; readonly max: number }
  | { readonly fault: "unknown-symbol"; readonly symbol: string }
  | {
      readonly fault:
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
