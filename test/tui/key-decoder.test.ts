/** Only a key that was pressed acts, and as itself. The codes are those of xterm, rxvt and the Linux console. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyDecoder } from "../../src/tui/kit/key-decoder.js";

function decode(...reads: string[]) {
  const decoder = new KeyDecoder();
  return [...reads.flatMap((read) => decoder.feed(read)), ...decoder.flush()];
}

const PRESSED = Object.entries({
  r: "r",
  Y: "Y",
  "[": "[",
  O: "O",
  é: "é",
  "𝄞": "𝄞",
  "\r": "enter",
  "\r\n": "enter",
  "\t": "tab",
  " ": "space",
  "\x7f": "backspace",
  "\x06": "ctrl-f",
  "\x1b[A": "up",
  "\x1bOB": "down",
  "\x1b[1;2C": "shift-right",
  "\x1b[d": "shift-left",
  "\x1b[Z": "shift-tab",
  "\x1b[5~": "pageup",
  "\x1b[6;2~": "shift-pagedown",
  "\x1b[4~": "end",
  "\x1b[E": "centre",
  "\x1b[G": "centre",
  "\x1bOr": "2",
  "\x1bOM": "enter",
  "\x1bOP": "f1",
  "\x1bO2Q": "shift-f2",
  "\x1b[24~": "f12",
  "\x1b[[A": "f1",
  "\x1b[[B": "f2",
  "\x1b[[C": "f3",
  "\x1b[[D": "f4",
  "\x1b[[E": "f5",
  "\x1b[7~": "home",
  "\x1b[7$": "shift-home",
  "\x1b[8$": "shift-end",
});

const WITH_ALT_OR_CTRL = [
  "\x1b[1;3A",
  "\x1b[1;5D",
  "\x1b[5;5~",
  "\x1b\x1b[A",
  "\x1bOa",
  "\x1b[7^",
  "\x1b[7@",
];
const REPORTS = ["\x1b[12;1R", "\x1b[?62;4c", "\x1b[?2004;1$y", "\x1b[I", "\x1b[<0;3;4M", "\x1b[201~"];

const anyCharacter = fc.string({ unit: "binary", minLength: 1, maxLength: 1 });
const pasted = fc
  .array(fc.oneof(anyCharacter, fc.constantFrom("\r", "\x03", "\x1b", "\x1b[A", "\x1b[20", "Y")))
  .map((parts) => `\x1b[200~${parts.join("")}\x1b[201~`);
const withAlt = fc
  .oneof(anyCharacter, fc.string({ unit: "binary-ascii", minLength: 1, maxLength: 1 }))
  .filter((character) => !"[O]\x1b".includes(character))
  .map((character) => `\x1b${character}`);
const reply = fc
  .tuple(
    fc.oneof(fc.constant("rgb:ffff/ffff/dddd"), fc.string({ maxLength: 300, size: "max" })),
    fc.constantFrom("\x07", "\x1b\\"),
  )
  .map(([text, end]) => `\x1b]11;${text}${end}`);
const noKey = fc.oneof(pasted, withAlt, reply, fc.constantFrom(...WITH_ALT_OR_CTRL, ...REPORTS));

test("of keys mixed with all else that a terminal sends, just the keys come out, wherever the reads are cut", () => {
  const part = fc.oneof(fc.constantFrom(...PRESSED), fc.tuple(noKey));
  const property = fc.property(fc.array(part), fc.infiniteStream(fc.boolean()), (parts, cuts) => {
    const reads = [""];
    for (const character of parts.map(([sent]) => sent).join("")) {
      if (cuts.next().value) reads.push("");
      reads[reads.length - 1] += character;
    }
    expect(decode(...reads)).toEqual(parts.flatMap(([, ...key]) => key));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("whatever came before, a silence brings the keyboard back", () => {
  const noise = fc.array(fc.oneof(anyCharacter, fc.constantFrom("\x1b", "[", "]11;", "O", "[200~", "1")));
  const property = fc.property(noise, (parts) => {
    const decoder = new KeyDecoder();
    decoder.feed(parts.join(""));
    decoder.flush();
    expect([decoder.feed("e"), decoder.patience]).toEqual([["e"], null]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a line feed alone is Enter", () => {
  expect(decode("\n\r\r")).toEqual(["enter", "enter", "enter"]);
});

test("an Escape is a key after a short silence, and half of a reply is waited for much longer", () => {
  const decoder = new KeyDecoder();
  expect([decoder.feed("\x1b"), decoder.patience, decoder.flush()]).toEqual([[], 40, ["escape"]]);
  expect([decoder.feed("\x1b]11;"), decoder.patience, decoder.flush()]).toEqual([[], 2000, []]);
  expect(decode("\x1b\x1b\x1b")).toEqual(["escape", "escape", "escape"]);
});

test.each([
  ["]11;rgb:0000/0000/0000\x07", []],
  ["[200~read\x1b[201~", []],
  ["[A", ["up"]],
  ["[", ["["]],
])("%j, after an Escape that was taken for the key, gives %j", (late, keys) => {
  const decoder = new KeyDecoder();
  decoder.feed("\x1b");
  decoder.flush();
  expect(decoder.feed(late)).toEqual(keys);
});

test("the terminal's background and pasted text go to their listeners", () => {
  const heard: unknown[] = [];
  const hear = (news: unknown) => heard.push(news);
  const decoder = new KeyDecoder({ onBackground: hear, onPaste: hear });
  const reads = [
    "a\x1b]11;rgb:ffff/",
    "ffff/dddd\x1b",
    "\\b",
    "\x1b]11;rgb:10/10/10\x07",
    "\x1b[200~é\x1b[201~",
  ];
  expect(reads.flatMap((read) => decoder.feed(read))).toEqual(["a", "b"]);
  expect(heard).toEqual([true, false, "é"]);
});

test("an endless sequence or paste is skipped whole, and little of it is kept", () => {
  let kept = "";
  const decoder = new KeyDecoder({ onPaste: (text) => (kept = text) });
  const digits = "1".repeat(200_000);
  expect(decoder.feed(`\x1b[${digits}~a\x1b]11;${digits}\x1b\\b\x1b[200~${digits}\x1b[201~c`)).toEqual([
    "a",
    "b",
    "c",
  ]);
  expect(kept).toHaveLength(4096);
});
