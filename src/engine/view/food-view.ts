/** Gathers all that a food decision rests on. */
import { ITEMS } from "../../content/items.js";
import { SPECIES } from "../../content/species.js";
import { planStep } from "../actions/plan-step.js";
import { rest } from "../activities/rest.js";
import type { Item } from "../core/state.js";
import { type World, monsterAt } from "../core/world.js";
import { eaterOf } from "../food/eater.js";
import { hungerParts, hungerRate } from "../food/metabolism.js";
import type { Eater } from "../food/odds.js";
import { canStarve } from "../food/satiation.js";
import { bottleYield } from "../food/yields.js";
import { viewItem } from "../items/describe.js";
import { bodyOf } from "../items/item.js";
import { isKnown } from "../items/looks.js";
import { itemsUnderfoot } from "../items/pack.js";
import { distanceBetween, isFirm } from "../map/grid.js";
import { monstersInSight } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
import { burdenOf, capacity, carriedMass } from "../player/burden.js";
import { maxHp } from "../player/figures.js";
import { foodAfar } from "./food-afar.js";
import { foesInSight, hungryPowers } from "./food-in-a-fight.js";
import type { FoodSituation, GearChange, Meal } from "./food-situation.js";
import { mealIn, mealsWithoutItem } from "./meals.js";

export function describeFood(world: World): FoodSituation {
  const { player, level } = world;
  const eater = eaterOf(player);
  const underfoot = itemsUnderfoot(world);
  const threat = monstersInSight(world).find((monster) => isThreat(world, monster));
  const cargo = burdenOf(player) === "unburdened" ? [] : player.pack.filter(({ equipped }) => !equipped);
  return {
    turn: world.turn,
    place: level.place,
    species: player.species,
    level: player.level,
    eater,
    maxSatiation: SPECIES[player.species].satiation[1],
    hungerRate: hungerRate(player),
    hungerParts: hungerParts(player),
    canStarve: canStarve(player),
    hp: player.hp,
    maxHp: maxHp(player),
    rot: player.rot,
    mass: carriedMass(player),
    capacity: capacity(player),
    cargo: cargo.map((item) => viewItem(world, item)),
    tithe: player.religion?.tithe ?? 0,
    statuses: { ...player.statuses },
    threatDistance: threat === undefined ? null : distanceBetween(level, player.at, threat.at),
    meals: [
      ...player.pack.map((item) => mealIn(world, eater, item, "pack")),
      ...underfoot.map((item) => mealIn(world, eater, item, "floor")),
      ...mealsWithoutItem(world, eater),
    ].filter((each) => each !== undefined),
    beside: mealsBeside(world, eater),
    bottling:
      eater.feedsOn === "blood"
        ? [...player.pack, ...underfoot].flatMap((item) => bottlingOf(world, item))
        : [],
    afar: foodAfar(world, eater),
    foes: foesInSight(world),
    powers: hungryPowers(world),
    gear: player.pack.flatMap((item) => gearChangeOf(world, item) ?? []),
    gold: player.gold,
    recovering: rest(world).next().done !== true,
    wayOn: level.stairs.length > 0,
  };
}

function mealsBeside(world: World, eater: Eater): Meal[] {
  const { player, level } = world;
  const meals: Meal[] = [];
  for (const { item, at } of level.items) {
    if (item.kind !== "corpse" || distanceBetween(level, player.at, at) !== 1) continue;
    if (!isFirm(level, at) || monsterAt(world, at) !== undefined) continue;
    const found = mealIn({ ...world, player: { ...player, at } }, eater, item, "floor");
    if (found !== undefined) meals.push(found);
  }
  return meals;
}

function bottlingOf(world: World, item: Item): FoodSituation["bottling"] {
  const body = item.kind === "corpse" ? bodyOf(item) : undefined;
  if (body === undefined || !planStep(world, { type: "bottle", item: item.id }).ok) return [];
  return [{ corpse: item.id, potions: bottleYield(body) }];
}

/** Taking off gear that burns food, or putting on gear that is known to save it. */
function gearChangeOf(world: World, item: Item): GearChange | undefined {
  const { player } = world;
  const hunger = ITEMS[item.kind].gear?.hunger ?? 0;
  const helps = item.equipped ? hunger > 0 : hunger < 0 && isKnown(player, item.kind);
  if (!helps) return undefined;
  const command = { type: item.equipped ? "remove" : "wear", item: item.id } as const;
  const planned = planStep(world, command);
  if (!planned.ok || planned.risks.length > 0) return undefined;
  const changed: Item = { ...item, equipped: item.equipped ? undefined : true };
  const pack = player.pack.map((each) => (each === item ? changed : each));
  const saving = hungerRate(player) - hungerRate({ ...player, pack });
  return saving > 0 ? { command, item: viewItem(world, item), saving } : undefined;
}
