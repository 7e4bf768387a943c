/** What a fight means for the stomach: who is in sight, and what each spell and ability would cost. */

import { meanBlow, meanHarm } from "../combat/duels.js";

import type { World } from "../core/world.js";

import { distanceBetween } from "../map/grid.js";
import { enemiesInSight } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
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
      dealt: toTenths(meanBlow(player, monster.kind)),
      taken: toTenths(meanHarm(player, monster.kind)),
    }));
}

function toTenths(figure: number): number {
  return Math.ceil(figure * 10) / 10;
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
