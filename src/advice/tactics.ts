/** The ways to win a fight, each priced in food, wounds and risk. Powers are told apart by their effects alone. */
import { ABILITIES } from "../content/abilities.js";
import type { Range } from "../content/basics.js";
import type { Effect } from "../content/effects.js";
import { FOOD_COSTS, STARVATION } from "../content/hunger.js";
import { MONSTERS, canBeSwayed } from "../content/monsters.js";
import { SPELLS } from "../content/spells.js";
import { BERSERK, FORM_IDS, STATUSES, type StatusId } from "../content/statuses.js";
import type { TraitBonus } from "../content/traits.js";
import { damageToMonster } from "../engine/combat/odds.js";
import type { StepCommand } from "../engine/commands/command.js";
import { magicDamage } from "../engine/magic/damage.js";
import { isPrey } from "../engine/monsters/monster.js";
import type { Foe, FoodAtHand, FoodSituation, HungryPower } from "../engine/view/food-situation.js";
import { type Barrage, LIFE, opponents, priceOfHarm, sumUp } from "./danger.js";
import { valueOfFood } from "./supplies.js";

/** A spell, an ability or an item that can be used now. */
export interface Power {
  readonly id: string;
  readonly command: StepCommand;
  readonly effects: readonly Effect[];
  /** The satiation that one use takes, with a rage's own cost. */
  readonly food: Range;
  readonly uses: number;
  /** What else one use takes, as satiation: MP, piety, a charge or the item itself. */
  readonly price: number;
}

export interface Tactic {
  /** Null for hand to hand. */
  readonly power: Power | null;
  /** The HP that the fight would then cost, as a share of those left. */
  readonly toll: number;
  readonly cost: number;
}

const PRICES = { mp: 6, piety: 120 };
/** The chance of dying that comes of paying oneself into a faint, with an enemy near. */
const RISK_OF_FAINTING = 0.15;
/** The share of a fight's toll that is left by haste, by a rage, and by a summoned ally. */
const TOLL_LEFT = { haste: 0.5, rage: 0.35, ally: 0.55 };
/** A timed effect is spent only on an enemy this near. */
const ENGAGED = 2;
/** The most that a bare blow deals before a form adds to it, and what skill makes of each point that is added. */
const BARE_BLOW = 6;
const SKILL = 1.3;

export function mean([least, most]: Range): number {
  return (least + most) / 2;
}

function effectsOf({ command }: HungryPower): readonly Effect[] {
  return command.type === "cast" ? SPELLS[command.spell].effects : ABILITIES[command.ability].effects;
}

export function isRage(power: HungryPower): boolean {
  return effectsOf(power).some(({ kind }) => kind === "berserk");
}

export function withRage(food: FoodAtHand, effects: readonly Effect[], [least, most]: Range): Range {
  if (!effects.some(({ kind }) => kind === "berserk")) return [least, most];
  const fighting = BERSERK.turns[1] * (food.hungerRate + FOOD_COSTS.melee);
  return [least + FOOD_COSTS.berserk, most + FOOD_COSTS.berserk + fighting];
}

/** The spells and abilities that would not be refused. */
export function ownPowers(situation: FoodSituation): Power[] {
  return situation.powers
    .filter(({ refusal }) => refusal === null)
    .map((power) => {
      const { command } = power;
      const effects = effectsOf(power);
      const food = withRage(situation, effects, power.food);
      if (command.type === "cast") {
        const price = SPELLS[command.spell].level * PRICES.mp;
        return { id: command.spell, command, effects, food, uses: power.uses ?? 1, price };
      }
      const { piety = 0 } = ABILITIES[command.ability];
      const uses = piety > 0 ? 1 : Infinity;
      return { id: command.ability, command, effects, food, uses, price: piety * PRICES.piety };
    });
}

export function priceOfUsing(food: FoodAtHand, power: Power, uses = 1): number {
  const lowest = food.canStarve && power.food[1] > 0 ? food.eater.satiation - power.food[1] * uses : Infinity;
  const risk = lowest < STARVATION.dieUnder ? 1 : Number(lowest < STARVATION.faintUnder) * RISK_OF_FAINTING;
  return power.price * uses - valueOfFood(food, -mean(power.food) * uses) + LIFE * risk;
}

/** Cheapest first. A power that would change nothing is left out. */
export function tacticsOf(situation: FoodSituation, powers: readonly Power[]): Tactic[] {
  const { hp } = situation;
  const foes = opponents(situation);
  const attacks = powers.filter((power) => foes[0] && damageOf(situation, power, foes[0]) > 0);
  const plans = (against: readonly Foe[], opening?: Power): Tactic[] =>
    [null, ...attacks].map((attack) => {
      const barrage = attack === null ? undefined : barrageOf(situation, attack);
      const { harm, uses } = sumUp(against, opening ? 1 : 0, barrage);
      const spent =
        (attack ? priceOfUsing(situation, attack, uses) : 0) +
        (opening ? priceOfUsing(situation, opening) : 0);
      return {
        power: opening ?? attack,
        toll: harm / Math.max(1, hp),
        cost: priceOfHarm(situation, harm, hp, spent),
      };
    });

  // Any other power is an opening: it changes the fight, which then goes on by the best of the plans.
  const openings = powers.flatMap((power) => {
    const changed = power.effects.reduce((now, effect) => foesAfter(situation, effect, now), foes);
    return changed === foes ? [] : plans(changed, power).sort(byCost).slice(0, 1);
  });
  return [...plans(foes), ...openings].sort(byCost);
}

function byCost(one: Tactic, other: Tactic): number {
  return one.cost - other.cost;
}

function barrageOf(food: FoodAtHand, power: Power): Barrage {
  const spare = food.eater.satiation - STARVATION.warnUnder;
  const paidFor =
    food.canStarve && power.food[1] > 0 ? Math.max(1, Math.floor(spare / power.food[1])) : Infinity;
  return { damageTo: (foe) => damageOf(food, power, foe), uses: Math.min(power.uses, paidFor) };
}

function damageOf({ level }: FoodAtHand, { effects }: Power, { monster, distance }: Foe): number {
  return effects.reduce((sum, effect) => {
    if (effect.kind !== "bolt" && effect.kind !== "burst") return sum;
    if (effect.kind === "burst" && effect.around === "self" && distance > effect.radius) return sum;
    return (
      sum + damageToMonster(monster, effect.element, Math.floor(mean(magicDamage(effect.damage, level))))
    );
  }, 0);
}

/** The foes as an effect would leave them. It gives back the very same list if it would do nothing. */
function foesAfter(food: FoodAtHand, effect: Effect, foes: readonly Foe[]): readonly Foe[] {
  const [first, ...others] = foes;
  if (first === undefined) return foes;
  const weakened = (share: number): readonly Foe[] =>
    share < 1 && first.distance <= ENGAGED ? foes.map((foe) => ({ ...foe, taken: foe.taken * share })) : foes;
  const yields = canBeSwayed(first.monster) && isPrey(first.monster, "prey" in effect ? effect.prey : "any");
  switch (effect.kind) {
    case "berserk":
      return weakened(TOLL_LEFT.rage);
    case "summon":
      return effect.hostile ? foes : weakened(TOLL_LEFT.ally);
    case "status":
      return weakened(tollUnder(food, effect.status));
    case "charm":
    case "banish":
      return yields ? others : foes;
    case "pacify": {
      const isSure = mean(magicDamage(effect.amount, food.level)) >= MONSTERS[first.monster].hp;
      return yields && isSure && isPrey(first.monster, "living") ? others : foes;
    }
    case "afflict": {
      const stuns = yields && (effect.status === "paralysed" || effect.status === "confused");
      if (!stuns && effect.status !== "slow") return foes;
      const turnsToKill = first.hp / first.dealt;
      const spared =
        Math.min(1, mean(effect.turns) / turnsToKill) * (effect.status === "paralysed" ? 1 : 0.5);
      return first.distance <= ENGAGED ? [{ ...first, taken: first.taken * (1 - spared) }, ...others] : foes;
    }
    default:
      return foes;
  }
}

function tollUnder(food: FoodAtHand, status: StatusId): number {
  const { form, traits = {} } = STATUSES[status];
  if ((form ? FORM_IDS : [status]).some((id) => food.statuses[id] !== undefined)) return 1;
  return status === "haste" ? TOLL_LEFT.haste : tollWith(food, traits);
}

/** The share of a fight's toll that would be left to this player with some more traits. */
export function tollWith({ damage }: FoodAtHand, traits: TraitBonus): number {
  const {
    armour = 0,
    evasion = 0,
    accuracy = 0,
    health = 0,
    regeneration = 0,
    strength = 0,
    dexterity = 0,
  } = traits;
  const { unarmed = 0, handless = 0, auxiliary = 0 } = traits;
  const blow = handless > 0 ? BARE_BLOW + unarmed * SKILL : damage;
  const dealt =
    (blow + ((traits.damage ?? 0) + strength / 4 + auxiliary) * SKILL) * 1.04 ** (accuracy + dexterity / 3);
  const lasts = (1 + health / 100) * (1 + regeneration / 300);
  return ((damage / Math.max(1, dealt)) * 0.93 ** armour * 0.95 ** evasion) / lasts;
}
