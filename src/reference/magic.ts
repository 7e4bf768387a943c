/** The pages on spells, abilities and what they leave behind. */
import { ABILITIES, ABILITY_IDS, type AbilityId } from "../content/abilities.js";
import { idsOf } from "../content/basics.js";
import { BOOKS } from "../content/devices.js";
import { GODS, GOD_IDS, type GodId } from "../content/gods.js";
import { STARVATION } from "../content/hunger.js";
import { COST_LABELS, SPELLS, SPELL_BASE_COSTS, SPELL_IDS, type SpellId } from "../content/spells.js";
import { BERSERK, STATUSES, STATUS_IDS } from "../content/statuses.js";
import { abilityCostRange } from "../engine/magic/costs.js";
import { describeAbility, describeSpell } from "../narration/describe/things.js";
import { describeStatus } from "../narration/describe/traits.js";
import { listed } from "../narration/grammar.js";
import { nameOf, statusLabel, titleOf } from "../narration/names.js";
import { span } from "../narration/numbers.js";
import { type Block, type Topic, heading, prose, table } from "./page.js";

export const MAGIC_GROWS =
  "Damage is given for XL 1. It grows with your XL, and the game's menus give yours.";

function baseCostOf(spell: SpellId): number {
  return SPELL_BASE_COSTS[SPELLS[spell].level - 1] ?? 0;
}

export const spells: Topic = {
  about: "every spell, its cost in food, and the books that teach it",
  blocks: () => [
    prose(
      "A spell is learnt from a book, from the XL equal to its level, and costs that much MP.",
      "Its cost in food is the figure below, less your Intelligence times your Spellcasting.",
      "With a staff of energy in hand it is free. Spells never fail, but the Starving cannot cast.",
      MAGIC_GROWS,
    ),
    prose(
      `The spell list labels a cost ${listed(COST_LABELS.toReversed().map(({ label, from }) => `${label} from ${from}`))}.`,
    ),
    table(
      ["Spell", "Level", "Food", "Effect"],
      SPELL_IDS.map((id) => [titleOf(id), SPELLS[id].level, baseCostOf(id), describeSpell(id)]),
    ),
    heading("Books"),
    table(
      ["Book", "Spells"],
      idsOf(BOOKS).map((id) => [nameOf(id), BOOKS[id].map(titleOf).join(", ")]),
    ),
  ],
  entries: () =>
    SPELL_IDS.map((id) => ({
      id,
      level: SPELLS[id].level,
      baseCost: baseCostOf(id),
      about: describeSpell(id),
    })),
};

function godsGranting(ability: AbilityId): GodId[] {
  return GOD_IDS.filter((god) => GODS[god].powers[ability] !== undefined);
}

function abilityTable(ids: readonly AbilityId[]): Block {
  return table(
    ["Ability", "Food", "Effect"],
    ids.map((id) => [titleOf(id), span(abilityCostRange(id)), describeAbility(id)]),
  );
}

export const abilities: Topic = {
  about: "every ability and its cost in food",
  blocks: () => [
    prose(
      "An ability's cost is random, and most often near the middle of its range. It is the same from an item.",
      `It is refused if its highest cost would leave you under ${STARVATION.abilityMargin}. Abilities never fail.`,
      MAGIC_GROWS,
      "The Queen cannot be won over, pacified or banished.",
    ),
    heading("From species, mutations and items"),
    abilityTable(ABILITY_IDS.filter((id) => godsGranting(id).length === 0 && !ABILITIES[id].whileStarving)),
    ...GOD_IDS.flatMap((god) => [heading(titleOf(god)), abilityTable(idsOf(GODS[god].powers))]),
    heading("The only ones that work while Starving"),
    abilityTable(ABILITY_IDS.filter((id) => ABILITIES[id].whileStarving)),
  ],
  entries: () =>
    ABILITY_IDS.flatMap((id) => {
      const [minCost, maxCost] = abilityCostRange(id);
      const gods = godsGranting(id);
      return (gods.length > 0 ? gods : [null]).map((god) => ({ id, god, minCost, maxCost }));
    }),
};

export const statuses: Topic = {
  about: "what each word in the sidebar means",
  blocks: () => [
    table(
      ["Status", "Effect"],
      STATUS_IDS.map((id) => [statusLabel(id), describeStatus(id)]),
    ),
    prose(
      `A rage lasts ${span(BERSERK.turns)} turns, and leaves you slow and exhausted for ${span(BERSERK.aftermath)}.`,
      "A new form replaces the last. A potion of curing ends poison, sickness and rot.",
    ),
  ],
  entries: () =>
    STATUS_IDS.map((id) => ({
      id,
      label: statusLabel(id),
      hunger: STATUSES[id].hunger ?? 0,
      about: describeStatus(id),
    })),
};
