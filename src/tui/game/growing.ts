/** The moment of gaining a boon: a ring of gold spreads from the player, under the boon's name. */
import { setTimeout as sleep } from "node:timers/promises";
import type { BoonId } from "../../content/boons.js";
import { type Highlight, distanceFromPlayer } from "../../drawing/map.js";
import { type Text, strong } from "../../drawing/text.js";
import type { Cell } from "../../engine/map/grid.js";
import { titleOf } from "../../narration/names.js";
import type { Frame } from "../../picture/frame.js";

const RINGS = 9;
const MILLISECONDS_A_RING = 60;

/** Draws one picture of it, and tells whether a key is waiting. */
type Show = (highlights: Highlight[], caption: Text) => Promise<boolean>;

/** A key ends it at once, and is then answered as usual. */
export async function celebrate(boon: BoonId, frame: Frame, lit: readonly Cell[], show: Show): Promise<void> {
  const caption = { ...strong(`  You grow: ${titleOf(boon)}  `, "yellow"), reverse: true };
  for (let ring = 1; ring <= RINGS; ring++) {
    const highlights = lit.flatMap((cell): Highlight[] => {
      const distance = Math.round(distanceFromPlayer(frame, cell));
      if (distance === ring) return [{ cell, glyph: "*", style: { colour: "yellow", bold: true } }];
      return distance < ring ? [{ cell, style: { colour: "yellow" } }] : [];
    });
    if (await show(highlights, caption)) return;
    await sleep(MILLISECONDS_A_RING);
  }
}
