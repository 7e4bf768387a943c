/** What the player is shown of the boons at the stairs. */
import type { BoonId } from "../../content/boons.js";
import type { RefusalReason } from "../../content/refusals.js";
import type { World } from "../core/world.js";
import { boonPrice, boonsOnOffer, paymentRefusal } from "../growth/offers.js";
import { knownWaysDown } from "../places/stairs.js";

export interface BoonOffer {
  readonly boon: BoonId;
  /** What it would cost now. */
  readonly price: number;
  /** Why it could not be paid for now, wherever the player stands. */
  readonly refusal: RefusalReason | null;
}

export function offersOn(world: World): BoonOffer[] {
  if (knownWaysDown(world).length === 0) return [];
  const price = boonPrice(world);
  const refusal = paymentRefusal(world.player, price);
  return boonsOnOffer(world).map((boon) => ({ boon, price, refusal }));
}
