/** What a step can set off: traps, teleporters, and what lies under the Swamp. */
import { trapDamage } from "../../content/wagers.js";
import { type World, changeTerrain } from "../core/world.js";
import { teleport } from "../magic/space-effects.js";
import { neighbourSteps, terrainAt } from "../map/grid.js";
import { addMonster, createMonster, report, rouse, vacancyNear } from "../monsters/monster.js";
import { hurt } from "../player/health.js";

export function spring(world: World, what: "trap" | "teleporter"): void {
  const { level, player } = world;
  if (what === "teleporter") return teleport(world);
  changeTerrain(world, player.at, "floor");
  hurt(world, world.dice.combat.roll(trapDamage(level.depth)), "trap");
}

/** Ripples beside the player give up what was making them. */
export function stirWater(world: World): void {
  const { level, player } = world;
  for (const step of neighbourSteps(level)) {
    const cell = player.at + step;
    const at = terrainAt(level, cell) === "ripples" ? vacancyNear(world, cell) : undefined;
    if (at === undefined) continue;
    changeTerrain(world, cell, "shallow-water");
    const eel = createMonster(world, { monster: "mud-eel" }, at);
    addMonster(world, eel);
    rouse(world, eel);
    report(world, eel, "emerged");
  }
}
