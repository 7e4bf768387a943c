import type { Odds, Range } from "../content/basics.js";
import {
  BASE_HUNGER_RATE,
  BLOOD_STATES,
  type BloodState,
  FOOD_COSTS,
  HUNGER_STATES,
  HUNGER_STATE_IDS,
  type HungerStateId,
  LEAST_HUNGER_RATE,
  STARVATION,
} from "../content/hunger.js";
import { BLOOD, DECAY, DRAIN_SIZES, STOMACHS } from "../content/meat.js";
import { POTIONS } from "../content/potions.js";
import { SPECIES } from "../content/species.js";
import { SPELLS, SPELL_IDS } from "../content/spells.js";
import { probability } from "../engine/dice.js";
import { statusPhrase } from "../narration/describe/traits.js";
import { listed } from "../narration/grammar.js";
import { hungerStateName, titleOf } from "../narration/names.js";
import { percent, signed, span } from "../narration/numbers.js";
import { stateBegins } from "./hunger.js";
import { type Block, type PageLine, type Topic, heading, layOut, prose, table } from "./page.js";

const STATES = HUNGER_STATE_IDS.toReversed();
const [LEAST_BLOOD] = SPECIES.vampire.satiation;

function lowestOf(state: HungerStateId): number {
  return Math.max(LEAST_BLOOD, stateBegins(state));
}

function rateOf({ hunger }: BloodState): number {
  return Math.max(LEAST_HUNGER_RATE, BASE_HUNGER_RATE + hunger);
}

export const VAMPIRE_RATES: Range = [rateOf(BLOOD_STATES.starving), rateOf(BLOOD_STATES.engorged)];

function healingOf({ recovery, traits }: BloodState): string {
  return traits.regeneration ? `+${traits.regeneration / 100}` : percent(recovery);
}

function powerOf({ warm, batForm }: BloodState): string {
  if (warm) return "rage";
  return batForm ? "bat" : "-";
}

const tick = (level = 0): string => (level > 0 ? "yes" : "-");
const grade = (level = 0): string | number => (level > 0 ? level : "-");
const opposite = ([times, outOf]: Odds): Odds => [outOf - times, outOf];

function bloodTables(marked?: HungerStateId): Block[] {
  const byState = (
    header: string[],
    cells: (row: BloodState, id: HungerStateId) => (string | number)[],
  ): Block => ({
    ...table(
      header,
      STATES.map((id) => [hungerStateName(id, true), ...cells(BLOOD_STATES[id], id)]),
    ),
    marked: marked && STATES.indexOf(marked),
  });
  return [
    byState(["State", "From", "Rate", "Healing", "Stealth", "To hit", "Bite", "Costs", "Can"], (row, id) => [
      lowestOf(id),
      rateOf(row),
      healingOf(row),
      row.stealthFactor,
      signed(row.unarmedToHit),
      percent(row.biteOdds),
      percent(row.costShare),
      powerOf(row),
    ]),
    byState(
      ["Resistances", "Poison", "Cold", "Drain", "Torment", "Rot", "Dispel", "Mutate", "Cap"],
      (row) => [
        tick(row.traits.resistPoison),
        grade(row.traits.resistCold),
        grade(row.traits.resistNegative),
        tick(row.traits.resistTorment),
        tick(row.traits.rotproof),
        percent(row.dispelShare),
        percent(opposite(row.otherMutationFails)),
        row.mutationCap,
      ],
    ),
  ];
}

/** The blood states side by side, with the player's own pointed at. */
export function vampireTable(marked: HungerStateId, width: number): PageLine[] {
  return layOut(bloodTables(marked), width);
}

function drainRows(): (string | number)[][] {
  return DRAIN_SIZES.map(({ portions, turns }, index) => [
    (DRAIN_SIZES[index - 1]?.massUpTo ?? 0) + 1,
    portions * BLOOD.portion,
    turns,
  ]);
}

export const vampires: Topic = {
  about: "the blood states, biting, draining and bottling",
  blocks: () => [
    prose(
      `A vampire lives on blood alone, never falls under ${LEAST_BLOOD}, and cannot starve.`,
      `Blood brings healing, and thirst brings resistances. A Bloodless vampire has ${STARVATION.toHit} to hit with its main attack.`,
    ),
    ...bloodTables(),
    prose(
      "Healing is a share of the natural rate, which stat recovery follows too, or else the HP added to it each turn.",
      "To hit is for unarmed blows. Bite is the chance that a wound draws blood.",
      "Costs is the share that you pay of a spell's or an ability's food, and Dispel the share that you take from Dispel Undead.",
      "Mutate is the chance that a mutation takes; one that fails costs a stat point or some maximum HP.",
      "Cap is the highest level at which a mutation works, unless it is innate, physical or of a stat.",
    ),
    heading("Biting"),
    prose(
      `A wound dealt unarmed or with a vampiric weapon may heal you and draw blood: ${span(BLOOD.cleanBite)} from a clean monster,`,
      `and ${span(BLOOD.taintedBite)} from a contaminated one, or a poisonous one if you resist poison. A bat gets half.`,
    ),
    heading("Draining a corpse"),
    table(["From mass", "Blood", "Turns"], drainRows()),
    prose(
      `The corpse must have blood and not be rotten. One under ${BLOOD.freshUnder} turns old heals you a little.`,
      `Contaminated blood is good ${percent(STOMACHS.ordinary.contaminated)} of the time, and otherwise gives half, but humans and elves are always good, and give a little extra.`,
      "Mutagenic blood gives half and mutates. Rot-inducing blood gives nothing and rots.",
      "Poisonous blood gives half and poisons, unless you resist poison: beware of losing that resistance in mid-drink.",
    ),
    heading("Potions"),
    prose(
      `Blood gives ${POTIONS["potion-of-blood"].blood}. It clots at ${DECAY.coagulated} turns, then gives ${POTIONS["potion-of-coagulated-blood"].blood}, and is gone at ${DECAY.bloodGone}.`,
      `From XL ${BLOOD.bottlingLevel} you can bottle a corpse: one potion for each ${BLOOD.portion} in a clean one, and half as many from a contaminated one.`,
      `Each turn of the corpse's age counts as ${BLOOD.bottledAgeing} on the potion.`,
      `A potion of rage drunk at Satiated or below only costs you ${FOOD_COSTS.failedRage}.`,
    ),
    heading("Bat form"),
    prose(
      `From XL ${SPECIES.vampire.gifts[0]?.level}, at Thirsty or below: ${statusPhrase("bat-form")}.`,
      `It ends ${BLOOD.batGraceTurns} turns after you reach Satiated, so do not feed over deep water or lava.`,
    ),
    heading("Spells closed at Satiated or below"),
    prose(
      `${listed(SPELL_IDS.filter((id) => SPELLS[id].needsLife).map(titleOf))}, and Sublimation of Blood on yourself.`,
    ),
  ],
  entries: () =>
    HUNGER_STATE_IDS.map((id) => {
      const row = BLOOD_STATES[id];
      return {
        id,
        name: hungerStateName(id, true),
        min: lowestOf(id),
        max: HUNGER_STATES[id].upTo,
        hungerRate: rateOf(row),
        recovery: probability(row.recovery),
        stealthFactor: row.stealthFactor,
        unarmedToHit: row.unarmedToHit,
        costShare: probability(row.costShare),
        mutationCap: row.mutationCap,
        canRage: row.warm,
        batForm: row.batForm,
        traits: row.traits,
      };
    }),
};
