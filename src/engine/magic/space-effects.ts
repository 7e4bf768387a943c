/** Effects that move the player, or the rock. */
import { type World, changeTerrain, notify } from "../core/world.js";
import { type Cell, distanceBetween, isBorder, isFirm, isSolid, terrainAt } from "../map/grid.js";
import { isVacant, placeMonster, vacancyNear } from "../monsters/monster.js";
import { distantCell } from "../places/scatter.js";
import { hasStatus } from "../player/traits.js";
import { look, lookUnderfoot } from "../senses/looking.js";

const SHORTEST_BLINK = 2;

export function placePlayer(world: World, cell: Cell): void {
  world.player.at = cell;
  if (terrainAt(world.level, cell) === "door") changeTerrain(world, cell, "open-door");
  look(world);
  lookUnderfoot(world);
}

/** To a random square in sight, which may be across a river. */
export function blink(world: World): void {
  const { level, player, sight } = world;
  const landings = sight.cells.filter(
    (cell) =>
      isFirm(level, cell) &&
      isVacant(world, cell) &&
      distanceBetween(level, cell, player.at) >= SHORTEST_BLINK,
  );
  if (landings.length === 0) return notify(world, "nothing-happens");
  notify(world, "blinked");
  placePlayer(world, world.dice.magic.pick(landings));
}

export function teleport(world: World): void {
  if (hasStatus(world.player, "anchored")) return notify(world, "nothing-happens");
  const cell = distantCell(world, world.dice.magic);
  if (cell === undefined) return notify(world, "nothing-happens");
  notify(world, "teleported");
  placePlayer(world, cell);
}

export function recall(world: World): void {
  const allies = world.level.monsters.filter(({ side }) => side === "ally");
  notify(world, allies.length > 0 ? "recalled" : "nothing-happens");
  for (const ally of allies) placeMonster(world, ally, vacancyNear(world, world.player.at) ?? ally.at);
}

export function clearRock(world: World, cells: readonly Cell[]): void {
  const rock = cells.filter((cell) => isSolid(world.level, cell) && !isBorder(world.level, cell));
  notify(world, rock.length > 0 ? "dug" : "nothing-happens");
  for (const cell of rock) changeTerrain(world, cell, "floor");
}
