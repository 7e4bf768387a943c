/** What a fight means for the stomach: who is in sight, and what each spell and ability would cost. */
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import { accuracy, hitOdds, maxDamage, monsterHitOdds, throughArmour } from "../combat/odds.js";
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
    probability(hitOdds(accuracy(player), monster.evasion)) * throughArmour(maxDamage(player), monster.armour)
  );
}

/** A shot is counted at half, since nothing shoots on every turn. */
function meanTaken(player: Player, kind: MonsterId): number {
  const { attacks, ranged = [], speed } = MONSTERS[kind];
  const worn = armour(player);
  const melee = attacks.reduce((sum, { damage }) => sum + throughArmour(damage, worn), 0);
  const shot = Math.max(0, ...ranged.map(({ damage }) => throughArmour(damage, worn) / 2));
  return (Math.max(melee, shot) * probability(monsterHitOdds(kind, player)) * speed) / ORDINARY_SPEED;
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
