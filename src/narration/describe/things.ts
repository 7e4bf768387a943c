/** Items, monsters, spells and abilities, as examining them tells of them. Each string is a paragraph. */
import { ABILITIES, type AbilityId } from "../../content/abilities.js";
import type { CardId } from "../../content/cards.js";
import type { Deck, Wand } from "../../content/devices.js";
import { type Food, HERBS } from "../../content/foods.js";
import { CHANNELLING, type Gear, MISSILES } from "../../content/gear.js";
import { HABITS } from "../../content/habits.js";
import { ITEMS, type ItemId } from "../../content/items.js";
import { BLOOD, CHUNK, type ChunkKind, DECAY } from "../../content/meat.js";
import {
  type Attack,
  type Body,
  MONSTERS,
  type MonsterId,
  type MonsterKind,
  canBeSwayed,
} from "../../content/monsters.js";
import { POTION_NUTRITION, type Potion } from "../../content/potions.js";
import { SPELLS, type SpellId } from "../../content/spells.js";
import { elementalExtra } from "../../engine/combat/odds.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { dietRefusal } from "../../engine/food/eater.js";
import { foodOdds } from "../../engine/food/odds.js";
import { chunkYield, drainSize } from "../../engine/food/yields.js";
import { ORDINARY_SPEED } from "../../engine/monsters/monster.js";
import type { View } from "../../engine/view/view.js";
import { counted, listed, plural, sentence } from "../grammar.js";
import { nextDecay } from "../item-names.js";
import { elementName, titleOf } from "../names.js";
import { percent, span } from "../numbers.js";
import { describeEffects } from "./effects.js";
import { NEWCOMER, type Reader, someFood } from "./reader.js";
import { describeHunger, describeTraits, explainTraits } from "./traits.js";

export function describeSpell(id: SpellId, reader = NEWCOMER): string {
  return describeEffects(SPELLS[id].effects, reader);
}

export function describeAbility(id: AbilityId, reader = NEWCOMER): string {
  return describeEffects(ABILITIES[id].effects, reader);
}

export const MEAT_DESCRIPTIONS: Readonly<Record<ChunkKind, string>> = {
  clean: "Clean meat is always safe.",
  contaminated: "Contaminated meat may bring sickness instead of food.",
  rotten: "Rotten meat sickens all but the strongest stomachs. Ghouls like it best.",
  poisonous: "Poisonous meat poisons and does not feed, unless you resist poison.",
  mutagenic: "Mutagenic meat mutates and does not feed. Once rotten, it mutates for the worse.",
  "rot-inducing": "Rot-inducing meat does not feed, and rots away maximum HP.",
};

/** A particular item, as far as the player knows it. */
export function describeItem(view: ItemView, reader = NEWCOMER): string[] {
  const body = view.class === "corpse" && view.of ? MONSTERS[view.of].body : undefined;
  return [
    ...kindParagraphs(view, reader),
    ...explainTraits(view.item === null ? undefined : ITEMS[view.item].gear?.traits),
    ...(body ? [describeBody(body, reader)] : []),
    ...(view.meat ? [MEAT_DESCRIPTIONS[view.meat]] : []),
    ...(view.forbidden ? ["Your god forbids it."] : []),
    ...(view.cursed ? ["It is cursed: once in use, it stays until the curse is lifted."] : []),
    describeWeightAndAge(view, reader),
  ];
}

const DECAY_VERBS = { rots: "rots", clots: "clots", gone: "will be gone" };

function describeWeightAndAge(item: ItemView, { view, numbers }: Reader): string {
  const limit = view === undefined ? "" : ` of the ${view.player.capacity} that you can carry`;
  const weight = `${item.count > 1 ? "Each" : "It"} weighs ${item.mass}${limit}.`;
  const decay = numbers ? nextDecay(item) : null;
  return decay === null
    ? weight
    : `${weight} It ${DECAY_VERBS[decay]} in ${counted(item.decaysIn ?? 0, "turn")}.`;
}

function kindParagraphs({ item, blessing, class: itemClass }: ItemView, reader: Reader): string[] {
  if (item === null) return [`You will know this ${itemClass} once you have tried it.`];
  return blessing === undefined ? describeItemKind(item, reader) : [describeFood(HERBS[blessing], reader)];
}

const ONE_OF_A_KIND: Readonly<Partial<Record<ItemId, string>>> = {
  skeleton: "Nothing is left on it to eat, though some gods can make it walk.",
  stone: "Something to throw.",
  arrow: `A bow shoots it for up to ${MISSILES.arrow.damage} damage, and more with skill. ${percent(MISSILES.arrow.breaks)} break on a hit.`,
  bolt: `A crossbow shoots it for up to ${MISSILES.bolt.damage} damage, and more with skill. ${percent(MISSILES.bolt.breaks)} break on a hit.`,
  gold: "It buys food at a food shop, and nothing else. A pedlar will not take it.",
  "queens-comb": "Honey without end. Cut it out of its wax, and you have won.",
};

function describeFlesh(id: "chunk" | "corpse", { numbers }: Reader): string {
  const rots = `It rots ${numbers ? `${DECAY.rotten} turns` : "soon"} after the kill`;
  if (id === "corpse") return `${rots}, butchered or not.`;
  return `Raw meat${numbers ? `: up to ${CHUNK.nutrition} food, eaten in ${CHUNK.turns} turns` : ""}. ${rots}.`;
}

export function describeItemKind(id: ItemId, reader = NEWCOMER): string[] {
  const { food, potion, gear, scroll, wand, deck, spells } = ITEMS[id];
  const paragraphs = [
    id === "chunk" || id === "corpse" ? describeFlesh(id, reader) : ONE_OF_A_KIND[id],
    food && describeFood(food, reader),
    potion && describePotion(potion, reader),
    gear && describeGear(gear, reader),
    scroll && describeEffects(scroll, reader),
    wand && describeWand(wand, reader),
    deck && describeDeck(deck),
    spells && `Teaches ${listed(spells.map((spell) => `${titleOf(spell)} (level ${SPELLS[spell].level})`))}.`,
  ];
  return paragraphs.filter((paragraph) => paragraph !== undefined);
}

function describeFood(food: Food, { numbers, view }: Reader): string {
  const worth = numbers ? `: ${food.nutrition} food, eaten in ${counted(food.turns, "turn")}` : "";
  const sentences = [`${titleOf(food.type)}${worth}. It keeps.`];
  if (numbers && view !== undefined) sentences.push(describeWorthTo(view, food));
  if (food.restoresStats) sentences.push("It restores lost stats.");
  return sentences.join(" ");
}

function describeWorthTo(view: View, food: Food): string {
  if (dietRefusal(view.eater(), food) !== null) return "You cannot eat it.";
  const { gain } = foodOdds(view.eater(), food);
  return `It gives you ${gain} food, which lasts you ${counted(Math.round(gain / view.player.hungerRate), "turn")}.`;
}

function describePotion({ effects, nutrition = 0, blood }: Potion, reader: Reader): string {
  const food = someFood(POTION_NUTRITION + nutrition, reader);
  if (blood !== undefined) {
    return `Gives a vampire ${reader.numbers ? `${blood} food` : "a meal"}. Gives others ${food}, if they keep it down.`;
  }
  return effects.length === 0 ? `Gives ${food}, but nothing to a vampire.` : describeEffects(effects, reader);
}

function describeGear(gear: Gear, reader: Reader): string {
  const sip = someFood(span(BLOOD.weaponGain), reader);
  const channelling = `${span(CHANNELLING.gain)} MP and more with skill, at ${someFood(CHANNELLING.food, reader)} a try`;
  const phrases = [
    gear.damage && `deals up to ${gear.damage} damage before Strength and skill`,
    gear.damage && (gear.sharp ? "butchers" : "too blunt to butcher"),
    gear.launches && `fires ${plural(gear.launches)}`,
    gear.nimble && "hits harder with Dexterity",
    gear.clings && "curses itself when it is put on",
    gear.strength && `is clumsy with less than ${gear.strength} Strength`,
    ...describeTraits(gear.traits, 1, reader),
    gear.vampiric && `${percent(BLOOD.weaponOdds)} of hits on the living give you ${sip}`,
    gear.ability && `gives the ability ${titleOf(gear.ability)}`,
    gear.channels && `evoke it to try for ${channelling}`,
    ...describeHunger(gear.hunger, reader),
  ].filter(Boolean);
  if (gear.kin === undefined) return sentence(phrases.join(", "));
  const theirs = reader.numbers ? `${gear.kin.hunger} more` : "less";
  return sentence(`${phrases.join(", ")} (${theirs} for ${plural(gear.kin.genus)})`);
}

function describeWand({ effects, aimed }: Wand, reader: Reader): string {
  const unaimed = describeEffects(effects, reader);
  if (aimed === undefined) return unaimed;
  const other = describeEffects(aimed, reader).replace(/^./, (first) => first.toLowerCase());
  return `${unaimed} Aimed at another: ${other}`;
}

/** It is worth so much food that it is dealt out of the game's supply, and not with the other cards. */
const SELDOM_DEALT: CardId = "feast";

/** "Famine, Helix and Portal, and seldom Feast". */
export function describeDeal(cards: readonly CardId[]): string {
  const usual = [...new Set(cards)].filter((card) => card !== SELDOM_DEALT);
  const seldom = cards.includes(SELDOM_DEALT) ? `, and seldom ${titleOf(SELDOM_DEALT)}` : "";
  return listed(usual.map(titleOf)) + seldom;
}

function describeDeck({ cards, size }: Deck): string {
  return `Evoke it to draw a card. A new one holds ${size} out of ${describeDeal(cards)}.`;
}

export function describeMonster(id: MonsterId, reader = NEWCOMER): string[] {
  const kind = MONSTERS[id];
  const nature = [
    ...(kind.holiness === "natural" ? [] : [`is ${kind.holiness}`]),
    `has ${kind.hp} HP`,
    `${kind.flies ? "flies" : "moves"} at ${kind.speed === ORDINARY_SPEED ? "" : `${kind.speed * 10}% of `}a human's pace`,
  ];
  const armour = kind.armour > 0 ? ` Its armour stops up to ${kind.armour} damage of each blow.` : "";
  const meat = kind.body
    ? [`${titleOf(kind.body.meat)} meat. ${describeBody(kind.body, reader)}`]
    : ["It leaves no corpse."];
  const will = canBeSwayed(id)
    ? []
    : ["It is too strong to be paralysed, confused, won over, changed, mirrored or banished."];
  return [
    `It ${listed(nature)}.${armour}`,
    describeAttacks(kind),
    ...will,
    ...kind.habits.map((habit) => HABITS[habit]),
    ...meat,
  ];
}

function describeAttacks(kind: MonsterKind): string {
  const { attacks, ranged = [], retaliates } = kind;
  const shots = ranged.map(({ element, damage }) =>
    element === "torment"
      ? "torments from afar"
      : `shoots ${elementName(element)} for up to ${damage} damage`,
  );
  const backlash =
    retaliates &&
    `answers a wound at close quarters with up to ${retaliates.damage} of ${elementName(retaliates.element)}`;
  const blows = attacks.map((attack) => attackPhrase(kind, attack));
  return `It ${listed([...blows, ...shots, ...(backlash ? [backlash] : [])])}.`;
}

const FLAVOUR_WORDS: Readonly<Partial<Record<NonNullable<Attack["flavour"]>, string>>> = {
  poison: "may poison you",
  rot: "may rot your flesh",
  slow: "may slow you",
  anchor: "may stop you teleporting",
  weakness: "may drain your Strength",
  hunger: "may empty your stomach",
};

function attackPhrase(kind: MonsterKind, attack: Attack): string {
  const blow = `${attack.verb}s for up to ${attack.damage} damage`;
  const extra = elementalExtra(kind, attack);
  if (extra !== undefined) return `${blow} (and up to ${extra.damage} more of ${elementName(extra.element)})`;
  return attack.flavour === undefined ? blow : `${blow} (which ${FLAVOUR_WORDS[attack.flavour]})`;
}

function describeBody({ mass, blood }: Body, { numbers }: Reader): string {
  if (!numbers) return `The corpse holds meat, and ${blood ? "blood for a vampire" : "no blood"}.`;
  const { min, max } = chunkYield(mass);
  const chunks = `${span([min, max])} ${max === 1 ? "chunk" : "chunks"}`;
  const drink = blood
    ? `${drainSize(mass).portions * BLOOD.portion} food in blood for a vampire`
    : "no blood";
  return `The corpse holds ${chunks}, and ${drink}.`;
}
