/** The examples on the pages about scenarios, settings and the library. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { VERBS } from "../../src/engine/commands/text.js";
import { runScenario } from "../../src/index.js";
import { PLAYER_FIELDS, SETUP_FIELDS } from "../../src/scenario/setup-shape.js";
import { configFrom } from "../../src/storage/config.js";
import { parseDocument } from "../../src/storage/document.js";
import { ACTION_IDS, KEY_RULES } from "../../src/tui/game/bindings.js";
import { ROOT, cliPath } from "../support/cli.js";

const page = (name: string) => readFileSync(join(ROOT, "docs", `${name}.md`), "utf8");

function examples(name: string, language: string) {
  const found = [...page(name).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))];
  if (found.length === 0) throw new Error(`${name}.md has no ${language} example.`);
  return found.map(([, text]) => text);
}

function unmentioned(name: string, words: readonly string[]) {
  return words.filter((word) => !new RegExp(`\`${word}[ \`]`).test(page(name)));
}

test.each(examples("scenarios", "json"))("scenario example %# passes", (text) => {
  expect(runScenario(text).failures).toEqual([]);
});

test("the scenario page has every key, command and result field", () => {
  const keys = [SETUP_FIELDS, PLAYER_FIELDS, runScenario({})].flatMap((fields) => Object.keys(fields));
  expect(unmentioned("scenarios", [...keys, ...VERBS])).toEqual([]);
});

test("the config example is valid, and the page has every action", () => {
  const [text] = examples("config", "jsonc");
  expect(configFrom(parseDocument(text, "config.json"), KEY_RULES).keys.explore).toEqual(["O"]);
  expect(unmentioned("config", ACTION_IDS)).toEqual([]);
});

test.each(examples("library", "js"))("library example %# prints what its comments say", (text) => {
  const built = JSON.stringify(pathToFileURL(join(dirname(cliPath()), "index.js")));
  const input = text.replace('"starveling"', built);
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
  expect(printed).toBe([...text.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join(""));
});
