/** What traits, statuses, mutations and rooms do, worded from their tables. */
import { idsOf } from "../../content/basics.js";
import { FOOD_COSTS } from "../../content/hunger.js";
import { CHUNK } from "../../content/meat.js";
import { MUTATIONS, type MutationId } from "../../content/mutations.js";
import { AURAS, type Aura, type AuraId } from "../../content/rooms.js";
import { STATUSES, type StatusId } from "../../content/statuses.js";
import { SLOW_HEALING_STEPS, type TraitBonus, type Traits } from "../../content/traits.js";
import { AUXILIARY_ODDS, HIT_PERCENT, auxiliaryDamage } from "../../engine/combat/odds.js";
import { MAX_RESISTANCE } from "../../engine/player/figures.js";
import { sentence } from "../grammar.js";
import { titleOf } from "../names.js";
import { percent, signed, timesIn } from "../numbers.js";
import { NEWCOMER, type Reader, someFood } from "./reader.js";

const plus = (name: string) => (amount: number) => `${signed(amount)} ${name}`;
const resists = (name: string) => (level: number) =>
  `resists ${name}${level > 1 ? ` (level ${level} of ${MAX_RESISTANCE})` : ""}`;

const TRAIT_WORDS: Readonly<Record<keyof Traits, (amount: number, reader: Reader) => string>> = {
  strength: plus("Strength"),
  intelligence: plus("Intelligence"),
  dexterity: plus("Dexterity"),
  health: (amount) => `${signed(amount)}% HP`,
  magic: plus("MP"),
  stepTime: (amount) => `steps take ${Math.abs(amount) * 10}% ${amount < 0 ? "less" : "more"} time`,
  thorns: (amount) => `whatever strikes you takes ${amount} damage`,
  sweep: () => "each blow falls on every enemy beside you",
  killHealing: (amount) => `each kill heals ${amount} HP`,
  armour: plus("armour"),
  evasion: plus("evasion"),
  accuracy: plus("to hit"),
  damage: plus("damage"),
  unarmed: plus("unarmed damage"),
  stealth: plus("stealth"),
  regeneration: (amount) => `heals ${amount / 100} HP a turn`,
  slowHealing: (level) => `${percent([level, SLOW_HEALING_STEPS])} less natural healing`,
  resistPoison: () => "resists poison, and poisonous meat",
  resistFire: resists("fire"),
  resistCold: resists("cold"),
  resistNegative: resists("draining"),
  resistTorment: () => "resists torment",
  rotproof: () => "resists rot",
  undead: () => "undead",
  flight: () => "flies over water and lava",
  claws: () => "butchers without a blade",
  auxiliary: (strength, reader) =>
    `${timesIn(AUXILIARY_ODDS)} attacks add a blow of up to ${auxiliaryDamage(strength, reader.level)} damage, for ${someFood(FOOD_COSTS.auxiliary, reader)}`,
  handless: () => "holds no weapon",
  gourmand: () => "eats chunks at any time, and grows used to contaminated meat",
  spellMp: (amount) => `spells cost ${amount} more MP`,
  freeSpells: () => "spells cost no food",
};

/** One phrase for each trait, at `times` its strength. */
export function describeTraits(traits: TraitBonus = {}, times = 1, reader = NEWCOMER): string[] {
  return idsOf(traits).map((trait) => TRAIT_WORDS[trait]((traits[trait] ?? 0) * times, reader));
}

const TRAIT_MEANINGS: Readonly<Partial<Record<keyof Traits, string>>> = {
  strength: "Strength adds to your blows and to what you can carry.",
  intelligence: "Intelligence makes spells cost less food.",
  dexterity: "Dexterity helps you to hit, to dodge and to go unnoticed.",
  armour: "Each point of armour stops up to 1 damage of every blow.",
  evasion: `Each point of evasion makes ${HIT_PERCENT.perPoint} more blows in 100 miss you.`,
  accuracy: `Each point to hit makes ${HIT_PERCENT.perPoint} more of your blows in 100 land.`,
  stealth: "Stealth lets you come nearer before you are noticed.",
};

/** A sentence for each trait whose figure would mean nothing by itself. */
export function explainTraits(traits: TraitBonus = {}): string[] {
  return idsOf(traits).flatMap((trait) => TRAIT_MEANINGS[trait] ?? []);
}

/** The phrase for a term of the hunger rate, or none for a term of 0. */
export function describeHunger(amount = 0, { numbers } = NEWCOMER): string[] {
  if (amount === 0) return [];
  return [`burns ${numbers ? `${Math.abs(amount)} ` : ""}${amount > 0 ? "more" : "less"} food a turn`];
}

/** What a status does by rules of its own, beyond its traits. */
const STATUS_RULES: Readonly<Partial<Record<StatusId, string>>> = {
  haste: "twice the speed",
  berserk: "twice the speed",
  sanctuary: "nothing attacks you",
  "delayed-fireball": "a fireball to release at will, even when Starving",
  praying: "your god watches what you butcher",
  "bat-form": "the least hunger that there can be, no potions or spells",
  "lich-form": "no hunger, no eating or drinking",
  slow: "half the speed",
  exhausted: "no rage",
  sick: "no healing, and a stat may fall",
  poisoned: "loses HP",
  rotting: "loses maximum HP",
  anchored: "no teleporting or blinking",
  blind: "sees only what is next to you",
};

/** "twice the speed, burns 5 more food a turn". */
export function statusPhrase(id: StatusId, reader = NEWCOMER): string {
  const { traits, hunger, stepTime } = STATUSES[id];
  const pace = stepTime === undefined ? [] : [describePace(stepTime)];
  const bill = id === "berserk" ? [`${someFood(FOOD_COSTS.berserk, reader)} when it ends`] : [];
  const phrases = [STATUS_RULES[id] ?? [], bill, describeTraits(traits, 1, reader), pace];
  return [...phrases.flat(), ...describeHunger(hunger, reader)].join(", ");
}

export function describePace(stepTime: number): string {
  return `steps in ${stepTime * 10}% of the usual time`;
}

export function describeStatus(id: StatusId, reader = NEWCOMER): string {
  return sentence(statusPhrase(id, reader));
}

function dietPhrases(id: MutationId, level: number, { numbers }: Reader): string[] {
  const isTotal = level >= MUTATIONS[id].levels;
  if (id === "carnivorous") {
    return ["eats chunks at any time", "more from meat", isTotal ? "eats no plants" : "less from plants"];
  }
  if (id === "herbivorous") {
    if (isTotal) return ["more from plants", "eats no meat"];
    const chunks = numbers ? [`only ${CHUNK.herbivoreShare[level]}% of the food from chunks`] : [];
    return ["more from plants", "less from meat", ...chunks];
  }
  return [];
}

export function describeMutation(id: MutationId, level: number, reader = NEWCOMER): string {
  const { traits, hunger, ability } = MUTATIONS[id];
  const phrases = [
    ...dietPhrases(id, level, reader),
    ...describeTraits(traits, level, reader),
    ...describeHunger(hunger?.[level - 1], reader),
    ...(ability === undefined ? [] : [`the ability ${titleOf(ability)}`]),
  ];
  return sentence(phrases.join(", "));
}

const AURA_WORDS: Readonly<Record<keyof Aura, (share: number) => string>> = {
  healing: (share) => (share === 0 ? "you do not heal" : `you heal at ${share}% of your usual rate`),
  spellMp: (share) => `spells cost ${share}% of their MP`,
  pietyCost: (share) => `a god's powers cost ${share}% of their piety`,
  undeadDamage: (share) => `the undead deal ${share}% damage`,
};

export function describeAura(id: AuraId): string {
  const aura = AURAS[id];
  return sentence(
    idsOf(aura)
      .map((key) => AURA_WORDS[key](aura[key] ?? 100))
      .join(", "),
  );
}
