/** Taking stairs, gates and portals. */
import { PLACES } from "../../content/places.js";
import { sidePlaceAt } from "../../content/wagers.js";
import { type Planned, plan } from "../commands/plan.js";
import { type Risk, refuse } from "../commands/refusal.js";
import { type World, chronicle } from "../core/world.js";
import { noOffer } from "../growth/offers.js";
import { handOver, paymentOf, viewPayment } from "../items/barter.js";
import { terrainAt } from "../map/grid.js";
import { followersOf, goToLevel, leaveAbyss } from "../places/levels.js";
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
  const side = sidePlaceAt(stairs.to);
  const toll = side?.toll === undefined ? [] : paymentOf(world, side.toll);
  if (toll === undefined) return refuse("too-little-food");

  const take = (): void => {
    const isNew = world.levels[stairs.to] === undefined;
    if (toll.length > 0) handOver(world, toll);
    if (type === "descend") level.offer = noOffer();
    if (side?.once) stairs.closes = world.turn;
    goToLevel(world, stairs.to, followersOf(world));
    if (isNew && PLACES[stairs.to].optional) chronicle(world, { deed: "entered" });
    endTurn(world);
  };
  const risks: Risk[] = toll.length > 0 ? [{ risk: "barter", paid: viewPayment(world, toll) }] : [];
  const { branch } = PLACES[level.place];
  if (type === "ascend" && (branch === "ziggurat" || branch === "laboratory"))
    risks.push({ risk: "no-way-back" });
  return plan({ type }, take, risks);
}
