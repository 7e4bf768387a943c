/** The pack and the floor. */
import { idsOf } from "../../content/basics.js";
import { BURDENS } from "../../content/hunger.js";
import { ITEMS, ITEM_CLASSES, type ItemClass } from "../../content/items.js";
import { faint, keyHints } from "../../drawing/text.js";
import type { StepCommand } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { probability } from "../../engine/dice.js";
import type { PlayerView } from "../../engine/view/view.js";
import { capitalise } from "../../narration/grammar.js";
import { itemName } from "../../narration/item-names.js";
import type { Key } from "../kit/keys.js";
import { askText } from "../kit/prompts.js";
import type { GameScreen } from "./game-screen.js";
import { GEAR_CLASSES } from "./gear.js";
import {
  type Tabled,
  aboutItem,
  carryOut,
  chooseCommand,
  commandChoice,
  decayText,
  itemText,
  lineUp,
} from "./item-menus.js";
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
  const choices = items.map((item) => commandChoice(screen, item, { type, item: item.id }));
  if (choices.length === 0) return screen.say(`You have nothing to ${type}.`);
  return chooseCommand(screen, capitalise(type), choices);
}

function packChoices(screen: GameScreen): Tabled<ItemView>[] {
  const order = (item: ItemView): number => CLASS_ORDER.indexOf(item.class);
  return screen.view.pack
    .toSorted((one, other) => order(one) - order(other))
    .map((item) => ({
      value: item,
      key: screen.letterOf(item),
      cells: [itemText(item), faint(decayText(screen, item)), faint(`${item.mass * item.count}`)],
      detail: aboutItem(screen, item),
    }));
}

function loadOf({ mass, capacity, burden }: PlayerView): string {
  const limit = Math.ceil(capacity * probability(BURDENS.encumbered.from));
  return `mass ${mass}, ${burden === "unburdened" ? "encumbered" : `${burden}; burden starts`} at ${limit}`;
}

export async function inventory(screen: GameScreen): Promise<void> {
  const { pack, player } = screen.view;
  if (pack.length === 0) return screen.say("You carry nothing.");
  const rows = lineUp(packChoices(screen), "llr");
  const footer = keyHints(["Enter", "use"], ["Esc", "back"]);
  let item: ItemView | null = null;
  for (;;) {
    item = await screen.choose<ItemView>({
      title: `Pack: ${loadOf(player)}`,
      rows,
      footer,
      start: item ?? undefined,
    });
    if (item === null) return;
    const command = await chooseUse(screen, item);
    if (command !== null) return command.type === "drop" ? dropSome(screen, item) : carryOut(screen, command);
  }
}

function chooseUse(screen: GameScreen, item: ItemView): Promise<StepCommand | null> {
  const choices = idsOf(USES)
    .filter((type) => USES[type].suits(item))
    .map((type) => {
      const choice = commandChoice(screen, item, { type, item: item.id });
      return {
        ...choice,
        key: USES[type].key,
        cells: [type, choice.disabled || CHANGES_GEAR.includes(type) ? (choice.cells[1] ?? "") : ""],
      };
    });
  return screen.choose({ title: capitalise(itemName(item)), rows: lineUp(choices) });
}

export async function drop(screen: GameScreen): Promise<void> {
  const { pack, player } = screen.view;
  if (pack.length === 0) return screen.say("You carry nothing.");
  const item = await screen.choose({
    title: `Drop: ${loadOf(player)}`,
    rows: lineUp(packChoices(screen), "llr"),
  });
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
      rows: lineUp(wares),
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
  const choices = loose.map((item) => commandChoice(screen, item, { type: "pickup", item: item.id }));
  if (loose.length > 1) {
    choices.unshift({ value: { type: "pickup" }, key: ",", cells: ["everything but the dead"] });
  }
  if (feature === "herb-bush") choices.push({ value: { type: "harvest" }, key: "h", cells: ["pick a herb"] });
  if (feature === "smokehouse")
    choices.push({ value: { type: "smoke" }, key: "s", cells: ["smoke your meat"] });
  if (feature === "pool") choices.push({ value: { type: "drink" }, key: "q", cells: ["sip from the pool"] });

  const [only] = choices;
  if (loose.length < floor.length) await trade(screen);
  else if (choices.length > 1) await chooseCommand(screen, "Pick up", choices);
  else if (only !== undefined) await screen.perform(only.value);
  else screen.say("There is nothing here to take.");
}
