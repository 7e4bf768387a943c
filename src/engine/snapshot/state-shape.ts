/**
 * What a state from outside must be like. A hash shows only that a state is unchanged, and anyone can make one.
 * Keys that are not named here are let through, so the state can gain one without a change to this file.
 */
import * as v from "valibot";
import { array, nullable, object, optional, picklist, record } from "valibot";
import { all } from "../../base/records.js";
import { ABILITY_IDS } from "../../content/abilities.js";
import { BACKGROUND_IDS, MAX_LEVEL } from "../../content/backgrounds.js";
import { STAT_IDS, idsOf } from "../../content/basics.js";
import { BOON_IDS } from "../../content/boons.js";
import { CARD_IDS } from "../../content/cards.js";
import { HERBS } from "../../content/foods.js";
import { GOD_IDS } from "../../content/gods.js";
import { ITEM_IDS } from "../../content/items.js";
import { MONSTER_IDS } from "../../content/monsters.js";
import { MUTATION_IDS } from "../../content/mutations.js";
import { PLACE_IDS } from "../../content/places.js";
import { AURA_IDS, OMEN_IDS } from "../../content/rooms.js";
import { SET_PIECE_IDS } from "../../content/set-pieces.js";
import { SPECIES_IDS } from "../../content/species.js";
import { SPELL_IDS } from "../../content/spells.js";
import { MONSTER_STATUS_IDS, STATUS_IDS } from "../../content/statuses.js";
import { STREAM_IDS } from "../core/state.js";
import { terrainOfSymbol } from "../map/grid.js";
import { type Contents, SnapshotError } from "./snapshot-shape.js";

const NUMBER = v.pipe(v.number(), v.finite());
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const PLACE = picklist(PLACE_IDS);
const KIND_OF_MONSTER = picklist(MONSTER_IDS);
const BOONS = array(picklist(BOON_IDS));
const TOTALS = record(v.string(), NUMBER);

const ITEM = object({
  ...all(COUNT, "id", "count"),
  ...all(optional(NUMBER), "born", "work", "charges", "marked", "price", "wax"),
  kind: picklist(ITEM_IDS),
  of: optional(KIND_OF_MONSTER),
  cards: optional(array(picklist(CARD_IDS))),
  blessing: optional(picklist(idsOf(HERBS))),
});

const MONSTER = object({
  ...all(COUNT, "id", "at", "home", "heading", "nextAction"),
  ...all(NUMBER, "hp", "maxHp", "lastSighting", "fedUntil", "angryUntil", "wind", "trust"),
  ...all(optional(object({ at: COUNT, until: NUMBER })), "meal", "fright"),
  kind: KIND_OF_MONSTER,
  mind: picklist(["asleep", "wandering", "hunting"]),
  side: picklist(["hostile", "ally", "neutral"]),
  doing: v.string(),
  statuses: record(picklist(MONSTER_STATUS_IDS), NUMBER),
  loot: optional(ITEM),
});

const FLOOR = array(object({ item: ITEM, at: COUNT }));
const BOUNDS = all(NUMBER, "left", "top", "right", "bottom");

const LEVEL = object({
  ...all(COUNT, "width", "height", "depth", "turnsSpent", "left"),
  place: PLACE,
  terrain: v.pipe(
    v.string(),
    v.check((symbols) => [...new Set(symbols)].every(terrainOfSymbol)),
  ),
  seen: array(COUNT),
  memory: object({
    items: FLOOR,
    sightings: array(object({ monster: MONSTER, turn: COUNT })),
    stale: TOTALS,
  }),
  offer: object({ boons: BOONS, taken: COUNT }),
  stairs: array(object({ at: COUNT, to: PLACE })),
  rooms: array(object({ ...BOUNDS, aura: optional(picklist(AURA_IDS)), omen: optional(picklist(OMEN_IDS)) })),
  dens: array(object({ ...BOUNDS, piece: picklist(SET_PIECE_IDS), mouth: COUNT })),
  bushes: array(object(all(COUNT, "at", "stage", "since", "growths"))),
  uses: TOTALS,
  wanderers: array(object({ monster: KIND_OF_MONSTER, after: NUMBER })),
  items: FLOOR,
  monsters: array(MONSTER),
  clouds: array(object({ at: COUNT, kind: picklist(["miasma", "flame", "poison", "steam"]), until: NUMBER })),
});

const PLAYER = object({
  ...all(COUNT, "at", "experience", "gold"),
  ...all(NUMBER, "satiation", "hp", "mp", "hpCarry", "mpCarry", "rot", "gourmand", "strokes"),
  name: v.string(),
  species: picklist(SPECIES_IDS),
  background: nullable(picklist(BACKGROUND_IDS)),
  level: v.pipe(COUNT, v.minValue(1), v.maxValue(MAX_LEVEL)),
  drained: object(all(NUMBER, ...STAT_IDS)),
  bonuses: TOTALS,
  mutations: record(picklist(MUTATION_IDS), COUNT),
  statuses: record(picklist(STATUS_IDS), NUMBER),
  boons: BOONS,
  pack: array(ITEM),
  spells: array(picklist(SPELL_IDS)),
  gifts: array(object({ ability: picklist(ABILITY_IDS), level: COUNT })),
  religion: nullable(
    object({ god: picklist(GOD_IDS), ...all(NUMBER, "piety", "penance", "devotion", "tithe", "peak") }),
  ),
  renounced: array(picklist(GOD_IDS)),
  identified: array(picklist(ITEM_IDS)),
  letters: object(all(record(v.string(), v.string()), "items", "abilities")),
});

const CONTENTS = object({
  state: object({
    ...all(COUNT, "turn", "tick", "nextId"),
    seed: v.string(),
    outcome: picklist(["playing", "won", "dead", "quit"]),
    cause: nullable(v.string()),
    player: PLAYER,
    tally: object({
      ...all(NUMBER, "startSatiation", "wasted", "kills", "deepest"),
      ...all(TOTALS, "ledger", "turnsByState"),
      ...all(array(object({ turn: COUNT })), "faints", "story"),
    }),
    banishedFrom: nullable(object({ place: PLACE, at: COUNT })),
  }),
  dice: object(all(v.pipe(array(COUNT), v.length(5)), ...STREAM_IDS)),
  place: PLACE,
  levels: record(PLACE, LEVEL),
});

/** Throws a SnapshotError that names the first thing amiss. */
export function checkContents(contents: Contents): void {
  const [issue] = v.safeParse(CONTENTS, contents, { abortEarly: true }).issues ?? [];
  if (issue !== undefined) throw new SnapshotError("malformed", v.getDotPath(issue) ?? "");
  if (contents.levels[contents.place] === undefined) throw new SnapshotError("malformed", "place");
  for (const [place, level] of Object.entries(contents.levels)) {
    const size = level.width * level.height;
    const standing = [
      ...level.monsters,
      ...level.items,
      ...(place === contents.place ? [contents.state.player] : []),
    ];
    const fits =
      level.place === place && level.terrain.length === size && standing.every(({ at }) => at < size);
    if (!fits) throw new SnapshotError("malformed", `levels.${place}`);
  }
}
