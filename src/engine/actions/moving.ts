/** Steps, blows and stairs. */
import { FOOD_COSTS } from "../../content/hunger.js";
import { PLACES } from "../../content/places.js";
import { OMENS } from "../../content/rooms.js";
import { attack } from "../combat/melee.js";
import type { StepCommand } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import type { Monster } from "../core/state.js";
import { type World, emit, monsterAt, roomHere } from "../core/world.js";
import { friendRisks } from "../magic/aim.js";
import { applyEffects } from "../magic/apply.js";
import { placePlayer } from "../magic/space-effects.js";
import { type Cell, type Direction, isFirm, isSolid, stepFrom, terrainAt } from "../map/grid.js";
import { canStandOn, placeMonster } from "../monsters/monster.js";
import { followersOf, goToLevel, leaveAbyss } from "../places/levels.js";
import { stepTime } from "../player/speed.js";
import { hasTrait } from "../player/traits.js";
import { endTurn } from "../turn/turn.js";

export function planMove(world: World, direction: Direction): Planned {
  const { level, player } = world;
  const command: StepCommand = { type: "move", direction };
  const to = stepFrom(level, player.at, direction);
  const monster = monsterAt(world, to);
  if (monster !== undefined && monster.side !== "ally") return planAttack(world, command, monster);
  if (isSolid(level, to) || (monster && !canStandOn(world, monster, player.at))) return refuse("blocked");

  const risks: Risk[] = [];
  // Whoever is already in the water or the lava must be free to struggle out through more of it.
  if (!isFirm(level, to) && isFirm(level, player.at) && !hasTrait(player, "flight")) {
    if (terrainAt(level, to) === "lava") return refuse("lava");
    risks.push({ risk: "deep-water" });
  }
  return plan(command, () => walk(world, to, monster), risks, { to });
}

function planAttack(world: World, command: StepCommand, monster: Monster): Planned {
  const strike = (): void => {
    attack(world, monster);
    endTurn(world);
  };
  return plan(command, strike, friendRisks(world, [monster]), { cost: FOOD_COSTS.melee });
}

/** An ally in the way changes places. */
function walk(world: World, to: Cell, ally: Monster | undefined): void {
  const { player } = world;
  const left = roomHere(world);
  if (ally !== undefined) placeMonster(world, ally, player.at);
  placePlayer(world, to);

  const room = roomHere(world);
  if (room?.aura !== undefined && room !== left) emit(world, { type: "aura", aura: room.aura });
  if (room?.omen !== undefined) {
    const { omen } = room;
    delete room.omen;
    emit(world, { type: "omen", omen });
    applyEffects(world, OMENS[omen]);
  }
  endTurn(world, stepTime(player));
}

export function planStairs(world: World, type: "descend" | "ascend"): Planned {
  const { level, player } = world;
  if (level.place === "abyss" && type === "ascend" && terrainAt(level, player.at) === "stairs-up") {
    return plan({ type }, () => {
      leaveAbyss(world);
      endTurn(world);
    });
  }
  const stairs = level.stairs.find(({ at }) => at === player.at);
  const leadsUp = stairs?.to === PLACES[level.place].above;
  if (stairs === undefined || leadsUp !== (type === "ascend")) return refuse("no-stairs");
  return plan({ type }, () => {
    goToLevel(world, stairs.to, followersOf(world));
    endTurn(world);
  });
}
