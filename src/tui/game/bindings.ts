/** Everything that a key can do in a game, and which keys do it. */
import { quoted } from "../../base/text.js";
import { idsOf } from "../../content/basics.js";
import { DIRECTION_IDS, type Direction } from "../../engine/map/grid.js";
import type { Config, KeyRules } from "../../storage/config.js";
import { type Key, isKey, keyLabel } from "../kit/keys.js";

interface Binding {
  readonly group: "Food" | "Fighting" | "Moving" | "Items" | "Powers" | "Looking" | "The game";
  readonly does: string;
  readonly keys: readonly Key[];
}

const TABLE = {
  hunt: { group: "Food", does: "hunt the nearest prey", keys: ["t"] },
  eat: { group: "Food", does: "eat, or drain a corpse", keys: ["e"] },
  devour: { group: "Food", does: "eat safe meat, at once", keys: ["E"] },
  butcher: { group: "Food", does: "butcher or bottle", keys: ["c"] },
  quaff: { group: "Food", does: "quaff, or use a fountain", keys: ["q"] },
  offer: { group: "Food", does: "see the boons on offer", keys: ["+"] },
  fight: { group: "Fighting", does: "strike, or close in", keys: ["tab"] },
  "fight-on": { group: "Fighting", does: "fight on while it is safe", keys: ["F", "shift-tab"] },
  again: { group: "Fighting", does: "last spell or shot again", keys: ["Z", "`"] },
  throw: { group: "Fighting", does: "fire, or throw bait", keys: ["f"] },

  explore: { group: "Moving", does: "explore", keys: ["o"] },
  wait: { group: "Moving", does: "wait a turn", keys: [".", "s", "centre", "delete"] },
  rest: { group: "Moving", does: "rest until healed", keys: ["5"] },
  "rest-for": { group: "Moving", does: "rest some turns", keys: ["0"] },
  descend: { group: "Moving", does: "go to or down stairs", keys: [">"] },
  ascend: { group: "Moving", does: "go to or up stairs", keys: ["<"] },
  travel: { group: "Moving", does: "travel, and see wagers", keys: ["G"] },
  run: { group: "Moving", does: "run (then a direction)", keys: ["/"] },

  inventory: { group: "Items", does: "inventory", keys: ["i"] },
  pickup: { group: "Items", does: "take, buy, pick or smoke", keys: ["g", ","] },
  drop: { group: "Items", does: "drop", keys: ["d"] },
  wield: { group: "Items", does: "wield", keys: ["w"] },
  wear: { group: "Items", does: "wear", keys: ["W", "P"] },
  remove: { group: "Items", does: "remove", keys: ["T", "R"] },
  read: { group: "Items", does: "read a scroll", keys: ["r"] },
  evoke: { group: "Items", does: "evoke a wand or deck", keys: ["V", "v"] },

  cast: { group: "Powers", does: "cast a spell", keys: ["z"] },
  spells: { group: "Powers", does: "list spells", keys: ["I"] },
  memorise: { group: "Powers", does: "memorise a spell", keys: ["M"] },
  ability: { group: "Powers", does: "use an ability", keys: ["a"] },
  pray: { group: "Powers", does: "pray", keys: ["p"] },

  examine: { group: "Looking", does: "examine", keys: ["x"] },
  map: { group: "Looking", does: "level map", keys: ["X"] },
  search: { group: "Looking", does: "search what you have seen", keys: ["ctrl-f"] },
  character: { group: "Looking", does: "character", keys: ["%"] },
  religion: { group: "Looking", does: "religion", keys: ["^"] },
  mutations: { group: "Looking", does: "boons and mutations", keys: ["A"] },
  "known-items": { group: "Looking", does: "known items", keys: ["\\"] },
  messages: { group: "Looking", does: "old messages", keys: ["ctrl-p"] },

  help: { group: "The game", does: "help and rules", keys: ["?", "f1"] },
  menu: { group: "The game", does: "menu of every command", keys: ["escape"] },
  numbers: { group: "The game", does: "hide or show the numbers", keys: ["#"] },
  save: { group: "The game", does: "save and leave", keys: ["S", "ctrl-s"] },
  abandon: { group: "The game", does: "abandon the game", keys: ["ctrl-q"] },
  hint: { group: "The game", does: "hint", keys: ["!"] },
  "follow-hint": { group: "The game", does: "do as the hint just said", keys: ["enter"] },
} satisfies Record<string, Binding>;

export type ActionId = keyof typeof TABLE;
export const ACTIONS: Readonly<Record<ActionId, Binding>> = TABLE;
export const ACTION_IDS = idsOf(ACTIONS);

export type Heading = { readonly type: "move" | "run"; readonly direction: Direction };

const COMPASS: Readonly<Record<Direction, readonly [letter: Key, digit: Key, arrow: Key]>> = {
  n: ["k", "8", "up"],
  e: ["l", "6", "right"],
  s: ["j", "2", "down"],
  w: ["h", "4", "left"],
  ne: ["u", "9", "pageup"],
  se: ["n", "3", "pagedown"],
  sw: ["b", "1", "end"],
  nw: ["y", "7", "home"],
};

export type MoveId = `${Heading["type"]}-${Direction}`;
type Meaning = ActionId | Heading;

const DEFAULTS = new Map<string, { readonly meaning: Meaning; readonly keys: readonly Key[] }>(
  ACTION_IDS.map((id) => [id, { meaning: id, keys: ACTIONS[id].keys }]),
);
for (const direction of DIRECTION_IDS) {
  const keys = COMPASS[direction];
  const shifted = [keys[0].toUpperCase(), `shift-${keys[2]}`];
  DEFAULTS.set(`move-${direction}`, { meaning: { type: "move", direction }, keys });
  DEFAULTS.set(`run-${direction}`, { meaning: { type: "run", direction }, keys: shifted });
}

/** These never reach a screen, or reach it under another name. */
const RESERVED: readonly Key[] = ["ctrl-c", "ctrl-z", "ctrl-l", "ctrl-h", "ctrl-i", "ctrl-j", "ctrl-m"];

/** Only a single character is told apart by its case. */
function normalise(name: string): Key {
  if (name === " ") return "space";
  return [...name].length === 1 ? name : name.toLowerCase().replace("+", "-").replace(/^esc$/, "escape");
}

export const KEY_RULES: KeyRules = {
  actions: [...DEFAULTS.keys()],
  nameOf: normalise,
  faultOf(name) {
    if (RESERVED.includes(normalise(name))) return `${quoted(name)} belongs to the terminal.`;
    if (isKey(normalise(name))) return null;
    return `${quoted(name)} is not a key. Use one character, or a name such as tab, f2 or ctrl-e.`;
  },
};

export class Keymap {
  private readonly meanings = new Map<Key, Meaning>();
  private readonly keys = new Map<Meaning | undefined, Key[]>();

  /** A key that the player has chosen is taken from whatever had it before. */
  constructor(chosen: Config["keys"]) {
    for (const [id, { meaning, keys }] of DEFAULTS) {
      if (chosen[id] === undefined) for (const key of keys) this.meanings.set(key, meaning);
    }
    for (const [id, { meaning }] of DEFAULTS) {
      for (const key of chosen[id] ?? []) this.meanings.set(normalise(key), meaning);
    }
    for (const [key, meaning] of this.meanings)
      this.keys.set(meaning, [...(this.keys.get(meaning) ?? []), key]);
  }

  meaningOf(key: Key): Meaning | undefined {
    return this.meanings.get(key);
  }

  headingOf(key: Key): Heading | undefined {
    const meaning = this.meanings.get(key);
    return typeof meaning === "object" ? meaning : undefined;
  }

  keysOf(action: ActionId | MoveId): readonly Key[] {
    return this.keys.get(DEFAULTS.get(action)?.meaning) ?? [];
  }

  /** The key to name when telling the player how to do something. */
  label(action: ActionId | MoveId): string {
    const [key] = this.keysOf(action);
    return key === undefined ? "(no key)" : keyLabel(key);
  }
}
