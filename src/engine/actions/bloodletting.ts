/** A vampire's ways with a corpse: draining it, and bottling it. */
import { NEVER, type Odds, type Range } from "../../content/basics.js";
import { BLOOD, DECAY, STOMACHS } from "../../content/meat.js";
import { type Body, MONSTERS, type MonsterId } from "../../content/monsters.js";
import type { ItemRef } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Refusal, refuse } from "../commands/refusal.js";
import { copyWith } from "../core/copy.js";
import type { Hazard, MealOdds } from "../core/meal.js";
import type { Item, Player } from "../core/state.js";
import { type World, emit, isOver } from "../core/world.js";
import { spendCorpse } from "../food/decay.js";
import { rollMeal, sickenByMeal, sufferHazard } from "../food/digestion.js";
import { hungerRate } from "../food/metabolism.js";
import { certain } from "../food/odds.js";
import { changeSatiation, hungerStateOf, isVampire } from "../food/satiation.js";
import { bottleYield, drainSize, isWholesome } from "../food/yields.js";
import { gainBoon } from "../growth/boons.js";
import { boonIn } from "../growth/flesh.js";
import { ageOf, createItem, isRotten } from "../items/item.js";
import { collect } from "../items/pack.js";
import { heal, restoreMagic } from "../player/health.js";
import { hasHands, hasStatus, hasTrait } from "../player/traits.js";
import { isDisturbed, passTurns } from "../turn/turn.js";
import { findCorpse, workCourse, workOn } from "./butchering.js";
import { mealCourse, mealRisks } from "./eating.js";

interface Carcass {
  readonly corpse: Item;
  readonly of: MonsterId;
  readonly body: Body;
}

/** Human and elven blood is worth up to this much more for each XL. */
const FINE_BLOOD_PER_LEVEL = 10;

function findCarcass(world: World, ref?: ItemRef): Carcass | Refusal {
  if (!isVampire(world.player)) return refuse("not-a-vampire");
  const corpse = findCorpse(world, ref);
  if ("ok" in corpse) return corpse;
  const { of } = corpse;
  const body = of && MONSTERS[of].body;
  if (of === undefined || !body?.blood) return refuse("no-blood");
  if (isRotten(corpse, world.turn)) return refuse("blood-spoiled");
  return hasStatus(world.player, "berserk") ? refuse("berserk") : { corpse, of, body };
}

function isFineBlood(of: MonsterId): boolean {
  return MONSTERS[of].genus === "human" || MONSTERS[of].genus === "elf";
}

export function fineBloodBonus(of: MonsterId, level: number): Range {
  return isFineBlood(of) ? [1, FINE_BLOOD_PER_LEVEL * level] : [0, 0];
}

function isAlive(player: Player): boolean {
  return hungerStateOf(player.satiation) === "engorged";
}

/** Leaves out the small bonus of fine blood. */
export function drainOdds(player: Player, of: MonsterId, { mass, meat }: Body): MealOdds {
  const { portions, turns } = drainSize(mass);
  const gain = portions * BLOOD.portion;
  const spoilt = { gain, turns, safe: [...NEVER] as Odds, otherwise: gain / 2 };
  switch (meat) {
    case "clean":
      return certain(gain, turns);
    case "contaminated":
      return isFineBlood(of)
        ? certain(gain, turns)
        : { ...spoilt, safe: [...STOMACHS.ordinary.contaminated], hazard: null };
    case "poisonous":
      return venomOdds(player, gain, turns);
    case "mutagenic":
      return { ...spoilt, hazard: "mutation" };
    case "rot-inducing":
      return { ...spoilt, otherwise: 0, hazard: "rot" };
  }
}

/** Looks ahead share by share, since drinking can take away the resistance that thirst gave. */
function venomOdds(player: Player, gain: number, turns: number): MealOdds {
  const drinker = copyWith(player);
  let otherwise = 0;
  for (const share of sharesOf(gain, turns)) {
    const drunk = hasTrait(drinker, "resistPoison") ? share : Math.floor(share / 2);
    otherwise += drunk;
    drinker.satiation += drunk;
    drinker.satiation -= hungerRate(drinker);
  }
  return otherwise === gain
    ? certain(gain, turns)
    : { gain, turns, safe: [...NEVER], otherwise, hazard: "poison" };
}

export function planDrain(world: World, ref?: ItemRef): Planned {
  const carcass = findCarcass(world, ref);
  if ("ok" in carcass) return carcass;
  if (isAlive(world.player)) return refuse("alive");
  const odds = drainOdds(world.player, carcass.of, carcass.body);
  const risks = odds.hazard === null ? [] : mealRisks(odds, null);
  return plan(
    { type: "drain", item: carcass.corpse.id },
    () => drain(world, carcass, odds),
    risks,
    mealCourse(odds),
  );
}

function drain(world: World, { corpse, of, body }: Carcass, odds: MealOdds): void {
  const { player } = world;
  const venomous = body.meat === "poisonous";
  // Poison is judged below, share by share.
  const result = venomous ? { gain: odds.gain, hazard: null } : rollMeal(world, odds);
  const bonus = isFineBlood(of) ? world.dice.food.roll(fineBloodBonus(of, player.level)) : 0;
  const age = ageOf(corpse, world.turn);
  const rotsAt = world.turn - age + DECAY.rotten;
  let hazard: Hazard | null = result.hazard;
  let gain = 0;
  const boon = boonIn(player, corpse, world.turn);
  if (boon !== undefined) gainBoon(world, boon);
  spendCorpse(world, corpse);
  if (hazard !== null) sufferHazard(world, hazard);

  const shares = sharesOf(result.gain + bonus, odds.turns);
  for (const [index, share] of shares.entries()) {
    const poisons = venomous && !hasTrait(player, "resistPoison");
    const drunk = poisons ? Math.floor(share / 2) : share;
    gain += drunk;
    changeSatiation(world, "blood", drunk);
    if (poisons) {
      hazard = "poison";
      sickenByMeal(world, "poisoned", BLOOD.poisonTurnsPerShare);
    }
    const finished = index === shares.length - 1;
    const sated = isAlive(player);
    if (finished || sated) emit(world, { type: "drained", of, gain, hazard });
    if (finished && age < BLOOD.freshUnder) healByBlood(world, of, body);
    passTurns(world, 1);
    if (finished || sated || isOver(world)) return;
    if (isDisturbed(world) || world.turn >= rotsAt) {
      emit(world, { type: "drained", of, gain, hazard });
      return emit(world, { type: "interrupted", work: "drain" });
    }
  }
}

/** Equal shares, the last taking the remainder. */
function sharesOf(total: number, count: number): number[] {
  const share = Math.floor(total / count);
  return [...new Array<number>(count - 1).fill(share), total - share * (count - 1)];
}

function healByBlood(world: World, of: MonsterId, body: Body): void {
  const dice = world.dice.food;
  const { genus } = MONSTERS[of];
  if (genus === "human") return heal(world, 1 + Math.floor(world.player.level / 3));
  if (genus === "elf") restoreMagic(world, dice.between(1, 3));
  if (isWholesome(body) || (body.meat === "mutagenic" && dice.chance([1, 2]))) heal(world, 1);
}

export function planBottle(world: World, ref?: ItemRef): Planned {
  const { player } = world;
  const carcass = findCarcass(world, ref);
  if ("ok" in carcass) return carcass;
  const { corpse, of, body } = carcass;
  const potions = bottleYield(body);
  if (player.level < BLOOD.bottlingLevel) return refuse("too-young-to-bottle");
  if (potions === 0) return refuse("cannot-bottle");
  if (!hasHands(player)) return refuse("no-hands");

  const finish = (): void => {
    const age = ageOf(corpse, world.turn) * BLOOD.bottledAgeing;
    emit(world, { type: "bottled", of, potions });
    spendCorpse(world, corpse);
    collect(world, createItem(world, { item: "potion-of-blood", count: potions, age }));
  };
  return plan(
    { type: "bottle", item: corpse.id },
    () => workOn(world, corpse, "bottle", finish),
    [],
    workCourse(corpse),
  );
}
