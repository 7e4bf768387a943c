/** Dead weight and hungry gear, which cost food on every turn until they are shed. */
import { burdenToll, shedding } from "../../../advice/burden.js";
import { changeOfGear, gearToll } from "../../../advice/gear.js";
import { LEAST_MISTAKE, type MistakeKind, type Move } from "../../../advice/judgement.js";
import { explain } from "../../../advice/wording.js";
import type { FoodSituation } from "../../../engine/view/food-situation.js";
import { counted } from "../../../narration/grammar.js";
import { theItem } from "../../../narration/item-names.js";
import { type Decision, followsAdvice } from "../decision.js";
import { type FoundMistake, momentOf } from "../findings.js";
import type { PastStep } from "../history.js";
import type { Lapse } from "./lapse.js";

interface Toll {
  readonly kind: MistakeKind;
  perTurn(situation: FoodSituation): number;
  /** The move that would end it. */
  remedy(situation: FoodSituation): Move | null;
  /** "carried dead weight" */
  deed(remedy: Move): string;
}

export const DEAD_WEIGHT: Toll = {
  kind: "costly-burden",
  perTurn: burdenToll,
  remedy: shedding,
  deed: () => "carried dead weight",
};

export const HUNGRY_GEAR: Toll = {
  kind: "costly-gear",
  perTurn: gearToll,
  remedy: changeOfGear,
  deed: ({ item }) => `kept ${item === null ? "hungry gear" : theItem(item)} on`,
};

/** It begins when the player first does something else at leisure, and then runs through fights and meals alike. */
export class TollPaid implements Lapse {
  readonly #found: FoundMistake[] = [];
  #lapse: FoundMistake | null = null;
  #perTurn = 0;
  #paid = 0;
  #turns = 0;

  constructor(private readonly toll: Toll) {}

  consider(decision: Decision): void {
    const { step, situation } = decision;
    const { kind } = this.toll;
    this.#perTurn = this.toll.perTurn(situation);
    const remedy = this.#perTurn === 0 ? null : this.toll.remedy(situation);
    if (remedy === null) return this.#end();
    if (step.command?.type === remedy.command?.type) this.#perTurn = 0;
    const busy = situation.threatDistance !== null || followsAdvice(decision);
    if (busy || this.#perTurn === 0) return;
    this.#lapse ??= {
      kind,
      cost: 0,
      ...momentOf(step),
      deed: this.toll.deed(remedy),
      advice: explain(situation, remedy),
    };
  }

  pass({ began, ended }: PastStep): void {
    if (this.#lapse === null || this.#perTurn === 0) return;
    this.#turns += ended - began;
    this.#paid += (ended - began) * this.#perTurn;
  }

  mistakes(): FoundMistake[] {
    this.#end();
    return this.#found;
  }

  #end(): void {
    if (this.#lapse !== null && this.#paid >= LEAST_MISTAKE) {
      const deed = `You ${this.#lapse.deed} for ${counted(this.#turns, "turn")}.`;
      this.#found.push({ ...this.#lapse, cost: this.#paid, deed });
    }
    this.#lapse = null;
    this.#paid = 0;
    this.#turns = 0;
  }
}
