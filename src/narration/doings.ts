/** What the sidebar calls a creature, and what it is seen to be doing. */
import type { Doing } from "../content/habits.js";
import type { MonsterId } from "../content/monsters.js";
import type { MonsterStatusId } from "../content/statuses.js";
import type { MonsterView } from "../engine/view/view.js";
import { hasOwnName, nameOf, titleOf } from "./names.js";

const DOINGS: Readonly<Partial<Record<Doing, string>>> = {
  sleeping: "asleep",
  "seeking-food": "after food",
  "carrying-off": "making off",
};

/** These take the place of whatever it was doing. */
const OVERRIDING: readonly MonsterStatusId[] = ["paralysed", "confused", "afraid"];

/** With no article, for lists: "wolf", "King Tallow". */
export function monsterNoun(monster: MonsterId): string {
  return hasOwnName(monster) ? titleOf(monster) : nameOf(monster);
}

export function doingName({ doing, side, fedFor, statuses }: MonsterView): string {
  if (side === "neutral") return "peaceful";
  if (side === "ally") return fedFor !== undefined && fedFor <= 0 ? "friend, hungry" : "friend";
  const overriding = OVERRIDING.find((status) => statuses.includes(status));
  return overriding ?? DOINGS[doing] ?? nameOf(doing);
}
