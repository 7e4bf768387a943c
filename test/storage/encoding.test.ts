import { expect, test } from "vitest";
import { decodeText } from "../../src/storage/encoding.js";

test("Windows-1252 keeps its curly quotes and its euro sign", () => {
  expect(decodeText(Buffer.from([0x22, 0x93, 0xe9, 0x92, 0x80, 0x94, 0x22]))).toBe('"“é’€”"');
});
