/** The keys, and how to read the screen. */
import { idsOf } from "../../content/basics.js";
import { ITEM_CLASSES, type ItemClass } from "../../content/items.js";
import { TERRAIN, TERRAIN_IDS } from "../../content/terrain.js";
import type { Painter } from "../../drawing/canvas.js";
import { creatureStyle } from "../../drawing/map.js";
import { type Text, faint, ink, keyHints, padEnd, strong } from "../../drawing/text.js";
import { featureName } from "../../narration/names.js";
import type { Mood } from "../../picture/frame.js";
import { FOUL_MEAT_GLYPH } from "../../picture/frame-map.js";
import { configPath } from "../../storage/folders.js";
import { ACTIONS, ACTION_IDS, type Keymap } from "../game/bindings.js";
import { keyLabel } from "../kit/keys.js";
import { showPage } from "../kit/pager.js";
import type { Terminal } from "../kit/terminal.js";
import { showRules } from "./rules.js";

const KEY_WIDTH = 9;
const COLUMN_WIDTH = 36;

/** Every altar has one sign, and these need no word. */
const UNLISTED = /^(wall|floor|open-door|moss|altar-of-(?!zin)|dry-|cold-)/;

const ITEM_NAMES: Readonly<Partial<Record<ItemClass, string>>> = {
  food: "food or meat",
  goal: "the Comb",
  missile: "missiles",
};

const MOOD_NAMES: Readonly<Record<Mood, string>> = {
  awake: "a threat",
  calm: "busy",
  asleep: "asleep",
  remembered: "last seen here",
  friendly: "friendly",
};

export async function showHelp(terminal: Terminal, keymap: Keymap, behind: Painter): Promise<void> {
  const footer = keyHints(["r", "the rules"], ["↑↓ Space", "scroll"], ["Esc", "back"]);
  const lines = helpLines(keymap, terminal.theme.ascii);
  while ((await showPage(terminal, { title: "Help", lines, footer, closers: ["r"], behind })) === "r") {
    await showRules(terminal, behind);
  }
}

function helpLines(keymap: Keymap, ascii: boolean): Text[] {
  const group = (name: string): Text[] => [
    strong(name),
    ...ACTION_IDS.filter((id) => ACTIONS[id].group === name).map((id) => {
      const [first = "", second = ""] = keymap.keysOf(id).map(keyLabel);
      const keys = first.length + second.length + 1 < KEY_WIDTH ? `${first} ${second}` : first;
      return [padEnd(ink("yellow", keys), KEY_WIDTH), ACTIONS[id].does];
    }),
    "",
  ];
  const left = ["Food", "Fighting", "Moving", "Powers"].flatMap(group);
  const right = ["The game", "Items", "Looking"].flatMap(group);
  return [
    "Go down to the Hive and cut out the Queen's Comb, before you starve.",
    "At each way down, food buys boons. You need both to win.",
    [
      "Move with the ",
      ink("yellow", "arrows"),
      ", ",
      ink("yellow", "hjklyubn"),
      " or the numpad. Shift runs.",
    ],
    "Move into a monster to attack it. Any key stops a long walk or rest.",
    "",
    ...Array.from({ length: Math.max(left.length, right.length) }, (_, row) => [
      padEnd(left[row] ?? "", COLUMN_WIDTH),
      right[row] ?? "",
    ]),
    strong("The map"),
    ...legend(ascii),
    "",
    strong("The sidebar"),
    "The gauge is the food in your stomach. Fainting begins at the !.",
    "A threat is easy, tough or deadly by how much of your present health a fight hand to hand should cost.",
    "Risky meat may make you sick instead of feeding you. The larder gives the chance that it is safe.",
    [
      "Meat on the map is ",
      ink("lightred", "red"),
      " when it is about to rot, and ",
      faint("grey"),
      " once it has.",
    ],
    [ink("yellow", keymap.label("character")), " explains each of your own figures."],
    "",
    faint("Keys, colours and tips can be changed in"),
    faint(configPath()),
  ];
}

function legend(ascii: boolean): Text[] {
  const entries: Text[] = [
    ...TERRAIN_IDS.filter((id) => !UNLISTED.test(id)).map((id) => [
      ink(TERRAIN[id].colour, TERRAIN[id][ascii ? "ascii" : "glyph"]),
      ` ${TERRAIN[id].altar ? "altar" : featureName(id).replace(/^(an?|the) /, "")}`,
    ]),
    ...Object.entries(ITEM_CLASSES)
      .filter(([id]) => id !== "chunk" && id !== "corpse")
      .map(([id, { glyph, colour }]) => [ink(colour, glyph), ` ${ITEM_NAMES[id as ItemClass] ?? id}`]),
    [ink("green", FOUL_MEAT_GLYPH), " no meal for you"],
    [ink("lightgreen", "§"), " cloud"],
    ...idsOf(MOOD_NAMES).map((mood) => [
      { text: "o", ...creatureStyle("white", mood) },
      ` ${MOOD_NAMES[mood]}`,
    ]),
  ];
  const perLine = 3;
  return Array.from({ length: Math.ceil(entries.length / perLine) }, (_, row) =>
    entries
      .slice(row * perLine, (row + 1) * perLine)
      .map((entry) => padEnd(entry, (2 * COLUMN_WIDTH) / perLine)),
  );
}
