/** Saves a game as it is played. */
import { existsSync } from "node:fs";
import { LIMITS } from "../base/limits.js";
import type { Engine, Step } from "../engine/game.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import type { View } from "../engine/view/view.js";
import type { Message } from "../narration/message.js";
import type { Frame } from "../picture/frame.js";
import type { Header } from "../recording/format.js";
import { parseRecording } from "../recording/read.js";
import type { Recording } from "../recording/recording.js";
import { Transcript } from "../recording/transcript.js";
import { shownPath } from "../storage/files.js";
import { utcDate } from "../base/daily.js";
import { type Results, writeResults } from "./results.js";
import { gzipGame, gzipName } from "./gzip.js";
import { rescue } from "./rescue.js";
import type { SaveFile } from "./save-file.js";

const MESSAGES_KEPT = 200;

export interface RecorderOptions {
  readonly engine: Engine;
  readonly header: Header;
  readonly save: SaveFile;
  /** Whether the file is gzipped once the game is over. */
  readonly gzips: boolean;
  readonly notice?: string;
  readonly messages?: readonly Message[];
  /** For a file that has its header and first snapshot already. */
  readonly resumed?: { readonly steps: number; readonly newRules: boolean; readonly rewound: boolean };
}

export class Recorder {
  readonly engine: Engine;
  readonly header: Header;
  /** Something to tell the player on opening, such as that play went back to a snapshot. */
  readonly notice: string | null;
  /** The latest messages, oldest first, those from before a resume included. */
  readonly messages: Message[];
  /** Where the recording is. It changes when a finished game is gzipped. */
  file: string;
  /** The morgue file and the score, from the step that ends the game. */
  results: Results | null = null;
  /** The earlier parts of a game that has outgrown its file since it was opened. */
  readonly setAside: string[] = [];

  private readonly save: SaveFile;
  private readonly gzips: boolean;
  private transcript: Transcript;
  private readonly stopListening: () => void;
  private closed = false;
  private lastProblem: string | null = null;

  constructor({ engine, header, save, gzips, notice, messages = [], resumed }: RecorderOptions) {
    this.engine = engine;
    this.header = header;
    this.notice = notice ?? null;
    this.messages = messages.slice(-MESSAGES_KEPT);
    this.file = save.path;
    this.save = save;
    this.gzips = gzips;
    this.transcript = new Transcript(engine, (text) => save.append(text), resumed?.steps);
    if (resumed === undefined) this.transcript.begin(header);
    else if (resumed.newRules) this.transcript.changeRules(resumed);
    this.stopListening = engine.onStep((step) => this.record(step));
  }

  /** The picture after the latest step. */
  get frame(): Frame {
    return this.transcript.frame;
  }

  /** What the player knows after the latest step. It saves a screen from asking the engine again. */
  get view(): View {
    return this.transcript.view;
  }

  /** Why the game is not safely saved, as sentences for the player. Null while all is well. */
  get problem(): string | null {
    if (this.closed) return this.lastProblem;
    const { cause, path } = this.save;
    return cause && `Not saved, as ${cause}. Play on: each step tries ${shownPath(path)} again.`;
  }

  /** The game so far, whether or not the disk has it all. */
  read(): Recording {
    return parseRecording(this.save.contents(), shownPath(this.file));
  }

  /**
   * Ends the recording for now. It is synchronous, never throws, and does nothing a second time. Show
   * `problem` afterwards. After a crash the engine cannot be trusted, so no snapshot is taken of it.
   */
  close({ crashed = false } = {}): void {
    if (this.closed) return;
    this.closed = true;
    this.stopListening();
    if (!crashed) this.transcript.leave();
    const saved = this.save.flush();
    if (!saved) this.rescue();
    // The player may have made room since the game ended.
    if (this.results?.problem) this.writeResults({ again: true });
    // A game is not gzipped until it has its score, so that the next start looks at it again.
    if (saved && this.gzips && this.results?.scored) this.file = gzipGame(this.file, this.save.contents());
    this.save.close();
  }

  private record(step: Step): void {
    this.messages.push(...this.transcript.step(step));
    if (this.messages.length > 2 * MESSAGES_KEPT) this.messages.splice(0, MESSAGES_KEPT);
    if (step.events.some(({ type }) => type === "ended")) {
      this.writeResults({ again: false });
      if (this.save.cause === null) this.close();
    } else if (this.save.length > LIMITS.recordingBytes - 2 * LIMITS.lineBytes) {
      // There must always be room for one more step and its snapshot.
      this.goOnInEmptyFile();
    }
  }

  private writeResults({ again }: { readonly again: boolean }): void {
    const { engine, header, frame, messages } = this;
    const willGzip = this.gzips && this.file === this.save.path && !existsSync(gzipName(this.file));
    const file = willGzip ? gzipName(this.file) : this.file;
    const game = { engine, header, frame, messages, file, date: utcDate(), rulesVersion: RULES_VERSION };
    this.results = writeResults(game, { again });
  }

  private goOnInEmptyFile(): void {
    const earlier = this.save.setAside();
    if (earlier === null) return;
    this.setAside.push(earlier);
    this.transcript = new Transcript(this.engine, (text) => this.save.append(text));
    this.transcript.begin({ ...this.header, rulesVersion: RULES_VERSION, continued: true });
  }

  private rescue(): void {
    const trouble = `${shownPath(this.file)} could not be written, as ${this.save.cause}.`;
    try {
      this.file = rescue(this.file, this.save.contents());
      const advice =
        "A restart of the machine may clear that folder, so resume the game soon, or move the file.";
      this.lastProblem = `${trouble} The whole game is in ${shownPath(this.file)}. ${advice}`;
    } catch {
      this.lastProblem = `${trouble} The steps since the last good write are lost.`;
    }
  }
}
