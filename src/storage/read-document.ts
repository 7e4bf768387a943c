/** Reading a file that people write by hand. */
import { type Document, documentOf, parseDocument } from "../base/document.js";
import { LIMITS } from "../base/limits.js";
import { decodeText } from "./encoding.js";
import { readBytes, shownPath } from "./files.js";
import { stripComments } from "jsonc-parser";

/** A file with only space and comments in it is an error, unless `blank` gives its value. */
export function readDocument(file: string, { blank }: { readonly blank?: unknown } = {}): Document {
  const text = decodeText(readBytes(file, LIMITS.documentBytes));
  if (blank !== undefined && stripComments(text).trim() === "") return documentOf(blank, shownPath(file));
  return parseDocument(text, shownPath(file));
}
