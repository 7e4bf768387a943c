import { ABILITIES } from "../../content/abilities.js";
import type { Effect } from "../../content/effects.js";
import { SPELLS, SPELL_IDS } from "../../content/spells.js";
import { abilityRefusal, castingRefusal, pietyCost, planMemorise } from "../actions/powers.js";
import { reasonOf } from "../commands/plan.js";
import type { World } from "../core/world.js";
import { type Aiming, isAimed } from "../magic/aim.js";
import { abilityFoodRange, costLabel, spellFoodCost, spellMpCost } from "../magic/costs.js";
import { divineAbilities, ownAbilities, spellsInBooks } from "../magic/repertoire.js";
import type { AbilityView, SpellView } from "./view.js";

function aimingFor(effects: readonly Effect[]): Aiming {
  return effects.some(isAimed) ? "needed" : "none";
}

/** Known spells in the order they were learnt, so that their letters stay put, and then those in books. */
export function describeSpells(world: World): SpellView[] {
  const { player } = world;
  const inBooks = spellsInBooks(player);
  const unlearnt = SPELL_IDS.filter((spell) => inBooks.includes(spell) && !player.spells.includes(spell));
  return [...player.spells, ...unlearnt].map((spell) => {
    const food = spellFoodCost(player, spell);
    const known = player.spells.includes(spell);
    return {
      spell,
      level: SPELLS[spell].level,
      mp: spellMpCost(world, spell),
      food,
      label: costLabel(food),
      aiming: aimingFor(SPELLS[spell].effects),
      known,
      refusal: known ? castingRefusal(world, spell) : reasonOf(planMemorise(world, spell)),
    };
  });
}

export function describeAbilities(world: World): AbilityView[] {
  const { player } = world;
  return [...new Set([...divineAbilities(player), ...ownAbilities(player)])].map((ability) => ({
    ability,
    food: abilityFoodRange(player, ability),
    piety: pietyCost(world, ability),
    aiming: aimingFor(ABILITIES[ability].effects),
    refusal: abilityRefusal(world, ability),
  }));
}
