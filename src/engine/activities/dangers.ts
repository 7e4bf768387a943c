/** The dangers that the screen shows. Routes go round them, and no automatic step enters one unasked. */
import { GUARDS } from "../../content/habits.js";
import type { Den } from "../core/state.js";
import { type World, denAt, isWithin } from "../core/world.js";
import { type Cell, distanceBetween, terrainAt } from "../map/grid.js";
import { isGrazer } from "../monsters/monster.js";
import { believedMonsters, knownGrid } from "../senses/memory.js";

/** What a step onto a square would stir up, if anything. */
export type DangerAt = (cell: Cell) => "ripples" | "trespass" | undefined;

const nowhere: DangerAt = () => undefined;

export function dangersOf(world: World): DangerAt {
  const { level, player } = world;
  const foes = believedMonsters(world).filter((monster) => monster.side === "hostile" && !isGrazer(monster));
  const isPastMouth = (den: Den, cell: Cell): boolean => cell !== den.mouth && isWithin(level, den, cell);
  const dens = level.dens.filter(
    (den) =>
      den.stage !== "hidden" &&
      !isPastMouth(den, player.at) &&
      foes.some(({ at }) => isWithin(level, den, at)),
  );
  const isNear = (post: Cell, cell: Cell): boolean => distanceBetween(level, post, cell) <= GUARDS.range;
  // Whoever is trespassing already must be free to walk on.
  const guards = foes.filter(
    ({ doing, home }) => doing === "guarding" && denAt(level, home) === undefined && !isNear(home, player.at),
  );
  const ripples = world.ripples.filter((cell) => terrainAt(knownGrid(level), cell) === "ripples");

  if (dens.length + guards.length + ripples.length === 0) return nowhere;
  return (cell) => {
    for (const den of dens) if (isPastMouth(den, cell)) return "trespass";
    for (const { home } of guards) if (isNear(home, cell)) return "trespass";
    return ripples.some((at) => distanceBetween(level, at, cell) <= 1) ? "ripples" : undefined;
  };
}
