/**
 * Compares all that a recording states with a game that is being played again. Messages, and how a frame
 * draws things, are left out: they may change under the same rules, and nothing is worked out from them.
 */
import { pick } from "../base/records.js";
import { idsOf } from "../content/basics.js";
import { PLACES } from "../content/places.js";
import type { Engine, Step } from "../engine/game.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { View } from "../engine/view/view.js";
import { characterTitle } from "../narration/names.js";
import type { Frame } from "../picture/frame.js";
import { frameOf } from "../picture/frame-of.js";
import { type Difference, firstDifference } from "./difference.js";
import { isRecorded } from "./format.js";
import { applyDiff } from "./frame-diff.js";
import { madePrintable } from "./lines.js";
import type { RecordedSnapshot, RecordedStep, Recording } from "./recording.js";
import { loadSnapshot, retake, wholeSnapshot } from "./restore.js";
import { SituationWriter } from "./situations.js";

export class Audit {
  private readonly situations: SituationWriter;
  private situation: FoodSituation;
  private lastStep: Step | undefined;

  constructor(
    private readonly recording: Recording,
    private readonly engine: Engine,
    /** The recording's own, at the position reached. */
    private frame: Frame,
  ) {
    this.situation = engine.view().food();
    this.situations = new SituationWriter(this.situation);
    engine.onStep((step) => (this.lastStep = step));
  }

  snapshot(snapshot: RecordedSnapshot): Difference | null {
    const { recording } = this;
    const view = this.engine.view();
    const { seed, turn, outcome } = view;
    this.frame = snapshot.frame;
    return (
      this.compareState(snapshot) ??
      firstDifference(recording.header.seed, seed, "seed") ??
      firstDifference(snapshot.turn, turn, "turn") ??
      firstDifference(snapshot.outcome, outcome, "outcome") ??
      this.compareFrame(view) ??
      compare(bandsOf(snapshot.frame), bandsOf(frameOf(view, this.situation)), "frame.bands")
    );
  }

  /** For the first position, before any step is taken. */
  start(): Difference | null {
    return compare(this.recording.start, this.situation, "situation");
  }

  /** Takes the step. */
  step(recorded: RecordedStep): Difference | null {
    const difference = retake(this.engine, recorded);
    if (difference !== null || this.lastStep === undefined) return difference;
    const before = this.situation;
    const view = this.engine.view();
    this.situation = view.food();
    this.frame = applyDiff(this.frame, recorded.frame);
    const kept = this.situations.step(this.lastStep, this.situation);
    return (
      compare(recorded.food, this.lastStep.events.filter(isRecorded), "food") ??
      compare(recorded.before, kept.before && before, "before") ??
      compare(recorded.after, kept.after && this.situation, "after") ??
      this.compareFrame(view)
    );
  }

  private compareState(snapshot: RecordedSnapshot): Difference | null {
    const recorded = wholeSnapshot(this.recording, snapshot);
    const actual = this.engine.snapshot();
    // A snapshot of an older shape is compared as it loads today.
    const expected =
      recorded.version === actual.version ? recorded : loadSnapshot(this.recording, snapshot).snapshot();
    // The hash goes last, so that the field which changed it is the one named.
    return (
      firstDifference({ ...expected, hash: null }, { ...actual, hash: null }) ??
      firstDifference(expected.hash, actual.hash, "hash")
    );
  }

  private compareFrame(view: View): Difference | null {
    const facts = frameFacts(view);
    return compare(pick(this.frame, idsOf(facts)), facts, "frame");
  }
}

/** Who and where the player is, and how they stand. Making a whole frame would double the cost of a step. */
function frameFacts({ seed, turn, place, player }: View): Partial<Frame> {
  const title = characterTitle(player.species, player.background);
  const figures = pick(player, ["name", "level", "hp", "maxHp", "mp", "maxMp", "gold", "satiation"]);
  return { seed, turn, place: PLACES[place].label, title, ...figures };
}

function bandsOf({ bands }: Frame): object[] {
  return bands.map(({ upTo, name }) => ({ upTo, name }));
}

/** A value of the game's is also right if it only differs by having been written and read. */
function compare(recorded: unknown, actual: unknown, field: string): Difference | null {
  if (firstDifference(recorded, actual) === null) return null;
  const asRead: unknown = madePrintable(JSON.parse(JSON.stringify(actual ?? null)));
  return firstDifference(recorded, asRead, field);
}
