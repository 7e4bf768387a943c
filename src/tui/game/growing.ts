/** The moment of gaining a boon: a ring of gold spreads from the player, under the boon's name. */
import { setTimeout as sleep } from "node:timers/promises";
import type { BoonId } from "../../content/boons.js";
import { type Highlight, distanceFromPlayer } from "../../drawing/map.js";
import { strong } from "../../drawing/text.js";
import { titleOf } from "../../narration/names.js";
import type { GameScreen } from "./game-screen.js";

const RINGS = 9;
const MILLISECONDS_A_RING = 60;

/** A key ends it at once, and is then answered as usual. */
export async function celebrate(screen: GameScreen, boon: BoonId): Promise<void> {
  const { frame, view, terminal } = screen;
  const lit = view.map.visibleCells();
  const caption = { ...strong(`  You grow: ${titleOf(boon)}  `, "yellow"), reverse: true };
  for (let ring = 1; ring <= RINGS; ring++) {
    const highlights = lit.flatMap((cell): Highlight[] => {
      const distance = Math.round(distanceFromPlayer(frame, cell));
      if (distance === ring) return [{ cell, glyph: "*", style: { colour: "yellow", bold: true } }];
      return distance < ring ? [{ cell, style: { colour: "yellow" } }] : [];
    });
    if (await terminal.drawNow((grid) => screen.paintWith(grid, { highlights, keys: caption }))) return;
    await sleep(MILLISECONDS_A_RING);
  }
}
