/** What spells and abilities cost. */
import { ABILITIES, type AbilityId } from "../../content/abilities.js";
import { ALWAYS, type Range } from "../../content/basics.js";
import { STARVATION } from "../../content/hunger.js";
import type { RefusalReason } from "../../content/refusals.js";
import { COST_LABELS, type CostLabel, SPELLS, SPELL_BASE_COSTS, type SpellId } from "../../content/spells.js";
import type { Player } from "../core/state.js";
import { type World, underAura } from "../core/world.js";
import { type Dice, shareOf } from "../dice.js";
import { canStarve, feelsHunger, isStarving } from "../food/satiation.js";
import { skill, stat } from "../player/figures.js";
import { bloodStateOf, hasTrait, trait } from "../player/traits.js";

/** What this player pays of a listed cost: a thirsty vampire less, and the dead nothing. */
function payable(player: Player, cost: number): number {
  return feelsHunger(player) ? shareOf(cost, bloodStateOf(player)?.costShare ?? ALWAYS) : 0;
}

export function spellFoodCost(player: Player, spell: SpellId): number {
  if (hasTrait(player, "freeSpells")) return 0;
  const base = SPELL_BASE_COSTS[SPELLS[spell].level - 1] ?? 0;
  return payable(player, Math.max(0, base - stat(player, "intelligence") * skill(player, "spellcasting")));
}

export function spellMpCost(world: World, spell: SpellId): number {
  return underAura(world, "spellMp", SPELLS[spell].level + trait(world.player, "spellMp"));
}

export function costLabel(cost: number): CostLabel {
  return COST_LABELS.find(({ from }) => cost >= from)?.label ?? "None";
}

/** As the spoiler lists it. */
export function abilityCostRange(ability: AbilityId): Range {
  const { food } = ABILITIES[ability];
  return food === 0 ? [0, 0] : [food + 1, 2 * food];
}

export function abilityFoodRange(player: Player, ability: AbilityId): Range {
  const [min, max] = abilityCostRange(ability);
  return [payable(player, min), payable(player, max)];
}

export function rollAbilityCost(player: Player, ability: AbilityId, dice: Dice): number {
  const { food } = ABILITIES[ability];
  return food === 0 ? 0 : payable(player, food + 1 + dice.peaked(food));
}

/** Why a stomach cannot bear a cost of up to `cost`. */
export function foodRefusal(player: Player, cost: number): RefusalReason | null {
  if (isStarving(player)) return "starving";
  const tooDear = cost > 0 && canStarve(player) && player.satiation - cost < STARVATION.abilityMargin;
  return tooDear ? "cannot-afford" : null;
}
