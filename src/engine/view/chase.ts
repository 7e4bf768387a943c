/** The price of a hunt, from the rules that the prey runs by. */
import { FLIGHT } from "../../content/habits.js";
import { FOOD_COSTS } from "../../content/hunger.js";
import { MONSTERS } from "../../content/monsters.js";
import { drainOdds } from "../actions/bloodletting.js";
import { stepsTo } from "../activities/routes.js";
import { meanBlow } from "../combat/duels.js";
import { canLeaveCorpse, corpseOdds } from "../combat/wounds.js";
import type { Item, Monster } from "../core/state.js";
import type { World } from "../core/world.js";
import { probability } from "../dice.js";
import { dietRefusal, eaterOf } from "../food/eater.js";
import { hungerRate } from "../food/metabolism.js";
import { chunkOdds, expectedGain } from "../food/odds.js";
import { feelsHunger } from "../food/satiation.js";
import { chunkYield } from "../food/yields.js";
import { feedingTurns, palateOf, wouldTake } from "../monsters/appetite.js";
import { ORDINARY_SPEED, isGame, monstersInSight } from "../monsters/monster.js";
import { ACTION_TIME, stepTime } from "../player/speed.js";
import type { Chase } from "./view.js";

/** The share of its wind that a runner is expected to use before it is cornered or cut off. */
const WIND_USED = 0.75;

export function chaseOf(world: World, monster: Monster): Chase | null {
  const { player, level } = world;
  const steps = stepsTo(world, level.place, monster.at);
  if (steps === null) return null;
  const { speed } = MONSTERS[monster.kind];
  const blows = Math.ceil(monster.hp / meanBlow(player, monster.kind));

  // The player follows every step that it runs, unless they are quick enough to close the gap first.
  const pace = (speed * stepTime(player)) / (ORDINARY_SPEED * ACTION_TIME);
  const run = isGame(monster) && monster.mind !== "asleep" ? monster.wind * WIND_USED : 0;
  const caughtAfter = pace < 1 ? (FLIGHT.distance * pace) / (1 - pace) : Infinity;
  const turns = Math.round(steps - 1 + Math.min(run, caughtAfter) + blows);
  const effort = feelsHunger(player) ? blows * FOOD_COSTS.melee : 0;
  return { turns, satiation: turns * hungerRate(player) + effort, ...meatOn(world, monster) };
}

export function meatOn(world: World, monster: Monster): Pick<Chase, "serving" | "servings"> {
  const { player } = world;
  const eater = eaterOf(player);
  const { body } = MONSTERS[monster.kind];
  const nothing = { serving: 0, servings: 0 };
  if (body === undefined || !canLeaveCorpse(world, monster)) return nothing;
  const chance = probability(corpseOdds(monster.kind));
  if (eater.feedsOn === "blood") {
    return body.blood
      ? { serving: expectedGain(drainOdds(player, monster.kind, body)), servings: chance }
      : nothing;
  }
  if (dietRefusal(eater, "chunk") !== null) return nothing;
  return {
    serving: expectedGain(chunkOdds(eater, body.meat, false)),
    servings: chance * chunkYield(body.mass).mean,
  };
}

export function baitFor(world: World, food: Item): { monster: number; turns: number }[] {
  return monstersInSight(world).flatMap((monster) => {
    const palate = palateOf(monster.kind);
    const isDrawn = palate !== undefined && wouldTake(world, monster, food);
    return isDrawn ? [{ monster: monster.id, turns: feedingTurns(palate, food) }] : [];
  });
}
