/** Monsters' blows and shots. */
import type { Odds, Range } from "../../content/basics.js";
import { FOOD_COSTS } from "../../content/hunger.js";
import { type Attack, MONSTERS, type RangedAttack } from "../../content/monsters.js";
import { SPECIES } from "../../content/species.js";
import type { StatusId } from "../../content/statuses.js";
import type { Monster } from "../core/state.js";
import { type World, emit, isOver, underAura } from "../core/world.js";
import { changeSatiation } from "../food/satiation.js";
import { isPrey } from "../monsters/monster.js";
import { armour } from "../player/figures.js";
import { drainStat, loseHp } from "../player/health.js";
import { addStatus, isImmune } from "../player/statuses.js";
import { trait } from "../player/traits.js";
import { damageToPlayer, elementalExtra, hitOdds, monsterAccuracy, monsterHitOdds } from "./odds.js";
import { anger, wound } from "./wounds.js";

export const GHOST_ODDS = { damaged: [1, 2] as Odds, touched: [1, 20] as Odds };
const AFFLICTION_ODDS: Odds = [1, 3];

/** What a damaging blow of each flavour may bring on. */
const AFFLICTIONS: Readonly<
  Partial<Record<NonNullable<Attack["flavour"]>, { status: StatusId; turns: Range }>>
> = {
  poison: { status: "poisoned", turns: [4, 10] },
  rot: { status: "rotting", turns: [3, 7] },
  anchor: { status: "anchored", turns: [12, 20] },
  slow: { status: "slow", turns: [3, 6] },
};

export function missesPlayer(world: World, monster: Monster): boolean {
  if (world.step.fainted || world.dice.combat.chance(monsterHitOdds(monster.kind, world.player)))
    return false;
  emit(world, { type: "missed", attacker: monster.kind, defender: "player" });
  return true;
}

function rollFor(world: World, monster: Monster, most: number): number {
  const damage = world.dice.combat.between(1, most);
  return isPrey(monster.kind, "undead") ? underAura(world, "undeadDamage", damage) : damage;
}

function afterArmour(world: World, damage: number, protection: number): number {
  return Math.max(0, damage - world.dice.combat.between(0, protection));
}

export function strikePlayer(world: World, monster: Monster): void {
  world.step.attacked = true;
  let hasLanded = false;
  for (const blow of MONSTERS[monster.kind].attacks) {
    if (isOver(world) || missesPlayer(world, monster)) continue;
    hasLanded = true;
    const damage = afterArmour(world, rollFor(world, monster, blow.damage), armour(world.player));
    emit(world, { type: "struck", attacker: monster.kind, defender: "player", verb: blow.verb, damage });
    loseHp(world, damage, monster.kind);
    if (!isOver(world)) applyFlavour(world, monster, blow, damage);
  }
  if (hasLanded && !isOver(world)) prick(world, monster);
}

function prick(world: World, monster: Monster): void {
  const damage = trait(world.player, "thorns");
  if (damage === 0) return;
  emit(world, { type: "struck", attacker: "player", defender: monster.kind, verb: "sting", damage });
  monster.claimed = true;
  wound(world, monster, damage);
}

function applyFlavour(world: World, monster: Monster, blow: Attack, damage: number): void {
  const dice = world.dice.combat;
  const { flavour } = blow;
  const extra = elementalExtra(MONSTERS[monster.kind], blow);
  if (flavour === "hunger") return drainFood(world, monster, damage);
  if (flavour === undefined || damage === 0) return;
  if (extra !== undefined) return blastPlayer(world, monster, extra);
  if (!dice.chance(AFFLICTION_ODDS)) return;
  if (flavour === "weakness") return drainStat(world, "strength", 1);
  const affliction = AFFLICTIONS[flavour];
  if (affliction && !isImmune(world.player, affliction.status))
    addStatus(world, affliction.status, dice.roll(affliction.turns));
}

function drainFood(world: World, monster: Monster, damage: number): void {
  if (SPECIES[world.player.species].feedsOn === "nothing") return;
  if (!world.dice.food.chance(damage > 0 ? GHOST_ODDS.damaged : GHOST_ODDS.touched)) return;
  emit(world, { type: "starved-by", monster: monster.kind, loss: FOOD_COSTS.hungryGhost });
  changeSatiation(world, "monster", -FOOD_COSTS.hungryGhost);
}

/** Torment and dispelling cannot be dodged. */
export function shootPlayer(world: World, monster: Monster, shot: RangedAttack): void {
  world.step.attacked = true;
  const certain = shot.element === "torment" || shot.element === "dispel";
  if (certain || !missesPlayer(world, monster)) blastPlayer(world, monster, shot);
}

export function blastPlayer(world: World, monster: Monster, { element, damage: most }: RangedAttack): void {
  const { player } = world;
  const rolled = rollFor(world, monster, Math.max(1, most));
  const damage =
    element === "physical"
      ? afterArmour(world, rolled, armour(player))
      : damageToPlayer(player, element, rolled);
  emit(world, { type: "blasted", attacker: monster.kind, defender: "player", element, damage });
  loseHp(world, damage, monster.kind);
}

/** A fight between an ally and an enemy, or a predator and its prey. */
export function strikeMonster(world: World, attacker: Monster, defender: Monster): void {
  const dice = world.dice.combat;
  const { armour: protection, evasion } = MONSTERS[defender.kind];
  const actors = { attacker: attacker.kind, defender: defender.kind };
  const seen = world.sight.has(attacker.at) && world.sight.has(defender.at);
  if (attacker.side === "ally") anger(world, defender);
  for (const { verb, damage: most } of MONSTERS[attacker.kind].attacks) {
    if (defender.hp <= 0 || !dice.chance(hitOdds(monsterAccuracy(attacker.kind), evasion))) continue;
    const damage = afterArmour(world, dice.between(1, most), protection);
    if (seen) emit(world, { type: "struck", ...actors, verb, damage });
    wound(world, defender, damage);
  }
}
