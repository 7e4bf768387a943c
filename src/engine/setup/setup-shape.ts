/**
 * The keys that say how a game begins, which docs/scenarios.md describes. Whatever depends on several of them is
 * checked as the world is made.
 */
import * as v from "valibot";
import { optional } from "valibot";
import { LIMITS } from "../../base/limits.js";
import { type Shape, byId, fields, flag, id, list, text, whole } from "../../base/shapes.js";
import { printable } from "../../base/text.js";
import { ABILITY_IDS } from "../../content/abilities.js";
import { BACKGROUND_IDS, MAX_LEVEL } from "../../content/backgrounds.js";
import { SKILL_IDS, STAT_IDS, idsOf } from "../../content/basics.js";
import { BOON_IDS } from "../../content/boons.js";
import { CARD_IDS } from "../../content/cards.js";
import { HERBS } from "../../content/foods.js";
import { GOD_IDS, PIETY } from "../../content/gods.js";
import { MAX_SATIATION } from "../../content/hunger.js";
import { ITEMS, ITEM_CLASSES, ITEM_IDS } from "../../content/items.js";
import { MONSTER_IDS } from "../../content/monsters.js";
import { MUTATIONS, MUTATION_IDS } from "../../content/mutations.js";
import { PLACE_IDS } from "../../content/places.js";
import { AURA_IDS, OMEN_IDS } from "../../content/rooms.js";
import { SET_PIECE_IDS } from "../../content/set-pieces.js";
import { SPECIES_IDS } from "../../content/species.js";
import { SPELL_IDS } from "../../content/spells.js";
import { MONSTER_STATUS_IDS, STATUS_IDS } from "../../content/statuses.js";
import { TERRAIN_IDS } from "../../content/terrain.js";
import { MAX_COUNT } from "../commands/command.js";
import type { ItemSpec } from "../core/blueprint.js";
import { STREAM_IDS, type Side } from "../core/state.js";

const DEFAULT_SEED = "1";

/** For HP, gold, prices and the like. */
const MOST_POINTS = 1_000_000;
const MOST_STAT = 1000;
const MOST_SKILL = 100;
/** For the turns and the rolls of the dice that lie behind a position. */
const MOST_PAST = 100_000_000;

/** A result shows "none" as null, so a scenario may say it that way too. */
function orNone<Value>(shape: Shape<Value>): Shape<Value | undefined> {
  return v.pipe(
    v.nullable(shape),
    v.transform((value) => value ?? undefined),
  );
}

export const NAME: Shape<string> = v.pipe(text(LIMITS.nameLength), v.transform(printable));

const PAIR = "it must be [dx, dy], counted from the player.";
const POSITION = v.pipe(
  v.array(whole(-LIMITS.mapSide, LIMITS.mapSide), PAIR),
  v.length(2, PAIR),
) as Shape<unknown> as Shape<[dx: number, dy: number]>;

export const PLAYER_FIELDS = {
  name: optional(NAME),
  species: optional(id(SPECIES_IDS, "species")),
  background: optional(orNone(id(BACKGROUND_IDS, "background"))),
  /** False leaves out the background's kit and god, and the species' starting food. */
  kit: optional(flag),
  level: optional(whole(1, MAX_LEVEL)),
  experience: optional(whole(0, MOST_POINTS)),
  satiation: optional(whole(0, MAX_SATIATION)),
  hp: optional(whole(1, MOST_POINTS)),
  maxHp: optional(whole(1, MOST_POINTS)),
  rot: optional(whole(0, MOST_POINTS)),
  mp: optional(whole(0, MOST_POINTS)),
  maxMp: optional(whole(0, MOST_POINTS)),
  strength: optional(whole(1, MOST_STAT)),
  intelligence: optional(whole(1, MOST_STAT)),
  dexterity: optional(whole(1, MOST_STAT)),
  drained: optional(byId(STAT_IDS, "stat", () => whole(0, MOST_STAT))),
  skills: optional(byId(SKILL_IDS, "skill", () => whole(0, MOST_SKILL))),
  /** Totals, with what the species and boons give. */
  mutations: optional(byId(MUTATION_IDS, "mutation", (mutation) => whole(0, MUTATIONS[mutation].levels))),
  boons: optional(list(id(BOON_IDS, "boon"), LIMITS.entries)),
  statuses: optional(byId(STATUS_IDS, "status", () => whole(0, LIMITS.turns))),
  god: optional(orNone(id(GOD_IDS, "god"))),
  piety: optional(whole(0, PIETY.max)),
  penance: optional(whole(0, PIETY.max)),
  tithe: optional(whole(0, PIETY.max)),
  identified: optional(list(id(ITEM_IDS, "item"), LIMITS.entries)),
  gold: optional(whole(0, MOST_POINTS)),
  spells: optional(list(id(SPELL_IDS, "spell"), LIMITS.entries)),
  abilities: optional(list(id(ABILITY_IDS, "ability"), LIMITS.entries)),
};

const ITEM_FIELDS = {
  item: id(ITEM_IDS, "item"),
  count: optional(whole(1, MAX_COUNT)),
  of: optional(id(MONSTER_IDS, "monster")),
  age: optional(whole(0, LIMITS.turns)),
  cursed: optional(flag),
  cards: optional(list(id(CARD_IDS, "card"), LIMITS.entries)),
  charges: optional(whole(0, MOST_POINTS)),
  blessing: optional(id(idsOf(HERBS), "blessing")),
  /** The player knows neither what it is nor whether it is cursed. */
  untried: optional(flag),
  rotten: optional(flag),
};

const PACK_ITEM = fields({ ...ITEM_FIELDS, equipped: optional(flag) });
const FLOOR_ITEM = fields({
  ...ITEM_FIELDS,
  price: optional(whole(1, MOST_POINTS)),
  barter: optional(flag),
  wax: optional(whole(1, MOST_STAT)),
  stashed: optional(flag),
  dropped: optional(flag),
  at: optional(POSITION),
});

function separateItems(specs: readonly ItemSpec[]): number {
  return specs.reduce(
    (sum, { item, count = 1 }) => sum + (ITEM_CLASSES[ITEMS[item].class].stacks ? 1 : count),
    0,
  );
}

/** Things that do not stack become one item each, and every item costs time on every turn. */
function items<Spec extends ItemSpec>(entry: Shape<Spec>): Shape<Spec[]> {
  const tooMany = `these make too many separate items. The limit is ${LIMITS.entries}.`;
  return v.pipe(
    list(entry, LIMITS.entries),
    v.check((specs) => separateItems(specs) <= LIMITS.entries, tooMany),
  );
}

const MONSTER = fields({
  monster: id(MONSTER_IDS, "monster"),
  at: POSITION,
  hp: optional(whole(1, MOST_POINTS)),
  asleep: optional(flag),
  paralysed: optional(flag),
  summoned: optional(flag),
  maxHp: optional(whole(1, MOST_POINTS)),
  side: optional(id<Side>(["hostile", "ally", "neutral"], "side")),
  statuses: optional(list(id(MONSTER_STATUS_IDS, "status"), LIMITS.entries)),
  unaware: optional(flag),
  guard: optional(flag),
  home: optional(POSITION),
  fed: optional(whole(0, LIMITS.turns)),
  wind: optional(whole(0, MOST_STAT)),
  trust: optional(whole(0, MOST_STAT)),
});

const SET_PIECE = fields({
  piece: id(SET_PIECE_IDS, "set piece"),
  from: POSITION,
  to: POSITION,
  mouth: POSITION,
  entered: optional(flag),
});

/** Spread these into `fields` to make a format that wraps a set-up. */
export const SETUP_FIELDS = {
  seed: optional(text(LIMITS.seedLength), DEFAULT_SEED),
  dungeon: optional(flag),
  place: optional(id(PLACE_IDS, "place")),
  map: optional(list(text(LIMITS.mapSide), LIMITS.mapSide)),
  player: optional(fields(PLAYER_FIELDS)),
  pack: optional(items(PACK_ITEM)),
  floor: optional(items(FLOOR_ITEM)),
  feature: optional(id(TERRAIN_IDS, "feature")),
  offers: optional(list(id(BOON_IDS, "boon"), LIMITS.entries)),
  offersTaken: optional(whole(0, BOON_IDS.length)),
  room: optional(id([...AURA_IDS, ...OMEN_IDS], "room")),
  monsters: optional(list(MONSTER, LIMITS.entries)),
  setPieces: optional(list(SET_PIECE, LIMITS.entries)),
  /** The squares that the player knows, row after row: the lengths of runs of unknown and known ones, in turn. */
  explored: optional(list(whole(0, LIMITS.mapSide ** 2), LIMITS.mapSide ** 2)),
  trackerIn: optional(whole(1, LIMITS.turns)),
  turn: optional(whole(0, MOST_PAST)),
  /** How many times each of the seed's dice has been rolled already. */
  draws: optional(byId(STREAM_IDS, "stream of dice", () => whole(0, MOST_PAST))),
  /** The rest of the state, as `cut` writes it. Like a snapshot, it is not for programs to read. */
  exact: optional(v.looseObject({ version: whole(0, MOST_POINTS) }, 'it must be as "cut" wrote it.')),
};

export const SETUP = fields(SETUP_FIELDS);
