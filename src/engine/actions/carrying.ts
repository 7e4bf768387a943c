/** Picking up and dropping. */
import type { ItemRef } from "../commands/command.js";
import { type Planned, plan } from "../commands/plan.js";
import { refuse } from "../commands/refusal.js";
import type { Item } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { viewItem } from "../items/describe.js";
import { addToPack, findItem, itemsUnderfoot, liftable, putOnFloor, takeItem } from "../items/pack.js";
import { endGame } from "../player/health.js";
import { endTurn } from "../turn/turn.js";
import { planCut } from "./cutting.js";
import { removalRefusal, setEquipped } from "./equipping.js";

/** Without `ref`, it takes everything but bodies and bones, or those if there is nothing else. */
export function planPickup(world: World, ref?: ItemRef, count?: number): Planned {
  const here = itemsUnderfoot(world);
  const named = ref === undefined ? here : [findItem(world, here, ref) ?? []].flat();
  if (named.length === 0) return refuse(here.length === 0 ? "nothing-here" : "no-such-item");
  const free = named.filter(({ price }) => price === undefined);
  if (free.length === 0) return refuse("for-sale");
  const goods = free.filter(({ kind }) => kind !== "corpse" && kind !== "skeleton");
  const wanted = goods.length > 0 ? goods : free.slice(0, 1);
  if (wanted.every((item) => liftable(world, item) === 0)) return refuse("too-heavy");

  const sealed = wanted.find(({ wax }) => wax !== undefined);
  if (sealed !== undefined) return planCut(world, sealed, () => lift(world, sealed, 1));

  const resolved = ref === undefined ? {} : { item: wanted[0]?.id, ...(count !== undefined && { count }) };
  const pickUp = (): void => {
    for (const item of wanted) lift(world, item, count ?? item.count);
    endTurn(world);
  };
  return plan({ type: "pickup", ...resolved }, pickUp);
}

function lift(world: World, item: Item, most: number): void {
  const asked = Math.min(most, item.count);
  const count = Math.min(asked, liftable(world, item));
  if (count > 0) {
    const taken = takeItem(world, item, count);
    emit(world, { type: "picked-up", item: viewItem(world, taken) });
    addToPack(world, taken);
  }
  if (count < asked) emit(world, { type: "left-behind", item: viewItem(world, item) });
  if (item.kind === "queens-comb") endGame(world, "won");
}

export function planDrop(world: World, ref: ItemRef, count?: number): Planned {
  const { player } = world;
  const spare = player.pack.filter(({ equipped }) => !equipped);
  const item = findItem(world, spare, ref) ?? findItem(world, player.pack, ref);
  if (item === undefined) return refuse("no-such-item");
  const refusal = item.equipped ? removalRefusal(player, item) : null;
  if (refusal !== null) return refuse(refusal);
  return plan({ type: "drop", item: item.id, ...(count !== undefined && { count }) }, () => {
    const dropped = takeItem(world, item, count);
    setEquipped(player, dropped, false);
    emit(world, { type: "dropped", item: viewItem(world, dropped) });
    putOnFloor(world, dropped, player.at).dropped = true;
    endTurn(world);
  });
}
