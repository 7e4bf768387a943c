import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeEach, expect, test, vi } from "vitest";
import { openOutput } from "../../src/cli/output-file.js";
import { SECOND } from "../released/support.js";
import { POSIX, scratch, starveling } from "../support/cli.js";

const OWN = {
  "--html": '<!doctype html>\n<html lang="en">\n<meta name="generator" content="Starveling">',
  "--junit": '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n<testsuite name="starveling.scenarios">',
  "--cast": '{"version":2,"width":80,"height":24,"title":"Starveling: Mara"}\n[0,"o","@"]\n',
  "--out": '// A note.\n{ "seed": "1", "commands": ["wait"] }',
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
const FLAGS = Object.keys(OWN) as (keyof typeof OWN)[];

beforeEach(() => void vi.spyOn(process.stderr, "write").mockReturnValue(true));

function fileWith(contents: string | Buffer) {
  const file = join(scratch(), "out");
  writeFileSync(file, contents);
  return file;
}

test.each(FLAGS)("%s replaces no other kind, and its own unless that may be handwritten", (flag) => {
  for (const [name, contents] of Object.entries({ ...OWN, ...OTHERS })) {
    const file = fileWith(contents);
    const write = () => openOutput(flag, file)("new");
    const isReplaced = name === flag && flag !== "--out";
    if (isReplaced) write();
    else expect(write, name).toThrow(new RegExp(`^${flag}: .*out already exists.*, so it is left alone`));
    expect(readFileSync(file), name).toEqual(Buffer.from(isReplaced ? "new" : contents));
  }
});

test.each(FLAGS)("%s fills an empty file, and makes a new one with its folder", (flag) => {
  for (const file of [fileWith(""), join(scratch(), "new", "out")]) {
    openOutput(flag, file)("new");
    expect(readFileSync(file, "utf8")).toBe("new");
  }
});

test.skipIf(!POSIX)("a link is judged by what it leads to, and a folder is refused", () => {
  const link = join(scratch(), "page.html");
  symlinkSync(fileWith(RECORDING), link);
  expect(() => openOutput("--html", link)).toThrow("is not a review page");
  expect(() => openOutput("--html", scratch())).toThrow("is a folder");
});

test.each([
  ["report", "--html"],
  ["verify", "--junit"],
  ["replay", "--cast"],
])("what %s %s writes bears its mark", (command, flag) => {
  const file = join(scratch(), "out");
  starveling([command, join(SECOND.folder, "saves", "swamp.jsonl.gz"), flag, file]);
  expect(readFileSync(file, "utf8")).not.toBe("");
  openOutput(flag, file)("new");
  expect(readFileSync(file, "utf8")).toBe("new");
});

test("a file that has appeared since the output was opened is left alone", () => {
  const file = fileWith("");
  const write = openOutput("--out", file);
  writeFileSync(file, "mine");
  expect(() => write("new")).toThrow("is left alone");
});
