/** Turns a running game into the lines of a recording. Where they go is the caller's business. */
import { jsonLine } from "../base/text.js";
import { formatCommand } from "../engine/commands/text.js";
import type { Checkpoint, Engine, Step } from "../engine/game.js";
import type { Setup } from "../engine/setup/setup.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import type { View } from "../engine/view/view.js";
import type { Message } from "../narration/message.js";
import { narrate } from "../narration/narrate.js";
import type { Frame } from "../picture/frame.js";
import { frameOf } from "../picture/frame-of.js";
import { firstDifference } from "./difference.js";
import {
  FORMAT_VERSION,
  type Header,
  type Line,
  type Marks,
  type SnapshotLine,
  isRecorded,
} from "./format.js";
import { diffFrames } from "./frame-diff.js";
import { SituationWriter } from "./situations.js";

/** In turns, or in steps if they are more. It bounds what a jump or a resume has to go through. */
const SNAPSHOT_EVERY = 400;

export function headerOf({ seed, ...setup }: Setup, marks: Marks): Header {
  return {
    type: "header",
    formatVersion: FORMAT_VERSION,
    rulesVersion: RULES_VERSION,
    seed,
    ...marks,
    setup,
  };
}

export class Transcript {
  /** The picture after the latest step. */
  frame: Frame;
  /** What the frame was made from. */
  view: View;
  private check: Checkpoint;
  private readonly situations: SituationWriter;
  /** Each level's JSON, as last written. */
  private readonly levels = new Map<string, string>();
  private snapshotTurn: number;

  constructor(
    private readonly engine: Engine,
    /** Takes whole lines. What belongs together comes in one call. */
    private readonly write: (text: string) => void,
    private stepsSinceSnapshot = 0,
  ) {
    const view = engine.view();
    const situation = view.food();
    this.view = view;
    this.frame = frameOf(view, situation);
    this.check = engine.checkpoint();
    this.situations = new SituationWriter(situation);
    this.snapshotTurn = view.turn;
  }

  begin(header: Header): void {
    this.emit([header, { ...this.snapshot(), situation: this.situations.first() }]);
  }

  /** Marks that play goes on from here under today's rules. */
  changeRules({ rewound }: { readonly rewound: boolean }): void {
    this.emit([{ ...this.snapshot(), ...(rewound && { rewound }) }]);
  }

  /** Writes a step that the engine has just taken, and returns its messages. */
  step(step: Step): Message[] {
    const view = this.engine.view();
    const before = this.frame;
    const messages = narrate(step.events);
    const food = step.events.filter(isRecorded);
    const situation = view.food();
    this.view = view;
    this.frame = frameOf(view, situation);
    this.check = this.engine.checkpoint();
    const line: Line = {
      type: "step",
      command: formatCommand(step.command),
      check: this.check,
      frame: diffFrames(before, this.frame),
      ...(messages.length > 0 && { messages }),
      ...(food.length > 0 && { food }),
      ...this.situations.step(step, situation),
    };
    const since = Math.max(++this.stepsSinceSnapshot, view.turn - this.snapshotTurn);
    this.emit(since >= SNAPSHOT_EVERY || view.outcome !== "playing" ? [line, this.snapshot()] : [line]);
    return messages;
  }

  /** Ends with a snapshot, if one is wanted. */
  leave(): void {
    if (this.wantsSnapshot()) this.emit([this.snapshot()]);
  }

  /** Text that would end the recording here. Nothing is written, and play can go on. */
  ending(): string {
    return this.wantsSnapshot() ? textOf([this.snapshotAfter(new Map(this.levels))]) : "";
  }

  /** Not if the engine has moved on by a step that it never finished. */
  private wantsSnapshot(): boolean {
    return this.stepsSinceSnapshot > 0 && firstDifference(this.check, this.engine.checkpoint()) === null;
  }

  /** It leaves out the levels that are as they were last written, and adds the rest to `written`. */
  private snapshotAfter(written: Map<string, string>): SnapshotLine {
    const { rulesVersion, hash, ...state } = this.engine.snapshot();
    const { turn, outcome } = state.state;
    const levels = Object.entries(state.levels).map(([place, level]) => {
      const last = written.get(place);
      written.set(place, JSON.stringify(level));
      return [place, written.get(place) === last ? null : level] as const;
    });
    const packed = { ...state, levels: Object.fromEntries(levels) };
    return { type: "snapshot", turn, rulesVersion, hash, outcome, state: packed, frame: this.frame };
  }

  /** The next snapshot, which from now on counts as written. */
  private snapshot(): SnapshotLine {
    this.stepsSinceSnapshot = 0;
    this.snapshotTurn = this.view.turn;
    return this.snapshotAfter(this.levels);
  }

  private emit(lines: readonly Line[]): void {
    this.write(textOf(lines));
  }
}

function textOf(lines: readonly Line[]): string {
  return lines.map((line) => `${jsonLine(line)}\n`).join("");
}
