import { BURDENS, type BurdenId, CAPACITY } from "../../content/hunger.js";
import type { Player } from "../core/state.js";
import { massOf } from "../items/item.js";
import { stat } from "./figures.js";
import { keptWithTraits } from "./traits.js";

export const carriedMass = keptWithTraits((player): number =>
  player.pack.reduce((mass, item) => mass + massOf(item) * item.count, 0),
);

export function capacity(player: Player): number {
  return CAPACITY.base + CAPACITY.perStrength * stat(player, "strength");
}

export function burdenAt(mass: number, limit: number): BurdenId {
  const reaches = ({ from: [times, outOf] }: (typeof BURDENS)[BurdenId]): boolean =>
    mass * outOf >= limit * times;
  if (reaches(BURDENS.overloaded)) return "overloaded";
  return reaches(BURDENS.encumbered) ? "encumbered" : "unburdened";
}

export function burdenOf(player: Player): BurdenId {
  const mass = carriedMass(player);
  // A load too light to burden even the weakest spares working out Strength on every turn.
  return burdenAt(mass, CAPACITY.base) === "unburdened" ? "unburdened" : burdenAt(mass, capacity(player));
}
