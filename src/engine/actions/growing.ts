/** Taking a boon that is on offer at the stairs. */
import type { BoonId } from "../../content/boons.js";
import { type Planned, plan } from "../commands/plan.js";
import { refuse } from "../commands/refusal.js";
import type { World } from "../core/world.js";
import { spendSatiation } from "../food/satiation.js";
import { gainBoon } from "../growth/boons.js";
import { boonPrice, boonsOnOffer, paymentRefusal } from "../growth/offers.js";
import { risksOf } from "../magic/conditions.js";
import { waysDown } from "../places/stairs.js";
import { hasStatus } from "../player/traits.js";
import { endTurn } from "../turn/turn.js";

export function planGrow(world: World, boon: BoonId): Planned {
  const { level, player } = world;
  const isOnStairs = waysDown(world).some(({ at }) => at === player.at);
  if (!isOnStairs || !boonsOnOffer(world).includes(boon)) return refuse("no-offer");
  const price = boonPrice(world);
  const refusal = hasStatus(player, "berserk") ? "berserk" : paymentRefusal(player, price);
  if (refusal !== null) return refuse(refusal);

  const grow = (): void => {
    level.offer.taken++;
    spendSatiation(world, "growth", price);
    gainBoon(world, boon);
    endTurn(world);
  };
  return plan({ type: "grow", boon }, grow, risksOf(world, [], price), { cost: price });
}
