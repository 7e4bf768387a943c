import type { BackgroundId } from "../content/backgrounds.js";
import type { SkillId } from "../content/basics.js";
import type { BoonId } from "../content/boons.js";
import type { CardId } from "../content/cards.js";
import type { Blessing } from "../content/foods.js";
import type { GodId } from "../content/gods.js";
import type { BurdenId, HungerStateId } from "../content/hunger.js";
import type { ItemId } from "../content/items.js";
import type { MonsterId } from "../content/monsters.js";
import type { MutationLevels } from "../content/mutations.js";
import type { PlaceId } from "../content/places.js";
import type { SpeciesId } from "../content/species.js";
import type { SpellId } from "../content/spells.js";
import type { MonsterStatusId, StatusId } from "../content/statuses.js";
import type { TerrainId } from "../content/terrain.js";
import type { DeathCause, Faint, GameState, Ledger, Side } from "./core/state.js";
import type { Resistances } from "./player/figures.js";

export interface ItemSummary {
  readonly item: ItemId;
  readonly of?: MonsterId;
  readonly count: number;
  readonly age?: number;
  readonly rotten?: boolean;
  readonly equipped?: true;
  readonly cursed?: true;
  readonly charges?: number;
  readonly cards?: readonly CardId[];
  readonly blessing?: Blessing;
  readonly price?: number;
}

export interface MonsterSummary {
  readonly monster: MonsterId;
  /** dx and dy from the player. */
  readonly at: readonly [number, number];
  readonly hp: number;
  readonly asleep: boolean;
  readonly side: Side;
  readonly statuses: readonly MonsterStatusId[];
}

/** The game's part of a result line. Other people's scripts read these names, so none may change. */
export interface Summary {
  readonly seed: string;
  readonly rulesVersion: number;
  readonly species: SpeciesId;
  readonly background: BackgroundId | null;
  readonly turn: number;
  readonly outcome: GameState["outcome"];
  readonly cause: DeathCause | null;
  readonly place: PlaceId;
  readonly x: number;
  readonly y: number;
  readonly satiation: number;
  readonly hungerState: HungerStateId;
  readonly hungerRate: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly rot: number;
  readonly mp: number;
  readonly maxMp: number;
  readonly level: number;
  readonly strength: number;
  readonly intelligence: number;
  readonly dexterity: number;
  readonly skills: Readonly<Record<SkillId, number>>;
  readonly burden: BurdenId;
  readonly gold: number;
  readonly god: GodId | null;
  readonly piety: number;
  readonly penance: number;
  /** In the order in which they were gained. */
  readonly boons: readonly BoonId[];
  readonly spells: readonly SpellId[];
  readonly statuses: Readonly<Partial<Record<StatusId, number>>>;
  readonly mutations: Readonly<MutationLevels>;
  readonly resistances: Resistances;
  readonly pack: readonly ItemSummary[];
  readonly floor: readonly ItemSummary[];
  readonly feature: TerrainId;
  /** Those in sight, nearest first. */
  readonly monsters: readonly MonsterSummary[];
  readonly startSatiation: number;
  readonly ledger: Readonly<Ledger>;
  readonly faints: readonly Faint[];
  readonly kills: number;
  /** The deepest level reached, from 1 to 10. */
  readonly depth: number;
  readonly turnsByState: Readonly<Partial<Record<HungerStateId, number>>>;
  readonly wasted: number;
  readonly foodDeath: boolean;
  readonly hash: string;
}
