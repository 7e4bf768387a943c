/** Where a replay stands, and what each key does to that. */
import { type Moment, nextMoment } from "../../recording/moments.js";
import type { Recording } from "../../recording/recording.js";
import { positionOfTurn, turnAt } from "../../recording/seek.js";
import type { Key } from "../kit/keys.js";

/** Steps a second. */
const SPEEDS = [2, 5, 10, 20, 50, 100, 200, 500] as const;
const USUAL_SPEED = 10;
/** Faster play takes several steps for each picture. */
const MOST_PICTURES_A_SECOND = 25;
const PAGE_TURNS = 100;

const STEPS: Readonly<Partial<Record<Key, number>>> = {
  ...{ right: 1, l: 1, ".": 1, left: -1, h: -1, ",": -1 },
  ...{ "shift-right": 10, L: 10, "shift-left": -10, H: -10, home: -Infinity, end: Infinity },
};

const SPEED_KEYS: Readonly<Partial<Record<Key, number>>> = {
  up: 1,
  k: 1,
  "+": 1,
  "=": 1,
  down: -1,
  j: -1,
  "-": -1,
};

const JUMPS: Readonly<Partial<Record<Key, readonly [Moment, 1 | -1]>>> = {
  m: ["meal", 1],
  M: ["meal", -1],
  f: ["faint", 1],
  F: ["faint", -1],
  ">": ["level", 1],
  "<": ["level", -1],
};

export class Playback {
  position = 0;
  playing = false;
  speed: (typeof SPEEDS)[number] = USUAL_SPEED;
  /** The answer to a key that could do nothing. */
  note = "";

  constructor(readonly recording: Recording) {}

  get turn(): number {
    return turnAt(this.recording, this.position);
  }

  get atEnd(): boolean {
    return this.position === this.recording.steps.length;
  }

  /** Milliseconds until the next `tick`. */
  get delay(): number {
    return this.playing ? 1000 / Math.min(this.speed, MOST_PICTURES_A_SECOND) : Infinity;
  }

  tick(): void {
    this.goTo(this.position + Math.ceil(this.speed / MOST_PICTURES_A_SECOND));
    this.playing = !this.atEnd;
  }

  /** Any jump pauses, so that what was jumped to can be looked at. */
  goTo(position: number): void {
    this.position = Math.max(0, Math.min(this.recording.steps.length, position));
    this.playing = false;
  }

  goToTurn(turn: number): void {
    this.goTo(positionOfTurn(this.recording, turn));
  }

  press(key: Key): void {
    this.note = "";
    const [steps, faster, jump] = [STEPS[key], SPEED_KEYS[key], JUMPS[key]];
    if (steps !== undefined) this.goTo(this.position + steps);
    else if (faster !== undefined) this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + faster] ?? this.speed;
    else if (jump !== undefined) this.jump(...jump);
    else if (key === "pagedown" || key === "]") this.goToTurn(this.turn + PAGE_TURNS);
    else if (key === "pageup" || key === "[") this.goToTurn(this.turn - PAGE_TURNS);
    else if (key === "space" || key === "p") this.toggle();
  }

  private toggle(): void {
    const playing = !this.playing;
    if (playing && this.atEnd) this.goTo(0);
    this.playing = playing;
  }

  private jump(moment: Moment, direction: 1 | -1): void {
    const position = nextMoment(this.recording, this.position, moment, direction);
    if (position === null) this.note = `No ${direction === 1 ? "later" : "earlier"} ${moment}.`;
    else this.goTo(position);
  }
}
