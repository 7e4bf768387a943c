/**
 * Mistakes of doing nothing. Ignoring good advice for a moment is harmless, so each of these is charged only once
 * the harm has come, and is dated to where the advice was first ignored.
 */
import { burdenToll } from "../../advice/burden.js";
import { judgeBeside } from "../../advice/judge.js";
import { LEAST_MISTAKE, type MistakeKind } from "../../advice/judgement.js";
import { hint } from "../../advice/wording.js";
import { appetiteFor, isMeatMeal, shelfLife } from "../../advice/worth.js";
import { STARVATION } from "../../content/hunger.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { isHungry } from "../../engine/food/odds.js";
import { counted } from "../../narration/grammar.js";
import { theItem } from "../../narration/item-names.js";
import type { Decision } from "./blunders.js";
import { type FoundMistake, momentOf } from "./findings.js";
import type { PastStep } from "./history.js";

export interface Lapse {
  /** Called before `pass`, for each step that has a situation of its own. */
  consider(decision: Decision): void;
  pass(step: PastStep): void;
  mistakes(): FoundMistake[];
}

/** The mistake that this step would come to if it were kept up, or null if it ignores no such advice. */
function neglected(kind: MistakeKind, decision: Decision, deed: string): FoundMistake | null {
  const { step, situation, judgement } = decision;
  if (judgement.neglect?.kind !== kind) return null;
  return { ...judgement.neglect, ...momentOf(step), deed, advice: hint(situation) };
}

/** Handles change as stacks part and join, but a corpse and all its chunks share a monster and a time of death. */
function batchOf({ of, age = 0 }: ItemView, turn: number): string {
  return `${of ?? "potion"}/${turn - age}`;
}

export class LetRot implements Lapse {
  readonly #found: FoundMistake[] = [];
  readonly #atRisk = new Map<string, { readonly mistake: FoundMistake; readonly spoilsAt: number }>();

  consider(decision: Decision): void {
    this.#notice(decision);
    this.#noticeBeside(decision);
    this.#excuse(decision);
  }

  pass({ ended }: PastStep): void {
    for (const [batch, { mistake, spoilsAt }] of this.#atRisk) {
      if (ended < spoilsAt) continue;
      this.#found.push(mistake);
      this.#atRisk.delete(batch);
    }
  }

  mistakes(): FoundMistake[] {
    return this.#found;
  }

  #notice(decision: Decision): void {
    const { situation, judgement } = decision;
    const { meal, item } = judgement.best;
    if (meal === null || item === null) return;
    const batch = batchOf(item, situation.turn);
    const spoilsAt = situation.turn + shelfLife(situation, meal);
    const mistake = neglected("let-rot", decision, `You left ${theItem(item)} to spoil on turn ${spoilsAt}.`);
    if (mistake !== null && !this.#atRisk.has(batch)) this.#atRisk.set(batch, { mistake, spoilsAt });
  }

  /** Only the Hungry are held to the step aside. Anyone else may have had better things to do. */
  #noticeBeside(decision: Decision): void {
    const { situation, judgement } = decision;
    const there = isHungry(situation.eater.satiation) ? judgeBeside(situation, judgement) : null;
    if (there !== null) this.#notice({ ...decision, judgement: there });
  }

  #excuse({ step, situation, judgement, taken }: Decision): void {
    const forget = (item: ItemView | null): void => {
      if (item !== null) this.#atRisk.delete(batchOf(item, situation.turn));
    };
    const { command } = step;
    for (const option of judgement.options) {
      const used = command !== null && "item" in command && command.item === option.item?.id;
      const putToUse = used && command.type !== "drop" && command.type !== "pickup";
      // A ration eaten over it has been charged already.
      if (putToUse || option.reason === "enough-meat" || taken?.mistake) forget(option.item);
    }
    // A fight may lead anywhere. Meat that is still at hand afterwards is noticed afresh.
    if (situation.threatDistance !== null) {
      for (const { item, where } of [...situation.meals, ...situation.beside]) {
        if (where === "floor") forget(item);
      }
    }
    // Where there was room for only one of two meats, it does not matter which was eaten.
    const ateMeat = taken?.command.type === "eat" && isMeatMeal(taken.meal);
    if (ateMeat && appetiteFor(situation, taken.meal, taken.meal.odds.gain) === 0) this.#atRisk.clear();
  }
}

/** Allowed for picking the food up, or for a last blow. A faint is no choice, so it is steps that count. */
const GRACE_STEPS = 5;

export class StarvedWithFood implements Lapse {
  readonly #found: FoundMistake[] = [];
  #lapse: FoundMistake | null = null;
  #harmed = false;

  consider(decision: Decision): void {
    const { item } = decision.judgement.best;
    const food = item === null ? "a meal" : theItem(item);
    const deed = `You sank into fainting range with ${food} at hand.`;
    const now = decision.taken === undefined ? neglected("starved-with-food", decision, deed) : null;
    if (now === null) return this.#end();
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

export class CostlyBurden implements Lapse {
  readonly #found: FoundMistake[] = [];
  #lapse: FoundMistake | null = null;
  /** It is 0 while there is something more pressing to do than to sort the pack. */
  #toll = 0;
  #paid = 0;
  #turns = 0;

  consider(decision: Decision): void {
    if (burdenToll(decision.situation) === 0) this.#end();
    const shedding = decision.step.command?.type === "drop";
    const now = shedding ? null : neglected("costly-burden", decision, "");
    this.#lapse ??= now;
    this.#toll = now?.cost ?? 0;
  }

  pass({ began, ended }: PastStep): void {
    if (this.#toll === 0) return;
    this.#turns += ended - began;
    this.#paid += (ended - began) * this.#toll;
  }

  mistakes(): FoundMistake[] {
    this.#end();
    return this.#found;
  }

  #end(): void {
    if (this.#lapse !== null && this.#paid >= LEAST_MISTAKE) {
      const deed = `You carried dead weight for ${counted(this.#turns, "turn")}.`;
      this.#found.push({ ...this.#lapse, cost: this.#paid, deed });
    }
    this.#lapse = null;
    this.#paid = 0;
    this.#turns = 0;
  }
}
