/**
 * What a species, a mutation, a boon, a status or a piece of gear does to its bearer. Every trait is a number, and a
 * character's traits are the sums over all of these. A yes-or-no trait holds when its sum is above 0.
 */
export interface Traits {
  strength: number;
  intelligence: number;
  dexterity: number;
  /** Per cent added to maximum HP. */
  health: number;
  /** Added to maximum MP. */
  magic: number;
  /** Time units added to each step. */
  stepTime: number;
  /** Damage to whatever strikes the bearer in melee. */
  thorns: number;
  /** A blow also falls on every other enemy that is within reach and attacking. */
  sweep: number;
  /** HP healed by each kill. */
  killHealing: number;
  armour: number;
  evasion: number;
  accuracy: number;
  damage: number;
  /** Damage added when no weapon is in hand. */
  unarmed: number;
  stealth: number;
  /** Hundredths of an HP healed each turn, on top of natural healing. */
  regeneration: number;
  /** Each level takes a quarter off natural healing. */
  slowHealing: number;
  resistPoison: number;
  resistFire: number;
  resistCold: number;
  resistNegative: number;
  resistTorment: number;
  rotproof: number;
  undead: number;
  flight: number;
  /** Butchers without a tool, unless gloved. */
  claws: number;
  /** Horns, hooves, a beak, talons or a tail. */
  auxiliary: number;
  /** Cannot use a weapon or a tool. */
  handless: number;
  gourmand: number;
  freeSpells: number;
  /** Added to the MP of every spell. */
  spellMp: number;
}

export type TraitBonus = Readonly<Partial<Traits>>;

/** The levels of `slowHealing` that would stop natural healing altogether. */
export const SLOW_HEALING_STEPS = 4;
