/** What each key sets going. */
import { faint, strong } from "../../drawing/text.js";
import { type Key, keyLabel } from "../kit/keys.js";
import type { Row } from "../kit/menu.js";
import { shootAgain } from "./aiming.js";
import { ACTIONS, ACTION_IDS, type ActionId } from "./bindings.js";
import { butcher } from "./corpses.js";
import { fightOnce, fightOn } from "./fighting.js";
import { devour, eat, quaff } from "./food.js";
import type { GameScreen } from "./game-screen.js";
import { equip } from "./gear.js";
import { followHint, giveHint } from "./hint.js";
import { goHunting } from "./hunting.js";
import { drop, inventory, pickUp, useFromPack } from "./items.js";
import { examine, showLevelMap } from "./looking.js";
import { goExploring, restFor, runAfterKey } from "./moving.js";
import { showOffer } from "./offer.js";
import { cast, listSpells, memorise, useAbility } from "./powers.js";
import { search } from "./search.js";
import { goDown, goUp } from "./stairs.js";
import { throwOrFire } from "./throwing.js";
import { chooseJourney } from "./travel.js";

const HANDLERS: Readonly<Record<ActionId, (screen: GameScreen) => unknown>> = {
  eat,
  devour,
  butcher,
  quaff,
  offer: showOffer,
  hint: giveHint,
  "follow-hint": followHint,

  explore: goExploring,
  fight: fightOnce,
  "fight-on": fightOn,
  again,
  hunt: goHunting,
  wait: (screen) => screen.perform({ type: "wait" }),
  rest: (screen) => screen.perform({ type: "rest" }),
  "rest-for": restFor,
  descend: goDown,
  ascend: goUp,
  travel: chooseJourney,
  run: runAfterKey,

  inventory,
  pickup: pickUp,
  drop,
  wield: (screen) => equip(screen, "wield"),
  wear: (screen) => equip(screen, "wear"),
  remove: (screen) => useFromPack(screen, "remove"),
  read: (screen) => useFromPack(screen, "read"),
  throw: throwOrFire,
  evoke: (screen) => useFromPack(screen, "evoke"),

  cast,
  spells: listSpells,
  memorise,
  ability: useAbility,
  pray: (screen) => screen.perform({ type: "pray" }),

  examine,
  map: showLevelMap,
  search,
  character: (screen) => showAbout(screen, "characterPage"),
  religion: (screen) => showAbout(screen, "religionPage"),
  mutations: (screen) => showAbout(screen, "mutationsPage"),
  "known-items": (screen) => showAbout(screen, "knownItemsPage"),
  messages: showMessages,

  help: async (screen) =>
    (await import("../pages/help.js")).showHelp(screen.terminal, screen.keymap, screen.paint),
  menu: showMenu,
  numbers: (screen) => (screen.numbers = !screen.numbers),
  save: (screen) => (screen.leaving = "saved"),
  abandon: (screen) => screen.perform({ type: "quit" }),
};

export async function answerKey(screen: GameScreen, key: Key): Promise<void> {
  const meaning = screen.keymap.meaningOf(key);
  if (typeof meaning === "object") await screen.perform(meaning);
  else if (meaning !== undefined) await HANDLERS[meaning](screen);
  else if (key !== "space") {
    screen.say(`${keyLabel(key)} does nothing here. ${screen.keymap.label("help")} lists the keys.`);
  }
}

/** With nothing to repeat yet, a caster is asked for a spell. */
function again(screen: GameScreen): Promise<void> {
  const isFirstCast = screen.lastShot === null && screen.view.spells().some(({ known }) => known);
  return isFirstCast ? cast(screen) : shootAgain(screen);
}

/** These pages bring in the whole reference, which a launch has no need of, so they are loaded late. */
async function showAbout(
  screen: GameScreen,
  page: "characterPage" | "religionPage" | "mutationsPage" | "knownItemsPage",
): Promise<void> {
  const pages = await import("../pages/character.js");
  await screen.show(pages[page](screen.view, screen.numbers));
}

function showMessages(screen: GameScreen): Promise<void> {
  const lines = screen.log.history().map(({ turn, text }) => [faint(`${turn} `.padStart(6)), text]);
  return screen.show({ title: "Messages", lines, fromEnd: true });
}

/** Reaches every command with the arrows alone, for terminals that swallow some keys. */
async function showMenu(screen: GameScreen): Promise<void> {
  const rows: Row<ActionId>[] = [];
  const shortcuts: Record<Key, () => ActionId> = {};
  const groups = new Set(["The game", ...ACTION_IDS.map((id) => ACTIONS[id].group)]);
  for (const group of groups) {
    rows.push({ heading: strong(group) });
    for (const id of ACTION_IDS.filter((each) => each !== "menu" && ACTIONS[each].group === group)) {
      const keys = screen.keymap.keysOf(id);
      const key = keys.find((each) => each.length === 1);
      const others = keys.filter((each) => each !== key).map(keyLabel);
      rows.push({ value: id, key, text: ACTIONS[id].does, cells: [faint(others.join(" "))] });
      for (const each of keys) if (each !== "enter") shortcuts[each] = () => id;
    }
  }
  const action = await screen.choose({ title: "Commands", rows, shortcuts });
  if (action !== null) await HANDLERS[action](screen);
}
