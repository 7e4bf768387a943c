/** The figures that a drill's goal, par and coaching can ask about. */
import { idsOf } from "../../content/basics.js";
import { LEDGER_CAUSES, type LedgerCause } from "../../content/hunger.js";
import { expectedGain } from "../../engine/food/odds.js";
import type { Engine } from "../../engine/game.js";
import type { ItemView } from "../../engine/view/item-view.js";
import type { View } from "../../engine/view/view.js";
import { ledgerCauseName } from "../../narration/names.js";

interface Measure {
  /** What the result screen calls it. */
  readonly label: string;
  /** The engine is for the few figures that the view does not hold. They take longer. */
  of(view: View, engine: Engine): number;
}

function countOf(items: readonly ItemView[], kind: ItemView["class"]): number {
  return items.reduce((sum, item) => sum + (item.class === kind ? item.count : 0), 0);
}

/** What the food and drink in the pack would give this player, leaving out meat, which will not keep. */
function larderOf(view: View): number {
  const kept = view.food().meals.filter(({ where, item, servingRefusal }) => {
    const edible = servingRefusal === null || servingRefusal === "engorged";
    return where === "pack" && edible && item?.class !== "chunk" && item?.class !== "corpse";
  });
  return Math.round(kept.reduce((sum, { odds, servings }) => sum + expectedGain(odds) * servings.mean, 0));
}

const PLAIN = {
  turn: { label: "turns", of: ({ turn }) => turn },
  satiation: { label: "satiation", of: ({ player }) => player.satiation },
  larder: { label: "larder", of: larderOf },
  supplies: { label: "satiation and larder", of: (view) => view.player.satiation + larderOf(view) },
  hp: { label: "HP", of: ({ player }) => player.hp },
  rot: { label: "HP lost to rot", of: ({ player }) => player.rot },
  piety: { label: "piety", of: ({ player }) => player.piety },
  penance: { label: "penance", of: ({ player }) => player.penance },
  kills: { label: "kills", of: (view) => view.sheet().kills },
  chunks: { label: "chunks carried", of: ({ pack }) => countOf(pack, "chunk") },
  "corpses-here": { label: "corpses underfoot", of: ({ floor }) => countOf(floor, "corpse") },
  "monsters-in-sight": { label: "monsters in sight", of: ({ monsters }) => monsters.length },
  "stairs-found": {
    label: "stairs found",
    of: (view) => view.landmarks().filter(({ feature }) => feature === "stairs-down").length,
  },
  faints: { label: "faints", of: (_, engine) => engine.summary().faints.length },
} satisfies Record<string, Measure>;

const LEDGER = Object.fromEntries(
  LEDGER_CAUSES.map((cause): [string, Measure] => [
    `ledger.${cause}`,
    { label: ledgerCauseName(cause), of: (_, engine) => engine.summary().ledger[cause] ?? 0 },
  ]),
) as Record<`ledger.${LedgerCause}`, Measure>;

export type MeasureId = keyof typeof PLAIN | keyof typeof LEDGER;
const MEASURES: Readonly<Record<MeasureId, Measure>> = { ...PLAIN, ...LEDGER };
export const MEASURE_IDS = idsOf(MEASURES);

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

export type Needs = Readonly<Partial<Record<MeasureId, Bounds>>>;

export interface Reading extends Bounds {
  readonly measure: MeasureId;
  readonly label: string;
  readonly value: number;
  readonly met: boolean;
}

export function readingsOf(needs: Needs, engine: Engine): Reading[] {
  const view = engine.view();
  return idsOf(needs).map((measure) => {
    const { min = -Infinity, max = Infinity } = needs[measure] ?? {};
    const value = MEASURES[measure].of(view, engine);
    return {
      ...needs[measure],
      measure,
      label: MEASURES[measure].label,
      value,
      met: value >= min && value <= max,
    };
  });
}

export function areMet(needs: Needs, engine: Engine): boolean {
  return readingsOf(needs, engine).every(({ met }) => met);
}
