/** What stands in the way of an effect, and what it risks. */
import type { Effect } from "../../content/effects.js";
import { FOOD_COSTS, STARVATION } from "../../content/hunger.js";
import type { RefusalReason } from "../../content/refusals.js";
import { SPECIES } from "../../content/species.js";
import { BERSERK, STATUSES } from "../../content/statuses.js";
import type { Risk } from "../commands/refusal.js";
import type { Player } from "../core/state.js";
import type { World } from "../core/world.js";
import { hungerRate } from "../food/metabolism.js";
import { isHungry } from "../food/odds.js";
import { canStarve, feelsHunger, isVampire } from "../food/satiation.js";
import { isFirm } from "../map/grid.js";
import { bloodStateOf, formOf, hasStatus, hasTrait, isWarmBlooded } from "../player/traits.js";
import { firstDeck } from "./decks.js";
import {
  booksInSight,
  corpsesToRot,
  poisonToIgnite,
  remainsInSight,
  sublimationFuel,
} from "./flesh-effects.js";

/** Why some effects cannot happen now. Only a spell can raise a rage on an empty stomach. */
export function hindrance(
  world: World,
  effects: readonly Effect[],
  source: "spell" | "other",
): RefusalReason | null {
  for (const effect of effects) {
    const reason = hindranceOf(world, effect, source);
    if (reason !== null) return reason;
  }
  return null;
}

function hindranceOf(
  { player, level }: World,
  effect: Effect,
  source: "spell" | "other",
): RefusalReason | null {
  switch (effect.kind) {
    case "berserk":
      if (!isWarmBlooded(player)) return isVampire(player) ? "too-hungry" : "needs-life";
      if (source !== "spell" && isHungry(player.satiation)) return "too-hungry";
      return hasStatus(player, "exhausted") ? "exhausted" : null;
    case "status":
      if (effect.status === "invisible" && isHungry(player.satiation)) return "too-hungry";
      if (effect.status === "bat-form" && bloodStateOf(player)?.batForm === false) return "not-thirsty";
      if (effect.status === "lich-form" && SPECIES[player.species].holiness === "undead") return "needs-life";
      return null;
    case "sublimate":
      return sublimationFuel(player) === undefined && !isWarmBlooded(player) ? "needs-life" : null;
    case "blink":
    case "teleport":
      return hasStatus(player, "anchored") ? "anchored" : null;
    case "enter-abyss":
      return level.place === "abyss" ? "wrong-place" : null;
    case "leave-abyss":
      return level.place === "abyss" ? null : "wrong-place";
    case "mark-cards":
    case "stack-cards":
    case "draw-best":
      return firstDeck(player) === undefined ? "no-deck" : null;
    default:
      return null;
  }
}

/** What the player should agree to before paying up to `cost` for some effects. */
export function risksOf(world: World, effects: readonly Effect[], cost: number): Risk[] {
  const { player } = world;
  const risks: Risk[] = [];
  const rages = effects.some(({ kind }) => kind === "berserk");
  const satiation = player.satiation - cost - (rages ? worstRageCost(player) : 0);
  if (canStarve(player) && (rages || cost > 0) && satiation < STARVATION.faintUnder) {
    risks.push({ risk: rages ? "rage" : "cost", satiation: Math.max(0, satiation) });
  }
  if (effects.some(({ kind }) => kind === "renounce")) risks.push({ risk: "renounce" });
  if (effects.some((effect) => grounds(world, effect))) risks.push({ risk: "landing" });
  if (effects.length > 0 && effects.every((effect) => isPointless(world, effect)))
    risks.push({ risk: "no-effect" });
  return risks;
}

/** The longest rage, with a blow on every turn of it. */
function worstRageCost(player: Player): number {
  if (!feelsHunger(player)) return 0;
  const blow = FOOD_COSTS.melee + (hasTrait(player, "auxiliary") ? FOOD_COSTS.auxiliary : 0);
  return FOOD_COSTS.berserk + BERSERK.turns[1] * (hungerRate(player) + blow);
}

/** Whether it would drop the player into water or lava. */
function grounds({ level, player }: World, effect: Effect): boolean {
  if (isFirm(level, player.at)) return false;
  const form = effect.kind === "status" && STATUSES[effect.status].form ? formOf(player) : undefined;
  const ended = effect.kind === "end" ? effect.statuses : [form ?? []].flat();
  return ended.some((status) => hasStatus(player, status) && STATUSES[status].traits?.flight);
}

function isPointless(world: World, effect: Effect): boolean {
  const { player } = world;
  switch (effect.kind) {
    case "end":
      return !effect.statuses.some((status) => hasStatus(player, status));
    case "rot-corpses":
      return corpsesToRot(world).length === 0;
    case "ignite-poison":
      return Object.values(poisonToIgnite(world)).flat().length === 0;
    case "animate":
      return remainsInSight(world).length === 0;
    case "burn-books":
      return booksInSight(world).length === 0;
    default:
      return false;
  }
}
