/** Food that is lost. The result's `wasted` and the review both add it up from the events. */
import { BLOOD, CHUNK } from "../../content/meat.js";
import { POTIONS } from "../../content/potions.js";
import type { GameEvent } from "../core/events.js";
import { chunkYield } from "./yields.js";

/** The nutrition, at face value, that an event shows to have spoilt in the pack or passed the cap. */
export function wasteIn(event: GameEvent): number {
  if (event.type === "satiation") return event.cause === "limit" ? Math.max(0, -event.amount) : 0;
  return event.type === "decayed" && event.where === "pack" ? spoilage(event) : 0;
}

/** Meat counts as it rots, and blood as it clots and again as it goes. */
function spoilage({ item, into }: Extract<GameEvent, { type: "decayed" }>): number {
  const clotted = POTIONS["potion-of-coagulated-blood"].blood ?? 0;
  if (item.class === "potion")
    return (into === "coagulated" ? BLOOD.portion - clotted : clotted) * item.count;
  if (into !== "rotten") return 0;
  const chunks = item.class === "corpse" ? chunkYield(item.mass).mean : item.count;
  return Math.round(CHUNK.nutrition * chunks);
}
