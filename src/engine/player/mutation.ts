import { ALWAYS, NEVER, type Odds, type Range } from "../../content/basics.js";
import { MUTATIONS, MUTATION_IDS, type MutationId } from "../../content/mutations.js";
import type { Player } from "../core/state.js";
import { type World, emit, notify } from "../core/world.js";
import { maxHp } from "./figures.js";
import { drainStat, rotAway } from "./health.js";
import { bloodStateOf, forgetTraits, hasStatus, hasTrait, lastingLevel } from "./traits.js";

const FAILURE_ROT: Range = [1, 3];

function levelOf(player: Player, id: MutationId): number {
  return player.mutations[id] ?? 0;
}

function isAcquired(player: Player, id: MutationId): boolean {
  return levelOf(player, id) > lastingLevel(player, id);
}

/** A mutation can come if it has a level to spare, or a level of its opposite to cancel that was not inborn or bought. */
function canGain(player: Player, id: MutationId): boolean {
  const { opposite, levels } = MUTATIONS[id];
  if (opposite !== undefined && levelOf(player, opposite) > 0) return isAcquired(player, opposite);
  return levelOf(player, id) < levels;
}

function failureOdds(player: Player, id: MutationId): Odds {
  const blood = hasStatus(player, "lich-form") ? undefined : bloodStateOf(player);
  if (blood === undefined) return hasTrait(player, "undead") ? ALWAYS : NEVER;
  return MUTATIONS[id].type === "stat" ? blood.statMutationFails : blood.otherMutationFails;
}

export function mutate(world: World, which: "any" | "bad"): void {
  const { player } = world;
  const dice = world.dice.magic;
  const possible = MUTATION_IDS.filter((id) => canGain(player, id) && (which === "any" || MUTATIONS[id].bad));
  if (possible.length === 0) return notify(world, "nothing-happens");

  const id = dice.pick(possible);
  const { opposite } = MUTATIONS[id];
  if (dice.chance(failureOdds(player, id))) failMutation(world);
  else if (opposite !== undefined && levelOf(player, opposite) > 0) shiftMutation(world, opposite, -1);
  else shiftMutation(world, id, 1);
}

/** Dead flesh decays instead of changing, whatever its immunity to rot. */
function failMutation(world: World): void {
  const dice = world.dice.magic;
  notify(world, "mutation-failed");
  if (dice.chance([1, 2])) drainStat(world, "any", 1);
  else rotAway(world, dice.roll(FAILURE_ROT));
}

export function cureMutation(world: World): void {
  const acquired = MUTATION_IDS.filter((id) => isAcquired(world.player, id));
  if (acquired.length > 0) shiftMutation(world, world.dice.magic.pick(acquired), -1);
}

function shiftMutation(world: World, mutation: MutationId, change: 1 | -1): void {
  const { player } = world;
  const level = levelOf(player, mutation) + change;
  if (level === 0) delete player.mutations[mutation];
  else player.mutations[mutation] = level;
  forgetTraits(player);
  player.hp = Math.min(player.hp, maxHp(player));
  emit(world, { type: "mutated", mutation, level, gained: change > 0 });
}
