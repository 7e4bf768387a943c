/** What a piece of gear or a boon would change. */
import { STAT_IDS } from "../../content/basics.js";
import { ITEMS } from "../../content/items.js";
import { type Text, ink, joined } from "../../drawing/text.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { PlayerView } from "../../engine/view/view.js";
import { capitalise } from "../../narration/grammar.js";
import { signed } from "../../narration/numbers.js";
import type { GameScreen } from "./game-screen.js";

const HUNGER = "hunger a turn";

function figuresOf(player: PlayerView): Readonly<Record<string, number>> {
  return {
    damage: player.damage,
    shot: player.shot ?? 0,
    "to hit": player.accuracy,
    armour: player.armour,
    evasion: player.evasion,
    HP: player.maxHp,
    MP: player.maxMp,
    ...Object.fromEntries(STAT_IDS.map((stat) => [capitalise(stat), player.stats[stat]])),
    stealth: player.stealth,
    [HUNGER]: player.hungerRate,
  };
}

/** "+3 damage, -1 to hit", against what is in use. Null for what is no gear, is unknown, or changes no figure. */
export function comparison({ view, numbers }: GameScreen, item: ItemView): Text | null {
  if (item.item === null || ITEMS[item.item].gear === undefined) return null;
  return changesTo(view.player, view.withGear(item.id), numbers);
}

export function changesTo(player: PlayerView, changed: PlayerView, numbers: boolean): Text | null {
  const before = figuresOf(player);
  const parts = Object.entries(figuresOf(changed)).flatMap(([figure, value]) => {
    const change = value - (before[figure] ?? 0);
    if (change === 0) return [];
    const isBetter = figure === HUNGER ? change < 0 : change > 0;
    const vague = figure === HUNGER && !numbers ? `${isBetter ? "less" : "more"} hunger` : null;
    return [ink(isBetter ? "lightgreen" : "lightred", vague ?? `${signed(change)} ${figure}`)];
  });
  return parts.length === 0 ? null : joined(parts, ", ");
}
