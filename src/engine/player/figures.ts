/** The figures on the character sheet. */
import { recordOf } from "../../base/records.js";
import { BACKGROUNDS, HIT_POINTS, MAX_LEVEL } from "../../content/backgrounds.js";
import { SKILL_IDS, type SkillId, type StatId } from "../../content/basics.js";
import { GROWTH } from "../../content/boons.js";
import { SPECIES } from "../../content/species.js";
import type { Player } from "../core/state.js";
import { bloodStateOf, trait } from "./traits.js";

export interface Resistances {
  readonly poison: number;
  readonly fire: number;
  readonly cold: number;
  readonly negative: number;
  readonly torment: number;
}

export function stat(player: Player, id: StatId): number {
  const background = player.background === null ? undefined : BACKGROUNDS[player.background];
  const growth = background?.grows === id ? Math.floor(player.level / 2) : 0;
  const natural = SPECIES[player.species].stats[id] + (background?.stats[id] ?? 0) + growth;
  return Math.max(1, natural + trait(player, id) + (player.bonuses[id] ?? 0) - player.drained[id]);
}

export function skill(player: Player, id: SkillId): number {
  const span = player.background === null ? undefined : BACKGROUNDS[player.background].skills[id];
  const [first, last] = span ?? [0, 0];
  const grown = first + Math.floor(((last - first) * (player.level - 1)) / (MAX_LEVEL - 1));
  return grown + (player.bonuses[id] ?? 0);
}

export function skillsOf(player: Player): Record<SkillId, number> {
  return recordOf(SKILL_IDS, (id) => skill(player, id));
}

export function maxHp(player: Player): number {
  const trained = player.background === null ? 0 : BACKGROUNDS[player.background].hp;
  const base =
    HIT_POINTS.first + HIT_POINTS.perLevel * (player.level - 1) + trained + GROWTH.hp * player.boons.length;
  const healthy = Math.floor((base * (100 + trait(player, "health"))) / 100);
  return Math.max(1, healthy + (player.bonuses.hp ?? 0) - player.rot);
}

export function maxMp(player: Player): number {
  const trained = player.background === null ? 0 : (BACKGROUNDS[player.background].mp ?? 0);
  const natural = player.level + trained + skill(player, "spellcasting");
  return Math.max(0, natural + trait(player, "magic") + (player.bonuses.mp ?? 0));
}

export function armour(player: Player): number {
  return trait(player, "armour");
}

export function evasion(player: Player): number {
  const nimbleness = Math.floor(stat(player, "dexterity") / 3) + Math.floor(skill(player, "dodging") / 2);
  return Math.max(0, 8 + nimbleness + trait(player, "evasion"));
}

export function stealth(player: Player): number {
  const factor = bloodStateOf(player)?.stealthFactor ?? SPECIES[player.species].stealthFactor;
  return Math.max(
    0,
    3 * stat(player, "dexterity") + factor * skill(player, "stealth") + trait(player, "stealth"),
  );
}

export const MAX_RESISTANCE = 3;

export function resistancesOf(player: Player): Resistances {
  return {
    poison: Math.min(1, trait(player, "resistPoison")),
    fire: Math.min(MAX_RESISTANCE, trait(player, "resistFire")),
    cold: Math.min(MAX_RESISTANCE, trait(player, "resistCold")),
    negative: Math.min(MAX_RESISTANCE, trait(player, "resistNegative")),
    torment: Math.min(1, trait(player, "resistTorment")),
  };
}
