/** The keys that fight for the player, and the limits within which they will. */
import { DEADLY_TOLL } from "../../advice/danger.js";
import { FOOD_COSTS, HUNGER_STATES, STARVATION } from "../../content/hunger.js";
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import { STATUSES } from "../../content/statuses.js";
import { mostMeleeDamage } from "../../engine/combat/odds.js";
import type { Command } from "../../engine/commands/command.js";
import type { GameEvent } from "../../engine/core/events.js";
import type { MonsterView, View } from "../../engine/view/view.js";
import { listed } from "../../narration/grammar.js";
import { warning } from "../../narration/message.js";
import { theMonster } from "../../narration/names.js";
import { isMeal } from "../../picture/worth.js";
import type { GameScreen } from "./game-screen.js";
import { isAlarming, isDying } from "./news.js";

/** A fight that lasts longer is going nowhere, and every blow costs food. */
const LONGEST_FIGHT = 30;
/** With this share of their health, nobody would stop to rest. */
const UNHURT = 0.8;

/** Turns that `fightOn` stands still for enemies who are out of sight or out of reach, or who would surround the player. */
const PATIENCE = 6;

const FIGHT = { type: "fight" } as const;
const WAIT = { type: "wait" } as const;

/** One blow, or one step towards the enemy. */
export async function fightOnce(screen: GameScreen): Promise<void> {
  if (mayFight(screen)) await screen.perform(FIGHT);
}

/** Blow after blow, until the fight is over or there is something to decide. It gives up no safe place. */
export async function fightOn(screen: GameScreen): Promise<void> {
  const start = screen.view;
  if (!mayFight(screen, isBetterAwaited(start))) return;
  let waited = 0;
  let hasKilled = false;
  const next = (events: readonly GameEvent[], view: View): Command | null => {
    hasKilled ||= events.some(({ type }) => type === "killed");
    if (reasonToThink(start, view) !== null || events.some(changesTheFight)) return null;
    const isCalm = threatsIn(view).length === 0;
    if (isCalm && hasKilled) return null;
    if (isCalm ? hasLostSight(start, view) : isBetterAwaited(view)) return ++waited > PATIENCE ? null : WAIT;
    // An enemy that has calmed down is left be, but a sleeper that the player set out to fight is not.
    return isCalm && threatsIn(start).length > 0 ? null : FIGHT;
  };
  const events = await screen.perform(isBetterAwaited(start) ? WAIT : FIGHT, next);
  if (events === null || !screen.goesOn) return;

  const reason = reasonToThink(start, screen.view);
  if (screen.interrupted !== null && leavesNothingToDecide(start, screen, events)) {
    await screen.perform(screen.interrupted);
  } else if (waited > PATIENCE) {
    const stepOut = `They do not come. ${screen.keymap.label("fight")} goes to them, if there is a way.`;
    screen.say(screen.threatened ? stepOut : "The enemy is out of sight, and does not come back.");
  } else if (reason !== null && reason !== reasonToThink(start, start) && screen.threatened) {
    screen.say(warning(reason));
  }
}

/** If not, it says why. */
function mayFight(screen: GameScreen, waits = false): boolean {
  const { view, keymap } = screen;
  const peril = perilOf(view);
  const verdict = view.check(FIGHT);
  const isOutOfReach = !verdict.ok && verdict.reason === "no-route" && !waits;
  if (peril !== null) screen.say(warning(peril));
  else if (isOutOfReach)
    screen.say(`You know of no way to reach an enemy on foot. ${keymap.label("throw")} throws.`);
  return peril === null && !isOutOfReach;
}

/** Why no key will fight for the player, or null if one will. */
export function perilOf(view: View): string | null {
  const { hp, maxHp } = view.player;
  if (isDying(view) && view.monsters.some(({ side }) => side === "hostile")) {
    return "You are too hurt to fight without thinking. Move into an enemy to strike it.";
  }
  // Big monsters hit for more than the last quarter of health. Above half, fighting them is no oversight.
  if (hp < maxHp / 2 && hp <= worstTurnIn(view)) {
    return "The next blows could kill you. Move into an enemy to strike it all the same.";
  }
  if (!isOneRoundFromStarving(view)) return null;
  return "One more touch could starve you. Eat, or move into an enemy to strike it all the same.";
}

/** The threats cannot be reached on foot, or only by stepping out among them. */
function isBetterAwaited(view: View): boolean {
  const verdict = view.check(FIGHT);
  if (!verdict.ok) return verdict.reason === "no-route" && threatsIn(view).length > 0;
  return verdict.risks.some(({ risk }) => risk === "leave-cover");
}

/** After such a fight, the next key could only be the one that takes up the walk again. */
function leavesNothingToDecide(start: View, screen: GameScreen, events: readonly GameEvent[]): boolean {
  const { view } = screen;
  const { hp, maxHp, satiation, hungerState } = view.player;
  const eater = view.eater();
  const hasMeal = view
    .knownItems()
    .some(({ at, item }) => item.class === "corpse" && view.map.isVisible(at) && isMeal(eater, item));
  const isWell =
    hp >= maxHp * UNHURT &&
    hungerState === start.player.hungerState &&
    satiation > HUNGER_STATES["near-starving"].upTo;
  const isWon = screen.goesOn && !screen.threatened && events.some(({ type }) => type === "killed");
  return isWon && isWell && !hasMeal && !events.some(changesTheFight) && view.check({ type: "explore" }).ok;
}

function hasLostSight(start: View, view: View): boolean {
  const isInSight = ({ id }: MonsterView): boolean => view.monsters.some((monster) => monster.id === id);
  return threatsIn(start).length > 0 && !threatsIn(start).some(isInSight);
}

function threatsIn(view: View): MonsterView[] {
  return view.monsters.filter(({ threat }) => threat);
}

/** Why the fight is not plainly safe, or null if it is. */
function reasonToThink(start: View, view: View): string | null {
  const { hp, maxHp } = view.player;
  const threats = threatsIn(view);
  if (isOneRoundFromStarving(view)) return "One more touch could starve you.";
  if (view.player.canStarve && view.player.satiation < STARVATION.faintUnder) return "You may faint.";
  if (hp < maxHp / 2) return "You are under half your health.";
  const worst = worstTurnIn(view);
  if (hp <= worst) return "One bad turn could kill you.";
  if (view.turn - start.turn >= LONGEST_FIGHT) return "This is a long fight.";
  // Begun with no threat about, the fight is with the nearest enemy, whenever that wakes.
  const nearest = start.monsters.filter(({ side }) => side === "hostile").slice(0, 1);
  const known = (threatsIn(start).length > 0 ? threatsIn(start) : nearest).map(({ id }) => id);
  const newcomers = threats.filter(({ id }) => !known.includes(id));
  if (newcomers.length === 0) return null;
  const isGrave = hp <= 2 * worst || view.duel(threats).toll >= hp * DEADLY_TOLL;
  const names = new Set(newcomers.map(({ monster }) => theMonster(monster)));
  return isGrave ? `The fight has grown, with ${listed([...names])}.` : null;
}

/** The most that the threats could deal before the player's next turn. One that is too far off to strike can only shoot. */
function worstTurnIn(view: View): number {
  return threatsIn(view).reduce((sum, { monster, distance }) => {
    const actions = actionsOf(monster);
    const shots = (MONSTERS[monster].ranged ?? []).map(({ damage }) => damage);
    const blows = distance <= actions + 1 ? mostMeleeDamage(MONSTERS[monster]) : 0;
    return sum + actions * Math.max(blows, ...shots);
  }, 0);
}

function changesTheFight(event: GameEvent): boolean {
  switch (event.type) {
    case "status":
      return event.change === "began" ? STATUSES[event.status].tone === "bad" : event.status === "berserk";
    case "hunger-state":
      return event.worse && !event.vampire && (event.to === "near-starving" || event.to === "starving");
    case "starved-by":
    case "stolen":
    case "faint-warning":
      return true;
    default:
      return isAlarming(event);
  }
}

/** A sleeper counts too, since the blow will wake it. */
function isOneRoundFromStarving({ player, monsters }: View): boolean {
  const touches = monsters
    .filter(({ side }) => side === "hostile")
    .reduce((sum, monster) => sum + hungryTouchesOf(monster), 0);
  const cost = touches * FOOD_COSTS.hungryGhost + FOOD_COSTS.melee + player.hungerRate;
  const rage = player.statuses.berserk === 1 ? FOOD_COSTS.berserk : 0;
  return touches > 0 && player.canStarve && player.satiation - cost - rage < STARVATION.dieUnder;
}

function hungryTouchesOf({ monster, distance }: MonsterView): number {
  const actions = actionsOf(monster);
  const touches = MONSTERS[monster].attacks.filter(({ flavour }) => flavour === "hunger").length;
  return distance <= actions + 1 ? actions * touches : 0;
}

/** The most that it can take in one of the player's turns. */
function actionsOf(monster: MonsterId): number {
  return Math.ceil(MONSTERS[monster].speed / MONSTERS.human.speed);
}
