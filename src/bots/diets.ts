/** The ways of eating that the bots compare. */
import { bestBait, lightening } from "../advice/bait.js";
import { counsel } from "../advice/counsel.js";
import { type Hunt, bestHunt, knownPrey } from "../advice/hunting.js";
import { judge } from "../advice/judge.js";
import { isMeatMeal } from "../advice/worth.js";
import { FOODS } from "../content/foods.js";
import { HUNGER_STATES } from "../content/hunger.js";
import { ITEMS } from "../content/items.js";
import { CHUNK, DECAY } from "../content/meat.js";
import { MONSTERS, type MonsterId } from "../content/monsters.js";
import { SPECIES } from "../content/species.js";
import type { Command } from "../engine/commands/command.js";
import { eatingRefusal, isEdibleLater } from "../engine/food/eater.js";
import { type Eater, chunkOdds, expectedGain, isHungry, wantsChunks } from "../engine/food/odds.js";
import type { FoodSituation, Meal } from "../engine/view/food-situation.js";
import type { View } from "../engine/view/view.js";

export interface Appetite {
  /** What to do about food where the player stands. */
  choose(view: View): Command | null;
  /** Prey to go after. `leaving` says that the level has nothing else left. */
  hunt(view: View, leaving: boolean): Hunt | null;
  /** Whether a corpse of this kind and age is worth a walk now. */
  wantsCorpse(view: View, monster: MonsterId, age: number): boolean;
  /** Whether to leave this sleeper alive for now, as meat that does not rot. */
  saves(view: View, monster: MonsterId): boolean;
}

/** Turns kept in hand for the walk, the fight and the butchering. */
const SPARE_TURNS = 25;

let lastAsked: { view: View; situation: FoodSituation } | undefined;

/** One decision may weigh many corpses and sleepers, and the situation is the same for them all. */
export function foodIn(view: View): FoodSituation {
  if (lastAsked?.view !== view) lastAsked = { view, situation: view.food() };
  return lastAsked.situation;
}

/** The first release's `careful`, frozen: it weighs the food at hand, and knows nothing of prey, bait or wagers. */
export const ROUTINE_DIET: Appetite = {
  hunt: () => null,
  choose: (view) => (hasFoodToConsider(view) ? judge(foodIn(view)).best.command : null),
  wantsCorpse(view, monster, age) {
    const eater = view.eater();
    return isEdible(eater, monster, age) && hasRoomInTime(view, eater, monster, age);
  },
  saves(view, monster) {
    const eater = view.eater();
    if (!isEdible(eater, monster, 0)) return false;
    return !hasRoomInTime(view, eater, monster, 0) || hasMeatInHand(foodIn(view));
  },
};

export const CAREFUL_DIET: Appetite = {
  ...ROUTINE_DIET,
  choose(view) {
    if (SPECIES[view.player.species].feedsOn === "nothing") return null;
    const carriesMeat = view.pack.some((item) => item.class === "chunk");
    const fighting = view.monsters.some(({ threat }) => threat);
    const mayMatter = fighting
      ? mattersInAFight(view, carriesMeat)
      : isHungry(view.player.satiation) || carriesMeat || hasFoodToConsider(view);
    if (!mayMatter) return null;
    const situation = foodIn(view);
    const baiting = fighting ? bestBait : lightening;
    const command =
      counsel(situation).command ?? (carriesMeat ? baiting(view, situation)?.command : undefined);
    return command !== undefined && view.check(command).ok ? command : null;
  },
  hunt: (view, leaving) =>
    (leaving || hasRoomNow(view.eater())) && knownPrey(view).length > 0
      ? bestHunt(view, foodIn(view), leaving)
      : null,
};

export const GLUTTON_DIET: Appetite = {
  // It is always as good as Starving, in its own mind, and so runs down whatever it sees.
  hunt(view) {
    if (knownPrey(view).length === 0) return null;
    const situation = foodIn(view);
    return bestHunt(view, { ...situation, eater: { ...situation.eater, satiation: 0 }, meals: [] }, false);
  },
  choose(view) {
    const { meals, threatDistance, eater, maxSatiation } = foodIn(view);
    if (threatDistance !== null && view.player.hungerState !== "starving") return null;
    // A ghoul may always eat, so only a full stomach stops it.
    if (eater.satiation > maxSatiation - FOODS.sultana.nutrition) return null;
    return meals.find((meal) => tempts(meal))?.command ?? null;
  },
  wantsCorpse: (view, monster, age) => isEdible(view.eater(), monster, age),
  saves: () => false,
};

export const PICKY_DIET: Appetite = {
  hunt: () => null,
  choose(view) {
    if (!hasFoodToConsider(view)) return null;
    const situation = foodIn(view);
    return judge({ ...situation, meals: situation.meals.filter((meal) => !isMeatMeal(meal)) }).best.command;
  },
  wantsCorpse: () => false,
  saves: () => false,
};

/** Satiation, and what the food in the pack would add to it for an ordinary eater. */
export function supplies({ player, pack }: View): number {
  let total = player.satiation;
  for (const { item, count, rotten } of pack) {
    if (item === null) continue;
    const { food, potion } = ITEMS[item];
    const each = item === "chunk" && !rotten ? CHUNK.nutrition / 2 : (food?.nutrition ?? potion?.nutrition);
    total += count * (each ?? 0);
  }
  return total;
}

/** Most of the time there is nothing to judge, and this is far cheaper than asking. */
function hasFoodToConsider({ player, pack, floor, feature }: View): boolean {
  const { feedsOn, stomach } = SPECIES[player.species];
  if (feedsOn === "nothing") return false;
  return (
    feedsOn === "blood" ||
    player.satiation <= HUNGER_STATES["near-starving"].upTo ||
    player.burden !== "unburdened" ||
    feature === "herb-bush" ||
    feature === "blood-fountain" ||
    floor.some((item) => item.decaysIn !== undefined || item.price !== undefined) ||
    pack.some((item) => item.class === "chunk" && (!item.rotten || stomach !== "ordinary"))
  );
}

/** Starvation, a rage that hunger has closed, or a beast that would take bait. */
function mattersInAFight(view: View, carriesMeat: boolean): boolean {
  const { satiation } = view.player;
  if (satiation <= HUNGER_STATES["near-starving"].upTo) return true;
  if (carriesMeat && view.monsters.some(({ threat, hungry }) => threat && hungry)) return true;
  return isHungry(satiation) && view.abilities().some(({ refusal }) => refusal === "too-hungry");
}

function hasRoomNow(eater: Eater): boolean {
  return eater.feedsOn === "blood" || eatingRefusal(eater, "chunk") === null;
}

function tempts({ odds, refusal, servingRefusal }: Meal): boolean {
  if (refusal !== null || odds.safe[0] === 0 || expectedGain(odds) === 0) return false;
  return isEdibleLater(servingRefusal);
}

function isEdible(eater: Eater, monster: MonsterId, age: number): boolean {
  const { body } = MONSTERS[monster];
  if (body === undefined || eater.feedsOn === "nothing") return false;
  const rotten = age >= DECAY.rotten;
  if (eater.feedsOn === "food") return expectedGain(chunkOdds(eater, body.meat, rotten)) > 0;
  return body.blood && !rotten && body.meat !== "mutagenic" && body.meat !== "rot-inducing";
}

/** Whether the player will be able to eat such meat before it spoils. */
function hasRoomInTime({ player }: View, eater: Eater, monster: MonsterId, age: number): boolean {
  if (eater.feedsOn === "blood" || wantsChunks(eater)) return eater.satiation <= HUNGER_STATES.full.upTo;
  const life = isEdible(eater, monster, DECAY.rotten) ? DECAY.meatGone : DECAY.rotten;
  return isHungry(eater.satiation - (life - age - SPARE_TURNS) * player.hungerRate);
}

function hasMeatInHand({ eater, meals }: FoodSituation): boolean {
  return (
    !wantsChunks(eater) && meals.some((meal) => meal.item?.class === "chunk" && expectedGain(meal.odds) > 0)
  );
}
