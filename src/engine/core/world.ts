/** A game in progress: its state, and what is kept beside the state only for speed. */
import type { PlaceId } from "../../content/places.js";
import { AURAS, type Aura } from "../../content/rooms.js";
import type { TerrainId } from "../../content/terrain.js";
import type { Dice } from "../dice.js";
import { type Cell, type Grid, isFirm, pointOf, setTerrain, terrainAt } from "../map/grid.js";
import { Sight } from "../map/sight.js";
import { Agenda } from "./agenda.js";
import type { GameEvent, Notice } from "./events.js";
import type { Bounds, Deed, Den, GameState, Item, Level, Monster, Room, StreamId } from "./state.js";

/** What lasts only as long as one step. */
export interface StepState {
  readonly events: GameEvent[];
  /** The player had been warned of fainting before this step began. */
  readonly warned: boolean;
  attacked: boolean;
  fainted: boolean;
}

/** The level that the player is on, with what is derived from it. */
export interface Surroundings {
  level: Level;
  sight: Sight;
  agenda: Agenda;
  /** The monster on each square. */
  occupants: (Monster | undefined)[];
  /** The squares that had ripples when the player came. Most levels have none, and are spared looking for them. */
  ripples: readonly Cell[];
  /** Walking distances from where the player last needed them. */
  scent: { readonly from: Cell; readonly distances: Uint8Array } | null;
  /** Walking distances to the squares that monsters have lately made for. */
  trails: Map<Cell, Uint8Array>;
}

export interface World extends GameState, Surroundings {
  readonly dice: Readonly<Record<StreamId, Dice>>;
  /** The levels visited so far. */
  readonly levels: Partial<Record<PlaceId, Level>>;
  step: StepState;
}

export function newStep(warned: boolean): StepState {
  return { events: [], warned, attacked: false, fainted: false };
}

export function surroundingsOf(level: Level): Surroundings {
  const agenda = new Agenda();
  const occupants = new Array<Monster | undefined>(level.terrain.length).fill(undefined);
  for (const monster of level.monsters) {
    occupants[monster.at] = monster;
    if (monster.mind !== "asleep") agenda.add(monster);
  }
  const ripples = [...level.terrain.keys()].filter((cell) => terrainAt(level, cell) === "ripples");
  return { level, sight: new Sight(level), agenda, occupants, ripples, scent: null, trails: new Map() };
}

export function emit(world: World, event: GameEvent): void {
  world.step.events.push(event);
}

export function notify(world: World, notice: Notice): void {
  emit(world, { type: "notice", notice });
}

/** Handles are dealt as things are first seen, so that they do not count what the player has never seen. */
export function giveHandle(world: GameState, thing: Item | Monster): void {
  if (thing.id === 0) thing.id = world.nextId++;
}

export function isOver(world: World): boolean {
  return world.outcome !== "playing";
}

export function monsterAt(world: World, cell: Cell): Monster | undefined {
  return world.occupants[cell];
}

export function changeTerrain(world: World, cell: Cell, terrain: TerrainId): void {
  const wasFirm = isFirm(world.level, cell);
  setTerrain(world.level, cell, terrain);
  if (world.sight.has(cell)) world.sight.forget();
  if (isFirm(world.level, cell) === wasFirm) return;
  world.scent = null;
  world.trails.clear();
}

export function isWithin(level: Grid, { left, top, right, bottom }: Bounds, cell: Cell): boolean {
  const { x, y } = pointOf(level, cell);
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** The set piece that a square is part of. */
export function denAt(level: Level, cell: Cell): Den | undefined {
  return level.dens.find((den) => isWithin(level, den, cell));
}

export function chronicle(world: World, deed: Deed): void {
  world.tally.story.push({ turn: world.turn, place: world.level.place, ...deed });
}

/** The room with an aura or an omen that the player is in. */
export function roomHere({ level, player }: World): Room | undefined {
  return level.rooms.find((room) => isWithin(level, room, player.at));
}

/** An amount, as the aura of the player's room changes it. */
export function underAura(world: World, matter: keyof Aura, amount: number): number {
  const aura = roomHere(world)?.aura;
  return aura === undefined ? amount : Math.ceil((amount * (AURAS[aura][matter] ?? 100)) / 100);
}
