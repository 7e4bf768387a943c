/** The figures that a drill's goal, par and coaching can ask about. */
import { larderOf } from "../../advice/supplies.js";
import { idsOf } from "../../content/basics.js";
import { LEDGER_CAUSES, type LedgerCause } from "../../content/hunger.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { Engine } from "../../engine/game.js";
import type { View } from "../../engine/view/view.js";
import { ledgerCauseName } from "../../narration/names.js";

/** What an attempt counts as it goes, since the game keeps no tally of it. */
export interface Deeds {
  rages: number;
  starvingBlows: number;
}

interface Measure {
  /** What follows the figure when it is shown, as in "3 chunks carried". A plural must be its first word. */
  readonly unit: string;
  /** The engine is for the few figures that the view does not hold. They take longer. */
  of(view: View, engine: Engine, deeds: Deeds): number;
}

function countOf(items: readonly ItemView[], kind: ItemView["class"]): number {
  return items.reduce((sum, item) => sum + (item.class === kind ? item.count : 0), 0);
}

const PLAIN = {
  turn: { unit: "turns", of: ({ turn }) => turn },
  satiation: { unit: "satiation", of: ({ player }) => player.satiation },
  larder: { unit: "in the larder", of: (view) => larderOf(view.food()) },
  supplies: { unit: "in stomach and larder", of: (view) => view.player.satiation + larderOf(view.food()) },
  hp: { unit: "HP", of: ({ player }) => player.hp },
  rot: { unit: "HP lost to rot", of: ({ player }) => player.rot },
  piety: { unit: "piety", of: ({ player }) => player.piety },
  penance: { unit: "penance", of: ({ player }) => player.penance },
  kills: { unit: "kills", of: (view) => view.sheet().kills },
  boons: { unit: "boons", of: ({ player }) => player.boons.length },
  chunks: { unit: "chunks carried", of: ({ pack }) => countOf(pack, "chunk") },
  "corpses-here": { unit: "corpses underfoot", of: ({ floor }) => countOf(floor, "corpse") },
  "monsters-in-sight": { unit: "monsters in sight", of: ({ monsters }) => monsters.length },
  "stairs-found": {
    unit: "staircases found",
    of: (view) => view.landmarks().filter(({ feature }) => feature === "stairs-down").length,
  },
  faints: { unit: "faints", of: (_, engine) => engine.summary().faints.length },
  wasted: { unit: "spoilt or past the limit", of: (_, engine) => engine.summary().wasted },
  threats: { unit: "threats in sight", of: ({ monsters }) => monsters.filter(({ threat }) => threat).length },
  rages: { unit: "rages", of: (_view, _engine, { rages }) => rages },
  "starving-blows": {
    unit: "blows struck Starving",
    of: (_view, _engine, { starvingBlows }) => starvingBlows,
  },
} satisfies Record<string, Measure>;

const LEDGER = Object.fromEntries(
  LEDGER_CAUSES.map((cause): [string, Measure] => [
    `ledger.${cause}`,
    { unit: `from ${ledgerCauseName(cause)}`, of: (_, engine) => engine.summary().ledger[cause] ?? 0 },
  ]),
) as Record<`ledger.${LedgerCause}`, Measure>;

export type MeasureId = keyof typeof PLAIN | keyof typeof LEDGER;
const MEASURES: Readonly<Record<MeasureId, Measure>> = { ...PLAIN, ...LEDGER };
export const MEASURE_IDS = idsOf(MEASURES);

export interface NeedBounds {
  readonly min?: number;
  readonly max?: number;
}

export type Needs = Readonly<Partial<Record<MeasureId, NeedBounds>>>;

export interface MeasureReading {
  readonly measure: MeasureId;
  /** The figure, with its unit. */
  readonly text: string;
  readonly met: boolean;
}

export function readingsOf(needs: Needs, engine: Engine, deeds: Deeds): MeasureReading[] {
  const view = engine.view();
  return idsOf(needs).map((measure) => {
    const { min = -Infinity, max = Infinity } = needs[measure] ?? {};
    const value = MEASURES[measure].of(view, engine, deeds);
    const { unit } = MEASURES[measure];
    const text = `${value} ${value === 1 ? unit.replace(/^(\w+)s\b/, "$1") : unit}`;
    return { measure, text, met: value >= min && value <= max };
  });
}
