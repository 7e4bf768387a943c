/** `npm run soak [-- GAMES [FIRST_SEED]]`. Ctrl-C prints what it has. */
import { describeFault, soakEntry } from "./game.js";
import { argument, playAll } from "./threads.js";

const PROGRESS_EVERY = 500;

const games = argument(0, "GAMES", 10_000);
const first = argument(1, "FIRST_SEED", 200_001);
const interrupt = new AbortController();
process.once("SIGINT", () => interrupt.abort());

const totals = { games: 0, turns: 0, faults: 0 };
const progress = () => `${totals.games} games, ${totals.turns} turns, ${totals.faults} faults`;
await playAll(
  Array.from({ length: games }, (_, index) => soakEntry(first + index)),
  (played) => {
    totals.games++;
    totals.turns += played.summary?.turn ?? 0;
    if (played.fault !== null) {
      totals.faults++;
      console.log(describeFault(played));
    }
    if (totals.games % PROGRESS_EVERY === 0) console.error(progress());
  },
  interrupt.signal,
);
console.log(progress());
process.exitCode = totals.faults > 0 ? 1 : 0;
