/** Blows that feed: a vampire's bite, and a vampiric weapon. */
import { BLOOD } from "../../content/meat.js";
import { MONSTERS } from "../../content/monsters.js";
import type { Monster, Player } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { isHungry } from "../food/odds.js";
import { changeSatiation, feelsHunger } from "../food/satiation.js";
import { isWholesome } from "../food/yields.js";
import { isPrey } from "../monsters/monster.js";
import { heal } from "../player/health.js";
import { bloodStateOf, hasStatus, hasTrait } from "../player/traits.js";

export function feedThroughWeapon(world: World, monster: Monster): void {
  const dice = world.dice.food;
  if (monster.summoned || !isPrey(monster.kind, "living") || !dice.chance(BLOOD.weaponOdds)) return;
  const gain = feelsHunger(world.player) ? dice.roll(BLOOD.weaponGain) : 0;
  if (gain > 0) emit(world, { type: "fed-on", monster: monster.kind, by: "weapon", gain });
  changeSatiation(world, "weapon", gain);
  heal(world, 1);
}

function hasDrinkableBlood(player: Player, monster: Monster): boolean {
  const { body } = MONSTERS[monster.kind];
  if (monster.summoned || !body?.blood) return false;
  if (body.meat === "poisonous") return hasTrait(player, "resistPoison");
  return isWholesome(body);
}

export function bite(world: World, monster: Monster, damage: number, stabbing: boolean): void {
  const { player } = world;
  const dice = world.dice.food;
  const blood = bloodStateOf(player);
  if (blood === undefined || damage <= 0 || !hasDrinkableBlood(player, monster)) return;
  if ((stabbing && !isHungry(player.satiation)) || !dice.chance(blood.biteOdds)) return;

  const clean = MONSTERS[monster.kind].body?.meat === "clean";
  const divisor = hasStatus(player, "bat-form") ? 2 : 1;
  const healing = Math.min(player.level, dice.between(1, damage)) + (clean ? dice.between(1, damage) : 0);
  const gain = Math.floor(dice.roll(clean ? BLOOD.cleanBite : BLOOD.taintedBite) / divisor);
  emit(world, { type: "fed-on", monster: monster.kind, by: "bite", gain });
  heal(world, Math.floor(healing / divisor));
  changeSatiation(world, "blood", gain);
}
