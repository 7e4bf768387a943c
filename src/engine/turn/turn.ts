/** What follows each action: hunger, regeneration, statuses, monsters, decay, then starvation and fainting. */
import { STARVATION } from "../../content/hunger.js";
import { type World, emit, isOver } from "../core/world.js";
import { decay } from "../food/decay.js";
import { metabolise } from "../food/metabolism.js";
import { canStarve } from "../food/satiation.js";
import { tickClouds } from "../places/clouds.js";
import { closeWays, startPortals } from "../places/side-places.js";
import { endGame } from "../player/health.js";
import { recover } from "../player/recovery.js";
import { ACTION_TIME, ticksFor } from "../player/speed.js";
import { tickStatuses } from "../player/statuses.js";
import { look } from "../senses/looking.js";
import { keepFooting } from "./footing.js";
import { runMonsters } from "./monster-turn.js";

/** Ends a turn whose action took `time` units. */
export function endTurn(world: World, time = ACTION_TIME): void {
  passTurn(world, time);
  riskFainting(world);
}

/** Turns in which the player cannot faint: those of a meal, or of a faint. */
export function passTurns(world: World, turns: number): void {
  passTurn(world, ACTION_TIME);
  for (let turn = 1; turn < turns && !isOver(world); turn++) passTurn(world, ACTION_TIME);
}

/** Whether work that takes several turns has to stop. */
export function isDisturbed(world: World): boolean {
  return world.step.attacked || world.step.fainted || isOver(world);
}

function passTurn(world: World, time: number): void {
  const { player } = world;
  // Taken first, because a haste that runs out on this turn still covered its action.
  const ticks = ticksFor(player, time);
  world.turn++;
  look(world);
  if (isOver(world)) return;

  metabolise(world);
  recover(world);
  keepFooting(world);
  tickStatuses(world);
  tickClouds(world);
  startPortals(world);
  closeWays(world);
  runMonsters(world, ticks);
  decay(world);
  look(world);
  if (canStarve(player) && player.satiation < STARVATION.dieUnder) endGame(world, "dead", "starvation");
}

function riskFainting(world: World): void {
  const { player, step, turn } = world;
  const atRisk = step.warned && !isOver(world) && player.satiation < STARVATION.faintUnder;
  if (!atRisk || !world.dice.food.chance(STARVATION.faintOdds)) return;

  const turns = world.dice.food.roll(STARVATION.faintTurns);
  step.fainted = true;
  world.tally.faints.push({ turn, turns });
  emit(world, { type: "fainted", turn, turns });
  passTurns(world, turns);
}
