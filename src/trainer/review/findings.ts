/** What the review finds in a game, and what each kind of mistake is called. */
import type { MistakeKind } from "../../advice/mistakes.js";
import type { PuzzleTheme } from "../puzzles/puzzle.js";
import type { PastStep } from "./history.js";

/** Something that the review has to say about one moment. */
export interface Finding {
  readonly turn: number;
  /** How many steps had been played before it. */
  readonly step: number;
  /** What the player did, as a sentence. */
  readonly deed: string;
}

export interface Loss extends Finding {
  /** In expected satiation. */
  readonly cost: number;
  /** The chance of winning that was lost, from 0 to 1. */
  readonly drop: number;
}

export interface Habit extends Finding {
  /** The better move, and why. */
  readonly advice: string;
}

export interface Mistake extends Loss, Habit {
  readonly kind: MistakeKind;
}

export interface Findings {
  /** Worst first. */
  readonly mistakes: readonly Mistake[];
  /** Sound gambles that went badly, in order. */
  readonly badLuck: readonly Loss[];
  readonly habits: readonly Habit[];
  /** Positions that could not be judged, because they name things that today's rules do not have. */
  readonly unjudged: number;
}

interface Kind {
  readonly title: string;
  /** As the subject of a sentence. */
  readonly doing: string;
  /** The drill that teaches how to avoid it. */
  readonly drill: string;
  /** The theme of a puzzle that is made from it. */
  readonly theme: PuzzleTheme;
}

function kind(title: string, doing: string, drill: string, theme: PuzzleTheme = "meals"): Kind {
  return { title, doing, drill, theme };
}

export const KINDS: Readonly<Record<MistakeKind, Kind>> = {
  overate: kind("Overate", "eating past the limit", "trolls-appetite"),
  "let-rot": kind("Let food spoil", "letting food spoil", "racing-the-rot"),
  "ration-before-chunk": kind("Ration before chunk", "eating rations before meat", "brown-chunk"),
  "starved-with-food": kind("Starved with food", "starving with food at hand", "crawling"),
  "needless-gamble": kind("Needless gamble", "taking needless risks", "brown-chunk"),
  "costly-burden": kind("Costly burden", "carrying dead weight", "travelling-light", "other"),
  "unaffordable-rage": kind("Unaffordable rage", "raging on too little food", "dear-rage", "fights"),
  idled: kind("Idled", "idling", "crawling", "other"),
  "passed-food": kind("Passed food by", "passing food by", "brown-chunk", "hunts"),
  "costly-gear": kind("Costly gear", "wearing hungry gear", "crawling", "other"),
  "costly-spell": kind("Costly spell", "using dear spells", "casters-budget", "fights"),
  "bad-buy": kind("Bad buy", "shopping badly", "spriggans-supplies"),
  "ate-early": kind("Ate too early", "eating too early", "racing-the-rot"),
  "fought-hungry": kind("Fought hungry", "fighting hungry", "snack-or-ration", "fights"),
  "missed-hunt": kind("Missed a hunt", "missing hunts", "worth-the-chase", "hunts"),
  "bad-wager": kind("Bad wager", "taking bad wagers", "a-fair-wager", "hunts"),
  overgrew: kind("Overgrew", "growing beyond your means", "the-price-of-growth", "growth"),
  hoarded: kind("Hoarded", "hoarding food", "meat-is-money", "growth"),
};

export function momentOf({ began, index }: PastStep): Pick<Finding, "turn" | "step"> {
  return { turn: began, step: index };
}

/** The chance that each kind of mistake lost in all, costliest first. */
export function dropsByKind(mistakes: readonly Mistake[]): [MistakeKind, number][] {
  const drops = new Map<MistakeKind, number>();
  for (const { kind, drop } of mistakes) drops.set(kind, Math.min(1, (drops.get(kind) ?? 0) + drop));
  return [...drops].sort(([, one], [, other]) => other - one);
}

/** A chance, or a change in one, in points of a hundred: "12 points", "0.4 points". */
export function points(chance: number): string {
  const figure = Math.max(0.1, Number((chance * 100).toFixed(chance < 0.1 ? 1 : 0)));
  return figure === 1 ? "1 point" : `${figure} points`;
}

/** Every finding in one form, in the order in which they are shown. */
export interface Remark extends Finding, Partial<Pick<Mistake, "kind" | "advice" | "cost" | "drop">> {
  readonly title: string;
}

export function remarksOf({ mistakes, habits, badLuck }: Findings): Remark[] {
  return [
    ...mistakes.map((mistake) => ({ ...mistake, title: KINDS[mistake.kind].title })),
    ...habits.map((habit) => ({ ...habit, title: "Risky habit" })),
    ...badLuck.map((loss) => ({
      ...loss,
      title: "Bad luck",
      deed: `${loss.deed} It was a sound bet, and no mistake.`,
    })),
  ];
}
