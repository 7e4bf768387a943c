/**
 * What a reader checks in each line, so that nothing which draws or reviews a recording can trip over it.
 * Ids are not checked against today's tables, and unknown keys pass, since a later release may add either.
 */
import * as v from "valibot";
import {
  array,
  boolean,
  literal,
  looseObject,
  nullable,
  optional,
  record,
  string,
  tuple,
  unknown,
} from "valibot";
import { LIMITS } from "../base/limits.js";

const figure = v.pipe(v.number(), v.finite());
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const count = upTo(Number.MAX_SAFE_INTEGER);

/** A scenario's map may have a wall put round it. */
const SIDE = LIMITS.mapSide + 2;
const cell = upTo(SIDE * SIDE);

function all<const Key extends string, Schema>(schema: Schema, ...keys: Key[]): Record<Key, Schema> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;
}

const FRAME = looseObject({
  ...all(string(), "seed", "name", "title", "place", "weapon", "faith", "causes"),
  ...all(figure, "version", "level", "hp", "maxHp", "rot", "mp", "maxMp", "armour", "evasion", "gold"),
  ...all(figure, "satiation", "rate"),
  turn: count,
  width: v.pipe(upTo(SIDE), v.minValue(1)),
  rows: v.pipe(array(string()), v.maxLength(SIDE)),
  legend: record(string(), tuple([string(), string(), string()])),
  sight: array(cell),
  ...all(array(tuple([cell, string(), string()])), "items", "clouds"),
  monsters: array(tuple([cell, string(), string(), string()])),
  at: cell,
  progress: nullable(figure),
  statuses: array(looseObject({ ...all(string(), "name", "colour"), endsAt: nullable(figure) })),
  bands: array(looseObject({ ...all(string(), "name", "colour"), upTo: figure })),
  forecast: array(tuple([string(), figure])),
  larder: array(
    looseObject({
      ...all(string(), "name", "colour", "kind"),
      ...all(figure, "gain", "safe"),
      decay: nullable(tuple([string(), figure])),
    }),
  ),
  offers: optional(array(looseObject({ name: string(), price: figure, affordable: boolean() }))),
  inSight: array(
    looseObject({
      ...all(string(), "glyph", "colour", "mood", "name", "meat", "meatColour", "chunks"),
      ...all(optional(string()), "doing", "doingColour"),
      health: upTo(5),
    }),
  ),
});

const FRAME_DIFF = looseObject({
  ...v.partial(FRAME).entries,
  patches: optional(array(tuple([upTo(SIDE), upTo(SIDE), string()]))),
});

const ITEM = looseObject({
  ...all(figure, "id", "count", "mass"),
  item: nullable(string()),
  class: string(),
  ...all(optional(string()), "looks", "of", "meat", "blessing"),
  ...all(optional(figure), "age", "decaysIn"),
});

const COMMAND = looseObject({ type: string() });

const MEAL = looseObject({
  command: COMMAND,
  item: nullable(ITEM),
  where: string(),
  odds: looseObject({ ...all(figure, "gain", "turns", "otherwise"), safe: tuple([figure, figure]) }),
  servings: looseObject(all(figure, "min", "mean", "max")),
  preparation: figure,
  ...all(nullable(string()), "refusal", "servingRefusal"),
  sin: nullable(looseObject({ ...all(string(), "god", "conduct"), ...all(figure, "piety", "penance") })),
});

/** A field added since the first release is optional, or old files would go stale. */
export const SITUATION = looseObject({
  ...all(string(), "place", "species"),
  ...all(figure, "turn", "level", "maxSatiation", "hungerRate", "hp", "maxHp", "rot", "mass", "capacity"),
  eater: looseObject({ ...all(string(), "feedsOn", "stomach"), satiation: figure }),
  hungerParts: array(looseObject({ cause: string(), amount: figure })),
  canStarve: boolean(),
  cargo: array(ITEM),
  statuses: record(string(), figure),
  threatDistance: nullable(figure),
  meals: array(MEAL),
  beside: optional(array(MEAL)),
  bottling: array(looseObject(all(figure, "corpse", "potions"))),
  afar: optional(
    array(
      looseObject({
        place: string(),
        ...all(figure, "x", "y", "steps"),
        way: nullable(string()),
        toll: optional(figure),
        meals: array(MEAL),
      }),
    ),
  ),
  foes: optional(
    array(looseObject({ monster: string(), ...all(figure, "hp", "distance", "dealt", "taken") })),
  ),
  powers: optional(
    array(looseObject({ command: COMMAND, food: tuple([figure, figure]), uses: nullable(figure) })),
  ),
  gear: optional(array(looseObject({ command: COMMAND, item: ITEM, saving: figure }))),
  prey: optional(
    array(
      looseObject({
        monster: string(),
        ...all(figure, "id", "dx", "dy", "toll"),
        chase: looseObject(all(figure, "turns", "satiation", "serving", "servings")),
      }),
    ),
  ),
  wagers: optional(
    array(
      looseObject({ ...all(string(), "id", "kind"), ...all(figure, "food", "harm", "satiation", "goods") }),
    ),
  ),
  boons: optional(array(string())),
  offers: optional(array(looseObject({ boon: string(), price: figure }))),
  stairsSteps: optional(nullable(figure)),
  ...all(optional(figure), "depth", "gold", "damage"),
  ...all(optional(boolean()), "recovering", "wayOn"),
});

const SITUATION_DIFF = optional(looseObject({ meals: optional(array(unknown())) }));

const OUTCOME = v.picklist(["playing", "won", "dead", "quit"]);

const EVENTS: Readonly<Record<string, v.GenericSchema>> = {
  satiation: looseObject({ ...all(figure, "turn", "amount", "satiation"), cause: string() }),
  "hunger-state": looseObject(all(string(), "from", "to")),
  fainted: looseObject(all(figure, "turn", "turns")),
  ...all(looseObject({ item: ITEM, gain: figure }), "ate", "quaffed"),
  ...all(looseObject({ gain: figure }), "drank", "drained", "fed-on"),
  butchered: looseObject({ chunks: ITEM }),
  harvested: looseObject({ herb: ITEM }),
  decayed: looseObject({ item: ITEM, ...all(string(), "into", "where") }),
  arrived: looseObject({ place: string() }),
  ended: looseObject({ outcome: OUTCOME, cause: nullable(string()) }),
};
const ANY_EVENT = looseObject({ type: string() });

const EVENT = v.lazy((event) => {
  const type = String((event as { type?: unknown } | null)?.type);
  return (Object.hasOwn(EVENTS, type) && EVENTS[type]) || ANY_EVENT;
});

export const HEADER = looseObject({
  type: literal("header"),
  ...all(count, "formatVersion", "rulesVersion"),
  seed: string(),
  setup: looseObject({}),
  ...all(optional(boolean()), "practice", "continued", "retry", "gzip"),
  ...all(optional(string()), "daily", "drill", "scenario", "bot"),
});

const STEP = looseObject({
  type: literal("step"),
  command: string(),
  check: looseObject({
    turn: count,
    ...all(figure, "x", "y", "hp", "satiation"),
    draws: record(string(), figure),
  }),
  frame: FRAME_DIFF,
  messages: optional(array(looseObject(all(string(), "text", "tone")))),
  food: optional(array(EVENT)),
  ...all(SITUATION_DIFF, "before", "after"),
});

const SNAPSHOT = looseObject({
  type: literal("snapshot"),
  ...all(count, "turn", "rulesVersion"),
  hash: string(),
  outcome: OUTCOME,
  rewound: optional(boolean()),
  state: looseObject({ levels: record(string(), nullable(looseObject({}))) }),
  frame: FRAME,
  situation: SITUATION_DIFF,
});

export const BODY_LINE = v.variant("type", [STEP, SNAPSHOT]);
