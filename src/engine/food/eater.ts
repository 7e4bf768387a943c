/** Who may eat what. */
import type { Food } from "../../content/foods.js";
import { HUNGER_STATES } from "../../content/hunger.js";
import type { ChunkKind, MeatKind } from "../../content/meat.js";
import { STRICT_DIET } from "../../content/mutations.js";
import type { RefusalReason } from "../../content/refusals.js";
import { SPECIES } from "../../content/species.js";
import type { Player } from "../core/state.js";
import { hasStatus, hasTrait, mutationLevel } from "../player/traits.js";
import { type Eater, foodOdds, isHungry, wantsChunks } from "./odds.js";

export function eaterOf(player: Player): Eater {
  const species = SPECIES[player.species];
  const carnivorous = mutationLevel(player, "carnivorous");
  return {
    feedsOn: hasStatus(player, "lich-form") ? "nothing" : species.feedsOn,
    satiation: player.satiation,
    stomach: species.stomach,
    ghoulish: species.ghoulish,
    undead: hasTrait(player, "undead"),
    carnivorous,
    herbivorous: mutationLevel(player, "herbivorous"),
    lovesChunks: species.lovesChunks || carnivorous > 0,
    gourmand: hasTrait(player, "gourmand") ? player.gourmand : null,
    resistsPoison: hasTrait(player, "resistPoison"),
  };
}

/** Why a food, or a chunk, is never on this eater's menu. */
export function dietRefusal(eater: Eater, food: Food | "chunk"): RefusalReason | null {
  if (eater.feedsOn === "nothing") return "cannot-eat";
  if (eater.feedsOn === "blood") return "blood-only";
  const type = food === "chunk" ? "meat" : food.type;
  if (type === "meat" && eater.herbivorous >= STRICT_DIET) return "no-meat";
  if (type === "vegetarian" && eater.carnivorous >= STRICT_DIET) return "no-plants";
  return null;
}

/** What one piece of a food is worth to this eater, which is nothing if it is never on the menu. */
export function nutritionFor(eater: Eater, food: Food): number {
  return dietRefusal(eater, food) === null ? foodOdds(eater, food).gain : 0;
}

/** Why a food, or a chunk, cannot be eaten now. */
export function eatingRefusal(eater: Eater, food: Food | "chunk"): RefusalReason | null {
  const refusal = dietRefusal(eater, food);
  if (refusal !== null) return refusal;
  if (eater.satiation > HUNGER_STATES["very-full"].upTo) return "engorged";
  if (food === "chunk" && !isHungry(eater.satiation) && !wantsChunks(eater)) return "not-hungry";
  return null;
}

/** Nothing stands in the way of a meal, or only a stomach that is too full for now. */
export function isEdibleLater(refusal: RefusalReason | null): boolean {
  return refusal === null || refusal === "not-hungry" || refusal === "engorged";
}

/** What meat is called for this player. Rot does not hide a worse danger. */
export function chunkKindFor(player: Player, meat: MeatKind, rotten: boolean): ChunkKind {
  if (rotten && SPECIES[player.species].ghoulish) return "rotten";
  const kind = meat === "poisonous" && hasTrait(player, "resistPoison") ? "clean" : meat;
  return rotten && (kind === "clean" || kind === "contaminated") ? "rotten" : kind;
}
