/** Files that people write by hand, as their editors save them. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readDocument } from "../../src/storage/read-document.js";
import { scratch } from "../support/cli.js";

function read(...parts: (string | Buffer | number[])[]) {
  const file = join(scratch(), "a.json");
  writeFileSync(file, Buffer.concat(parts.map((part) => Buffer.from(part))));
  return readDocument(file).value;
}

const ZOE = '{"seed":"Zoë"}';

test.each([
  ["UTF-8", [ZOE]],
  ["UTF-8 with a mark", [`\ufeff${ZOE}`]],
  ["UTF-16", [Buffer.from(`\ufeff${ZOE}`, "utf16le")]],
  ["UTF-16, big end first", [Buffer.from(`\ufeff${ZOE}`, "utf16le").swap16()]],
  ["UTF-8 with a stray byte in a comment", [`${ZOE} // 5`, [0xb0]]],
  ["a comment in Shift-JIS", ["/* ", [0x93, 0xfa, 0x96, 0x7b, 0x95], `*/${ZOE}`]],
])("%s is read", (_, parts) => {
  expect(read(...parts)).toEqual({ seed: "Zoë" });
});

test.each([
  ["a value in Windows-1252", ['{\n"seed":"Zo', [0xeb], '"}'], "2:11"],
  ["a key in Windows-1252", ['{"s', [0xe9], 'ed":"1"}'], "1:4"],
  ["curly quotes in Windows-1252", ["{", [0x93], "seed", [0x94], ":1}"], "1:2"],
  ["UTF-16 with no mark", [Buffer.from(ZOE, "utf16le")], "1:2"],
])("%s is refused with its place and the remedy", (_, parts, place) => {
  expect(() => read(...parts)).toThrow(
    `a.json:${place}: this is not UTF-8, so it cannot be read. Save the file as UTF-8.`,
  );
});

test("a replacement character that is meant can be written as an escape", () => {
  expect(read('"\\ufffd"')).toBe("\ufffd");
});
