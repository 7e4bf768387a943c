/** `run --update`. */
import { parseDocument } from "../base/document.js";
import { LIMITS } from "../base/limits.js";
import { printable } from "../base/text.js";
import { playScenario, startChecked } from "../scenario/run.js";
import { scenarioFrom } from "../scenario/scenario.js";
import { updateScenario } from "../scenario/update.js";
import { decodeText, encodeLike } from "../storage/encoding.js";
import { readBytes, shownPath } from "../storage/files.js";
import { writeWhole } from "../storage/write.js";

/** Gives a line for each value that it changed. A file with nothing to change is not written. */
export function updateFile(file: string): string[] {
  const bytes = readBytes(file, LIMITS.documentBytes);
  const original = decodeText(bytes);
  const scenario = scenarioFrom(parseDocument(original, shownPath(file)));
  const { failures } = playScenario(scenario, startChecked(scenario.setup, scenario.errorAt));
  const { text, rewrites } = updateScenario(original, failures);
  if (rewrites.length > 0) writeWhole(file, encodeLike(bytes, text));
  return rewrites.map(({ line, path, before, after }) =>
    printable(`${file}:${line}: updated ${path}: ${before} -> ${after}`),
  );
}
