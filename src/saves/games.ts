/** The three ways into a recorded game: a new one, a saved one, and one taken over from a replay. */
import { existsSync } from "node:fs";
import { commandLine } from "../base/command-line.js";
import { dateOfDaily, utcDate } from "../base/daily.js";
import { InputError, attempt } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { slug } from "../base/text.js";
import { startGame } from "../engine/engine.js";
import type { Engine } from "../engine/game.js";
import type { Setup } from "../engine/setup/setup.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import type { Marks } from "../recording/format.js";
import { damaged } from "../recording/lines.js";
import { intactLength, isGzip, parseRecording, readRecording } from "../recording/read.js";
import type { Recording } from "../recording/recording.js";
import { restoreAt, takeOverAt } from "../recording/restore.js";
import { recentMessages } from "../recording/seek.js";
import { headerOf } from "../recording/transcript.js";
import { STDIN, alreadyExists, cannotWrite, readBytes, shownPath } from "../storage/files.js";
import { dataPath } from "../storage/folders.js";
import { headerAt } from "./overview.js";
import { plainName, whereIs } from "./gzip.js";
import { type RecorderOptions, Recorder } from "./recorder.js";
import { latestCopyOf } from "./rescue.js";
import { SaveFile } from "./save-file.js";
import { readScores } from "./scores.js";
import { DRILLS_FOLDER, GAMES_FOLDER, noteElsewhere, gzipsWhenOver, savedGames } from "./saved-games.js";

export interface StartOptions extends Marks {
  /** A new file to save to, in place of one in the data folder. */
  readonly file?: string;
}

/** Throws an InputError if the file exists. Call it before asking the player anything. */
export function requireNew(file: string): void {
  const taken = [file, plainName(file)].find((name) => existsSync(name));
  if (taken !== undefined) throw alreadyExists(taken);
}

/** A folder that cannot be written does not stop the game: see the recorder's `problem`. */
export function startRecorded(setup: Setup, options: StartOptions = {}): Recorder {
  return recordGame(startGame(setup), setup, { ...options, ...(isRetry(setup.seed) && { retry: true }) });
}

/** A game that was left unfinished counts as a try too, since it showed the dungeon. */
function isRetry(seed: string): boolean {
  const date = dateOfDaily(seed);
  if (date === null) return false;
  const since = savedGames().filter(({ modified }) => utcDate(modified) >= date);
  if (since.some(({ file }) => headerAt(file)?.seed === seed)) return true;
  const scores = attempt(readScores);
  return !(scores instanceof InputError) && scores.some((score) => score.seed === seed);
}

/** Saves a game from where it stands. One that is not at its start needs the `practice` mark. */
export function recordGame(
  engine: Engine,
  setup: Setup,
  { file, ...marks }: StartOptions,
  opening: Pick<RecorderOptions, "notice" | "messages"> = {},
): Recorder {
  if (file !== undefined) requireNew(file);
  // Only a finished game is gzipped, so until then the name goes without its `.gz`.
  const path = file === undefined ? newPath(engine, marks) : plainName(file);
  const gzips = path !== file;
  noteElsewhere(path, marks);
  return new Recorder({
    engine,
    header: { ...headerOf(setup, marks), ...(gzips && file !== undefined && { gzip: true }) },
    save: new SaveFile(path),
    gzips,
    ...opening,
  });
}

function newPath(engine: Engine, { drill }: Marks): string {
  const { name, species } = engine.view().player;
  // It only keeps apart the games of one day, and loading node:crypto for that would slow every start.
  const tag = Math.random().toString(16).slice(2, 8);
  const parts = [utcDate(), slug(drill ?? name), species, tag];
  return dataPath(drill === undefined ? GAMES_FOLDER : DRILLS_FOLDER, `${parts.join("-")}.jsonl`);
}

/** Throws an InputError, and leaves the file as it was, if it is damaged, newer, finished or in use. */
export function resumeRecorded(file: string): Recorder {
  const save = openToResume(latestCopyOf(whereIs(file)));
  try {
    return resume(save);
  } catch (error) {
    save.close();
    throw error;
  }
}

function openToResume(file: string): SaveFile {
  if (file === STDIN)
    throw new InputError("A game is saved as it is played, so it cannot come from standard input.");
  try {
    return SaveFile.open(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    // If it cannot even be read, or is over, that says more than that it cannot be written.
    requireUnfinished(readRecording(file));
    throw cannotWrite(file, error);
  }
}

function requireUnfinished({ name, outcome }: Recording): void {
  if (outcome === "playing") return;
  throw new InputError(
    `${name}: this game is over. "${commandLine("replay")}" shows it, and can take it over at any step.`,
  );
}

function resume(save: SaveFile): Recorder {
  const bytes = readBytes(save.path, LIMITS.recordingBytes);
  const plain = !isGzip(bytes) && !bytes.subarray(0, 4).includes(0);
  const recording = parseRecording(bytes, shownPath(save.path));
  const { name, header, steps } = recording;
  requireUnfinished(recording);
  if (!plain)
    throw new InputError(`${name}: a game in play must be plain UTF-8. Unpack or convert it first.`);

  const { engine, snapshot, position, strayed } = restoreAt(recording, steps.length);
  if (strayed !== undefined) {
    throw damaged(
      `${name}:${strayed.line}`,
      `this step does not come out as recorded. "${commandLine("verify")}" shows how`,
    );
  }
  const length = intactLength(bytes, recording);
  // A torn line is cut off, so it must be one of ours: the start of an object, or the zeros that a power cut leaves.
  if (/^\s*[^\s{\0]/.test(bytes.toString("utf8", length))) {
    throw damaged(
      `${name}:${recording.tornLine}`,
      "Starveling did not write this line. Delete it to resume the game",
    );
  }
  save.keep(bytes.subarray(0, length));
  if (bytes[length - 1] !== "\n".charCodeAt(0)) save.append("\n");
  noteElsewhere(save.path, header);

  const newRules = snapshot.rulesVersion !== RULES_VERSION;
  const rewound = position < steps.length;
  const goesOn = rewound
    ? `Play goes back to its last snapshot, at turn ${snapshot.turn}.`
    : "It goes on under today's.";
  return new Recorder({
    engine,
    header,
    save,
    gzips: gzipsWhenOver(save.path, header),
    ...(newRules && { notice: `The rules have changed since this game was saved. ${goesOn}` }),
    messages: recentMessages(recording, position),
    resumed: { steps: position - snapshot.position, newRules, rewound },
  });
}

/** Starts a new practice game from a position of a recording, which is left alone. */
export function takeOver(recording: Recording, position: number, options: StartOptions = {}): Recorder {
  const { engine, hindrance, position: reached } = takeOverAt(recording, position);
  const { seed, setup } = recording.header;
  const { turn } = engine.checkpoint();
  const notice =
    hindrance === undefined
      ? `You take over at turn ${turn}. This is a practice game, and the original is untouched.`
      : `As ${hindrance}, this practice game starts from the nearest earlier snapshot, at turn ${turn}.`;
  const messages = recentMessages(recording, reached);
  return recordGame(engine, { ...setup, seed }, { ...options, practice: true }, { notice, messages });
}
