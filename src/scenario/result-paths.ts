/** The dotted paths that a result has. A misspelt one must be an error, or it could pass as a missing 0. */
import { findId, nearestId } from "../base/ids.js";
import { all } from "../base/records.js";
import { quoted } from "../base/text.js";
import { SKILL_IDS, STAT_IDS } from "../content/basics.js";
import { HUNGER_STATE_IDS, LEDGER_CAUSES } from "../content/hunger.js";
import { MUTATION_IDS } from "../content/mutations.js";
import { STATUS_IDS } from "../content/statuses.js";
import type { Resistances } from "../engine/player/figures.js";
import { type ItemSummary, type MonsterSummary, PLAYER_FIGURES } from "../engine/summary-shape.js";
import { STABLE_EVENT_TYPES } from "./events.js";
import type { Figures } from "./result.js";

/** The same paths for the compiler. What follows the name of a list is left for `readPath` to check. */
export type ResultPath = {
  [Key in keyof Figures]: Key | (Figures[Key] extends object ? `${Key}.${KeysOf<Figures[Key]>}` : never);
}[keyof Figures];

type KeysOf<Value> = Value extends readonly unknown[] ? string : keyof Value & string;

/** A plain value, a list of one layout, or an object. */
type Layout = null | readonly [Layout] | { readonly [key: string]: Layout };

const ITEM: Record<keyof ItemSummary, Layout> = {
  ...all(null, "item", "of", "count", "age", "rotten", "equipped", "cursed", "charges", "blessing", "price"),
  cards: [null],
};

const MONSTER: Record<keyof MonsterSummary, Layout> = {
  ...all(null, "monster", "hp", "asleep", "side"),
  at: [null],
  statuses: [null],
};

const RESULT: Record<keyof Figures, Layout> = {
  ...all(null, ...PLAYER_FIGURES, ...STAT_IDS),
  ...all(null, "seed", "rulesVersion", "turn", "outcome", "cause", "place", "feature"),
  ...all(null, "startSatiation", "kills", "depth", "wasted", "foodDeath", "unrun", "hash"),
  skills: all(null, ...SKILL_IDS),
  spells: [null],
  boons: [null],
  statuses: all(null, ...STATUS_IDS),
  mutations: all(null, ...MUTATION_IDS),
  resistances: all<keyof Resistances, null>(null, "poison", "fire", "cold", "negative", "torment"),
  pack: [ITEM],
  floor: [ITEM],
  monsters: [MONSTER],
  ledger: all(null, ...LEDGER_CAUSES),
  faints: [all(null, "turn", "turns")],
  turnsByState: all(null, ...HUNGER_STATE_IDS),
  events: all(null, ...STABLE_EVENT_TYPES),
  refusals: [all(null, "index", "reason")],
};

/** The path's keys as the result spells them, or else what is wrong with it, as a sentence. */
export function readPath(path: string): string[] | string {
  const keys: string[] = [];
  let layout: Layout = RESULT;
  for (const part of path.trim().split(".")) {
    const here = keys.length === 0 ? "a result" : `"${keys.join(".")}"`;
    if (layout === null) return `${here} is a plain value, so it has no ${quoted(part)}.`;
    if (Array.isArray(layout)) {
      if (!/^(\d+|length)$/.test(part))
        return `${here} is a list: follow it with an index from 0, or "length".`;
      keys.push(part);
      layout = part === "length" ? null : (layout[0] as Layout);
    } else {
      const known: string[] = Object.keys(layout);
      const key: string | false | undefined = known.includes(part)
        ? part
        : keys.length > 0 && findId(part, known);
      if (!key) return `${here} has no ${quoted(part)}. Did you mean "${nearestId(part, known)}"?`;
      keys.push(key);
      layout = (layout as Record<string, Layout>)[key] ?? null;
    }
  }
  return keys;
}
