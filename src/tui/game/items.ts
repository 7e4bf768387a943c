/** The pack and the floor. */
import { idsOf } from "../../content/basics.js";
import { BURDENS } from "../../content/hunger.js";
import { ITEMS, ITEM_CLASSES, type ItemClass } from "../../content/items.js";
import { faint, keyHints } from "../../drawing/text.js";
import type { StepCommand } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { probability } from "../../engine/dice.js";
import { capitalise } from "../../narration/grammar.js";
import { itemName } from "../../narration/item-names.js";
import type { Key } from "../kit/keys.js";
import type { Menu } from "../kit/menu.js";
import { askText } from "../kit/prompts.js";
import type { GameScreen } from "./game-screen.js";
import { GEAR_CLASSES } from "./gear.js";
import { aboutItem, carryOut, chooseCommand, commandChoice, decayText, itemText } from "./item-menus.js";
import { isBait } from "./throwing.js";

type Verb = "eat" | "quaff" | "read" | "wield" | "wear" | "remove" | "throw" | "evoke" | "butcher" | "drop";

const isOf =
  (...classes: ItemClass[]) =>
  (item: ItemView): boolean =>
    classes.includes(item.class) && !item.equipped;

/** What can be done with a carried item, and the key for that once the item is picked. */
const USES: Readonly<Record<Verb, { readonly key: Key; suits(item: ItemView): boolean }>> = {
  eat: { key: "e", suits: isOf("food", "chunk") },
  butcher: { key: "c", suits: isOf("corpse") },
  quaff: { key: "q", suits: isOf("potion") },
  read: { key: "r", suits: isOf("scroll") },
  wield: { key: "w", suits: isOf(...GEAR_CLASSES.wield) },
  wear: { key: "W", suits: isOf(...GEAR_CLASSES.wear) },
  evoke: {
    key: "V",
    suits: (item) => isOf("wand", "deck")(item) || (item.item !== null && !!ITEMS[item.item].gear?.channels),
  },
  throw: { key: "f", suits: (item) => item.item === "stone" || isBait(item) },
  remove: { key: "T", suits: (item) => item.equipped === true },
  drop: { key: "d", suits: () => true },
};

const CHANGES_GEAR: readonly Verb[] = ["wield", "wear", "remove"];
const CLASS_ORDER = idsOf(ITEM_CLASSES);

export async function useFromPack(screen: GameScreen, type: Verb): Promise<void> {
  const items = screen.view.pack.filter(USES[type].suits);
  const rows = items.map((item) => commandChoice(screen, item, { type, item: item.id }));
  if (rows.length === 0) return screen.say(`You have nothing to ${type}.`);
  return chooseCommand(screen, { title: capitalise(type), rows });
}

function packMenu(screen: GameScreen, title: string): Menu<ItemView> {
  const { mass, capacity, burden } = screen.view.player;
  const limit = Math.ceil(capacity * probability(BURDENS.encumbered.from));
  const load = `mass ${mass}, ${burden === "unburdened" ? "encumbered" : `${burden}; burden starts`} at ${limit}`;
  const order = (item: ItemView): number => CLASS_ORDER.indexOf(item.class);
  const rows = screen.view.pack
    .toSorted((one, other) => order(one) - order(other))
    .map((item) => ({
      value: item,
      key: screen.letterOf(item),
      text: itemText(item),
      cells: [faint(decayText(screen, item)), faint(`${item.mass * item.count}`)],
      detail: aboutItem(screen, item),
    }));
  return { title: `${title}: ${load}`, rows, align: "llr" };
}

/** Backing out of an item's uses comes back to the pack, at that item. */
export async function inventory(screen: GameScreen): Promise<void> {
  if (screen.view.pack.length === 0) return screen.say("You carry nothing.");
  const menu = { ...packMenu(screen, "Pack"), footer: keyHints(["Enter", "use"], ["Esc", "back"]) };
  let item = await screen.choose(menu);
  while (item !== null) {
    const command = await chooseUse(screen, item);
    if (command !== null) return command.type === "drop" ? dropSome(screen, item) : carryOut(screen, command);
    item = await screen.choose({ ...menu, start: item });
  }
}

function chooseUse(screen: GameScreen, item: ItemView): Promise<StepCommand | null> {
  const rows = idsOf(USES)
    .filter((type) => USES[type].suits(item))
    .map((type) => {
      const choice = commandChoice(screen, item, { type, item: item.id });
      const cells = choice.disabled || CHANGES_GEAR.includes(type) ? choice.cells : [];
      return { ...choice, key: USES[type].key, text: type, cells };
    });
  return screen.choose({ title: capitalise(itemName(item)), rows });
}

export async function drop(screen: GameScreen): Promise<void> {
  if (screen.view.pack.length === 0) return screen.say("You carry nothing.");
  const item = await screen.choose(packMenu(screen, "Drop"));
  if (item !== null) await dropSome(screen, item);
}

async function dropSome(screen: GameScreen, item: ItemView): Promise<void> {
  const lines = [`How many of your ${itemName(item)}? Enter drops them all.`];
  const field = { title: "Drop", lines, maxLength: 6, behind: screen.paint };
  const answer = item.count === 1 ? "" : await askText(screen.terminal, field);
  if (answer === null) return;
  if (!/^([1-9]\d*)?$/.test(answer)) return screen.say(`That takes a number from 1 to ${item.count}.`);
  await screen.perform({ type: "drop", item: item.id, ...(answer !== "" && { count: Number(answer) }) });
}

/** Stays open from one purchase to the next. */
async function trade(screen: GameScreen): Promise<void> {
  while (screen.view.floor.length > 0 && screen.goesOn) {
    const { floor, player } = screen.view;
    const wares = floor.map((item) =>
      commandChoice(screen, item, { type: item.price === undefined ? "pickup" : "buy", item: item.id }),
    );
    const command = await screen.choose({
      title: floor.some(({ barter }) => barter)
        ? "The pedlar takes only food"
        : `Shop: you have ${player.gold} gold`,
      rows: wares,
      footer: keyHints(["Enter", "buy one"], ["Esc", "leave"]),
    });
    if (command === null) return;
    await screen.perform(command);
    if (screen.threatened) return;
  }
}

export async function pickUp(screen: GameScreen): Promise<void> {
  const { floor, feature } = screen.view;
  const loose = floor.filter(({ price }) => price === undefined);
  const rows = loose.map((item) => commandChoice(screen, item, { type: "pickup", item: item.id }));
  if (loose.length > 1)
    rows.unshift({ value: { type: "pickup" }, key: ",", text: "everything but the dead" });
  if (feature === "herb-bush") rows.push({ value: { type: "harvest" }, key: "h", text: "pick a herb" });
  if (feature === "smokehouse") rows.push({ value: { type: "smoke" }, key: "s", text: "smoke your meat" });
  if (feature === "pool") rows.push({ value: { type: "drink" }, key: "q", text: "sip from the pool" });

  const [only] = rows;
  if (loose.length < floor.length) await trade(screen);
  else if (rows.length > 1) await chooseCommand(screen, { title: "Pick up", rows });
  else if (only !== undefined) await screen.perform(only.value);
  else screen.say("There is nothing here to take.");
}
