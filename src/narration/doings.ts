/** What a creature is seen to be doing, in words. */
import type { Doing } from "../content/habits.js";
import type { MonsterView } from "../engine/view/view.js";
import { nameOf } from "./names.js";

const DOINGS: Readonly<Partial<Record<Doing, string>>> = {
  sleeping: "asleep",
  "seeking-food": "after food",
  "carrying-off": "making off",
};

export function doingName({ doing, side, fedFor }: MonsterView): string {
  if (side === "neutral") return "peaceful";
  if (side === "ally") return fedFor !== undefined && fedFor <= 0 ? "friend, hungry" : "friend";
  return DOINGS[doing] ?? nameOf(doing);
}
