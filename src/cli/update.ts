/** `run --update`. */
import { parseDocument } from "../base/document.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { printable } from "../base/text.js";
import { playScenario } from "../scenario/run.js";
import { scenarioFrom } from "../scenario/scenario.js";
import { updateScenario } from "../scenario/update.js";
import { decodeText } from "../storage/encoding.js";
import { readBytes, shownPath } from "../storage/files.js";
import { writeWhole } from "../storage/write.js";

/** Gives a line for each value that it changed, and one for what it left. A file with nothing to change is not written. */
export function updateFile(file: string): string[] {
  const bytes = readBytes(file, LIMITS.documentBytes);
  const original = decodeText(bytes);
  const scenario = scenarioFrom(parseDocument(original, shownPath(file)));
  const { text, rewrites, leftBecause } = updateScenario(original, scenario, playScenario(scenario));
  if (rewrites.length > 0) writeWhole(file, savedLike(file, bytes, original, text));
  const lines = rewrites.map((rewrite) => `${file}:${rewrite}`);
  if (leftBecause !== null)
    lines.push(`${file}: left failing, as ${leftBecause}. Change it by hand if that is right.`);
  return lines.map(printable);
}

const ENCODINGS: readonly ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

/** Only an encoding that gives back the very bytes of the file can be trusted with its comments. */
function savedLike(file: string, bytes: Buffer, original: string, text: string): Buffer {
  const encode = ENCODINGS.find((each) => each(original).equals(bytes));
  if (encode !== undefined) return encode(text);
  throw new InputError(
    `${shownPath(file)}: it is not updated, since that would garble its comments. Save it as UTF-8.`,
  );
}
