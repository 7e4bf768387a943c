/** Taking stairs, gates and portals. */
import { SIDE_PLACES } from "../../content/forks.js";
import { PLACES } from "../../content/places.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import { type World, chronicle } from "../core/world.js";
import { noOffer } from "../growth/offers.js";
import { handOver, paymentOf, viewPayment } from "../items/barter.js";
import { terrainAt } from "../map/grid.js";
import { followersOf, goToLevel, leaveAbyss } from "../places/levels.js";
import { chooseWay } from "../places/side-places.js";
import { isOpenAt, leadsUp } from "../places/stairs.js";
import { endTurn } from "../turn/turn.js";

export function planStairs(world: World, type: "descend" | "ascend"): Planned {
  const { level, player } = world;
  if (level.place === "abyss" && type === "ascend" && terrainAt(level, player.at) === "stairs-up") {
    return plan({ type }, () => {
      leaveAbyss(world);
      endTurn(world);
    });
  }
  const stairs = level.stairs.find(({ at }) => at === player.at);
  if (
    stairs === undefined ||
    !isOpenAt(stairs, world.turn) ||
    leadsUp(level, stairs) !== (type === "ascend")
  ) {
    return refuse("no-stairs");
  }
  const isNew = world.levels[stairs.to] === undefined;
  const price = isNew && type === "descend" ? SIDE_PLACES[stairs.to]?.toll : undefined;
  const toll = price === undefined ? [] : paymentOf(world, price);
  if (toll === undefined) return refuse("too-little-food");

  const take = (): void => {
    if (toll.length > 0) handOver(world, toll);
    if (type === "descend" && isNew) chooseWay(world, stairs);
    goToLevel(world, stairs.to, followersOf(world));
    if (type === "descend") level.offer = noOffer();
    if (isNew && PLACES[stairs.to].optional) chronicle(world, { deed: "entered" });
    endTurn(world);
  };
  const risks: Risk[] = toll.length > 0 ? [{ risk: "barter", paid: viewPayment(world, toll) }] : [];
  return plan({ type }, take, risks);
}
