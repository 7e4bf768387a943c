/** The text form of commands, as scenarios and recordings hold them. */
import { findId, nearestId } from "../../base/ids.js";
import { ABILITY_IDS } from "../../content/abilities.js";
import { BOON_IDS } from "../../content/boons.js";
import { RING_LOOKS } from "../../content/gear.js";
import { ITEMS, ITEM_IDS, type ItemClass } from "../../content/items.js";
import { MONSTER_IDS } from "../../content/monsters.js";
import { PLACE_IDS } from "../../content/places.js";
import { POTIONS, POTION_LOOKS } from "../../content/potions.js";
import { SPELL_IDS } from "../../content/spells.js";
import { DIRECTION_IDS, type Direction, type Offset } from "../map/grid.js";
import { type Command, type Destination, type ItemRef, MAX_COUNT, MAX_WAIT, type Target } from "./command.js";

export type Wanted =
  | "command"
  | "direction"
  | "item"
  | "monster"
  | "spell"
  | "ability"
  | "boon"
  | "place"
  | "destination"
  | "turns"
  | "count";

/** Why some text is not a command. */
export type CommandFault =
  | { readonly fault: "missing"; readonly wanted: Wanted }
  | { readonly fault: "unknown"; readonly wanted: Wanted; readonly text: string; readonly nearest: string }
  | { readonly fault: "out-of-range"; readonly wanted: Wanted; readonly text: string; readonly max: number }
  | { readonly fault: "left-over"; readonly text: string }
  /** In a typed command: a key that its type does not take, or whose value has the wrong shape. */
  | { readonly fault: "stray-key" | "bad-value"; readonly key: string };

export type Parsed =
  { readonly ok: true; readonly command: Command } | ({ readonly ok: false } & CommandFault);

// prettier-ignore
export const VERBS = [
  "wait", "move", "rest", "explore", "run", "travel", "fight", "descend", "ascend", "eat", "quaff", "drink",
  "butcher", "drain", "bottle", "harvest", "pickup", "drop", "buy", "wield", "wear", "remove", "read", "evoke",
  "throw", "cast", "memorise", "ability", "pray", "quit", "hunt", "fire", "smoke", "grow",
] as const satisfies readonly Command["type"][];

const LOOKS_IDS = [
  ...POTION_LOOKS.map((looks) => `${looks}-potion`),
  ...Object.values(POTIONS).flatMap(({ looks = [] }) => looks.map((own) => `${own}-potion`)),
  ...RING_LOOKS.map((looks) => `${looks}-ring`),
];

/** What a misspelt item is likely to be, after each verb. After any other, it may be anything. */
const LIKELY_CLASSES: Readonly<Partial<Record<Command["type"], readonly ItemClass[]>>> = {
  eat: ["food", "chunk", "corpse"],
  quaff: ["potion"],
  read: ["scroll", "book"],
  wield: ["weapon"],
  wear: ["armour", "ring", "amulet"],
  remove: ["weapon", "armour", "ring", "amulet"],
  evoke: ["wand", "deck"],
  butcher: ["corpse"],
  drain: ["corpse"],
  bottle: ["corpse"],
};

/** Unwinds the parser to `parseCommand`, which hands the fault back as a value. */
class Unreadable extends Error {
  constructor(readonly fault: CommandFault) {
    super(fault.fault);
  }
}

export function parseCommand(text: string): Parsed {
  const [verb = "", ...words] = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ ?([,:]) ?/g, "$1")
    .split(" ");
  try {
    return { ok: true, command: readCommand(readId([verb], VERBS, "command"), words) };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, ...error.fault };
    throw error;
  }
}

function readCommand(type: Command["type"], words: string[]): Command {
  switch (type) {
    case "wait":
      return words.length === 0 ? { type } : { type, turns: readNumber(words.join(" "), MAX_WAIT, "turns") };
    case "rest":
      return words.length === 0 ? { type } : { type, turns: readNumber(words.join(" "), MAX_WAIT, "turns") };
    case "move":
    case "run":
      return { type, direction: readId(words, DIRECTION_IDS, "direction") };
    case "travel":
      return { type, to: readDestination(words) };
    case "explore":
    case "fight":
    case "descend":
    case "ascend":
    case "drink":
    case "pray":
    case "harvest":
    case "smoke":
    case "quit":
      return alone({ type }, words);
    case "eat":
    case "quaff":
    case "read":
    case "wield":
    case "wear":
    case "remove":
    case "buy":
      return { type, item: readItem(words, type) };
    case "butcher":
    case "drain":
    case "bottle":
      return words.length === 0 ? { type } : { type, item: readItem(words, type) };
    case "pickup":
      return words.length === 0 ? { type } : { type, ...takeCount(words), item: readItem(words, type) };
    case "drop":
      return { type, ...takeCount(words), item: readItem(words, type) };
    case "evoke":
    case "throw":
      return { type, ...takeTarget(words), item: readItem(words, type) };
    case "fire":
      return alone({ type, ...takeTarget(words) }, words);
    case "hunt":
      return alone({ type, ...takeSquare(words) }, words);
    case "cast":
      return { type, ...takeTarget(words), spell: readId(words, SPELL_IDS, "spell") };
    case "grow":
      return { type, boon: readId(words, BOON_IDS, "boon") };
    case "memorise":
      return { type, spell: readId(words, SPELL_IDS, "spell") };
    case "ability":
      return { type, ...takeTarget(words), ability: readId(words, ABILITY_IDS, "ability") };
  }
}

function alone(command: Command, words: readonly string[]): Command {
  if (words.length > 0) throw new Unreadable({ fault: "left-over", text: words.join(" ") });
  return command;
}

function readId<Id extends string>(
  words: readonly string[],
  ids: readonly Id[],
  wanted: Wanted,
  likely = (): readonly Id[] => ids,
): Id {
  const text = words.join(" ");
  if (text === "") throw new Unreadable({ fault: "missing", wanted });
  const id = findId(text, ids);
  if (id === undefined)
    throw new Unreadable({ fault: "unknown", wanted, text, nearest: nearestId(text, likely()) });
  return id;
}

function readNumber(text: string, max: number, wanted: Wanted): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= 1 && number <= max) return number;
  throw new Unreadable({ fault: "out-of-range", wanted, text, max });
}

function readItem(words: readonly string[], verb: Command["type"]): ItemRef {
  const text = words.join(" ");
  if (/^#\d{1,9}$/.test(text)) return Number(text.slice(1));
  const looks = findId(text, LOOKS_IDS);
  if (looks !== undefined) return { looks };
  const [kind = "", ...monster] = text.split(":");
  const item = readId([kind], ITEM_IDS, "item", () =>
    ITEM_IDS.filter((id) => LIKELY_CLASSES[verb]?.includes(ITEMS[id].class) ?? true),
  );
  return monster.length === 0 ? { item } : { item, of: readId(monster, MONSTER_IDS, "monster") };
}

/** Removes a leading count from the words. */
function takeCount(words: string[]): { count?: number } {
  if (!/^-?[\d.]+$/.test(words[0] ?? "")) return {};
  return { count: readNumber(words.shift() ?? "", MAX_COUNT, "count") };
}

/** Removes a trailing `DIR` or `at DX,DY` from the words. */
function takeTarget(words: string[]): { target?: Target } {
  const direction: Direction | undefined = findId(words.at(-1) ?? "", DIRECTION_IDS);
  if (direction !== undefined) {
    words.pop();
    return { target: direction };
  }
  return takeSquare(words);
}

/** Removes a trailing `at DX,DY` from the words. */
function takeSquare(words: string[]): { target?: Offset } {
  const pair = takePair(words);
  if (pair === undefined) return {};
  if (words.at(-1) === "at") words.pop();
  return { target: { dx: pair[0], dy: pair[1] } };
}

/** Removes a trailing `A,B` from the words. */
function takePair(words: string[]): [number, number] | undefined {
  const match = /^([-+]?\d{1,4}),([-+]?\d{1,4})$/.exec(words.at(-1) ?? "");
  if (match === null) return undefined;
  words.pop();
  // Adding 0 turns "-0" into a plain 0.
  return [Number(match[1]) + 0, Number(match[2]) + 0];
}

/** `up`, `down`, `PLACE`, `X,Y` or `PLACE X,Y`. */
function readDestination(words: string[]): Destination {
  if (words[0] === "to") words.shift();
  const [first] = words;
  if (first === undefined) throw new Unreadable({ fault: "missing", wanted: "destination" });
  if (words.length === 1 && (first === "up" || first === "down")) return first;
  const pair = takePair(words);
  return {
    ...(words.length > 0 && { place: readId(words, PLACE_IDS, "place") }),
    ...(pair !== undefined && { at: { x: pair[0], y: pair[1] } }),
  };
}

export function formatCommand(command: Command): string {
  const words: (string | number | undefined)[] = [command.type];
  if ("turns" in command) words.push(command.turns);
  if ("direction" in command) words.push(command.direction);
  if ("to" in command && command.to !== undefined) words.push(formatDestination(command.to));
  if ("count" in command) words.push(command.count);
  if ("item" in command && command.item !== undefined) words.push(formatItem(command.item));
  if ("spell" in command) words.push(command.spell);
  if ("boon" in command) words.push(command.boon);
  if ("ability" in command) words.push(command.ability);
  if ("target" in command && command.target !== undefined) words.push(formatTarget(command.target));
  return words.filter((word) => word !== undefined).join(" ");
}

function formatItem(ref: ItemRef): string {
  if (typeof ref === "number") return `#${ref}`;
  if ("looks" in ref) return ref.looks;
  return ref.of === undefined ? ref.item : `${ref.item}:${ref.of}`;
}

function formatTarget(target: Target): string {
  return typeof target === "string" ? target : `at ${target.dx},${target.dy}`;
}

function formatDestination(to: Destination): string {
  if (typeof to === "string") return to;
  const square = to.at && `${to.at.x},${to.at.y}`;
  return [to.place, square].filter((part) => part !== undefined).join(" ");
}
