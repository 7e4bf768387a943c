/** Reading, evoking and throwing. */
import type { Wand } from "../../content/devices.js";
import type { Effect } from "../../content/effects.js";
import { CHANNELLING } from "../../content/gear.js";
import { ITEMS } from "../../content/items.js";
import { misses, rollDamage } from "../combat/melee.js";
import { accuracy } from "../combat/odds.js";
import { provoke, wound } from "../combat/wounds.js";
import type { ItemRef, Target } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Refusal, refuse } from "../commands/refusal.js";
import type { Item } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { feelsHunger, spendSatiation } from "../food/satiation.js";
import { viewItem } from "../items/describe.js";
import { findItem, putOnFloor, takeItem, useUpOne } from "../items/pack.js";
import { type Aim, type Aiming, isAimed, takeAim, victimsOn } from "../magic/aim.js";
import { playCard } from "../magic/apply.js";
import { isFirm } from "../map/grid.js";
import { skill } from "../player/figures.js";
import { hasHands, hasStatus } from "../player/traits.js";
import { endTurn } from "../turn/turn.js";
import { foodRefusal, planAbility, planUse } from "./powers.js";

const STONE_DAMAGE = 6;

/** A carried item, if the player is in a state to handle it. */
function handle(world: World, ref: ItemRef): Item | Refusal {
  const { player } = world;
  const item = findItem(world, player.pack, ref);
  if (item === undefined) return refuse("no-such-item");
  if (hasStatus(player, "berserk")) return refuse("berserk");
  return hasHands(player) ? item : refuse("no-hands");
}

function announce(world: World, type: "used" | "threw", item: Item): void {
  emit(world, { type, item: { ...viewItem(world, item), count: 1 } });
}

export function planRead(world: World, ref: ItemRef): Planned {
  const item = handle(world, ref);
  if ("ok" in item) return item;
  const effects = ITEMS[item.kind].scroll;
  if (effects === undefined) return refuse("wrong-item");
  const pay = (): void => {
    announce(world, "used", item);
    useUpOne(world, item);
  };
  return planUse(world, { command: { type: "read", item: item.id }, effects, cost: 0, pay });
}

export function aimingOf({ kind }: Item): Aiming {
  const { wand } = ITEMS[kind];
  if (wand?.aimed !== undefined) return "optional";
  return wand?.effects.some(isAimed) || ITEMS[kind].class === "missile" ? "needed" : "none";
}

export function planEvoke(world: World, ref: ItemRef, target?: Target): Planned {
  const item = handle(world, ref);
  if ("ok" in item) return item;
  const { wand, deck, gear } = ITEMS[item.kind];
  if (wand !== undefined) return planZap(world, item, wand, target);
  if (deck !== undefined) return planDraw(world, item);
  if (gear?.channels) return planChannel(world, item);
  // An untried ring must not give itself away by a different refusal.
  if (gear !== undefined && !item.equipped) return refuse("not-equipped");
  return gear?.ability === undefined ? refuse("wrong-item") : planAbility(world, gear.ability, target);
}

function planZap(world: World, item: Item, wand: Wand, target?: Target): Planned {
  const charges = item.charges ?? 0;
  if (charges === 0) return refuse("no-charges");
  const atAnother = target !== undefined && takeAim(world, target) !== undefined;
  const effects = (atAnother && wand.aimed) || wand.effects;
  const pay = (): void => {
    item.charges = charges - 1;
    announce(world, "used", item);
  };
  return planUse(world, { command: { type: "evoke", item: item.id }, effects, target, cost: 0, pay });
}

function planDraw(world: World, deck: Item): Planned {
  return plan({ type: "evoke", item: deck.id }, () => {
    playCard(world, deck, 1);
    endTurn(world);
  });
}

function planChannel(world: World, staff: Item): Planned {
  const cost = feelsHunger(world.player) ? CHANNELLING.food : 0;
  const refusal = foodRefusal(world.player, cost);
  if (refusal !== null) return refuse(refusal);
  const effects: Effect[] = [{ kind: "channel" }];
  const pay = (): void => {
    announce(world, "used", staff);
    spendSatiation(world, "ability", cost);
  };
  return planUse(world, { command: { type: "evoke", item: staff.id }, effects, cost, pay });
}

/** Anything loose can be thrown, as a poisonous chunk can be for igniting, but only a stone hurts. */
export function planThrow(world: World, ref: ItemRef, target?: Target): Planned {
  const item = handle(world, ref);
  if ("ok" in item) return item;
  if (item.equipped) return refuse("already-equipped");
  const aim = takeAim(world, target);
  if (aim === undefined) return refuse("no-target");
  return plan({ type: "throw", item: item.id, target: aim.target }, () => {
    announce(world, "threw", item);
    hurl(world, takeItem(world, item, 1), aim);
    endTurn(world);
  });
}

function hurl(world: World, item: Item, { path, cell }: Aim): void {
  const { player, level } = world;
  const flight = path.slice(0, path.indexOf(cell) + 1);
  const [victim] = victimsOn(world, flight);
  const reached = victim === undefined ? flight : flight.slice(0, flight.indexOf(victim.at) + 1);
  const lying = putOnFloor(world, item, reached.findLast((square) => isFirm(level, square)) ?? player.at);
  const missile = ITEMS[item.kind].class === "missile";
  if (!missile) lying.dropped = true;
  if (victim === undefined) return;

  provoke(world, victim);
  if (!missile || misses(world, victim, accuracy(player, "thrown"))) return;
  const damage = rollDamage(world, victim, STONE_DAMAGE + Math.floor(skill(player, "fighting") / 2), 1);
  emit(world, { type: "blasted", attacker: "player", defender: victim.kind, element: "physical", damage });
  wound(world, victim, damage);
}
