/** The player's blows. */
import { FOOD_COSTS, STARVATION } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import { MONSTERS } from "../../content/monsters.js";
import type { Monster } from "../core/state.js";
import { type World, emit, monsterAt } from "../core/world.js";
import { isStarving, spendSatiation } from "../food/satiation.js";
import { neighboursOf } from "../map/grid.js";
import { isAfflicted, isOffGuard } from "../monsters/monster.js";
import { skill } from "../player/figures.js";
import { hasTrait, trait, weaponInHand } from "../player/traits.js";
import { bite, feedThroughWeapon } from "./feeding.js";
import { blastPlayer } from "./monster-attacks.js";
import { AUXILIARY_ODDS, accuracy, auxiliaryDamage, hitOdds, maxDamage } from "./odds.js";
import { provoke, wound } from "./wounds.js";

const STEALTH_PER_STAB_MULTIPLE = 4;

/** The attack is judged at the hunger state in which it began, and paid for afterwards. */
export function attack(world: World, monster: Monster): void {
  const stabbing = isOffGuard(monster);
  const helpless = stabbing || isAfflicted(world, monster, "paralysed");
  provoke(world, monster);
  strikeMain(world, monster, helpless, stabbing);
  if (hasTrait(world.player, "sweep")) sweep(world, monster);
  spendSatiation(world, "melee", FOOD_COSTS.melee);

  if (monster.hp > 0 && hasTrait(world.player, "auxiliary") && world.dice.combat.chance(AUXILIARY_ODDS)) {
    strikeAuxiliary(world, monster, helpless);
    spendSatiation(world, "melee", FOOD_COSTS.auxiliary);
  }
}

/** It spares whatever is not attacking, so that it starts no fight. */
function sweep(world: World, struck: Monster): void {
  for (const cell of neighboursOf(world.level, world.player.at)) {
    const other = monsterAt(world, cell);
    if (other === struck || other?.side !== "hostile" || other.doing !== "attacking") continue;
    provoke(world, other);
    strikeMain(world, other, isAfflicted(world, other, "paralysed"), false);
  }
}

function strikeMain(world: World, monster: Monster, helpless: boolean, stabbing: boolean): void {
  const { player } = world;
  if (!helpless && misses(world, monster, accuracy(player))) return;
  const multiple = stabbing ? 2 + Math.floor(skill(player, "stealth") / STEALTH_PER_STAB_MULTIPLE) : 1;
  const damage = rollDamage(world, monster, maxDamage(player), multiple);
  emit(world, {
    type: "struck",
    attacker: "player",
    defender: monster.kind,
    verb: stabbing ? "stab" : "hit",
    damage,
  });

  const weapon = weaponInHand(player);
  const vampiric = weapon !== undefined && ITEMS[weapon.kind].gear?.vampiric === true;
  if (weapon === undefined || vampiric) bite(world, monster, damage, stabbing);
  if (vampiric) feedThroughWeapon(world, monster);
  wound(world, monster, damage);
  const { retaliates } = MONSTERS[monster.kind];
  if (retaliates !== undefined && damage > 0) blastPlayer(world, monster, retaliates);
}

function strikeAuxiliary(world: World, monster: Monster, helpless: boolean): void {
  const { player } = world;
  if (!helpless && misses(world, monster, accuracy(player, "auxiliary"))) return;
  const damage = rollDamage(world, monster, auxiliaryDamage(trait(player, "auxiliary"), player.level), 1);
  emit(world, { type: "struck", attacker: "player", defender: monster.kind, verb: "auxiliary", damage });
  wound(world, monster, damage);
}

export function misses(world: World, monster: Monster, toHit: number): boolean {
  if (world.dice.combat.chance(hitOdds(toHit, MONSTERS[monster.kind].evasion))) return false;
  emit(world, { type: "missed", attacker: "player", defender: monster.kind });
  return true;
}

export function rollDamage(world: World, monster: Monster, most: number, multiple: number): number {
  const dice = world.dice.combat;
  const rolled = dice.between(1, most) * multiple;
  const weakness = isStarving(world.player) ? dice.roll(STARVATION.damageLost) : 0;
  return Math.max(0, rolled - weakness - dice.between(0, MONSTERS[monster.kind].armour));
}
