/** The bestiary in one table, put together from its families. */
import { recordOf } from "../base/records.js";
import { idsOf } from "./basics.js";
import { HABIT_IDS, type HabitId } from "./habits.js";
import { BEASTS } from "./monsters/beasts.js";
import { FOLK } from "./monsters/folk.js";
import type { MonsterKind } from "./monsters/kind.js";
import { ODDITIES } from "./monsters/oddities.js";
import { REPTILES } from "./monsters/reptiles.js";
import { SPIRITS } from "./monsters/spirits.js";
import { UNDEAD } from "./monsters/undead.js";
import { UNIQUES } from "./monsters/uniques.js";
import { VERMIN } from "./monsters/vermin.js";

export type { Attack, AttackVerb, Body, MonsterKind, RangedAttack } from "./monsters/kind.js";

const BREEDS = { ...BEASTS, ...FOLK, ...REPTILES, ...VERMIN, ...ODDITIES, ...UNDEAD, ...SPIRITS, ...UNIQUES };

export type MonsterId = keyof typeof BREEDS;
export const MONSTER_IDS = idsOf(BREEDS);

/** The rows are read many times a turn, which is quicker when they all have the same fields. */
function kindOf(id: MonsterId): MonsterKind {
  const breed = BREEDS[id];
  const { glyph, colour, level, hp, armour, evasion, speed, attacks, ranged, retaliates } = breed;
  const { body, intelligence, holiness, genus = id, flies, wind, unique } = breed;
  const habits = HABIT_IDS.filter((habit) => breed.habits.includes(habit));
  const fighting = { level, hp, armour, evasion, speed, attacks, ranged, retaliates };
  return { glyph, colour, ...fighting, body, intelligence, holiness, genus, flies, habits, wind, unique };
}

export const MONSTERS: Readonly<Record<MonsterId, MonsterKind>> = recordOf(MONSTER_IDS, kindOf);

export function hasHabit(monster: MonsterId, habit: HabitId): boolean {
  return MONSTERS[monster].habits.includes(habit);
}

/** Nothing above this level can be taken out of a fight at a stroke: the Queen has to be faced. */
const STRONGEST_SWAYED = 12;

export function canBeSwayed(monster: MonsterId): boolean {
  return MONSTERS[monster].level <= STRONGEST_SWAYED;
}
