import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const PAGE = new URL("../../docs/rules.md", import.meta.url);
const page = readFileSync(PAGE, "utf8");

test("every test file that the rules page names exists", () => {
  const paths = new Map([...page.matchAll(/^\[(\w+)\]: (.+)$/gm)].map(([, label, path]) => [label, path]));
  const labels = page.match(/^Tests: .*/gm).flatMap((line) => line.match(/(?<=\[)\w+/g));
  expect(labels.length).toBeGreaterThan(30);
  expect(labels.filter((label) => !paths.has(label) || !existsSync(new URL(paths.get(label), PAGE)))).toEqual(
    [],
  );
});
