/** A recording once it is read. Watching and reviewing need nothing else, and simulate nothing. */
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { Header, SnapshotLine, StepLine } from "./format.js";

export interface RecordedStep extends Required<Omit<StepLine, "type" | "before" | "after">> {
  /** Its line in the file, from 1. */
  readonly line: number;
  /** What the player knew, if the step was a food decision. */
  readonly before: FoodSituation | undefined;
  /** What the player knew afterwards, if the step changed the choice of food or ended the game. */
  readonly after: FoodSituation | undefined;
}

export interface RecordedSnapshot extends Omit<SnapshotLine, "type" | "situation"> {
  readonly line: number;
  /** How many steps come before it. */
  readonly position: number;
}

/**
 * A position is a count of steps taken: 0 is the start, and `steps[n]` leads from position n to n + 1.
 */
export interface Recording {
  /** The file, as error messages name it. */
  readonly name: string;
  readonly header: Header;
  readonly steps: readonly RecordedStep[];
  /** The first is at position 0. */
  readonly snapshots: readonly [RecordedSnapshot, ...RecordedSnapshot[]];
  /** What the player knew at position 0. */
  readonly start: FoodSituation;
  readonly outcome: SnapshotLine["outcome"];
  /** The number of the last line, if it was torn and so dropped. */
  readonly tornLine: number | null;
}
