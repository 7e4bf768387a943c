/** The player's settings. The game only reads this file, so its comments and layout stay as they were typed. */
import * as v from "valibot";
import { type Document, documentOf } from "../base/document.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import {
  type Shape,
  byId,
  check,
  faultless,
  fields,
  flag,
  id,
  list,
  text,
  tidied,
  unquoted,
  unquotedFlag,
  whole,
} from "../base/shapes.js";
import { quoted } from "../base/text.js";
import { COLOURS, idsOf } from "../content/basics.js";
import { ITEM_CLASSES } from "../content/items.js";
import { DEFAULT_AUTOPICKUP } from "../engine/game.js";
import { namesIn, shownPath } from "./files.js";
import { configPath } from "./folders.js";
import { readDocument } from "./read-document.js";

/** What the screens know about keys. */
export interface KeyRules {
  readonly actions: readonly string[];
  /** What is wrong with a key's name, as a sentence, or null if nothing is. */
  faultOf(key: string): string | null;
  /** The one spelling of a key that has several. */
  nameOf(key: string): string;
}

/** The names that editors give it: some want `.jsonc` for comments, and Notepad adds `.txt` unseen. */
const CONFIG_NAME = /^config\.json[c5]?(\.txt)?$/i;
const OTHER_FORMAT = /^config\.(ya?ml|toml|ini|txt)$/i;

/** A colour's name is one word, but "light blue" is how people write it. */
const colourName = tidied(
  (value) => (typeof value === "string" ? value.replace(/[\s_-]/g, "") : value),
  id(COLOURS, "colour"),
);

const colour = v.lazy((value) => (typeof unquoted(value) === "number" ? whole(0, 255) : colourName));

/** A single entry needs no brackets. */
function oneOrMore<Value>(entry: Shape<Value>): Shape<Value[]> {
  return tidied((value) => [value].flat(), list(entry, LIMITS.entries));
}

/** True stands for the usual classes of item, and false for none. */
function asClasses(value: unknown): unknown {
  const all = unquotedFlag(value);
  if (typeof all !== "boolean") return value;
  return all ? DEFAULT_AUTOPICKUP : [];
}

const SETTINGS = {
  /** Another of the game's colours, or a number in the terminal's palette of 256. */
  colours: v.optional(
    byId(COLOURS, "colour", () => colour),
    {},
  ),
  background: v.optional(id(["dark", "light"] as const, "background")),
  /** Left out, the locale decides. */
  ascii: v.optional(flag),
  tips: v.optional(flag, true),
  /** False hides exact food figures, and leaves the states' names. */
  numbers: v.optional(flag, true),
  autopickup: v.optional(tidied(asClasses, oneOrMore(id(idsOf(ITEM_CLASSES), "class of item"))), true),
};

export interface Config extends Readonly<v.InferOutput<v.ObjectSchema<typeof SETTINGS, undefined>>> {
  /** An action that is listed has these keys in place of its own. */
  readonly keys: Readonly<Partial<Record<string, readonly string[]>>>;
}

export function configFrom(document: Document, rules: KeyRules): Config {
  const keyList = oneOrMore(faultless(text(LIMITS.nameLength), rules.faultOf));
  const bindings = byId(rules.actions, "action", () => keyList);
  const config = check(document, fields({ keys: v.optional(bindings, {}), ...SETTINGS }));
  const actionOf = new Map<string, string>();
  for (const [action, keys = []] of Object.entries(config.keys)) {
    for (const key of keys) {
      const name = rules.nameOf(key);
      const other = actionOf.get(name) ?? action;
      if (other !== action) {
        const cause = `the key ${quoted(key)} is given to "${other}" too. Choose another for one of them.`;
        throw document.errorAt(["keys", action], cause);
      }
      actionOf.set(name, action);
    }
  }
  return config;
}

/** With no file, every setting has its default. A bad file throws an InputError. */
export function loadConfig(rules: KeyRules): Config {
  const file = findConfig();
  return configFrom(file === null ? documentOf({}, "config") : readDocument(file, { blank: {} }), rules);
}

/** Settings are never passed over in silence, so a second file, or one in another format, is an error. */
function findConfig(): string | null {
  const names = namesIn(configPath(".")).sort();
  const [name, second] = names.filter((each) => CONFIG_NAME.test(each));
  if (second !== undefined) {
    throw new InputError(
      `${shownPath(configPath(second))}: ${name} holds settings too. Keep one of the two.`,
    );
  }
  if (name !== undefined) return configPath(name);
  const other = names.find((each) => OTHER_FORMAT.test(each));
  if (other === undefined) return null;
  throw new InputError(`${shownPath(configPath(other))}: settings are read only as JSON, from config.json.`);
}
