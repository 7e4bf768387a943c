/** Getting to a way down, and choosing between two. */
import type { View } from "../../engine/view/view.js";
import type { GameScreen } from "./game-screen.js";

export function isOnWayDown(view: View): boolean {
  return view.check({ type: "descend" }).ok;
}

/** Walks to a way down, and tells whether the player got there in peace. */
export async function chooseWay(screen: GameScreen): Promise<boolean> {
  await screen.perform({ type: "travel", to: "down" });
  return screen.goesOn && !screen.threatened && isOnWayDown(screen.view);
}

export async function takeWayDown(screen: GameScreen): Promise<void> {
  if (isOnWayDown(screen.view) || (await chooseWay(screen))) await screen.perform({ type: "descend" });
}
