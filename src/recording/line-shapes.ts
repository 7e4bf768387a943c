/**
 * What a reader checks in each line, so that nothing which draws or reviews a recording can trip over it.
 * Ids are not checked against today's tables, and unknown keys pass, since a later release may add either.
 */
import * as v from "valibot";
import { array, boolean, literal, nullable, object, optional, record, string, tuple, unknown } from "valibot";
import { LIMITS } from "../base/limits.js";
import { all } from "../base/records.js";

const figure = v.pipe(v.number(), v.finite());
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const count = upTo(Number.MAX_SAFE_INTEGER);

/** A scenario's map may have a wall put round it. */
const SIDE = LIMITS.mapSide + 2;
const cell = upTo(SIDE * SIDE);

const FRAME = object({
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
  statuses: array(object({ ...all(string(), "name", "colour"), endsAt: nullable(figure) })),
  bands: array(object({ ...all(string(), "name", "colour"), upTo: figure })),
  forecast: array(tuple([string(), figure])),
  larder: array(
    object({
      ...all(string(), "name", "colour", "kind"),
      ...all(figure, "gain", "safe"),
      decay: nullable(tuple([string(), figure])),
    }),
  ),
  offers: optional(array(object({ name: string(), price: figure, affordable: boolean() }))),
  inSight: array(
    object({
      ...all(string(), "glyph", "colour", "mood", "name", "meat", "meatColour", "chunks"),
      ...all(optional(string()), "doing", "doingColour"),
      health: upTo(5),
    }),
  ),
});

const FRAME_DIFF = object({
  ...v.partial(FRAME).entries,
  patches: optional(array(tuple([upTo(SIDE), upTo(SIDE), string()]))),
});

const ITEM = object({
  ...all(figure, "id", "count", "mass"),
  item: nullable(string()),
  class: string(),
  ...all(optional(string()), "looks", "of", "meat", "blessing"),
  ...all(optional(figure), "age", "decaysIn"),
});

const COMMAND = object({ type: string() });

const MEAL = object({
  command: COMMAND,
  item: nullable(ITEM),
  where: string(),
  odds: object({ ...all(figure, "gain", "turns", "otherwise"), safe: tuple([figure, figure]) }),
  servings: object(all(figure, "min", "mean", "max")),
  preparation: figure,
  ...all(nullable(string()), "refusal", "servingRefusal"),
  sin: nullable(object({ ...all(string(), "god", "conduct"), ...all(figure, "piety", "penance") })),
});

/** A field added since the first release is optional, or old files would go stale. */
export const SITUATION = object({
  ...all(string(), "place", "species"),
  ...all(figure, "turn", "level", "maxSatiation", "hungerRate", "hp", "maxHp", "rot", "mass", "capacity"),
  eater: object({ ...all(string(), "feedsOn", "stomach"), satiation: figure }),
  hungerParts: array(object({ cause: string(), amount: figure })),
  canStarve: boolean(),
  cargo: array(ITEM),
  statuses: record(string(), figure),
  threatDistance: nullable(figure),
  meals: array(MEAL),
  beside: optional(array(MEAL)),
  bottling: array(object(all(figure, "corpse", "potions"))),
  afar: optional(
    array(
      object({
        place: string(),
        ...all(figure, "x", "y", "steps"),
        way: nullable(string()),
        toll: optional(figure),
        meals: array(MEAL),
      }),
    ),
  ),
  foes: optional(array(object({ monster: string(), ...all(figure, "hp", "distance", "dealt", "taken") }))),
  powers: optional(
    array(object({ command: COMMAND, food: tuple([figure, figure]), uses: nullable(figure) })),
  ),
  gear: optional(array(object({ command: COMMAND, item: ITEM, saving: figure }))),
  prey: optional(
    array(
      object({
        monster: string(),
        ...all(figure, "id", "dx", "dy", "toll"),
        chase: object(all(figure, "turns", "satiation", "serving", "servings")),
      }),
    ),
  ),
  wagers: optional(
    array(object({ ...all(string(), "id", "kind"), ...all(figure, "food", "harm", "satiation", "goods") })),
  ),
  boons: optional(array(string())),
  offers: optional(array(object({ boon: string(), price: figure }))),
  stairsSteps: optional(nullable(figure)),
  ...all(optional(figure), "depth", "gold", "damage"),
  ...all(optional(boolean()), "recovering", "wayOn"),
});

const SITUATION_DIFF = optional(object({ meals: optional(array(unknown())) }));

const OUTCOME = v.picklist(["playing", "won", "dead", "quit"]);

const EVENTS: Readonly<Record<string, v.GenericSchema>> = {
  satiation: object({ ...all(figure, "turn", "amount", "satiation"), cause: string() }),
  "hunger-state": object(all(string(), "from", "to")),
  fainted: object(all(figure, "turn", "turns")),
  ...all(object({ item: ITEM, gain: figure }), "ate", "quaffed"),
  ...all(object({ gain: figure }), "drank", "drained", "fed-on"),
  butchered: object({ chunks: ITEM }),
  harvested: object({ herb: ITEM }),
  decayed: object({ item: ITEM, ...all(string(), "into", "where") }),
  arrived: object({ place: string() }),
  ended: object({ outcome: OUTCOME, cause: nullable(string()) }),
};
const ANY_EVENT = object({ type: string() });

const EVENT = v.lazy((event) => {
  const type = String((event as { type?: unknown } | null)?.type);
  return (Object.hasOwn(EVENTS, type) && EVENTS[type]) || ANY_EVENT;
});

export const HEADER = object({
  type: literal("header"),
  ...all(count, "formatVersion", "rulesVersion"),
  seed: string(),
  setup: object({}),
  ...all(optional(boolean()), "practice", "continued", "retry", "gzip"),
  ...all(optional(string()), "daily", "drill", "scenario", "bot"),
});

const STEP = object({
  type: literal("step"),
  command: string(),
  check: object({
    turn: count,
    ...all(figure, "x", "y", "hp", "satiation"),
    draws: record(string(), figure),
  }),
  frame: FRAME_DIFF,
  messages: optional(array(object(all(string(), "text", "tone")))),
  food: optional(array(EVENT)),
  ...all(SITUATION_DIFF, "before", "after"),
});

const SNAPSHOT = object({
  type: literal("snapshot"),
  ...all(count, "turn", "rulesVersion"),
  hash: string(),
  outcome: OUTCOME,
  rewound: optional(boolean()),
  state: object({ levels: record(string(), nullable(object({}))) }),
  frame: FRAME,
  situation: SITUATION_DIFF,
});

export const BODY_LINE = v.variant("type", [STEP, SNAPSHOT]);
