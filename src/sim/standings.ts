/** All that is kept of a simulation's games as they come in. */
import { Comparison } from "./comparison.js";
import type { GameResult, Played } from "./simulation.js";
import { Statistics } from "./statistics.js";

/** A broken bot fails in every game, and the report counts them all. */
const FAILURES_TOLD = 3;
/** Each costs the whole timeout, so a bot that always hangs would take hours to fail. */
const MOST_HUNG_IN_A_ROW = 5;

export class Standings {
  games = 0;
  /** The bot, and then its rival if it has one. */
  readonly sides: readonly Statistics[];
  readonly comparison = new Comparison();
  /** A sentence for each of the first games that a bot failed. */
  readonly failures: string[] = [];
  /** A sentence for each game that met a bug. Such a game is in no total. */
  readonly bugs: string[] = [];
  /** A sentence on the first command that was refused in any game. */
  firstRefusal: string | undefined;
  private previous: GameResult | undefined;

  constructor(bots: readonly string[]) {
    this.sides = bots.map((bot) => new Statistics(bot));
  }

  get wins(): number {
    return this.sides.reduce((sum, { outcomes }) => sum + (outcomes.won ?? 0), 0);
  }

  get keepsHanging(): boolean {
    return this.sides.some(({ hungInARow }) => hungInARow >= MOST_HUNG_IN_A_ROW);
  }

  /** A rival's game comes straight after the first bot's on the same seed. */
  add(played: Played): void {
    this.games++;
    if ("bug" in played) {
      this.bugs.push(`Seed ${played.seed}: Starveling hit a bug of its own: ${played.bug}`);
      return;
    }
    const { seed, isRival, result } = played;
    this.sides[isRival ? 1 : 0]?.add(result);
    if (isRival && this.previous?.seed === seed) this.comparison.add(this.previous, result);
    this.previous = result;
    const [refusal] = result.refusals;
    this.firstRefusal ??=
      refusal && `${result.bot}: Seed ${seed}: command ${refusal.index} was refused (${refusal.reason}).`;
    if (result.botError !== undefined && this.failures.length < FAILURES_TOLD) {
      this.failures.push(
        `${result.bot}: Seed ${seed}, turn ${result.turn}, ${result.cause}: ${result.botError}`,
      );
    }
  }
}
