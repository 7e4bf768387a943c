/** Food that is lost. The result's `wasted` and the review both add it up from the events. */
import { BLOOD, CHUNK, STOMACHS } from "../../content/meat.js";
import { STRICT_DIET } from "../../content/mutations.js";
import { POTIONS } from "../../content/potions.js";
import { SPECIES, type Species, type SpeciesId } from "../../content/species.js";
import type { GameEvent } from "../core/events.js";
import { probability } from "../dice.js";
import { chunkYield } from "./yields.js";

/** The nutrition, at face value, that an event shows to have been lost to a species: spoilt in the pack, or past the cap. */
export function wasteIn(event: GameEvent, species: SpeciesId): number {
  if (event.type === "satiation") return event.cause === "limit" ? Math.max(0, -event.amount) : 0;
  if (event.type !== "decayed" || event.where !== "pack") return 0;
  return event.item.class === "potion"
    ? bloodLost(event, SPECIES[species])
    : meatLost(event, SPECIES[species]);
}

type Decayed = Extract<GameEvent, { type: "decayed" }>;

/** Blood loses some of its worth as it clots, and the rest as it dries up. */
function bloodLost({ item, into }: Decayed, { feedsOn }: Species): number {
  if (feedsOn !== "blood") return 0;
  const clotted = POTIONS["potion-of-coagulated-blood"].blood ?? 0;
  return (into === "coagulated" ? BLOOD.portion - clotted : clotted) * item.count;
}

/** Meat is lost as it rots, or as it rots away for one whom rotten meat can feed. What never was food is no loss. */
function meatLost({ item, into }: Decayed, { feedsOn, ghoulish, stomach, mutations }: Species): number {
  const eatsMeat = feedsOn === "food" && (mutations.herbivorous ?? 0) < STRICT_DIET;
  const isHarmful = item.meat === "poisonous" || item.meat === "mutagenic" || item.meat === "rot-inducing";
  if (item.class === "skeleton" || !eatsMeat || (isHarmful && !ghoulish)) return 0;
  const eatsRotten = ghoulish || probability(STOMACHS[stomach].rotten) > 0;
  if ((into === "rotten") === eatsRotten) return 0;
  return Math.round(CHUNK.nutrition * (item.class === "corpse" ? chunkYield(item.mass).mean : item.count));
}
