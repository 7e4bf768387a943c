/** Keeping food in the pack when the stomach needed it. */
import { RELIEF } from "../../../advice/provisions.js";
import type { Reason } from "../../../advice/judgement.js";
import { STARVATION } from "../../../content/hunger.js";
import { MONSTERS } from "../../../content/monsters.js";
import { theItem } from "../../../narration/item-names.js";
import { type Decision, followsAdvice } from "../decision.js";
import type { FoundMistake } from "../findings.js";
import type { PastStep } from "../history.js";
import { type Lapse, type Upshot, ignoring } from "./lapse.js";

/** Allowed for picking the food up, or for a last blow. A faint is no choice, so it is steps that count. */
const GRACE_STEPS = 5;

function foodOf({ advice: { best } }: Decision): string {
  return best.item === null ? "a meal" : theItem(best.item);
}

export class StarvedWithFood implements Lapse {
  readonly #found: FoundMistake[] = [];
  #lapse: FoundMistake | null = null;
  #harmed = false;

  consider(decision: Decision): void {
    const { neglect } = decision.advice;
    const taking =
      decision.taken !== undefined || (decision.advice.errand !== null && followsAdvice(decision));
    if (neglect?.kind !== "starved-with-food" || taking) return this.#end();
    const now = ignoring(decision, neglect, `You sank into fainting range with ${foodOf(decision)} at hand.`);
    this.#lapse = { ...(this.#lapse ?? now), cost: Math.max(now.cost, this.#lapse?.cost ?? 0) };
  }

  pass({ index, satiation }: PastStep): void {
    if (this.#lapse === null) return;
    const lingered = satiation < STARVATION.faintUnder && index - this.#lapse.step >= GRACE_STEPS;
    this.#harmed ||= lingered || satiation < STARVATION.dieUnder;
  }

  mistakes(): FoundMistake[] {
    this.#end();
    return this.#found;
  }

  #end(): void {
    if (this.#lapse !== null && this.#harmed) this.#found.push(this.#lapse);
    this.#lapse = null;
    this.#harmed = false;
  }
}

const FOR_STRENGTH: readonly Reason[] = ["starving", "quickest", "opens-rage"];

/** Dying in a fight, Starving or too hungry to rage, after the judge had said to eat. */
export class FoughtHungry implements Lapse {
  #lapse: FoundMistake | null = null;
  #hadTime = false;
  /** From which step there has been no enemy to put the meal off for. */
  #peaceSince: number | null = null;

  consider(decision: Decision): void {
    const { step, situation, advice, taken } = decision;
    const { best, errand, neglect } = advice;
    const inPeace = situation.threatDistance === null;
    const advised = errand === null && FOR_STRENGTH.includes(best.reason);
    this.#peaceSince = advised && inPeace ? (this.#peaceSince ?? step.index) : null;
    if (taken !== undefined || neglect?.kind === "starved-with-food") {
      this.#lapse = null;
      this.#hadTime = false;
    } else if (advised) {
      const plight = best.reason === "opens-rage" ? "too hungry to rage" : "Starving";
      const mistake = { kind: "fought-hungry", cost: Math.max(RELIEF, best.meal?.odds.gain ?? 0) } as const;
      this.#lapse ??= ignoring(
        decision,
        mistake,
        `You fought on ${plight}, with ${foodOf(decision)} at hand.`,
      );
      this.#hadTime ||= !inPeace;
    }
  }

  pass({ index }: PastStep): void {
    this.#hadTime ||= this.#peaceSince !== null && index - this.#peaceSince >= GRACE_STEPS;
  }

  mistakes({ death }: Upshot): FoundMistake[] {
    const slain = death !== null && Object.hasOwn(MONSTERS, death);
    return slain && this.#hadTime && this.#lapse !== null ? [this.#lapse] : [];
  }
}
