import { idsOf } from "../content/basics.js";
import { GEAR, GEAR_IDS } from "../content/gear.js";
import {
  BASE_HUNGER_RATE,
  BURDENS,
  CAPACITY,
  FOOD_COSTS,
  HUNGER_STATES,
  HUNGER_STATE_IDS,
  type HungerStateId,
  LEAST_HUNGER_RATE,
  MAX_SATIATION,
  START_SATIATION,
  STARVATION,
} from "../content/hunger.js";
import { MUTATIONS, MUTATION_IDS } from "../content/mutations.js";
import { SPECIES } from "../content/species.js";
import { STATUSES, STATUS_IDS } from "../content/statuses.js";
import { GHOST_ODDS } from "../engine/combat/monster-attacks.js";
import { plural } from "../narration/grammar.js";
import { hungerStateName, nameOf } from "../narration/names.js";
import { percent, signed, span, timesIn } from "../narration/numbers.js";
import { type Topic, heading, prose, table } from "./page.js";

/** The lowest satiation that is in a state. */
export function stateBegins(state: HungerStateId): number {
  const below = HUNGER_STATE_IDS[HUNGER_STATE_IDS.indexOf(state) - 1];
  return below === undefined ? 0 : HUNGER_STATES[below].upTo + 1;
}

const STATE_NOTES: Readonly<Partial<Record<HungerStateId, string>>> = {
  engorged: "Nothing more can be eaten.",
  hungry: "From here down: chunks can be eaten, but no rage or invisibility.",
  starving: "Weak blows, no spells, few abilities.",
};

function rateTerms(): string[][] {
  const fromStatuses = STATUS_IDS.flatMap((id) => {
    const { hunger: amount } = STATUSES[id];
    return amount === undefined ? [] : [[signed(amount), nameOf(id)]];
  });
  const fromBurdens = idsOf(BURDENS)
    .filter((id) => BURDENS[id].hunger > 0)
    .map((id) => [signed(BURDENS[id].hunger), `${id}, from ${BURDENS[id].from.join("/")} of your capacity`]);
  const fromMutations = MUTATION_IDS.flatMap((id) =>
    (MUTATIONS[id].hunger ?? []).map((amount, index) => [
      signed(amount),
      `${nameOf(id)}, level ${index + 1}`,
    ]),
  );
  const fromGear = GEAR_IDS.flatMap((id) => {
    const { hunger: amount, kin } = GEAR[id];
    const forKin = kin ? ` (${signed(kin.hunger)} for ${plural(kin.genus)})` : "";
    return amount === undefined ? [] : [[signed(amount), nameOf(id) + forKin]];
  });
  return [...fromStatuses, ...fromBurdens, ...fromMutations, ...fromGear];
}

export const hunger: Topic = {
  about: "satiation, its eight states, the hunger rate and starving",
  blocks: () => [
    prose(
      `Satiation runs from 0 to ${MAX_SATIATION} and starts at ${START_SATIATION}. Food past the top is lost.`,
      `A ghoul tops out at ${SPECIES.ghoul.satiation[1]}, a vampire never falls under ${SPECIES.vampire.satiation[0]}, and a mummy never changes.`,
    ),
    table(
      ["State", "From", "To", "What it means"],
      HUNGER_STATE_IDS.toReversed().map((id) => [
        hungerStateName(id),
        stateBegins(id),
        HUNGER_STATES[id].upTo,
        STATE_NOTES[id] ?? "",
      ]),
    ),
    heading("The hunger rate"),
    prose(
      `Each turn burns ${BASE_HUNGER_RATE}, or your species' own rate, and these add to it. The total is never under ${LEAST_HUNGER_RATE}.`,
      `Your capacity is ${CAPACITY.base}, and ${CAPACITY.perStrength} more for each point of Strength.`,
    ),
    table(["Rate", "Cause"], rateTerms()),
    heading("Other costs"),
    table(
      ["Food", "For"],
      [
        [FOOD_COSTS.melee, "each melee attack"],
        [FOOD_COSTS.auxiliary, "each extra blow of horns, hooves, a beak, talons or a tail"],
        [FOOD_COSTS.berserk, "the end of a rage, even if that kills you"],
        [
          FOOD_COSTS.hungryGhost,
          `${percent(GHOST_ODDS.damaged)} of a hungry ghost's wounds, and ${percent(GHOST_ODDS.touched)} of its harmless hits`,
        ],
      ],
    ),
    prose("Spells and abilities cost food too, and have pages of their own."),
    heading("Starving"),
    prose(
      `A Starving character has ${STARVATION.toHit} to hit, and deals ${span(STARVATION.damageLost)} less damage.`,
      `Under ${STARVATION.faintUnder}, each turn has a ${timesIn(STARVATION.faintOdds)} chance of a faint of ${span(STARVATION.faintTurns)} turns, during which hunger and monsters go on.`,
      `Under ${STARVATION.dieUnder}, you die. A meal counts from its first turn, so it is never too late to start one.`,
    ),
  ],
  entries: () =>
    HUNGER_STATE_IDS.map((id) => ({
      id,
      name: hungerStateName(id),
      min: stateBegins(id),
      max: HUNGER_STATES[id].upTo,
    })),
};
