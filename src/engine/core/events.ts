/** What the engine reports. Each event holds all that is needed to put it into words. */
import type { AbilityId } from "../../content/abilities.js";
import type { Element, StatId } from "../../content/basics.js";
import type { BoonId } from "../../content/boons.js";
import type { CardId } from "../../content/cards.js";
import type { Conduct, GodId } from "../../content/gods.js";
import type { BurdenId, HungerStateId, LedgerCause } from "../../content/hunger.js";
import type { ItemId } from "../../content/items.js";
import type { AttackVerb, MonsterId } from "../../content/monsters.js";
import type { MutationId } from "../../content/mutations.js";
import type { PlaceId } from "../../content/places.js";
import type { FountainId, PotionId } from "../../content/potions.js";
import type { AuraId, OmenId } from "../../content/rooms.js";
import type { SetPieceId } from "../../content/set-pieces.js";
import type { SpellId } from "../../content/spells.js";
import type { CloudKind, MonsterStatusId, StatusId } from "../../content/statuses.js";
import type { TerrainId } from "../../content/terrain.js";
import type { DraughtId } from "../../content/wagers.js";
import type { Direction } from "../map/grid.js";
import type { ItemView } from "./item-view.js";
import type { Hazard } from "./meal.js";
import type { DeathCause, Ending } from "./state.js";

/** One event for each of some types that share their fields, so that `Extract` can pick any of them out. */
type Each<Type extends string, Fields> = Type extends unknown ? { readonly type: Type } & Fields : never;

export type Actor = "player" | MonsterId;

/** What takes several turns, and can be broken off. */
export type Work = "butcher" | "bottle" | "drain" | "smoke" | "prise" | "cut";

export type FoodEvent =
  /** One ledger entry. `satiation` is where it left the player, once any limit has applied. */
  | {
      readonly type: "satiation";
      readonly turn: number;
      readonly cause: LedgerCause;
      readonly amount: number;
      readonly satiation: number;
    }
  | {
      readonly type: "hunger-state";
      readonly from: HungerStateId;
      readonly to: HungerStateId;
      readonly worse: boolean;
      readonly vampire: boolean;
    }
  | { readonly type: "faint-warning" }
  | { readonly type: "fainted"; readonly turn: number; readonly turns: number }
  /** `gain` is at face value. `hazard` is what went wrong, if anything did. */
  | Each<
      "ate" | "quaffed",
      {
        readonly item: ItemView;
        readonly gain: number;
        readonly hazard: Hazard | null;
      }
    >
  | {
      readonly type: "drank";
      readonly fountain: FountainId;
      readonly potion: PotionId | null;
      readonly gain: number;
      readonly hazard: Hazard | null;
    }
  | {
      readonly type: "drained";
      readonly of: MonsterId;
      readonly gain: number;
      readonly hazard: Hazard | null;
    }
  | { readonly type: "butchered"; readonly chunks: ItemView; readonly tool: ItemId | "claws" }
  | { readonly type: "bottled"; readonly of: MonsterId; readonly potions: number }
  | { readonly type: "harvested"; readonly herb: ItemView; readonly stage: number }
  | { readonly type: "interrupted"; readonly work: Work }
  | {
      readonly type: "fed-on";
      readonly monster: MonsterId;
      readonly by: "bite" | "weapon";
      readonly gain: number;
    }
  | { readonly type: "starved-by"; readonly monster: MonsterId; readonly loss: number }
  /** `item` is as it was just before. On the floor, only what is in sight is reported. */
  | {
      readonly type: "decayed";
      readonly item: ItemView;
      readonly into: "rotten" | "coagulated" | "skeleton" | "nothing";
      readonly where: "pack" | "floor";
    }
  | { readonly type: "burden"; readonly burden: BurdenId };

export type ItemEvent =
  | Each<
      "picked-up" | "dropped" | "left-behind" | "bought" | "equipped" | "removed" | "used" | "threw",
      {
        readonly item: ItemView;
      }
    >
  | { readonly type: "identified"; readonly looks: string; readonly item: ItemId }
  | { readonly type: "card"; readonly card: CardId }
  | { readonly type: "cards-seen"; readonly cards: readonly CardId[] };

export type CombatEvent =
  | { readonly type: "missed"; readonly attacker: Actor; readonly defender: Actor }
  | {
      readonly type: "struck";
      readonly attacker: Actor;
      readonly defender: Actor;
      readonly verb: AttackVerb | "stab" | "auxiliary";
      readonly damage: number;
    }
  /** A shot or a spell that landed. */
  | {
      readonly type: "blasted";
      readonly attacker: Actor;
      readonly defender: Actor;
      readonly element: Element;
      readonly damage: number;
    }
  | { readonly type: "hurt"; readonly by: DeathCause; readonly damage: number }
  | { readonly type: "killed"; readonly monster: MonsterId; readonly corpse: boolean }
  | {
      readonly type: "sighted";
      readonly monster: MonsterId;
      readonly asleep: boolean;
      readonly first: boolean;
      readonly harmless?: true;
    }
  | {
      readonly type: "monster";
      readonly monster: MonsterId;
      readonly change:
        | MonsterStatusId
        | "noticed"
        | "summoned"
        | "charmed"
        | "pacified"
        | "healed"
        | "displaced"
        | "banished"
        | "soul-bound"
        | "vanished"
        | "followed"
        | "unaffected"
        | "bolted"
        | "winded"
        | "feeding"
        | "tamed"
        | "hungry"
        | "left"
        | "shared"
        | "blinked"
        | "emerged"
        | "polymorphed";
    }
  | { readonly type: "stolen"; readonly monster: MonsterId; readonly item: ItemView };

export type BodyEvent =
  | {
      readonly type: "status";
      readonly status: StatusId;
      readonly change: "began" | "worsened" | "resisted" | "fading" | "ended";
    }
  | Each<"healed" | "magic-restored" | "rotted" | "mended", { readonly amount: number }>
  | { readonly type: "stat"; readonly stat: StatId; readonly change: number }
  | {
      readonly type: "mutated";
      readonly mutation: MutationId;
      readonly level: number;
      readonly gained: boolean;
    }
  | { readonly type: "grew"; readonly boon: BoonId }
  | { readonly type: "level-up"; readonly level: number }
  | { readonly type: "new-ability"; readonly ability: AbilityId }
  | Each<"cast" | "memorised", { readonly spell: SpellId }>
  | { readonly type: "used-ability"; readonly ability: AbilityId };

export type ReligionEvent =
  | {
      readonly type: "god";
      readonly god: GodId;
      readonly deed:
        "joined" | "renounced" | "prayed" | "fed" | "offered" | "forgiven" | "gift" | "tithe-called";
    }
  | {
      readonly type: "sinned";
      readonly god: GodId;
      readonly conduct: Conduct;
      readonly piety: number;
      readonly penance: number;
    };

/** Things that happen with no figures to them. */
export type Notice =
  | "nothing-happens"
  | "too-hungry"
  | "cannot-rage"
  | "mutation-failed"
  | "fountain-dried"
  | "curse-felt"
  | "curse-lifted"
  | "deck-spent"
  | "blinked"
  | "teleported"
  | "mapped"
  | "dug"
  | "froze"
  | "recalled"
  | "corpses-rotted"
  | "poison-ignited"
  | "books-burnt"
  | "sublimated-meat"
  | "sublimated-blood"
  | "sublimated-self"
  | "magic-lost"
  | "body-restored"
  | "backlash"
  | "swimming"
  | "tiring"
  | "smoking"
  | "pool-dried"
  | "door-prised"
  | "treasury-shut"
  | "way-closed"
  | "hive-roused";

/** Why resting, running, travelling or exploring stopped, when it was not simply done. */
export type StopReason =
  | "hunger"
  | "low-health"
  | "attacked"
  | "enemy"
  | "discovery"
  | "meat-rotted"
  | "meat-rotting"
  | "blood-spoiling"
  | "way-closing"
  | "friend-leaving"
  | "danger"
  | "prey-lost"
  | "omen"
  | "blocked"
  | "barred"
  | "explored"
  | "recovered";

/** What tells of something out of sight. */
export type Sound =
  "kill" | "gnawing" | "snuffling" | "wings" | "tracker-far" | "tracker-near" | "tracker" | "swarm";

export type WorldEvent =
  /** `from` is null for a sound that is all around. */
  | { readonly type: "heard"; readonly sound: Sound; readonly from: Direction | null }
  | { readonly type: "arrived"; readonly place: PlaceId; readonly first: boolean }
  | { readonly type: "underfoot"; readonly items: readonly ItemView[]; readonly feature: TerrainId | null }
  | { readonly type: "found-feature"; readonly feature: TerrainId }
  | { readonly type: "found-den"; readonly piece: SetPieceId }
  | { readonly type: "found-item"; readonly item: ItemView }
  | { readonly type: "omen"; readonly omen: OmenId }
  | { readonly type: "aura"; readonly aura: AuraId }
  | { readonly type: "cloud"; readonly cloud: CloudKind }
  | { readonly type: "notice"; readonly notice: Notice }
  /** Comes after an activity's last step, and belongs to no step. */
  | { readonly type: "stopped"; readonly why: StopReason }
  | { readonly type: "ended"; readonly outcome: Ending; readonly cause: DeathCause | null };

export type WagerEvent =
  | { readonly type: "smoked"; readonly chunks: number; readonly jerky: number }
  | { readonly type: "sipped"; readonly draught: DraughtId }
  | { readonly type: "paid"; readonly items: readonly ItemView[] }
  /** On first coming to the level that it lies off. */
  | { readonly type: "side-place"; readonly place: PlaceId }
  | { readonly type: "portal"; readonly closesIn: number };

export type GameEvent =
  FoodEvent | WagerEvent | ItemEvent | CombatEvent | BodyEvent | ReligionEvent | WorldEvent;
