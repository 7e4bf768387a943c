/** The keys for the stairs. Away from them, a key walks there, and a second press takes them. */
import type { KnownItem, View } from "../../engine/view/view.js";
import type { GameScreen } from "./game-screen.js";
import { canAffordBoon, showOffer } from "./offer.js";
import { travelTo } from "./walks.js";
import { isOnWayDown, takeWayDown, walkToNearestWay } from "./ways.js";

export function combIn(view: View): KnownItem | undefined {
  return view.knownItems().find(({ item }) => item.class === "goal");
}

/** At the bottom, down is to the Comb. */
export async function goDown(screen: GameScreen): Promise<void> {
  const { view } = screen;
  const comb = combIn(view);
  if (comb?.at === view.player.at) return screen.say(`${screen.keymap.label("pickup")} cuts out the Comb.`);
  if (comb !== undefined) {
    await screen.perform(travelTo(comb));
  } else if (isOnWayDown(view)) {
    await (canAffordBoon(screen) ? showOffer(screen) : takeWayDown(screen));
  } else if ((await walkToNearestWay(screen)) && canAffordBoon(screen)) {
    await showOffer(screen);
  }
}

export async function goUp(screen: GameScreen): Promise<void> {
  const walk = { type: "travel", to: "up" } as const;
  const verdict = screen.view.check(walk);
  if (screen.view.check({ type: "ascend" }).ok) await screen.perform({ type: "ascend" });
  else if (verdict.ok || verdict.reason === "enemy-in-sight") await screen.perform(walk);
  else screen.say("You know of no way up from here.");
}
