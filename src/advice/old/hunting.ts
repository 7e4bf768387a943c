/** Whether prey is worth the chase. Alive it does not rot, so it is left until its meat can be eaten. */
import { HUNGER_STATES } from "../../content/hunger.js";
import { BLOOD, CHUNK, DECAY } from "../../content/meat.js";
import { hasHabit } from "../../content/monsters.js";
import type { Command } from "../../engine/commands/command.js";
import type { FoodSituation } from "../../engine/view/food-situation.js";
import type { Chase, MonsterView, View } from "../../engine/view/view.js";
import { counted } from "../../narration/grammar.js";
import { theMonster } from "../../narration/names.js";
import { isGoodMeat, meatLimit } from "./worth.js";

export interface Hunt {
  readonly command: Command;
  readonly prey: MonsterView;
  readonly chase: Chase;
  /** The satiation that it is expected to bring, less what the chase burns. */
  readonly worth: number;
}

/** The turns for which fresh meat can be counted on, after the butchering. */
const MEAT_LIFE = DECAY.rotten - 20;
/** A chase can go wrong, so it has to promise this much more than it costs. */
const LEAST_WORTH = 150;
/** A cornered beast may cost this share of the HP that is left. */
const BEARABLE_TOLL = 0.5;
/** What a chunk is worth as jerky, as a share of what it is worth fresh. */
const SMOKED_SHARE = 0.6;

/** `leaving` is for a player who is done with the level, and so must take its meat now or never. */
export function bestHunt(view: View, situation: FoodSituation, leaving: boolean): Hunt | null {
  const prey = knownPrey(view);
  if (prey.length === 0 || situation.threatDistance !== null) return null;
  const smokes = leaving && view.landmarks().some(({ feature }) => feature === "smokehouse");
  if (!smokes && roomFor(situation, leaving ? MEAT_LIFE : 0) <= 0) return null;

  let best: Hunt | null = null;
  for (const each of prey) {
    const chase = view.chase(each.id);
    if (chase === null || view.duel([each]).toll > view.player.hp * BEARABLE_TOLL) continue;
    const eaten = Math.min(chase.servings, roomFor(situation, chase.turns + MEAT_LIFE));
    const smoked = smokes && each.meat === "clean" ? (chase.servings - eaten) * SMOKED_SHARE : 0;
    const worth = Math.round((eaten + smoked) * chase.serving - chase.satiation);
    if (worth < Math.max(LEAST_WORTH, best?.worth ?? 0) || isGuarded(view, each)) continue;
    best = { command: { type: "hunt", target: { dx: each.dx, dy: each.dy } }, prey: each, chase, worth };
  }
  return best;
}

/** Prey in sight that would feed the player, but for whom there is no room yet. */
export function preyToSpare(view: View, situation: FoodSituation): MonsterView | undefined {
  if (roomFor(situation, 0) > 0) return undefined;
  return view.monsters.filter(isQuarry).find(({ id }) => (view.chase(id)?.serving ?? 0) > 0);
}

export function knownPrey(view: View): MonsterView[] {
  return [...view.monsters, ...view.remembered()].filter(isQuarry);
}

/** Prey in a guarded pen is the prize of a wager, and is weighed as one. */
function isGuarded(view: View, { id }: MonsterView): boolean {
  return view.wagers().some(({ guards, begun, prey }) => guards.length > 0 && !begun && prey.includes(id));
}

function isQuarry({ monster, side, doing, forbidden, meat }: MonsterView): boolean {
  const runs = hasHabit(monster, "grazer") || doing === "fleeing" || doing === "winded";
  return runs && side === "hostile" && meat !== null && !forbidden;
}

/** The servings that there will be room for within so many turns, beyond the meat that is already at hand. */
function roomFor(situation: FoodSituation, turns: number): number {
  const { eater, hungerRate, meals } = situation;
  if (eater.feedsOn === "nothing") return 0;
  const limit =
    eater.feedsOn === "blood" ? HUNGER_STATES.satiated.upTo - BLOOD.portion : meatLimit(situation);
  const room = limit - (eater.satiation - turns * hungerRate);
  const atHand = meals
    .filter((meal) => isGoodMeat(situation, meal))
    .reduce((sum, meal) => sum + meal.servings.mean, 0);
  return room < 0 ? 0 : Math.max(0, Math.floor(room / CHUNK.nutrition) + 1 - atHand);
}

export function explainHunt({ prey, chase }: Hunt, numbers: boolean): string {
  const price = `about ${counted(chase.turns, "turn")} and ${chase.satiation} of food, for ${Math.round(chase.serving)} a serving`;
  return `Hunt ${theMonster(prey.monster)}: ${numbers ? price : "its meat is worth more than the chase"}, and you have room for it.`;
}

export function explainSparing({ monster }: MonsterView): string {
  return `Leave ${theMonster(monster)} alive until you have room for it: on its feet it does not rot.`;
}
