/** One game of a survey, and what is checked and measured in it. */
import { playWithBot } from "../../src/bots/play.js";
import { BOTS, BOT_IDS, type BotId } from "../../src/bots/roster.js";
import { BACKGROUND_IDS, type BackgroundId } from "../../src/content/backgrounds.js";
import { SPECIES_IDS, type SpeciesId } from "../../src/content/species.js";
import { startGame } from "../../src/engine/engine.js";
import type { Summary } from "../../src/engine/summary-shape.js";

export interface Entry {
  seed: number;
  species: SpeciesId;
  background: BackgroundId;
  bot: BotId;
  /** Bread rations, beyond the kit. */
  rations?: number;
}

export interface Played extends Entry {
  /** A crash, a failed bot, an endless game or a ledger that does not balance. */
  fault: string | null;
  summary: Summary | null;
}

/** Ten times a won game. */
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
  const { seed, species, background, bot, rations } = entry;
  const pack = rations ? [{ item: "bread-ration" as const, count: rations }] : [];
  try {
    const game = startGame({ seed: String(seed), dungeon: true, player: { species, background }, pack });
    const failure = playWithBot(game, BOTS[bot], { maxTurns: ENDLESS });
    const summary = game.summary();
    return { ...entry, summary, fault: failure ? `${failure.cause}: ${failure.detail}` : faultIn(summary) };
  } catch (error) {
    return { ...entry, summary: null, fault: `crash: ${error.stack}` };
  }
}

function faultIn({ outcome, place, startSatiation, ledger, satiation }: Summary) {
  if (outcome === "playing") return `still playing on ${place} after ${ENDLESS} turns`;
  const total = Object.values(ledger).reduce((sum, amount) => sum + amount, startSatiation);
  return total === satiation ? null : `the ledger comes to ${total}, but satiation is ${satiation}`;
}

export function describeFault({ seed, species, background, bot, fault }: Played) {
  return `--seeds ${seed}..${seed} --species ${species} --background ${background} --bot ${bot}: ${fault}`;
}
