/** Where the satiation came from, where it went, and what was wasted. */
import { LEDGER_CAUSES, type LedgerCause } from "../../content/hunger.js";
import { CHUNK } from "../../content/meat.js";
import type { SpeciesId } from "../../content/species.js";
import type { Ledger } from "../../engine/core/state.js";
import { wasteIn } from "../../engine/food/waste.js";
import { capitalise } from "../../narration/grammar.js";
import { ledgerCauseName } from "../../narration/names.js";
import type { RecordedEvent } from "../../recording/format.js";

/** At face value. Meat that was never carried is left out. */
export interface Waste {
  /** Chunks and blood that went off in the pack. */
  readonly spoilt: number;
  /** Eaten past the most that the stomach holds. */
  readonly overflow: number;
  /** Chunks that did harm in place of feeding. They were eaten, so they do not count as wasted. */
  readonly harmful: number;
}

export interface Account {
  readonly title: string;
  readonly total: number;
  /** Largest first, and none of them 0. */
  readonly entries: readonly (readonly [name: string, amount: number])[];
}

export function ledgerOf(events: readonly RecordedEvent[]): Ledger {
  const totals = new Map<LedgerCause, number>();
  for (const event of events) {
    if (event.type === "satiation") totals.set(event.cause, (totals.get(event.cause) ?? 0) + event.amount);
  }
  return Object.fromEntries(totals);
}

export function wasteOf(events: readonly RecordedEvent[], species: SpeciesId): Waste {
  const waste = { spoilt: 0, overflow: 0, harmful: 0 };
  for (const event of events) {
    waste[event.type === "satiation" ? "overflow" : "spoilt"] += wasteIn(event, species);
    if (event.type === "ate" && event.item.class === "chunk" && event.hazard !== null)
      waste.harmful += CHUNK.nutrition;
  }
  return waste;
}

/** The three tables of the ledger. */
export function accountsOf({ ledger, waste }: { ledger: Ledger; waste: Waste }): Account[] {
  const flows = (sign: number): [string, number][] =>
    LEDGER_CAUSES.map((cause) => [
      capitalise(ledgerCauseName(cause, ledger[cause])),
      sign * (ledger[cause] ?? 0),
    ]);
  return [
    account("Came from", flows(1)),
    account("Went on", flows(-1)),
    account("Wasted", [
      ["Spoilt in the pack", waste.spoilt],
      ["Past the limit", waste.overflow],
    ]),
  ];
}

function account(title: string, all: readonly [string, number][]): Account {
  const entries = all.filter(([, amount]) => amount > 0).sort(([, one], [, other]) => other - one);
  return { title, total: entries.reduce((sum, [, amount]) => sum + amount, 0), entries };
}
