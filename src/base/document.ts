/** JSON as people write it, with comments and trailing commas, and errors that say where. */
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "./input-error.js";
import { LIMITS } from "./limits.js";
import { printable, quoted } from "./text.js";

export type Path = readonly (string | number)[];

/** A value that has yet to be checked, and where it came from. */
export interface Document {
  readonly value: unknown;
  /** An error such as `a.json:3:14: player.level: CAUSE`. The cause ends with its own full stop. */
  errorAt(path: Path, cause: string): InputError;
}

const LENIENT = { allowTrailingComma: true };
const LONGEST_PATH = 120;

/** What the decoder leaves of a byte that it cannot read, and of UTF-16 that has no byte-order mark. */
const MISREAD = /[\0\ufffd]/;
const NOT_UTF8 = "this is not UTF-8, so it cannot be read. Save the file as UTF-8.";

const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "a key in double quotes",
  ValueExpected: "a value",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a closing }",
  CloseBracketExpected: "a closing ]",
  EndOfFileExpected: "the end of the file",
};

const MALFORMED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: "is not JSON. Keys and text go in straight double quotes",
  InvalidNumberFormat: "is not a number",
  UnexpectedEndOfNumber: "is not a number",
  UnexpectedEndOfComment: "opens a comment that never ends",
  UnexpectedEndOfString: "has no closing quote",
  InvalidUnicode: "has a \\u without four hex digits",
  InvalidEscapeCharacter: "has a stray backslash. Write one as \\\\",
  InvalidCharacter: "holds a tab or another control character",
};

/** A value that a program handed over, so it has no lines. */
export function documentOf(value: unknown, name: string): Document {
  return { value, errorAt: (path, cause) => errorIn(name, path, cause) };
}

export function parseDocument(text: string, name: string): Document {
  if (text.trim() === "") throw new InputError(`${name}: it is empty.`);
  const placeOf = (offset: number): string => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    return `${name}:${lines.length}:${(lines.at(-1) ?? "").length + 1}`;
  };
  return {
    value: parseValue(text, (offset, cause) => errorIn(placeOf(offset), [], cause)),
    errorAt: (path, cause) => errorIn(placeOf(offsetOf(text, path)), path, cause),
  };
}

function errorIn(place: string, path: Path, cause: string): InputError {
  const keys = printable(path.join(".").slice(0, LONGEST_PATH));
  return new InputError(keys === "" ? `${place}: ${cause}` : `${place}: ${keys}: ${cause}`);
}

/** Where the value begins, or else the nearest one around it that is in the text. */
function offsetOf(text: string, path: Path): number {
  const root = parseTree(text, [], LENIENT);
  for (let length = path.length; root !== undefined && length >= 0; length--) {
    const node = findNodeAtLocation(root, path.slice(0, length));
    if (node !== undefined) return node.parent?.type === "property" ? node.parent.offset : node.offset;
  }
  return 0;
}

/** Stops at the first fault, so that a hostile file costs no more than a good one. */
function parseValue(text: string, errorAt: (offset: number, cause: string) => InputError): unknown {
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [];
  let key = "";

  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (container: (typeof open)[number], offset: number): void => {
    add(container);
    if (open.push(container) > LIMITS.nesting) {
      throw errorAt(offset, `this is nested too deeply. The limit is ${LIMITS.nesting} levels.`);
    }
  };

  /** A bad byte in a comment does no harm, so only the other tokens are looked at. */
  const checkEncoding = (offset: number, length: number): void => {
    const index = text.slice(offset, offset + length).search(MISREAD);
    if (index !== -1) throw errorAt(offset + index, NOT_UTF8);
  };

  visit(
    text,
    {
      // With no prototype, `__proto__` is a key like any other.
      onObjectBegin: (offset) => begin(Object.create(null), offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(property, offset, length) {
        checkEncoding(offset, length);
        if (property in (open.at(-1) ?? {}))
          throw errorAt(offset, `the key ${quoted(property)} is given twice.`);
        key = property;
      },
      onLiteralValue(value: unknown, offset, length) {
        checkEncoding(offset, length);
        // A long number keeps its digits as text, since it may be a seed.
        const losesDigits = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
        add(losesDigits ? text.slice(offset, offset + length) : value);
      },
      onError(code, offset, length) {
        checkEncoding(offset, length);
        throw errorAt(offset, syntaxCause(printParseErrorCode(code), text.slice(offset, offset + length)));
      },
    },
    LENIENT,
  );
  return top[0];
}

function syntaxCause(code: ReturnType<typeof printParseErrorCode>, token: string): string {
  const found = token === "" ? "the end of the file" : quoted(token.replace(/^"|"$/g, ""));
  const expected = EXPECTED[code];
  if (expected !== undefined) return `expected ${expected}, but found ${found}.`;
  return `${found} ${MALFORMED[code] ?? "is not JSON"}.`;
}
