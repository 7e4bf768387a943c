/** What a fight means for the stomach: who is in sight, and what each spell and ability would cost. */
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import { accuracy, hitOdds, maxDamage, monsterHitOdds } from "../combat/odds.js";
import type { Player } from "../core/state.js";
import type { World } from "../core/world.js";
import { probability } from "../dice.js";
import { distanceBetween } from "../map/grid.js";
import { ORDINARY_SPEED, enemiesInSight } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
import { armour } from "../player/figures.js";
import type { Foe, HungryPower } from "./food-situation.js";
import { describeAbilities, describeSpells } from "./powers-view.js";

/** Only so many can come to blows before the picture has changed. */
const MOST_FOES = 8;
const LEAST_DAMAGE = 0.3;

export function foesInSight(world: World): Foe[] {
  const { level, player } = world;
  return enemiesInSight(world)
    .slice(0, MOST_FOES)
    .map((monster) => ({
      monster: monster.kind,
      hp: monster.hp,
      distance: distanceBetween(level, player.at, monster.at),
      threat: isThreat(world, monster),
      asleep: monster.mind === "asleep",
      dealt: toTenths(meanDealt(player, monster.kind)),
      taken: toTenths(meanTaken(player, monster.kind)),
    }));
}

function toTenths(figure: number): number {
  return Math.ceil(figure * 10) / 10;
}

function meanDealt(player: Player, kind: MonsterId): number {
  const monster = MONSTERS[kind];
  return (
    probability(hitOdds(accuracy(player), monster.evasion)) * meanPast(maxDamage(player), monster.armour)
  );
}

/** A shot is counted at half, since nothing shoots on every turn. */
function meanTaken(player: Player, kind: MonsterId): number {
  const { attacks, ranged = [], speed } = MONSTERS[kind];
  const worn = armour(player);
  const melee = attacks.reduce((sum, { damage }) => sum + meanPast(damage, worn), 0);
  const shot = Math.max(0, ...ranged.map(({ damage }) => meanPast(damage, worn) / 2));
  return (Math.max(melee, shot) * probability(monsterHitOdds(kind, player)) * speed) / ORDINARY_SPEED;
}

/** The mean of a roll up to `most` less a roll up to `protection`, where nothing goes under 0. */
function meanPast(most: number, protection: number): number {
  const stopped = Math.min(protection, most);
  return Math.max(LEAST_DAMAGE, (most + 1) / 2 - stopped / 2 + stopped ** 2 / (6 * Math.max(1, most)));
}

export function hungryPowers(world: World): HungryPower[] {
  const { player } = world;
  const spells = player.spells.length === 0 ? [] : describeSpells(world).filter(({ known }) => known);
  return [
    ...spells.map(({ spell, food, mp, refusal }): HungryPower => ({
      command: { type: "cast", spell },
      food: [food, food],
      uses: Math.floor(player.mp / Math.max(1, mp)),
      refusal,
    })),
    ...describeAbilities(world).map(({ ability, food, refusal }): HungryPower => ({
      command: { type: "ability", ability },
      food: [...food],
      uses: null,
      refusal,
    })),
  ];
}
