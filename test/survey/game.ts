/** One game of a survey, and what is checked and measured in it. */
import { playWithBot } from "../../src/bots/play.js";
import { BOTS, BOT_IDS, type BotId } from "../../src/bots/roster.js";
import { BACKGROUND_IDS, type BackgroundId } from "../../src/content/backgrounds.js";
import { SPECIES_IDS, type SpeciesId } from "../../src/content/species.js";
import type { WagerKind } from "../../src/content/wagers.js";
import { startGame } from "../../src/engine/engine.js";
import type { Summary } from "../../src/engine/summary-shape.js";
import { type Variant, carefulBut } from "./variants.js";

export interface Entry {
  seed: number;
  species: SpeciesId;
  background: BackgroundId;
  bot: BotId;
  /** A change to `careful`. */
  variant?: Variant;
  /** Count what is in sight at every step, which is slow. */
  watched?: boolean;
}

export interface Played extends Entry {
  /** A crash, a failed bot, an endless game or a ledger that does not balance. */
  fault: string | null;
  summary: Summary | null;
  /** Of each kind of wager: how many were weighed, and how many taken. */
  wagers: Partial<Record<WagerKind, { offered: number; taken: number }>>;
  /** Steps; those with something awake in sight; unbroken runs of those; and runs with never more than one creature. */
  life: { steps: number; lively: number; runs: number; lonely: number };
}

/** Over six times a won game. */
const ENDLESS = 50_000;

export const MIXES = SPECIES_IDS.length * BACKGROUND_IDS.length * BOT_IDS.length;

/** Any `MIXES` games in a row hold each species, background and bot together once, and a few in a row hold a spread. */
export function soakEntry(seed: number): Entry {
  const species = seed % SPECIES_IDS.length;
  const round = Math.floor(seed / SPECIES_IDS.length);
  return {
    seed,
    species: SPECIES_IDS[species],
    background: BACKGROUND_IDS[(species + round) % BACKGROUND_IDS.length],
    bot: BOT_IDS[(species + Math.floor(round / BACKGROUND_IDS.length)) % BOT_IDS.length],
  };
}

export function playEntry(entry: Entry): Played {
  const { seed, species, background, bot, variant } = entry;
  const life = { steps: 0, lively: 0, runs: 0, lonely: 0 };
  const played: Played = { ...entry, fault: null, summary: null, wagers: {}, life };
  const weighed = new Map();
  const player = bot === "careful" ? carefulBut(variant, weighed) : BOTS[bot];

  try {
    const game = startGame({ seed: String(seed), dungeon: true, player: { species, background } });
    if (entry.watched) countLife(game, life);
    const failure = playWithBot(game, player, { maxTurns: ENDLESS });
    played.summary = game.summary();
    played.fault = failure === null ? faultIn(played.summary) : `${failure.cause}: ${failure.detail}`;
  } catch (error) {
    played.fault = `crash: ${error.stack}`;
  }
  for (const { kind, taken } of weighed.values()) {
    const count = (played.wagers[kind] ??= { offered: 0, taken: 0 });
    count.offered++;
    count.taken += Number(taken);
  }
  return played;
}

function countLife(game, life: Played["life"]) {
  let most = 0;
  game.onStep(() => {
    const awake = game.view().monsters.filter(({ mind }) => mind !== "asleep").length;
    life.steps++;
    life.lively += Number(awake > 0);
    life.runs += Number(awake === 0 && most > 0);
    life.lonely += Number(awake === 0 && most === 1);
    most = awake === 0 ? 0 : Math.max(most, awake);
  });
}

function faultIn({ outcome, place, startSatiation, ledger, satiation }: Summary) {
  if (outcome === "playing") return `still playing on ${place} after ${ENDLESS} turns`;
  const total = Object.values(ledger).reduce((sum, amount) => sum + amount, startSatiation);
  return total === satiation ? null : `the ledger comes to ${total}, but satiation is ${satiation}`;
}

export function describeFault({ seed, species, background, bot, fault }: Played) {
  return `--seeds ${seed}..${seed} --species ${species} --background ${background} --bot ${bot}: ${fault}`;
}
