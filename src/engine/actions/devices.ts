/** Reading and evoking. */
import type { Wand } from "../../content/devices.js";
import type { Effect } from "../../content/effects.js";
import { CHANNELLING } from "../../content/gear.js";
import { ITEMS, type ItemClass } from "../../content/items.js";
import type { ItemRef, Target } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Refusal, refuse } from "../commands/refusal.js";
import type { Item } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { feelsHunger, spendSatiation } from "../food/satiation.js";
import { viewItem } from "../items/describe.js";
import { destroyItem, findItem, useUpOne } from "../items/pack.js";
import { type Aiming, isAimed, takeAim } from "../magic/aim.js";
import { playCard } from "../magic/apply.js";
import { hindrance } from "../magic/conditions.js";
import { foodRefusal } from "../magic/costs.js";
import { hasHands, hasStatus } from "../player/traits.js";
import { endTurn } from "../turn/turn.js";
import { planAbility, planUse } from "./powers.js";

const THROWN: readonly ItemClass[] = ["missile", "food", "chunk"];

/** A carried item, if the player is in a state to handle it. */
export function handle(world: World, ref: ItemRef): Item | Refusal {
  const { player } = world;
  const item = findItem(world, player.pack, ref);
  if (item === undefined) return refuse("no-such-item");
  if (hasStatus(player, "berserk")) return refuse("berserk");
  return hasHands(player) ? item : refuse("no-hands");
}

export function announce(world: World, type: "used" | "threw", item: Item): void {
  emit(world, { type, item: { ...viewItem(world, item), count: 1 } });
}

export function planRead(world: World, ref: ItemRef): Planned {
  const item = handle(world, ref);
  if ("ok" in item) return item;
  const effects = ITEMS[item.kind].scroll;
  if (effects === undefined) return refuse("wrong-item");
  const hindered = hindrance(world, effects, "other");
  if (hindered !== null) return refuse(hindered);
  const pay = (): void => {
    announce(world, "used", item);
    useUpOne(world, item);
  };
  return planUse(world, { command: { type: "read", item: item.id }, effects, cost: 0, pay });
}

export function aimingOf({ kind }: Item): Aiming {
  const { wand } = ITEMS[kind];
  if (wand?.aimed !== undefined) return "optional";
  return wand?.effects.some(isAimed) || THROWN.includes(ITEMS[kind].class) ? "needed" : "none";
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
    if (wand.shatters && item.charges === 0) destroyItem(world, item);
  };
  const hindered = hindrance(world, effects, "other");
  if (hindered !== null) return refuse(hindered);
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
