/** Whom an effect would harm, so that harm to a friend can be asked about. */
import type { Effect } from "../../content/effects.js";
import type { Risk } from "../commands/refusal.js";
import type { Monster } from "../core/state.js";
import { type World, monsterAt } from "../core/world.js";
import { type Cell, cellsAround } from "../map/grid.js";
import { type Aim, areaOf, isAimed, victimOf, victimsOn } from "./aim.js";
import { booksInSight, corpsesToRot, poisonToIgnite } from "./flesh-effects.js";

export function caughtBy(world: World, effect: Effect, aim: Aim | undefined): Monster[] {
  switch (effect.kind) {
    case "burst":
      return victimsOn(world, areaOf(world, effect, aim));
    case "bolt":
      return victimsOn(world, aim?.path ?? []).slice(0, effect.pierces ? undefined : 1);
    case "random":
      return effect.among.flatMap((one) => caughtBy(world, one, aim));
    case "cloud":
      return underClouds(world, aim === undefined ? [] : [{ at: aim.cell }], 1);
    case "rot-corpses":
      return underClouds(world, corpsesToRot(world), 1);
    case "burn-books":
      return underClouds(world, booksInSight(world), 1);
    case "ignite-poison": {
      const { meat, clouds } = poisonToIgnite(world);
      return underClouds(world, [...meat, ...clouds], 0);
    }
    case "pacify":
    case "dig":
      return [];
    default:
      return isAimed(effect) ? [victimOf(world, aim) ?? []].flat() : [];
  }
}

/** A cloud spares nobody, where the player's other magic passes allies by. */
function underClouds(world: World, sources: readonly { readonly at: Cell }[], radius: number): Monster[] {
  return sources
    .flatMap(({ at }) => cellsAround(world.level, at, radius))
    .flatMap((cell) => monsterAt(world, cell) ?? []);
}

export function friendRisks({ sight }: World, caught: readonly Monster[]): Risk[] {
  return caught.some(({ side, at }) => side !== "hostile" && sight.has(at))
    ? [{ risk: "attack-neutral" }]
    : [];
}
