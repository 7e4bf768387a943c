/** The pages on things that are drunk, read, evoked and worn. */
import { idsOf } from "../content/basics.js";
import { CARDS, CARD_IDS } from "../content/cards.js";
import { DECKS, SCROLLS, WANDS } from "../content/devices.js";
import { GEAR, GEAR_IDS } from "../content/gear.js";
import { ITEMS, type ItemClass, type ItemId } from "../content/items.js";
import {
  BLOOD_TOLERANCE,
  FOUNTAIN_DRYING,
  POTIONS,
  POTION_IDS,
  POTION_NUTRITION,
} from "../content/potions.js";
import { describeEffects } from "../narration/describe/effects.js";
import { describeDeal, describeItemKind } from "../narration/describe/things.js";
import { listed } from "../narration/grammar.js";
import { nameOf, titleOf } from "../narration/names.js";
import { percent, span, timesIn } from "../narration/numbers.js";
import { MAGIC_GROWS } from "./magic.js";
import { type Block, type Topic, heading, prose, table } from "./page.js";

function about(id: ItemId): string {
  return describeItemKind(id).join(" ");
}

/** "curing", for a table that is all potions. */
function shortName(id: ItemId): string {
  return nameOf(id).replace(`${ITEMS[id].class} of `, "");
}

const FOUNTAIN_DRAUGHTS = {
  "water-fountain": "Nothing at all.",
  "blood-fountain": "What a potion of blood gives.",
  "sparkling-fountain":
    "Water half the time, rarely blood or porridge, or else another potion's effect with no food.",
} as const;

export const potions: Topic = {
  about: "every potion, and the three fountains",
  blocks: () => [
    prose(
      `Any potion gives ${POTION_NUTRITION} food, but a vampire gains only from blood, and a mummy cannot drink.`,
      "Looks change with the seed, and you learn a potion by trying it. Blood is always red, porridge gluggy and water clear.",
    ),
    table(
      ["Potion of", "Effect"],
      POTION_IDS.map((id) => [shortName(id), about(id)]),
    ),
    prose(
      `Lovers of chunks keep blood down. Others do ${listed(BLOOD_TOLERANCE.map(percent), "or")} of the time, at herbivorous 0 to 3, and are otherwise sick.`,
      "At Hungry or below, potions of rage and of invisibility do nothing.",
    ),
    heading("Fountains"),
    table(
      ["Fountain", "Dries", "A drink gives"],
      idsOf(FOUNTAIN_DRYING).map((id) => [nameOf(id), timesIn(FOUNTAIN_DRYING[id]), FOUNTAIN_DRAUGHTS[id]]),
    ),
  ],
  entries: () =>
    POTION_IDS.map((id) => ({
      id,
      nutrition: POTION_NUTRITION + (POTIONS[id].nutrition ?? 0),
      vampireNutrition: POTIONS[id].blood ?? 0,
      about: about(id),
    })),
};

export const wands: Topic = {
  about: "the wands, and the staff of Wucad Mu",
  blocks: () => [
    prose(
      "A wand is evoked from the pack in one turn, for one charge and no food. Ice also freezes a way over deep water.",
      MAGIC_GROWS,
    ),
    table(
      ["Wand of", "Charges", "Effect"],
      idsOf(WANDS).map((id) => [shortName(id), span(WANDS[id].charges), about(id)]),
    ),
    heading(titleOf("staff-of-wucad-mu")),
    prose(about("staff-of-wucad-mu"), "Evocations makes success likelier."),
  ],
  entries: () =>
    idsOf(WANDS).map((id) => ({
      id,
      minCharges: WANDS[id].charges[0],
      maxCharges: WANDS[id].charges[1],
      about: about(id),
    })),
};

export const scrolls: Topic = {
  about: "escaping, mapping and lifting curses",
  blocks: () => [
    table(
      ["Scroll of", "Effect"],
      idsOf(SCROLLS).map((id) => [shortName(id), about(id)]),
    ),
  ],
  entries: () => idsOf(SCROLLS).map((id) => ({ id, about: about(id) })),
};

export const cards: Topic = {
  about: "the decks, with Feast and Famine",
  blocks: () => [
    prose("A deck is evoked from the pack, in one turn.", MAGIC_GROWS),
    table(
      ["Card", "Effect"],
      CARD_IDS.map((id) => [titleOf(id), describeEffects(CARDS[id].effects)]),
    ),
    table(
      ["Deck of", "Cards", "Dealt from"],
      idsOf(DECKS).map((id) => [shortName(id), DECKS[id].size, describeDeal(DECKS[id].cards)]),
    ),
  ],
  entries: () =>
    CARD_IDS.map((id) => ({
      id,
      decks: idsOf(DECKS).filter((deck) => DECKS[deck].cards.includes(id)),
      about: describeEffects(CARDS[id].effects),
    })),
};

function gearTable(title: string, ...classes: ItemClass[]): Block {
  return table(
    [title, "Mass", "Effect"],
    GEAR_IDS.filter((id) => classes.includes(ITEMS[id].class)).map((id) => [
      nameOf(id),
      GEAR[id].mass,
      about(id),
    ]),
  );
}

export const gear: Topic = {
  about: "weapons, armour, rings and amulets",
  blocks: () => [
    prose(
      "Cursed gear stays on until a scroll of remove curse frees it. With a cursed blunt weapon in hand, only claws can butcher.",
      "You can wear two rings, and learn what one is by putting it on.",
      "Strength and Fighting add to a weapon's base damage. A blow deals from 1 up to that, less a roll of the victim's armour.",
    ),
    gearTable("Weapon", "weapon"),
    gearTable("Armour", "armour"),
    gearTable("Jewellery", "ring", "amulet"),
  ],
  entries: () =>
    GEAR_IDS.map((id) => {
      const { slot, mass, damage = null, sharp = false, hunger = 0 } = GEAR[id];
      return { id, slot, mass, damage, sharp, hunger, about: about(id) };
    }),
};
