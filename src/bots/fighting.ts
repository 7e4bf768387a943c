/** The fighting tactics that every bot but the random one shares. */
import type { Effect } from "../content/effects.js";
import { MONSTERS, canBeSwayed } from "../content/monsters.js";
import { FORM_IDS, type MonsterStatusId, STATUSES, type StatusId } from "../content/statuses.js";
import type { Command, StepCommand } from "../engine/commands/command.js";
import { directionOf } from "../engine/map/grid.js";
import { isPrey } from "../engine/monsters/monster.js";
import type { MonsterView, View } from "../engine/view/view.js";
import { shoot, takeUpBlade } from "./archery.js";
import { type Danger, blowOn } from "./danger.js";
import { type Power, allPowers, isSafeToTry, mean, spellPowers, useBest } from "./powers.js";

/** From this toll, a fight is worth arrows. */
const WORTH_AN_ARROW = 0.15;
/** From this toll, it is worth some food. */
const SERIOUS = 0.45;
/** From this toll, it is worth potions, charges and piety. */
const GRAVE = 0.85;
/** The food that a point of damage may cost in an easy fight: about what healing a point would. */
const FOOD_PER_DAMAGE = 6;
/** An enemy is this near before the player spends a timed effect on it. */
const ENGAGED = 2;
/** An enemy more steps away than this is in sight only across water or lava. */
const LONGEST_CHARGE = 14;

/** How much each timed effect helps in a fight. */
const BOOSTS: Readonly<Partial<Record<StatusId, number>>> = {
  "dragon-form": 9,
  "blade-hands": 8,
  haste: 7,
  "statue-form": 6,
  might: 5,
  "ice-form": 5,
  invisible: 4,
  agile: 3,
  stoneskin: 3,
  "divine-shield": 3,
  "spider-form": 2,
  regenerating: 2,
  vitalised: 1,
};
const CRIPPLING: readonly MonsterStatusId[] = ["slow", "paralysed", "confused"];
const RAGE_BOOST = 8;
const SUMMONS_BOOST = 4;

/** Healing or flight, when the next round could be the last. */
export function saveSelf(view: View, { badRound, toll, threats }: Danger): StepCommand | null {
  const { hp, maxHp, statuses } = view.player;
  const poison = Math.min(statuses.poisoned ?? 0, maxHp / 4) / 2;
  const cornered = hp <= badRound + poison && (hp < maxHp / 2 || toll > GRAVE);
  if (!cornered || statuses.berserk !== undefined) return null;

  const powers = allPowers(view);
  const heal = (least: number): StepCommand | null =>
    useBest(view, powers, (effect) => {
      return effect.kind === "heal" && mean(effect.amount) >= least ? mean(effect.amount) : 0;
    });
  const escape = (): StepCommand | null =>
    useBest(view, powers, (effect) => {
      if (effect.kind === "teleport") return 2;
      return effect.kind === "status" && effect.status === "sanctuary" && !statuses.sanctuary ? 3 : 0;
    });
  const lastBlow = threats.length === 1 && threats[0].hp <= blowOn(view, threats[0].monster);
  if (lastBlow) return heal(badRound);
  return heal(badRound / 2) ?? escape() ?? heal(badRound / 4) ?? tryUnknownPotion(view);
}

function tryUnknownPotion(view: View): StepCommand | null {
  const potion = view.pack.find((item) => item.class === "potion" && item.item === null);
  const command: StepCommand | undefined = potion && { type: "quaff", item: potion.id };
  return command !== undefined && view.check(command).ok ? command : null;
}

/** Null when the enemy is out of reach. */
export function engage(view: View, danger: Danger): Command | null {
  const target = pickTarget(danger);
  const power = view.player.statuses.berserk === undefined ? usePower(view, danger, target) : null;
  const opening = power ?? (danger.toll >= WORTH_AN_ARROW ? shoot(view, target) : null) ?? takeUpBlade(view);
  if (opening !== null) return opening;

  const direction = directionOf(target);
  if (target.distance === 1 && direction !== undefined) return { type: "move", direction };
  const comesToUs =
    target.mind === "hunting" && target.doing !== "lurking" && MONSTERS[target.monster].ranged === undefined;
  if (comesToUs) {
    const shot = throwStone(view, target);
    if (shot !== null) return shot;
    // Whoever steps up gives the other the first blow.
    if (target.distance === 2 && view.turn % 4 !== 0) return { type: "wait" };
  }
  const inReach = (view.stepsTo(target.at) ?? Infinity) <= LONGEST_CHARGE;
  return inReach && view.check({ type: "fight" }).ok ? { type: "fight" } : throwStone(view, target);
}

/** The weakest of those within reach, or else the nearest. */
function pickTarget({ threats }: Danger): MonsterView {
  return threats.reduce((best, next) => (next.distance === best.distance && next.hp < best.hp ? next : best));
}

function throwStone(view: View, { dx, dy }: MonsterView): StepCommand | null {
  const stone = view.pack.find(({ item }) => item === "stone");
  const command: StepCommand | undefined = stone && { type: "throw", item: stone.id, target: { dx, dy } };
  return command !== undefined && isSafeToTry(view, command) ? command : null;
}

function usePower(view: View, { toll }: Danger, target: MonsterView): StepCommand | null {
  const serious = toll >= SERIOUS;
  const powers = (serious ? allPowers(view) : spellPowers(view)).filter(
    ({ scarce }) => !scarce || toll >= GRAVE,
  );
  if (powers.length === 0) return null;
  const engaged = serious && target.distance <= ENGAGED;
  const boost = engaged
    ? useBest(view, powers, (effect, power) => rateBoost(view, effect, power, toll))
    : null;
  const melee = target.distance === 1 ? blowOn(view, target.monster) : 0;
  return (
    boost ??
    useBest(view, powers, (effect, power) => rateAttack(effect, power, target, melee, serious), target)
  );
}

function rateBoost({ player, monsters }: View, effect: Effect, { food }: Power, toll: number): number {
  const { statuses } = player;
  if (effect.kind === "berserk") return toll >= GRAVE ? RAGE_BOOST : 0;
  if (effect.kind === "summon") {
    return effect.hostile || toll < GRAVE || monsters.some(({ side }) => side === "ally") ? 0 : SUMMONS_BOOST;
  }
  if (effect.kind !== "status" || statuses[effect.status] !== undefined) return 0;
  if (STATUSES[effect.status].form && FORM_IDS.some((form) => statuses[form] !== undefined)) return 0;
  return food[1] > toll * player.maxHp * FOOD_PER_DAMAGE ? 0 : (BOOSTS[effect.status] ?? 0);
}

/** The damage that an effect would do beyond a melee blow, if that is worth its food. */
function rateAttack(
  effect: Effect,
  { food }: Power,
  target: MonsterView,
  melee: number,
  serious: boolean,
): number {
  const damage = Math.min(damageOf(effect, target), target.hp * 1.5);
  const gain = damage - melee;
  return mean(food) > damage * FOOD_PER_DAMAGE * (serious ? 4 : 1) ? 0 : gain - mean(food) / 100;
}

function damageOf(effect: Effect, target: MonsterView): number {
  const { holiness, intelligence } = MONSTERS[target.monster];
  const isSwayable = canBeSwayed(target.monster) || (effect.kind === "afflict" && effect.status === "slow");
  switch (effect.kind) {
    case "bolt":
    case "burst": {
      const catchesUser =
        effect.kind === "burst" && effect.around === "target" && target.distance <= effect.radius;
      const misses = effect.kind === "burst" && effect.around === "self" && target.distance > effect.radius;
      const needsLife = effect.element === "negative" || effect.element === "poison";
      const immune =
        effect.element === "dispel" ? holiness !== "undead" : needsLife && holiness !== "natural";
      return catchesUser || misses || immune ? 0 : mean(effect.damage);
    }
    case "pacify":
      return holiness === "natural" && intelligence !== "plant" && target.hp <= mean(effect.amount)
        ? target.hp
        : 0;
    case "afflict":
      // A crippled enemy deals half its damage, which is as good as having half its HP.
      return CRIPPLING.includes(effect.status) && target.statuses.length === 0 && isSwayable
        ? target.hp / 2
        : 0;
    case "charm":
      return isPrey(target.monster, effect.prey) && isSwayable ? target.hp : 0;
    default:
      return 0;
  }
}
