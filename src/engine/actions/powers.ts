/** Casting and learning spells, and using abilities. */
import { ABILITIES, type AbilityId } from "../../content/abilities.js";
import type { Effect } from "../../content/effects.js";
import type { RefusalReason } from "../../content/refusals.js";
import { SPELLS, type SpellId } from "../../content/spells.js";
import type { StepCommand, Target } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import { type World, emit, underAura } from "../core/world.js";
import { isStarving, spendSatiation } from "../food/satiation.js";
import { isAimed, takeAim } from "../magic/aim.js";
import { applyEffects } from "../magic/apply.js";
import { hindrance, risksOf } from "../magic/conditions.js";
import {
  abilityFoodRange,
  foodRefusal,
  rollAbilityCost,
  spellFoodCost,
  spellMpCost,
} from "../magic/costs.js";
import { caughtBy, friendRisks } from "../magic/friends.js";
import { divineAbilities, ownAbilities, spellsInBooks } from "../magic/repertoire.js";
import { hasStatus, isWarmBlooded } from "../player/traits.js";
import { commitSin, sinOf, sinRisks } from "../religion/conduct.js";
import { reliefFrom } from "../turn/harm.js";
import { endTurn } from "../turn/turn.js";

/** Something that takes a turn to pay a price and bring about effects. */
interface Use {
  readonly command: StepCommand;
  readonly effects: readonly Effect[];
  readonly target?: Target;
  /** The most food that it can cost. */
  readonly cost: number;
  readonly risks?: readonly Risk[];
  pay(): void;
}

export function planUse(world: World, use: Use): Planned {
  const aimed = use.effects.some(isAimed);
  const aim = aimed ? takeAim(world, use.target) : undefined;
  if (aimed && aim === undefined) return refuse("no-target");
  const run = (): void => {
    use.pay();
    applyEffects(world, use.effects, aim);
    endTurn(world);
  };
  const caught = use.effects.flatMap((effect) => caughtBy(world, effect, aim));
  const risks = [
    ...risksOf(world, use.effects, use.cost),
    ...friendRisks(world, caught),
    ...(use.risks ?? []),
  ];
  const course = { cost: use.cost, relieves: reliefFrom(use.effects) };
  return plan({ ...use.command, ...(aim && { target: aim.target }) }, run, risks, course);
}

export function castingRefusal(world: World, spell: SpellId): RefusalReason | null {
  const { player } = world;
  const { effects, needsLife } = SPELLS[spell];
  if (!player.spells.includes(spell)) return "unknown-spell";
  if (hasStatus(player, "berserk")) return "berserk";
  if (hasStatus(player, "bat-form")) return "bat-form";
  if (isStarving(player)) return "starving";
  if (needsLife && !isWarmBlooded(player)) return "needs-life";
  if (player.mp < spellMpCost(world, spell)) return "no-mp";
  return hindrance(world, effects, "spell");
}

export function planCast(world: World, spell: SpellId, target?: Target): Planned {
  const { player } = world;
  const refusal = castingRefusal(world, spell);
  if (refusal !== null) return refuse(refusal);

  const { effects, evil } = SPELLS[spell];
  const cost = spellFoodCost(player, spell);
  const sin = sinOf(player, "spellcasting") ?? (evil ? sinOf(player, "evil-magic") : null);
  const pay = (): void => {
    emit(world, { type: "cast", spell });
    player.mp -= spellMpCost(world, spell);
    spendSatiation(world, "spell", cost);
    commitSin(world, sin);
  };
  return planUse(world, {
    command: { type: "cast", spell },
    effects,
    target,
    cost,
    risks: sinRisks(sin),
    pay,
  });
}

export function planMemorise(world: World, spell: SpellId): Planned {
  const { player } = world;
  if (player.spells.includes(spell)) return refuse("known-spell");
  if (!spellsInBooks(player).includes(spell)) return refuse("no-book");
  if (hasStatus(player, "berserk")) return refuse("berserk");
  if (player.level < SPELLS[spell].level) return refuse("spell-too-hard");
  return plan({ type: "memorise", spell }, () => {
    player.spells.push(spell);
    emit(world, { type: "memorised", spell });
    endTurn(world);
  });
}

export function abilityRefusal(world: World, ability: AbilityId): RefusalReason | null {
  const { player } = world;
  const { effects, whileStarving } = ABILITIES[ability];
  if (!ownAbilities(player).includes(ability)) {
    if (!divineAbilities(player).includes(ability)) return "unknown-ability";
    if ((player.religion?.penance ?? 0) > 0) return "penance";
  }
  if (hasStatus(player, "berserk")) return "berserk";
  const [, most] = abilityFoodRange(player, ability);
  return (whileStarving ? null : foodRefusal(player, most)) ?? hindrance(world, effects, "other");
}

/** Nothing, unless it is the god who grants it. */
export function pietyCost(world: World, ability: AbilityId): number {
  if (ownAbilities(world.player).includes(ability)) return 0;
  return underAura(world, "pietyCost", ABILITIES[ability].piety ?? 0);
}

export function planAbility(world: World, ability: AbilityId, target?: Target): Planned {
  const { player } = world;
  const refusal = abilityRefusal(world, ability);
  if (refusal !== null) return refuse(refusal);

  const { effects } = ABILITIES[ability];
  const [, cost] = abilityFoodRange(player, ability);
  const pay = (): void => {
    emit(world, { type: "used-ability", ability });
    if (player.religion !== null) player.religion.piety -= pietyCost(world, ability);
    spendSatiation(world, "ability", rollAbilityCost(player, ability, world.dice.food));
  };
  return planUse(world, { command: { type: "ability", ability }, effects, target, cost, pay });
}
