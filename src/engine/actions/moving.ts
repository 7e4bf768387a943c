/** Steps and blows. */
import { FOOD_COSTS } from "../../content/hunger.js";
import { PLACES } from "../../content/places.js";
import { OMENS } from "../../content/rooms.js";
import { TERRAIN } from "../../content/terrain.js";
import { SEALED_DOOR_TURNS, trapDamage } from "../../content/wagers.js";
import { attack } from "../combat/melee.js";
import type { StepCommand } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import type { Monster } from "../core/state.js";
import {
  type World,
  changeTerrain,
  denAt,
  emit,
  isOver,
  monsterAt,
  notify,
  roomHere,
} from "../core/world.js";
import { applyEffects } from "../magic/apply.js";
import { friendRisks } from "../magic/friends.js";
import { placePlayer } from "../magic/space-effects.js";
import { type Cell, type Direction, isFirm, isSolid, stepFrom, terrainAt } from "../map/grid.js";
import { canStandOn, placeMonster } from "../monsters/monster.js";
import { spring, stirWater } from "../places/hazards.js";
import { stepTime } from "../player/speed.js";
import { hasTrait } from "../player/traits.js";
import { flightLeft } from "../turn/harm.js";
import { endTurn } from "../turn/turn.js";
import { bookUse, labour, whileAllIsWell } from "./labour.js";

export function planMove(world: World, direction: Direction): Planned {
  const { level, player } = world;
  const command: StepCommand = { type: "move", direction };
  const to = stepFrom(level, player.at, direction);
  const monster = monsterAt(world, to);
  if (monster !== undefined && monster.side !== "ally") return planAttack(world, command, monster);
  if (terrainAt(level, to) === "sealed-door") return planPrise(world, command, to);
  if (isSolid(level, to) || (monster && !canStandOn(world, monster, player.at))) return refuse("blocked");

  const risks: Risk[] = [];
  // Whoever is already in the water or the lava must be free to struggle out through more of it.
  if (!isFirm(level, to) && isFirm(level, player.at) && !hasTrait(player, "flight")) {
    if (terrainAt(level, to) === "lava") return refuse("lava");
    risks.push({ risk: "deep-water" });
  }
  const { springs, turns = 1 } = TERRAIN[flightLeft(player) > 0 ? "floor" : terrainAt(level, to)];
  if (springs !== undefined && !isAgreedTrap(world, to)) risks.push({ risk: springs });
  const move = (): void => {
    walk(world, to, monster);
    if (springs !== undefined) spring(world, springs);
    stirWater(world);
    for (let turn = 0; turn < turns && !isOver(world); turn++) endTurn(world, stepTime(player));
  };
  return plan(command, move, risks, { to, turns });
}

/** Going into a set piece took its traps too, short of one that could kill. */
function isAgreedTrap({ level, player }: World, cell: Cell): boolean {
  const [, most] = trapDamage(PLACES[level.place].depth);
  return terrainAt(level, cell) === "trap" && denAt(level, cell)?.stage === "entered" && player.hp > most;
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
  if (ally !== undefined) placeMonster(world, ally, player.at);
  placePlayer(world, to);

  const room = roomHere(world);
  if (room?.aura !== undefined && !room.told) {
    room.told = true;
    emit(world, { type: "aura", aura: room.aura });
  }
  if (room?.omen !== undefined) {
    const { omen } = room;
    delete room.omen;
    emit(world, { type: "omen", omen });
    applyEffects(world, OMENS[omen]);
  }
}

function planPrise(world: World, command: StepCommand, door: Cell): Planned {
  const turns = SEALED_DOOR_TURNS - (world.level.uses[door] ?? 0);
  const finish = (): void => {
    changeTerrain(world, door, "open-door");
    notify(world, "door-prised");
  };
  const prise = (): void =>
    labour(world, {
      work: "prise",
      turns,
      spend: () => bookUse(world, door),
      canGoOn: whileAllIsWell(world),
      finish,
    });
  return plan(command, prise, [{ risk: "prise", turns }], { turns });
}
