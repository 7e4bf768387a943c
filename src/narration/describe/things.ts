/** Items, monsters, spells and abilities, as examining them tells of them. Each string is a paragraph. */
import { ABILITIES, type AbilityId } from "../../content/abilities.js";
import type { Deck, Wand } from "../../content/devices.js";
import { type Food, HERBS } from "../../content/foods.js";
import { CHANNELLING, type Gear } from "../../content/gear.js";
import { ITEMS, type ItemId } from "../../content/items.js";
import { BLOOD, CHUNK, type ChunkKind, DECAY } from "../../content/meat.js";
import {
  type Attack,
  type Body,
  MONSTERS,
  type MonsterId,
  type MonsterKind,
} from "../../content/monsters.js";
import { POTION_NUTRITION, type Potion } from "../../content/potions.js";
import { SPELLS, type SpellId } from "../../content/spells.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { chunkYield, drainSize } from "../../engine/food/yields.js";
import { counted, listed, plural, sentence } from "../grammar.js";
import { decayNote } from "../item-names.js";
import { elementName, nameOf, titleOf } from "../names.js";
import { percent, signed, span } from "../numbers.js";
import { describeEffects } from "./effects.js";
import { describeHunger, describeTraits } from "./traits.js";

export { describeAura, describeMutation, describeStatus } from "./traits.js";

export function describeSpell(id: SpellId): string {
  return describeEffects(SPELLS[id].effects);
}

export function describeAbility(id: AbilityId): string {
  return describeEffects(ABILITIES[id].effects);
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
export function describeItem(view: ItemView): string[] {
  const decay = decayNote(view);
  const body = view.class === "corpse" && view.of ? MONSTERS[view.of].body : undefined;
  return [
    ...kindParagraphs(view),
    ...(body ? [describeBody(body)] : []),
    ...(view.meat ? [MEAT_DESCRIPTIONS[view.meat]] : []),
    ...(view.forbidden ? ["Your god forbids it."] : []),
    ...(view.cursed ? ["It is cursed: once in use, it stays until the curse is lifted."] : []),
    `Mass ${view.mass}${view.count > 1 ? " each" : ""}${decay === null ? "" : `; ${decay}`}.`,
  ];
}

function kindParagraphs({ item, blessing, class: itemClass }: ItemView): string[] {
  if (item === null) return [`You will know this ${itemClass} once you have tried it.`];
  return blessing === undefined ? describeItemKind(item) : [describeFood(HERBS[blessing])];
}

const ONE_OF_A_KIND: Readonly<Partial<Record<ItemId, string>>> = {
  chunk: `Raw meat: ${CHUNK.nutrition} food in ${CHUNK.turns} turns. It rots ${DECAY.rotten} turns after the kill.`,
  corpse: `It rots ${DECAY.rotten} turns after the kill, butchered or not.`,
  skeleton: "Nothing is left on it to eat, though some gods can make it walk.",
  stone: "Something to throw.",
  gold: "It buys food at the shop, and nothing else.",
  "queens-comb": "Honey without end. Pick it up, and you have won.",
};

export function describeItemKind(id: ItemId): string[] {
  const { food, potion, gear, scroll, wand, deck, spells } = ITEMS[id];
  const paragraphs = [
    ONE_OF_A_KIND[id],
    food && describeFood(food),
    potion && describePotion(potion),
    gear && describeGear(gear),
    scroll && describeEffects(scroll),
    wand && describeWand(wand),
    deck && describeDeck(deck),
    spells && `Teaches ${listed(spells.map((spell) => `${titleOf(spell)} (${SPELLS[spell].level})`))}.`,
  ];
  return paragraphs.filter((paragraph) => paragraph !== undefined);
}

function describeFood(food: Food): string {
  const sentences = [
    `${titleOf(food.type)}: ${food.nutrition} food in ${counted(food.turns, "turn")}. It keeps.`,
  ];
  if (food.type !== "unrestricted") {
    sentences.push(
      `${signed(food.carnivore)} for each level of carnivorous, ${signed(food.herbivore)} of herbivorous.`,
    );
  }
  if (food.restoresStats) sentences.push("It restores lost stats.");
  return sentences.join(" ");
}

function describePotion({ effects, nutrition = 0, blood }: Potion): string {
  const food = POTION_NUTRITION + nutrition;
  if (blood !== undefined)
    return `Gives a vampire ${blood}. Gives others ${food} food, if they keep it down.`;
  return effects.length === 0 ? `Gives ${food} food, but nothing to a vampire.` : describeEffects(effects);
}

function describeGear(gear: Gear): string {
  const phrases = [
    ...(gear.damage === undefined
      ? []
      : [`${gear.damage} damage`, gear.sharp ? "butchers" : "too blunt to butcher"]),
    ...describeTraits(gear.traits),
    ...(gear.vampiric
      ? [`${percent(BLOOD.weaponOdds)} of hits on the living feed you ${span(BLOOD.weaponGain)}`]
      : []),
    ...(gear.ability ? [`gives the ability ${titleOf(gear.ability)}`] : []),
    ...(gear.channels
      ? [`evoke it to try for ${span(CHANNELLING.gain)} MP, at ${CHANNELLING.food} food a try`]
      : []),
    ...describeHunger(gear.hunger),
  ];
  const kin = gear.kin ? ` (${signed(gear.kin.hunger)} for ${plural(gear.kin.genus)})` : "";
  return sentence(phrases.join(", ") + kin);
}

function describeWand({ effects, aimed }: Wand): string {
  if (aimed === undefined) return describeEffects(effects);
  return `${describeEffects(effects)} Aimed at another: ${describeEffects(aimed).replace(/^./, (first) => first.toLowerCase())}`;
}

function describeDeck({ cards, size }: Deck): string {
  return `Evoke it to draw a card. A new one holds ${size} out of ${listed([...new Set(cards)].map(titleOf))}.`;
}

export function describeMonster(id: MonsterId): string[] {
  const kind = MONSTERS[id];
  const nature = [
    ...(kind.holiness === "natural" ? [] : [kind.holiness]),
    ...(kind.flies ? ["flies"] : []),
    `${kind.hp} HP`,
    `armour ${kind.armour}`,
    `evasion ${kind.evasion}`,
    `speed ${kind.speed * 10}%`,
  ];
  const meat = kind.body
    ? [`${titleOf(kind.body.meat)} meat. ${describeBody(kind.body)}`]
    : ["It leaves no corpse."];
  return [sentence(nature.join(", ")), describeAttacks(kind), ...meat];
}

function describeAttacks({ attacks, ranged = [] }: MonsterKind): string {
  const shots = ranged.map(({ element, damage }) =>
    element === "torment" ? "torments from afar" : `shoots ${elementName(element)} for up to ${damage}`,
  );
  return sentence(listed([...attacks.map(attackPhrase), ...shots]));
}

function attackPhrase({ verb, damage, flavour }: Attack): string {
  const blow = `${verb}s for up to ${damage}`;
  if (flavour === undefined) return blow;
  const isElement = flavour !== "rot" && flavour !== "hunger" && flavour !== "slow";
  return `${blow} (${isElement ? elementName(flavour) : nameOf(flavour)})`;
}

function describeBody({ mass, blood }: Body): string {
  const { min, max } = chunkYield(mass);
  const chunks = `${span([min, max])} ${max === 1 ? "chunk" : "chunks"}`;
  const drink = blood ? `${drainSize(mass).portions * BLOOD.portion} of blood for a vampire` : "no blood";
  return `The corpse holds ${chunks}, and ${drink}.`;
}
