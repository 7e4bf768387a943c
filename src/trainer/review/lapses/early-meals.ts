/** Lasting food that was eaten before its time, and so kept the player too full for the meat that came next. */
import { squaresKnown } from "../../../advice/errands.js";
import { LEAST_MISTAKE } from "../../../advice/judgement.js";
import { appetiteFor, isGoodMeat, servingWorth } from "../../../advice/worth.js";
import { isHungry } from "../../../engine/food/odds.js";
import { counted } from "../../../narration/grammar.js";
import type { Decision } from "../decision.js";
import { type FoundMistake, momentOf } from "../findings.js";
import { WAIT_FOR_HUNGER, ateEarly } from "../habits.js";
import { type Lapse, type Upshot, batchOf, ledToFamine } from "./lapse.js";

/** Meat further off than this might have been left in any case. */
const NEAR = 15;

/** From an early meal until the player is Hungry again. */
interface Surfeit {
  readonly first: Decision;
  eaten: number;
  /** The worth of each batch of meat that there would have been room for. */
  readonly missed: Map<string, number>;
}

export class EarlyMeals implements Lapse {
  readonly #surfeits: Surfeit[] = [];
  #current: Surfeit | null = null;

  consider(decision: Decision): void {
    const { situation, taken } = decision;
    if (isHungry(situation.eater.satiation)) this.#current = null;
    if (this.#current !== null) noteMissedMeat(this.#current, decision);
    if (taken === undefined || !ateEarly(decision)) return;
    if (this.#current === null) {
      this.#current = { first: decision, eaten: 0, missed: new Map() };
      this.#surfeits.push(this.#current);
    }
    this.#current.eaten += taken.meal.odds.gain;
  }

  mistakes(upshot: Upshot): FoundMistake[] {
    return this.#surfeits
      .map(({ first, eaten, missed }): FoundMistake => {
        const lost = [...missed.values()].reduce((sum, worth) => sum + worth, 0);
        const when = `from ${first.situation.eater.satiation} up`;
        return {
          kind: "ate-early",
          cost: Math.round(Math.min(eaten, lost)),
          ...momentOf(first.step),
          deed: `You ate ${eaten} of lasting food, ${when}, and then had no room for ${counted(missed.size, "kill")}.`,
          advice: WAIT_FOR_HUNGER,
        };
      })
      .filter((mistake) => mistake.cost >= LEAST_MISTAKE && ledToFamine(mistake, upshot));
  }
}

function noteMissedMeat({ eaten, missed }: Surfeit, { situation }: Decision): void {
  const nearby = squaresKnown(situation).flatMap(({ steps, meals }) => (steps <= NEAR ? meals : []));
  for (const meat of [...situation.meals, ...nearby]) {
    if (meat.item === null || !isGoodMeat(situation, meat)) continue;
    const lacksRoom = appetiteFor(situation, meat) === 0 && appetiteFor(situation, meat, -eaten) > 0;
    if (lacksRoom) missed.set(batchOf(meat.item, situation.turn), servingWorth(situation, meat));
  }
}
