import { expect, test } from "vitest";
import { decodeText, encodeLike } from "../../src/storage/encoding.js";

test("Windows-1252 keeps its curly quotes and its euro sign", () => {
  expect(decodeText(Buffer.from([0x22, 0x93, 0xe9, 0x92, 0x80, 0x94, 0x22]))).toBe('"“é’€”"');
});

test.each([
  ["UTF-8", Buffer.from('"é"')],
  ["UTF-8 with a mark", Buffer.from('\ufeff"é"')],
  ["UTF-16 with no mark", Buffer.from('"é"', "utf16le")],
  ["UTF-16, big end first", Buffer.from('\ufeff"é"', "utf16le").swap16()],
  ["Windows-1252", Buffer.from([0x22, 0x80, 0x22])],
])("%s is written back as it came", (_, bytes) => {
  expect(encodeLike(bytes, decodeText(bytes))).toEqual(bytes);
});
