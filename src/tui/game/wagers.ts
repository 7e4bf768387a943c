/** The prize and the price of a wager, put before the player commits. */
import { wagerName } from "../../advice/wagers.js";
import type { MonsterId } from "../../content/monsters.js";
import { setPiece } from "../../content/set-pieces.js";
import { DRAUGHTS, DRAUGHT_IDS, SMOKEHOUSE, draughtOdds } from "../../content/wagers.js";
import { type Text, faint, ink, strong } from "../../drawing/text.js";
import type { GameEvent } from "../../engine/core/events.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { MonsterView, View, Wager } from "../../engine/view/view.js";
import { describeEffects } from "../../narration/describe/effects.js";
import { readerOf } from "../../narration/describe/reader.js";
import { capitalise, counted, listed, sentence } from "../../narration/grammar.js";
import { itemName, itemNoun } from "../../narration/item-names.js";
import { aMonster, nameOf, titleOf } from "../../narration/names.js";
import { percent } from "../../narration/numbers.js";

export function isDen({ kind }: Wager): boolean {
  return kind === "set-piece" || kind === "unique";
}

export function preyIn(view: View, { prey }: Wager): MonsterView[] {
  return [...view.monsters, ...view.remembered()].filter(({ id }) => prey.includes(id));
}

/** Those that the player has just found, or has just stepped on. */
export function wagersMet(view: View, events: readonly GameEvent[]): Wager[] {
  const isMet = (wager: Wager, event: GameEvent): boolean => {
    if (event.type === "found-den") return event.piece === wager.id;
    if (event.type === "found-feature")
      return event.feature === view.map.terrainAt(wager.at) && !isDen(wager);
    return event.type === "underfoot" && wager.at === view.player.at && !isDen(wager);
  };
  const mayBe = events.some(({ type }) => ["found-den", "found-feature", "underfoot"].includes(type));
  return mayBe ? view.wagers().filter((wager) => events.some((event) => isMet(wager, event))) : [];
}

/** "Prize: ... Price: ...", as two paragraphs. */
export function prizeAndPrice(view: View, wager: Wager, numbers: boolean): [prize: Text, price: Text] {
  return [
    [ink("lightgreen", "Prize: "), prizeOf(view, wager, numbers)],
    [ink("lightred", "Price: "), priceOf(view, wager, numbers)],
  ];
}

/** All that is known of it. */
export function wagerParagraphs(view: View, wager: Wager, numbers: boolean): Text[] {
  const about = isDen(wager) ? faint(` ${setPiece(wager.id).about}`) : "";
  return [[wagerHeading(wager), about], ...prizeAndPrice(view, wager, numbers)];
}

export function wagerHeading(wager: Wager): Text {
  return strong(`${capitalise(wagerName(wager))}.`);
}

function sipOdds(view: View, numbers: boolean): string[] {
  return DRAUGHT_IDS.map((id) => {
    const [effect = ""] = describeEffects(DRAUGHTS[id].effects, readerOf(view, numbers)).split(/[:.]/);
    return `${effect} (${percent(draughtOdds(id))}).`;
  });
}

function prizeOf(view: View, wager: Wager, numbers: boolean): string {
  const { kind, food } = wager;
  const withGuards = wager.onGuards > 0 ? ", counting the guards" : "";
  const worth = numbers && food > 0 ? ` About ${food} food for you${withGuards}.` : "";
  switch (kind) {
    case "smokehouse":
      if (food > 0) return `jerky, which keeps.${worth}`;
      return `a strip of jerky for each ${SMOKEHOUSE.chunksPerJerky} fresh, clean chunks. With what you carry, nothing for you.`;
    case "pool":
      return `one sip, and a gamble. ${sipOdds(view, numbers).join(" ")}`;
    case "pedlar": {
      const wares = wager.prize.map(({ item }) => `${itemName(item)} (${item.price})`);
      return `${listed(wares, "or")}.`;
    }
    default: {
      const things = tallied(wager.prize.map(({ item }) => item));
      const meat = headCount(preyIn(view, wager).map(({ monster }) => monster));
      const all = listed([...things, ...meat], setPiece(wager.id).takeOne ? "or" : "and");
      const boon =
        wager.boon === null
          ? ""
          : ` The boon ${titleOf(wager.boon)} goes to whoever eats what is won here, while it is fresh.`;
      return `${all === "" ? "only their meat" : all}.${worth}${boon}`;
    }
  }
}

function priceOf(view: View, wager: Wager, numbers: boolean): string {
  const { player } = view;
  const { kind, steps, turns, satiation, harm } = wager;
  if (kind === "pedlar") return "that much of your food, with no change.";
  const time = `about ${counted((steps ?? 0) + turns, "turn")}`;
  const food = numbers && satiation > 0 ? `${satiation} food` : "";
  const healing = numbers ? healingNote(view, harm) : "";
  const wounds = harm > 0 ? `${harm} HP of your ${player.hp}${healing}` : "";
  return [`${listed([time, food, wounds].filter((part) => part !== ""))}.`, ...dangersOf(wager)].join(" ");
}

/** Wounds are paid for in food too, by whoever survives them and heals with time. */
function healingNote(view: View, harm: number): string {
  const { hp, healing } = view.player;
  const food = harm >= hp || healing === 0 ? 0 : view.hungerOver(Math.ceil(harm / healing));
  return food === 0 ? "" : ` (${food} food to rest off)`;
}

function dangersOf({ kind, guards }: Wager): string[] {
  if (kind === "smokehouse") return ["It calls every predator."];
  if (guards.length === 0) return [];
  return [sentence(`that is hand to hand, against ${listed(headCount(guards))}`)];
}

/** "an ogre", "2 rats". */
export function headCount(monsters: readonly MonsterId[]): string[] {
  return [...new Set(monsters)].map((monster) => {
    const count = monsters.filter((each) => each === monster).length;
    return count === 1 ? aMonster(monster) : counted(count, nameOf(monster));
  });
}

/** Heaps of one thing are counted together. */
function tallied(items: readonly ItemView[]): string[] {
  const heaps = new Map<string, ItemView>();
  for (const item of items) {
    const count = (heaps.get(itemNoun(item))?.count ?? 0) + item.count;
    heaps.set(itemNoun(item), { ...item, count });
  }
  return [...heaps.values()].map(itemName);
}
