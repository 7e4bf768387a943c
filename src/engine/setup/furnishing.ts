/** Putting what a set-up lists on its level. */
import type { Path } from "../../base/document.js";
import { hasHabit } from "../../content/monsters.js";
import { AURAS, type AuraId, type OmenId } from "../../content/rooms.js";
import { trackerAt } from "../../content/supply/monsters.js";
import { TERRAIN } from "../../content/terrain.js";
import type { Level } from "../core/state.js";
import type { World } from "../core/world.js";
import { lyingAt } from "../items/pack.js";
import { type Cell, isSolid, pointOf, setTerrain, shifted } from "../map/grid.js";
import { UNREACHED } from "../map/paths.js";
import { addMonster, canStandOn, createMonster, isVacant, rouse } from "../monsters/monster.js";
import { trailTo } from "../monsters/threat.js";
import { reveal } from "../senses/looking.js";
import { isSeen, rememberMonster, rememberRuns } from "../senses/memory.js";
import { connectFeature } from "./arena.js";
import { createKnownItems } from "./belongings.js";
import { type MonsterSetup, type Position, type SetPieceSetup, type Setup, SetupError } from "./setup.js";

/** Turns that a status lasts when a set-up gives it to a monster. */
const STATUS_TURNS = 20;

export function furnish(world: World, setup: Setup): void {
  const { level, player } = world;
  const { feature, room, floor = [], monsters = [], setPieces = [], trackerIn } = setup;
  if (feature !== undefined) {
    if (TERRAIN[feature].footing === "solid") throw new SetupError(["feature"], { fault: "no-room-there" });
    setTerrain(level, player.at, feature);
    connectFeature(level, player.at, feature);
  }
  level.offer = { boons: [...new Set(setup.offers ?? level.offer.boons)], taken: setup.offersTaken ?? 0 };
  if (room !== undefined) fillWithRoom(level, room);
  for (const [index, spec] of floor.entries()) {
    const at = locate(world, spec.at ?? [0, 0], ["floor", index, "at"]);
    const marks = { stashed: spec.stashed || undefined, dropped: spec.dropped || undefined };
    level.items.push(
      ...createKnownItems(world, spec, ["floor", index]).map((item) => lyingAt(item, at, marks)),
    );
  }
  for (const [index, spec] of monsters.entries()) setUpMonster(world, spec, ["monsters", index]);
  for (const [index, spec] of setPieces.entries()) markOut(world, spec, ["setPieces", index]);
  if (trackerIn !== undefined) {
    level.wanderers.splice(0, Infinity, { monster: trackerAt(level.depth), after: trackerIn });
  }
}

function setUpMonster(world: World, spec: MonsterSetup, path: Path): void {
  const monster = createMonster(world, spec, locate(world, spec.at, [...path, "at"]));
  if (!isVacant(world, monster.at) || !canStandOn(world, monster, monster.at)) {
    throw new SetupError([...path, "at"], { fault: "no-room-there" });
  }
  if (spec.home !== undefined) monster.home = locate(world, spec.home, [...path, "home"]);
  else if (hasHabit(monster.kind, "thief")) monster.home = furthestCell(world);
  for (const status of spec.statuses ?? []) monster.statuses[status] ??= STATUS_TURNS;
  if (!spec.asleep && !spec.unaware) rouse(world, monster);
  addMonster(world, monster);
}

function furthestCell(world: World): Cell {
  const steps = Array.from(trailTo(world, world.player.at), (distance) =>
    distance === UNREACHED ? 0 : distance,
  );
  return steps.reduce(
    (best, distance, cell) => (distance > (steps[best] ?? 0) ? cell : best),
    world.player.at,
  );
}

function markOut(world: World, { piece, from, to, mouth, entered }: SetPieceSetup, path: Path): void {
  const { x, y } = pointOf(world.level, world.player.at);
  const bounds = { left: x + from[0], top: y + from[1], right: x + to[0], bottom: y + to[1] };
  const stage = entered ? "entered" : "hidden";
  world.level.dens.push({ piece, ...bounds, mouth: locate(world, mouth, [...path, "mouth"]), stage });
}

/** What stands on the squares that the player knows is known too. */
export function recallExplored(world: World, runs: readonly number[] | undefined): void {
  const { level } = world;
  if (runs === undefined) return;
  rememberRuns(level, runs);
  reveal(world, (cell) => isSeen(level, cell));
  for (const monster of level.monsters.filter(({ at }) => isSeen(level, at))) rememberMonster(world, monster);
  for (const den of level.dens) {
    if (den.stage === "hidden" && isSeen(level, den.mouth)) den.stage = "found";
  }
}

function locate({ level, player }: World, [dx, dy]: Position, path: Path): Cell {
  const cell = shifted(level, player.at, { dx, dy });
  if (cell === undefined || isSolid(level, cell)) throw new SetupError(path, { fault: "no-room-there" });
  return cell;
}

function isAura(id: AuraId | OmenId): id is AuraId {
  return id in AURAS;
}

function fillWithRoom(level: Level, id: AuraId | OmenId): void {
  const bounds = { left: 0, top: 0, right: level.width - 1, bottom: level.height - 1 };
  level.rooms.unshift(isAura(id) ? { ...bounds, aura: id } : { ...bounds, omen: id });
}
