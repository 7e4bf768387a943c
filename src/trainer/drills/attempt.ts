/** One try at a drill: when it is over, and how it went. */
import { HUNGER_STATES } from "../../content/hunger.js";
import { FIRST_PLACE } from "../../content/places.js";
import type { Command } from "../../engine/commands/command.js";
import type { GameEvent } from "../../engine/core/events.js";
import type { Engine } from "../../engine/game.js";
import type { Drill } from "./drill.js";
import { type Deeds, type Needs, type MeasureReading, readingsOf } from "./measures.js";

/** `left` is leaving the level without what the goal needs. */
export type DrillEnding = "reached" | "left" | "dead" | "out-of-time" | "gave-up";

/** The other two come only with the goal, since doing nothing makes no mistake, and only without a hint. */
export interface Stars {
  readonly goal: boolean;
  readonly clean: boolean;
  readonly par: boolean;
}

export interface Grade {
  readonly ending: DrillEnding;
  readonly stars: Stars;
  readonly hinted: boolean;
  readonly goal: readonly MeasureReading[];
  readonly par: readonly MeasureReading[];
}

export function countStars({ goal, clean, par }: Stars): number {
  return Number(goal) + Number(clean) + Number(par);
}

function beginsRage(event: GameEvent): boolean {
  return event.type === "status" && event.status === "berserk" && event.change === "began";
}

function isPlayersBlow(event: GameEvent): boolean {
  return (event.type === "struck" || event.type === "missed") && event.attacker === "player";
}

export class Attempt {
  /** The player has asked for a hint. */
  hinted = false;
  #coached = 0;
  readonly #deeds: Deeds = { rages: 0, starvingBlows: 0 };

  constructor(
    readonly drill: Drill,
    readonly engine: Engine,
  ) {
    engine.onStep(({ events }) => {
      const isStarving = engine.checkpoint().satiation <= HUNGER_STATES.starving.upTo;
      this.#deeds.rages += Number(events.some(beginsRage));
      this.#deeds.starvingBlows += Number(isStarving && events.some(isPlayersBlow));
    });
  }

  readings(needs: Needs): MeasureReading[] {
    return readingsOf(needs, this.engine, this.#deeds);
  }

  meets(needs: Needs): boolean {
    return this.readings(needs).every(({ met }) => met);
  }

  /** Null while it goes on. */
  ending(): DrillEnding | null {
    const { goal, setup } = this.drill;
    const view = this.engine.view();
    if (view.outcome === "dead") return "dead";
    if (view.outcome === "quit") return "gave-up";
    if (view.turn > goal.turns) return "out-of-time";
    const left = view.place !== (setup.place ?? FIRST_PLACE);
    if ((left || !goal.stairs) && this.meets(goal.needs)) return "reached";
    if (left || view.outcome === "won") return "left";
    return view.turn === goal.turns ? "out-of-time" : null;
  }

  /** What to do next, in a drill that leads the player by the hand. It never goes back. */
  coaching(): string | undefined {
    const { coach } = this.drill;
    for (const [index, { until }] of coach.entries()) {
      const done = index >= this.#coached && until !== undefined && this.meets(until);
      if (done) this.#coached = index + 1;
    }
    return coach[this.#coached]?.say;
  }

  /** What the coach says in place of a command that would take the player past the lesson. */
  barring({ type }: Command): string | undefined {
    const words = this.coaching();
    return this.drill.coach[this.#coached]?.bars.includes(type) ? words : undefined;
  }

  score(mistakes: number): Grade {
    const ending = this.ending() ?? "gave-up";
    const par = this.readings(this.drill.par.needs);
    const goal = ending === "reached";
    const unaided = goal && !this.hinted;
    return {
      ending,
      hinted: this.hinted,
      stars: { goal, clean: unaided && mistakes === 0, par: unaided && par.every(({ met }) => met) },
      goal: this.readings(this.drill.goal.needs),
      par,
    };
  }
}
