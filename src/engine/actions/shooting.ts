/** Throwing and firing. */
import { MISSILES, type MissileId } from "../../content/gear.js";
import { ITEMS } from "../../content/items.js";
import { misses, rollDamage } from "../combat/melee.js";
import { accuracy, missileDamage } from "../combat/odds.js";
import { provoke, wound } from "../combat/wounds.js";
import type { ItemRef, StepCommand, Target } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { refuse } from "../commands/refusal.js";
import type { FloorItem, Item, Monster } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { foodOf, isMeat } from "../items/item.js";
import { putOnFloor, takeItem } from "../items/pack.js";
import { type Aim, takeAim, victimsOn } from "../magic/aim.js";
import { friendRisks } from "../magic/friends.js";
import { type Cell, distanceBetween, isFirm } from "../map/grid.js";
import { SIGHT_RADIUS } from "../map/sight.js";
import { wouldTake } from "../monsters/appetite.js";
import { weaponInHand } from "../player/traits.js";
import { endTurn } from "../turn/turn.js";
import { announce, handle } from "./devices.js";

/** Anything loose can be thrown, but only a stone hurts. Food is lobbed over any heads, and lies as bait. */
export function planThrow(world: World, ref: ItemRef, target?: Target): Planned {
  const item = handle(world, ref);
  if ("ok" in item) return item;
  if (item.equipped) return refuse("already-equipped");
  const aim = takeAim(world, target);
  if (aim === undefined) return refuse("no-target");
  const command: StepCommand = { type: "throw", item: item.id, target: aim.target };
  if (!isMeat(item) && foodOf(item) === undefined) {
    return planShot(world, command, item, aim, item.kind === "stone" ? "stone" : undefined);
  }
  return plan(command, () => {
    announce(world, "threw", item);
    layBait(world, takeItem(world, item, 1), aim);
    endTurn(world);
  });
}

export function planFire(world: World, target?: Target): Planned {
  const weapon = weaponInHand(world.player);
  const missile = weapon && ITEMS[weapon.kind].gear?.launches;
  if (missile === undefined) return refuse("no-launcher");
  const item = handle(world, { item: missile });
  if ("ok" in item) return item.reason === "no-such-item" ? refuse("no-missiles") : item;
  const aim = takeAim(world, target);
  if (aim === undefined) return refuse("no-target");
  return planShot(world, { type: "fire", target: aim.target }, item, aim, missile);
}

/** `missile` is left out for something that does no harm. */
function planShot(world: World, command: StepCommand, item: Item, aim: Aim, missile?: MissileId): Planned {
  const flight = flightOf(aim);
  const [victim] = victimsOn(world, flight);
  const reached = victim === undefined ? flight : flight.slice(0, flight.indexOf(victim.at) + 1);
  const shoot = (): void => {
    announce(world, "threw", item);
    const thrown = takeItem(world, item, 1);
    if (victim !== undefined) provoke(world, victim);
    const isLost = victim !== undefined && missile !== undefined && strikeWith(world, victim, missile);
    if (!isLost) land(world, thrown, reached);
    endTurn(world);
  };
  return plan(command, shoot, friendRisks(world, victim === undefined ? [] : [victim]));
}

/** Says whether the missile broke. */
function strikeWith(world: World, victim: Monster, missile: MissileId): boolean {
  const { player } = world;
  if (misses(world, victim, accuracy(player, "thrown"))) return false;
  const damage = rollDamage(world, victim, missileDamage(player, missile), 1);
  emit(world, { type: "blasted", attacker: "player", defender: victim.kind, element: "physical", damage });
  wound(world, victim, damage);
  return world.dice.combat.chance(MISSILES[missile].breaks);
}

function flightOf({ path, cell }: Aim): Cell[] {
  return path.slice(0, path.indexOf(cell) + 1);
}

/** It falls on the last ground that it passed over. */
function land(world: World, item: Item, flight: readonly Cell[]): FloorItem {
  const lying = putOnFloor(
    world,
    item,
    flight.findLast((cell) => isFirm(world.level, cell)) ?? world.player.at,
  );
  if (ITEMS[item.kind].class !== "missile") lying.dropped = true;
  return lying;
}

/** Fresh bait takes a creature's mind off a fight, however angry it was. */
function layBait(world: World, food: Item, aim: Aim): void {
  const { at } = land(world, food, flightOf(aim));
  for (const monster of world.level.monsters) {
    if (distanceBetween(world.level, monster.at, at) > SIGHT_RADIUS || !wouldTake(world, monster, food))
      continue;
    monster.angryUntil = 0;
  }
}
