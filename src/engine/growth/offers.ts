/** The boons that wait at a level's ways down, and their price. */
import { BOONS, BOON_IDS, type BoonId, GROWTH, UNIQUES_BOONS } from "../../content/boons.js";
import type { RefusalReason } from "../../content/refusals.js";
import { SPECIES } from "../../content/species.js";
import type { Level, Offer, Player } from "../core/state.js";
import type { World } from "../core/world.js";
import { Dice } from "../dice.js";
import { feelsHunger } from "../food/satiation.js";
import { foodRefusal } from "../magic/costs.js";
import { usefulBoons } from "./boons.js";

const FOR_SALE = BOON_IDS.filter((boon) => !Object.values(UNIQUES_BOONS).includes(boon));

export function noOffer(): Offer {
  return { boons: [], taken: 0 };
}

/**
 * The offer for a level that the player is about to enter. Each boon is of another kind, if there are kinds enough,
 * and none was offered on the level above. They come from the seed and the character, and not from the dice of play.
 */
export function drawOffer({ seed, player, level: above }: World, { place }: Level): Offer {
  const favoured = new Dice(`${seed}/boons`).shuffled(FOR_SALE).slice(0, GROWTH.perGame);
  const fresh = BOON_IDS.filter((boon) => !above.offer.boons.includes(boon));
  const useful = new Dice(`${seed}/offer/${place}`).shuffled(usefulBoons(player, fresh));
  const ranked = [favoured, FOR_SALE, BOON_IDS].flatMap((pool) =>
    useful.filter((boon) => pool.includes(boon)),
  );
  const firstOfKind = ranked.filter(
    (boon) =>
      FOR_SALE.includes(boon) && boon === ranked.find((other) => BOONS[other].kind === BOONS[boon].kind),
  );
  return { boons: [...new Set([...firstOfKind, ...ranked])].slice(0, GROWTH.choices), taken: 0 };
}

/** What can still be taken. A boon may have come another way since the offer was made. */
export function boonsOnOffer({ player, level }: World): BoonId[] {
  const { boons, taken } = level.offer;
  // A mummy has no stomach to pay from, and takes just one.
  if (!feelsHunger(player) && taken > 0) return [];
  return boons.filter((boon) => !player.boons.includes(boon));
}

export function boonPrice({ player, level }: World): number {
  return feelsHunger(player) ? SPECIES[player.species].boonPrice + GROWTH.priceRise * level.offer.taken : 0;
}

/** A boon is paid for as an ability is, but a vampire's floor does not let it off the price. */
export function paymentRefusal(player: Player, price: number): RefusalReason | null {
  const [floor] = SPECIES[player.species].satiation;
  return foodRefusal(player, price) ?? (player.satiation - price < floor ? "cannot-afford" : null);
}
