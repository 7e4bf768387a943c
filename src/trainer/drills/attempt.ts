/** One try at a drill: when it is over, and how it went. */
import { FIRST_PLACE } from "../../content/places.js";
import type { Engine } from "../../engine/game.js";
import type { View } from "../../engine/view/view.js";
import type { Drill } from "./drill.js";
import { type Reading, areMet, readingsOf } from "./measures.js";

/** `left` is leaving the level without what the goal needs. */
export type DrillEnding = "reached" | "left" | "dead" | "out-of-time" | "gave-up";

/** The second and the third are given only with the first, since doing nothing at all makes no mistake. */
export interface Stars {
  readonly goal: boolean;
  readonly clean: boolean;
  readonly par: boolean;
}

export interface Grade {
  readonly ending: DrillEnding;
  readonly stars: Stars;
  readonly goal: readonly Reading[];
  readonly par: readonly Reading[];
}

export function countStars({ goal, clean, par }: Stars): number {
  return Number(goal) + Number(clean) + Number(par);
}

export class Attempt {
  #coached = 0;

  constructor(
    readonly drill: Drill,
    private readonly engine: Engine,
  ) {}

  /** Null while it goes on. */
  ending(): DrillEnding | null {
    const { goal } = this.drill;
    const view = this.engine.view();
    if (view.outcome === "dead") return "dead";
    if (view.outcome === "quit") return "gave-up";
    if (view.turn > goal.turns) return "out-of-time";
    const left = this.#hasLeft(view);
    if ((left || !goal.stairs) && areMet(goal.needs, this.engine)) return "reached";
    if (left || view.outcome === "won") return "left";
    return view.turn === goal.turns ? "out-of-time" : null;
  }

  /** What to do next, in a drill that leads the player by the hand. It never goes back. */
  coaching(): string | undefined {
    const { coach } = this.drill;
    for (const [index, { until }] of coach.entries()) {
      const done = index >= this.#coached && until !== undefined && areMet(until, this.engine);
      if (done) this.#coached = index + 1;
    }
    return coach[this.#coached]?.say;
  }

  score(mistakes: number): Grade {
    const ending = this.ending() ?? "gave-up";
    const par = readingsOf(this.drill.par.needs, this.engine);
    const goal = ending === "reached";
    return {
      ending,
      stars: { goal, clean: goal && mistakes === 0, par: goal && par.every(({ met }) => met) },
      goal: readingsOf(this.drill.goal.needs, this.engine),
      par,
    };
  }

  #hasLeft({ place }: View): boolean {
    return place !== (this.drill.setup.place ?? FIRST_PLACE);
  }
}
