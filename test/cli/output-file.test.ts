import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { writeOutput } from "../../src/cli/output-file.js";
import { SECOND } from "../released/support.js";
import { POSIX, scratch, starveling } from "../support/cli.js";

const OWN = {
  html: '<!doctype html>\n<html lang="en">\n<meta name="generator" content="Starveling">',
  junit: '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n<testsuite name="starveling.scenarios">',
  cast: '{"version":2,"width":80,"height":24,"title":"Starveling: Mara"}\n[0,"o","@"]\n',
  scenario: '// A note.\n{ "seed": "1", "commands": ["wait"] }',
};
const RECORDING = '{"type":"header","formatVersion":1,"rulesVersion":1,"seed":"1","setup":{}}\n';
const OTHERS = {
  "page written by hand": '<!doctype html>\n<html lang="en">\n<title>My Starveling games</title>',
  "another tool's report": '<?xml version="1.0"?>\n<testsuites>\n<testsuite name="starveling">',
  "another asciicast": '{"version":2,"width":80,"height":24}\n[0,"o","@"]\n',
  recording: RECORDING,
  "packed recording": gzipSync(RECORDING),
  config: '{ "tips": false }',
  store: '{ "version": 2, "data": {} }',
  bot: "export default () => 'wait';",
  drawing: '<?xml version="1.0"?><svg></svg>',
};
const KINDS = Object.keys(OWN) as (keyof typeof OWN)[];

function fileWith(contents: string | Buffer) {
  const file = join(scratch(), "out");
  writeFileSync(file, contents);
  return file;
}

test.each(KINDS)("%s replaces no other kind, and its own unless that may be handwritten", (kind) => {
  for (const [name, contents] of Object.entries({ ...OWN, ...OTHERS })) {
    const file = fileWith(contents);
    const write = () => writeOutput({ flag: "--out", file, kind }, "new");
    const isReplaced = name === kind && kind !== "scenario";
    if (isReplaced) write();
    else expect(write, name).toThrow(/^--out: .*out already exists.*, so it is left alone/);
    expect(readFileSync(file), name).toEqual(Buffer.from(isReplaced ? "new" : contents));
  }
});

test.each(KINDS)("%s fills an empty file, and makes a new one with its folder", (kind) => {
  for (const file of [fileWith(""), join(scratch(), "new", "out")]) {
    writeOutput({ flag: "--out", file, kind }, "new");
    expect(readFileSync(file, "utf8")).toBe("new");
  }
});

test.skipIf(!POSIX)("a link is judged by what it leads to, and a folder is refused", () => {
  const link = join(scratch(), "page.html");
  symlinkSync(fileWith(RECORDING), link);
  expect(() => writeOutput({ flag: "--html", file: link, kind: "html" }, "")).toThrow("is not a review page");
  expect(() => writeOutput({ flag: "--html", file: scratch(), kind: "html" }, "")).toThrow("is a folder");
});

test.each([
  ["report", "--html"],
  ["verify", "--junit"],
  ["replay", "--cast"],
])("what %s %s writes bears its mark", (command, flag) => {
  const file = join(scratch(), "out");
  starveling([command, join(SECOND.folder, "saves", "swamp.jsonl.gz"), flag, file]);
  expect(readFileSync(file, "utf8")).not.toBe("");
  writeOutput({ flag, file, kind: flag.slice(2) }, "new");
  expect(readFileSync(file, "utf8")).toBe("new");
});
