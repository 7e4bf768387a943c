/** The examples in the README and on the architecture page, and the links of the whole manual. */
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch, starveling } from "../support/cli.js";
import { examples, readPage } from "../support/manual.js";

/** These would play for half a minute. How long they play is no part of what the README shows. */
const SHORTER = { sim: ["--max-turns", "20"], analyse: ["--effort", "1"] };

test("each command in the README works, or asks only for a terminal", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "rat.json"), examples("README.md", "json")[0]);
  const commands = examples("README.md", "sh")
    .flatMap((block) => block.split("\n"))
    .filter((line) => line.startsWith("starveling "))
    .map((line) =>
      line
        .replace(/\s*#.*/, "")
        .split(" ")
        .slice(1),
    );
  // The recording that `run` makes is the one that the others read.
  commands.sort((a, b) => Number(b[0] === "run") - Number(a[0] === "run"));
  expect(commands.length).toBeGreaterThan(8);

  for (const args of commands) {
    const { status, stderr } = starveling([...args, ...(SHORTER[args[0]] ?? [])], { cwd });
    if (["play", "resume", "drill", "puzzle", "replay"].includes(args[0]))
      expect(stderr).toContain("needs a terminal");
    else expect(status, `${args.join(" ")}: ${stderr}`).toBe(0);
  }
  expect(existsSync(join(cwd, "review.html"))).toBe(true);
});

test("the rows that the architecture page shows are rows of the tables", () => {
  const squeeze = (text: string) => text.replace(/\s+/g, "");
  const tables = [
    "content/boons",
    "content/monsters/beasts",
    "content/supply/monsters",
    "engine/habits/coward",
    "content/statuses",
    "content/foods",
    "content/supply/food",
  ];
  const rows = examples("docs/architecture.md", "ts");
  expect(rows).toHaveLength(tables.length);
  tables.forEach((table, index) =>
    expect(squeeze(readPage(`src/${table}.ts`))).toContain(squeeze(rows[index])),
  );
});

const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];

test.each(PAGES)("every link in %s leads to a file and a heading that exist", (page) => {
  const links = [...readPage(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file === "" ? page : join(dirname(page), file);
    if (!existsSync(join(ROOT, target))) return true;
    const headings = [...readPage(target).matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase());
    return (
      anchor !== undefined &&
      !headings.some((title) => title.replace(/[^\w -]/g, "").replaceAll(" ", "-") === anchor)
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
