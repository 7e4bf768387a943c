/** Turns spent on nothing: standing still with nothing to mend, or walking over the same few squares. */
import { burdenToll } from "../../../advice/burden.js";
import { gearToll } from "../../../advice/gear.js";
import { isIdle } from "../../../advice/resting.js";
import { counted } from "../../../narration/grammar.js";
import { hasQuarry } from "../../../recording/situations.js";
import type { Decision } from "../decision.js";
import { type FoundMistake, momentOf } from "../findings.js";
import type { PastStep } from "../history.js";
import { type Lapse, type Upshot, ledToFamine } from "./lapse.js";

/**
 * The least cost that counts. A little is enough if a famine followed and there was somewhere to go. More is
 * needed where the recording does not show that, and a whole level's food if no harm came of it.
 */
const LEAST_COST = { withAWayOn: 200, beforeFamine: 1000, harmless: 3000 } as const;
/** A stretch of idling is over after this many steps of anything else. */
const BUSY_STEPS = 30;
/** A step to a square that has been trodden this often on one visit to a level is pacing. */
const PACING_FROM = 10;

interface Stretch {
  readonly first: PastStep;
  readonly wayOn: boolean;
  last: PastStep;
  turns: number;
  cost: number;
}

export class Idling implements Lapse {
  readonly #stretches: Stretch[] = [];
  readonly #trodden = new Map<string, number>();
  #latest: Decision | null = null;
  /** The hunger rate, less the tolls that are charged as mistakes of their own. */
  #rate = 0;
  #square = "";

  consider(decision: Decision): void {
    const { situation } = decision;
    this.#latest = decision;
    this.#rate = situation.hungerRate - gearToll(situation) - burdenToll(situation);
  }

  pass(step: PastStep): void {
    if (step.events.some(({ type }) => type === "arrived")) this.#trodden.clear();
    const paces = this.#tread(step) >= PACING_FROM;
    if (this.#latest === null || (step.command?.type !== "wait" && !paces)) return;
    const { situation, advice } = this.#latest;
    if (hasQuarry(situation) || !isIdle(situation, advice, step.hp)) return;

    let stretch = this.#stretches.at(-1);
    if (stretch === undefined || step.index - stretch.last.index > BUSY_STEPS) {
      stretch = { first: step, last: step, wayOn: situation.wayOn === true, turns: 0, cost: 0 };
      this.#stretches.push(stretch);
    }
    stretch.last = step;
    stretch.turns += step.ended - step.began;
    stretch.cost += (step.ended - step.began) * this.#rate;
  }

  mistakes(upshot: Upshot): FoundMistake[] {
    return this.#stretches.flatMap(({ first, wayOn, turns, cost }) => {
      const mistake: FoundMistake = {
        kind: "idled",
        cost,
        ...momentOf(first),
        deed: `You let ${counted(turns, "turn")} go by, and gained nothing that was worth the food.`,
        advice: "Go on to new ground. Nothing comes to those who wait, and walking heals as fast as resting.",
      };
      const ifFamine = wayOn ? LEAST_COST.withAWayOn : LEAST_COST.beforeFamine;
      return cost >= (ledToFamine(mistake, upshot) ? ifFamine : LEAST_COST.harmless) ? mistake : [];
    });
  }

  /** How often the step's square has been walked onto. It is 0 for a step that went nowhere. */
  #tread({ x, y }: PastStep): number {
    const square = `${x},${y}`;
    if (square === this.#square) return 0;
    const times = (this.#trodden.get(square) ?? 0) + 1;
    this.#square = square;
    this.#trodden.set(square, times);
    return times;
  }
}
