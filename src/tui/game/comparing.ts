/** What a piece of gear or a boon would change. */
import { STAT_IDS } from "../../content/basics.js";
import { ITEMS } from "../../content/items.js";
import { type Text, ink } from "../../drawing/text.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { PlayerView } from "../../engine/view/view.js";
import { capitalise } from "../../narration/grammar.js";
import { signed } from "../../narration/numbers.js";
import type { GameScreen } from "./game-screen.js";

interface Figure {
  readonly name: string;
  of(player: PlayerView): number;
}

const HUNGER: Figure = { name: "hunger a turn", of: (player) => player.hungerRate };
const FIGURES: readonly Figure[] = [
  { name: "damage", of: (player) => player.damage },
  { name: "shot", of: (player) => player.shot ?? 0 },
  { name: "to hit", of: (player) => player.accuracy },
  { name: "armour", of: (player) => player.armour },
  { name: "evasion", of: (player) => player.evasion },
  { name: "HP", of: (player) => player.maxHp },
  { name: "MP", of: (player) => player.maxMp },
  ...STAT_IDS.map((stat) => ({
    name: capitalise(stat),
    of: (player: PlayerView) => player.stats[stat],
  })),
  { name: "stealth", of: (player) => player.stealth },
  HUNGER,
];

/** "+3 damage, -1 to hit", against what is in use. Null for what is no gear, is unknown, or changes no figure. */
export function comparison({ view, numbers }: GameScreen, item: ItemView): Text | null {
  if (item.item === null || ITEMS[item.item].gear === undefined) return null;
  return changesTo(view.player, view.withGear(item.id), numbers);
}

export function changesTo(player: PlayerView, changed: PlayerView, numbers: boolean): Text | null {
  const parts = FIGURES.flatMap((figure) => {
    const change = figure.of(changed) - figure.of(player);
    if (change === 0) return [];
    const isBetter = figure === HUNGER ? change < 0 : change > 0;
    const vague = figure === HUNGER && !numbers ? `${isBetter ? "less" : "more"} hunger` : null;
    return [ink(isBetter ? "lightgreen" : "lightred", vague ?? `${signed(change)} ${figure.name}`)];
  });
  return parts.length === 0 ? null : parts.map((part, index) => [index > 0 ? ", " : "", part]);
}
