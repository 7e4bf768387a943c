/** What costs food to carry: a burden, gear that burns it, and spare meat, which draws predators. */
import { BURDENS } from "../content/hunger.js";
import { ITEMS } from "../content/items.js";
import { CHUNK } from "../content/meat.js";
import type { ItemView } from "../engine/core/item-view.js";
import { probability } from "../engine/dice.js";
import { isSafe } from "../engine/food/odds.js";
import { burdenAt } from "../engine/player/burden.js";
import type { FoodAtHand, FoodSituation, GearChange } from "../engine/view/food-situation.js";
import { appetiteFor, isAllButStarving, isGoodMeat, isWithinReach } from "./appetite.js";
import { type Suggestion, byWorth, suggest } from "./suggestion.js";
import { starvingChance } from "./supplies.js";

/** A burden, or gear that burns food, is weighed as if it would be carried for this many turns. */
const TURNS_CARRIED = 100;
/** The chance of dying that a good piece of gear is taken to spare its wearer. */
export const RISK_SPARED_BY_GEAR = 0.04;

interface Spare {
  readonly item: ItemView;
  readonly count: number;
}

/** The satiation that each turn would save without the dead weight. */
export function burdenHunger(situation: FoodSituation): number {
  const { mass, capacity, eater } = situation;
  const burden = BURDENS[burdenAt(mass, capacity)].hunger;
  if (eater.feedsOn === "nothing" || burden === 0) return 0;
  const spare = deadWeight(situation).reduce((sum, { item, count }) => sum + item.mass * count, 0);
  return burden - BURDENS[burdenAt(mass - spare, capacity)].hunger;
}

/** Dropping the heaviest dead weight, if shedding all of it would lighten the burden. */
export function shedding(situation: FoodSituation): Suggestion[] {
  const saving = burdenHunger(situation);
  if (saving === 0) return [];
  return deadWeight(situation)
    .sort((one, other) => other.item.mass * other.count - one.item.mass * one.count)
    .slice(0, 1)
    .map(({ item, count }) =>
      suggest(
        "gear",
        { type: "drop", item: item.id, count },
        { kind: "dead-weight", item, saving },
        saving * TURNS_CARRIED,
      ),
    );
}

/** What the player will never miss. One blade is kept, the lightest, for butchering. */
function deadWeight(situation: FoodSituation): Spare[] {
  const { cargo, meals } = situation;
  const [blade] = cargo
    .filter(({ item }) => item !== null && ITEMS[item].gear?.sharp === true)
    .sort((one, other) => one.mass - other.mass);
  const isUseless = (item: ItemView): boolean =>
    item.class === "food"
      ? !meals.some((meal) => meal.item?.id === item.id && isWithinReach(meal))
      : item !== blade && ["skeleton", "corpse", "armour", "missile", "weapon"].includes(item.class);
  return [...cargo.filter(isUseless).map((item) => ({ item, count: item.count })), ...spareChunks(situation)];
}

/** The carried chunks that will spoil before there is room for them, or that are no food to this player at all. */
export function spareChunks(food: FoodAtHand): Spare[] {
  const chunks = food.meals
    .filter(({ item, where }) => where === "pack" && item?.class === "chunk")
    .sort(
      (one, other) =>
        probability(other.odds.safe) - probability(one.odds.safe) ||
        (one.item?.decaysIn ?? 0) - (other.item?.decaysIn ?? 0),
    );
  let eaten = 0;
  return chunks.flatMap((meal) => {
    const appetite = isGoodMeat(food, meal) ? appetiteFor(food, meal, eaten * CHUNK.nutrition) : 0;
    // A doubtful chunk may come back up, and a ghoul needs meat for its flesh whatever its stomach says.
    const extra = (appetite > 0 && !isSafe(meal.odds) ? 1 : 0) + (food.eater.ghoulish ? food.rot : 0);
    const wanted = Math.min(meal.servings.mean, appetite + extra);
    eaten += wanted;
    const count = meal.servings.mean - wanted;
    return meal.item !== null && count > 0 ? [{ item: meal.item, count }] : [];
  });
}

/** Putting on what saves food, and taking off what burns it once hunger is the greater danger. */
export function savingOnGear(situation: FoodSituation): Suggestion[] {
  return situation.gear
    .filter((change) => isWorthMaking(situation, change))
    .map(({ command, item, saving }) => {
      const kind = command.type === "wear" ? "saves-food" : "burns-food";
      return suggest("gear", command, { kind, item, saving }, saving * TURNS_CARRIED);
    })
    .sort(byWorth);
}

function isWorthMaking(food: FoodAtHand, { command, item, saving }: GearChange): boolean {
  const gear = item.item === null ? undefined : ITEMS[item.item].gear;
  if (gear === undefined || !food.canStarve) return false;
  const useless = gear.traits === undefined && gear.damage === undefined && gear.ability === undefined;
  if (command.type === "wear" || useless) return true;
  // Healing by gear costs less food than resting does, until there is none to spend on either.
  const heals = gear.traits?.regeneration !== undefined && food.hp < food.maxHp;
  if (heals && !isAllButStarving(food)) return false;
  return starvingChance(food) - starvingChance(food, 0, food.hungerRate - saving) > RISK_SPARED_BY_GEAR;
}

/** The satiation that each turn would save without the gear that should come off. */
export function gearHunger(situation: FoodSituation): number {
  return situation.gear
    .filter((change) => change.command.type === "remove" && isWorthMaking(situation, change))
    .reduce((sum, { saving }) => sum + saving, 0);
}
