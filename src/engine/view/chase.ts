/** The price of a hunt, from the rules that the prey runs by. */
import { FLIGHT, GUARDS, NOTICE } from "../../content/habits.js";
import { FOOD_COSTS } from "../../content/hunger.js";
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import { SPECIES } from "../../content/species.js";
import { drainOdds } from "../actions/bloodletting.js";
import { dangersOf } from "../activities/dangers.js";
import { isOpenRoute, stepsTo } from "../activities/routes.js";
import { meanBlow, meanToll } from "../combat/duels.js";
import { canLeaveCorpse, corpseOdds } from "../combat/wounds.js";
import type { Item, Monster, Player } from "../core/state.js";
import { type World, denAt, isWithin } from "../core/world.js";
import { probability } from "../dice.js";
import { dietRefusal, eaterOf } from "../food/eater.js";
import { hungerOver } from "../food/metabolism.js";
import { chunkOdds, expectedGain } from "../food/odds.js";
import { canStarve } from "../food/satiation.js";
import { chunkYield } from "../food/yields.js";
import { type Cell, distanceBetween, offsetBetween } from "../map/grid.js";
import { feedingTurns, palateOf, wouldTake } from "../monsters/appetite.js";
import { ORDINARY_SPEED, isGame, isGrazer, keepsPost, monstersInSight } from "../monsters/monster.js";
import { ACTION_TIME, stepTime } from "../player/speed.js";
import { sinOfMeat } from "../religion/conduct.js";
import { believedMonsters } from "../senses/memory.js";
import type { Chase, Prey } from "./food-situation.js";

/** The share of its wind that a runner is expected to use before it is cornered or cut off. */
const WIND_USED = 0.75;

const MOST_PREY = 6;

export function preyOn(world: World): Prey[] {
  const { level, player } = world;
  const distanceTo = ({ at }: Monster): number => distanceBetween(level, player.at, at);
  const enemies = believedMonsters(world).filter(({ side }) => side === "hostile");
  const isGuarded = ({ at }: Monster): boolean => {
    const den = denAt(level, at);
    return den !== undefined && enemies.some((other) => !isGrazer(other) && isWithin(level, den, other.at));
  };
  return enemies
    .filter((monster) => (isGame(monster) || monster.mind === "asleep") && !isGuarded(monster))
    .filter((monster) => meatOn(world, monster).serving > 0 && sinOfMeat(player, monster.kind) === null)
    .sort((one, other) => distanceTo(one) - distanceTo(other))
    .slice(0, MOST_PREY)
    .flatMap((monster) => {
      const chase = chaseOf(world, monster);
      if (chase === null) return [];
      const toll = Math.round(tollOfAttacking(world, monster));
      return {
        id: monster.id,
        monster: monster.kind,
        ...offsetBetween(level, player.at, monster.at),
        toll,
        chase,
      };
    });
}

/** The HP that a fight with a creature would cost, with those of its kind whom it would alarm. */
export function tollOfAttacking(world: World, monster: Monster): number {
  const joins = (other: Monster): boolean =>
    other.id !== monster.id &&
    other.side === "hostile" &&
    !isGrazer(other) &&
    MONSTERS[other.kind].genus === MONSTERS[monster.kind].genus &&
    distanceBetween(world.level, monster.at, other.at) <= NOTICE.alarmRadius;
  const foes = [monster, ...believedMonsters(world).filter(joins)];
  return meanToll(
    world.player,
    foes.map(({ kind, hp }) => ({ monster: kind, hp })),
  );
}

/** The HP that a walk would cost if it woke the sleepers and lurkers beside it, and the guards too if it trespasses. */
export function tollOfWalking(world: World, path: readonly Cell[]): number {
  const beside = believedMonsters(world).filter(
    (monster) =>
      monster.side === "hostile" &&
      !isGame(monster) &&
      path.some((cell) => distanceBetween(world.level, cell, monster.at) <= GUARDS.range),
  );
  const roused = beside.filter((monster) => !keepsPost(monster) || !isOpenRoute(world, path));
  const foes: { monster: MonsterId; hp?: number }[] = roused.map(({ kind, hp }) => ({ monster: kind, hp }));
  const dangerAt = dangersOf(world);
  if (path.some((cell) => dangerAt(cell) === "ripples")) foes.push({ monster: "mud-eel" });
  return meanToll(world.player, foes);
}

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
  const [floor] = SPECIES[player.species].satiation;
  const burnt = hungerOver(player, turns) + blows * FOOD_COSTS.melee;
  const satiation = canStarve(player) ? burnt : Math.min(burnt, player.satiation - floor);
  return { turns, satiation, ...meatOn(world, monster) };
}

export function meatOn(world: World, monster: Monster): Pick<Chase, "serving" | "servings"> {
  return canLeaveCorpse(world, monster)
    ? meatOfKind(world.player, monster.kind)
    : { serving: 0, servings: 0 };
}

export function meatOfKind(player: Player, kind: MonsterId): Pick<Chase, "serving" | "servings"> {
  const eater = eaterOf(player);
  const { body } = MONSTERS[kind];
  const nothing = { serving: 0, servings: 0 };
  if (body === undefined) return nothing;
  const chance = probability(corpseOdds(kind));
  if (eater.feedsOn === "blood") {
    return body.blood ? { serving: expectedGain(drainOdds(player, kind, body)), servings: chance } : nothing;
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
