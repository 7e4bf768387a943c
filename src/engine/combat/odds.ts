/** The arithmetic of a fight. */
import type { Element, Odds } from "../../content/basics.js";
import { type Gear, MISSILES, type MissileId } from "../../content/gear.js";
import { STARVATION } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import type { Attack, MonsterKind, RangedAttack } from "../../content/monsters/kind.js";
import type { Player } from "../core/state.js";
import { shareOf } from "../dice.js";
import { hungerStateOf, isStarving } from "../food/satiation.js";
import { evasion, resistancesOf, skill, stat } from "../player/figures.js";
import { bloodStateOf, hasTrait, trait, weaponInHand } from "../player/traits.js";

const BASE_ACCURACY = 8;
const FIST_DAMAGE = 3;
/** Each two points of Dexterity over this add one to a nimble blow. */
const PLAIN_DEXTERITY = 6;
export const HIT_PERCENT = { even: 70, perPoint: 4, least: 15, most: 95 };

/** The share of elemental damage that gets through each level of resistance. */
const ELEMENT_SHARES: readonly Odds[] = [
  [1, 1],
  [1, 2],
  [1, 3],
  [1, 5],
];

/** These flavours of a blow bring on something other than damage. */
const AFFLICTING: readonly string[] = ["poison", "rot", "hunger", "slow", "anchor", "weakness"];

export function hitOdds(toHit: number, toEvade: number): Odds {
  const percent = HIT_PERCENT.even + HIT_PERCENT.perPoint * (toHit - toEvade);
  return [Math.max(HIT_PERCENT.least, Math.min(HIT_PERCENT.most, percent)), 100];
}

/** A Bloodless vampire shares the Starving penalty, but only on its main attack. */
export function accuracy(player: Player, attack: "main" | "auxiliary" | "thrown" = "main"): number {
  const blood = bloodStateOf(player);
  const weapon = weaponInHand(player);
  const unarmed = attack === "auxiliary" || (attack === "main" && weapon === undefined);
  const bloodless = blood !== undefined && hungerStateOf(player.satiation) === "starving";
  const weak = isStarving(player) || (bloodless && attack === "main");
  const trained = BASE_ACCURACY + skill(player, "fighting") + Math.floor(stat(player, "dexterity") / 3);
  const thirst = unarmed ? (blood?.unarmedToHit ?? 0) : 0;
  const heavy = attack === "main" && weapon !== undefined ? ITEMS[weapon.kind].gear : undefined;
  const clumsy = heavy?.strength === undefined ? 0 : clumsiness(heavy, stat(player, "strength"));
  return trained - clumsy + trait(player, "accuracy") + thirst + (weak ? STARVATION.toHit : 0);
}

/** The points of Strength by which a wielder falls short of a weapon. Each costs a point to hit and of damage. */
export function clumsiness(weapon: Gear | undefined, strength: number): number {
  return Math.max(0, (weapon?.strength ?? 0) - strength);
}

/** What a weapon, or a bare fist, deals in certain hands before skill counts. */
export function weaponMight(
  weapon: Gear | undefined,
  { strength, dexterity }: Record<"strength" | "dexterity", number>,
): number {
  const finesse = weapon === undefined || weapon.nimble ? Math.floor((dexterity - PLAIN_DEXTERITY) / 2) : 0;
  return (
    (weapon?.damage ?? FIST_DAMAGE) -
    clumsiness(weapon, strength) +
    Math.max(Math.floor(strength / 4), finesse)
  );
}

/** The most that the main attack can deal. */
export function maxDamage(player: Player): number {
  const weapon = weaponInHand(player);
  const gear = weapon && ITEMS[weapon.kind].gear;
  const arms = { strength: stat(player, "strength"), dexterity: stat(player, "dexterity") };
  const natural = gear === undefined ? trait(player, "unarmed") : 0;
  const raw = weaponMight(gear, arms) + natural + trait(player, "damage");
  return Math.max(1, shareOf(raw, [16 + skill(player, "fighting"), 16]));
}

export const AUXILIARY_ODDS: Odds = [1, 3];
const AUXILIARY_DAMAGE = { base: 3, perLevel: 2 };

/** The most that horns, hooves and the like can deal, by the strength of the trait and the XL. */
export function auxiliaryDamage(strength: number, level: number): number {
  const { base, perLevel } = AUXILIARY_DAMAGE;
  return base + perLevel * strength + Math.floor(level / 2);
}

/** The most that a stone, an arrow or a bolt can deal. */
export function missileDamage(player: Player, missile: MissileId): number {
  return MISSILES[missile].damage + Math.floor(skill(player, "fighting") / 2);
}

export function monsterAccuracy(kind: MonsterId): number {
  return BASE_ACCURACY + MONSTERS[kind].level;
}

export function monsterHitOdds(kind: MonsterId, player: Player): Odds {
  return hitOdds(monsterAccuracy(kind), evasion(player));
}

/** An element adds damage of its own to a blow that wounds, up to the monster's level. */
export function elementalExtra({ level }: MonsterKind, { flavour }: Attack): RangedAttack | undefined {
  if (flavour === undefined || AFFLICTING.includes(flavour)) return undefined;
  return { element: flavour as Element, damage: level };
}

/** The most that all of a monster's blows in one attack can deal. */
export function mostMeleeDamage(kind: MonsterKind): number {
  return kind.attacks.reduce((sum, blow) => sum + blow.damage + (elementalExtra(kind, blow)?.damage ?? 0), 0);
}

export function damageToPlayer(player: Player, element: Element, damage: number): number {
  const resist = resistancesOf(player);
  switch (element) {
    case "fire":
    case "cold":
      return shareOf(damage, ELEMENT_SHARES[resist[element]] ?? [0, 1]);
    case "negative":
      return shareOf(damage, [3 - resist.negative, 3]);
    case "poison":
      return resist.poison > 0 ? 0 : damage;
    case "torment":
      return resist.torment > 0 ? 0 : Math.floor(player.hp / 2);
    case "dispel":
      return hasTrait(player, "undead") ? shareOf(damage, bloodStateOf(player)?.dispelShare ?? [1, 1]) : 0;
    default:
      return damage;
  }
}

export function resistsPoison(kind: MonsterId): boolean {
  const { holiness, body } = MONSTERS[kind];
  return holiness !== "natural" || body?.meat === "poisonous";
}

export function damageToMonster(kind: MonsterId, element: Element, damage: number): number {
  const { holiness, attacks } = MONSTERS[kind];
  switch (element) {
    case "fire":
    case "cold":
      return attacks.some(({ flavour }) => flavour === element) ? Math.floor(damage / 3) : damage;
    case "poison":
      return resistsPoison(kind) ? 0 : damage;
    case "negative":
    case "torment":
      return holiness === "natural" ? damage : 0;
    case "dispel":
      return holiness === "undead" ? damage : 0;
    case "holy":
      return holiness === "undead" || holiness === "demonic" ? damage * 2 : Math.floor(damage / 2);
    default:
      return damage;
  }
}

/** For a roll from 1 to `most`, less a roll up to `armour`: the mean damage, and the chance that there is any. */
export function throughArmour(most: number, armour: number): { mean: number; wounds: number } {
  let total = 0;
  let wounding = 0;
  for (let stopped = 0; stopped <= armour && stopped < most; stopped++) {
    const left = most - stopped;
    total += (left * (left + 1)) / 2;
    wounding += left;
  }
  const rolls = Math.max(1, most) * (armour + 1);
  return { mean: total / rolls, wounds: wounding / rolls };
}
