/** The examples on the pages about scenarios, settings and the library. */
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { parseDocument } from "../../src/base/document.js";
import { TERRAIN } from "../../src/content/terrain.js";
import { VERBS } from "../../src/engine/commands/text.js";
import { runScenario } from "../../src/index.js";
import { PLAYER_FIELDS, SETUP_FIELDS } from "../../src/engine/setup/setup-shape.js";
import { configFrom } from "../../src/storage/config.js";
import { ACTION_IDS, KEY_RULES } from "../../src/tui/game/bindings.js";
import { cliPath } from "../support/cli.js";
import { examples, readPage } from "../support/manual.js";

function unmentioned(name: string, words: readonly string[]) {
  return words.filter((word) => !new RegExp(`\`${word}[ \`]`).test(readPage(`docs/${name}.md`)));
}

test.each(examples("docs/scenarios.md", "json"))("scenario example %# passes", (text) => {
  expect(runScenario(text).failures).toEqual([]);
});

test("the scenario page has every key, command and result field", () => {
  const keys = [SETUP_FIELDS, PLAYER_FIELDS, runScenario({})].flatMap((fields) => Object.keys(fields));
  expect(unmentioned("scenarios", [...keys, ...VERBS])).toEqual([]);
});

test("it has every symbol of a map", () => {
  const plain = Object.values(TERRAIN).filter(({ altar }) => altar === undefined);
  const page = readPage("docs/scenarios.md");
  expect(plain.map(({ symbol }) => symbol).filter((symbol) => !page.includes(`\`${symbol}\``))).toEqual([]);
});

test("the config example is valid, and the page has every action", () => {
  const [text] = examples("docs/config.md", "jsonc");
  expect(configFrom(parseDocument(text, "config.json"), KEY_RULES).keys.explore).toEqual(["O"]);
  expect(unmentioned("config", ACTION_IDS)).toEqual([]);
});

test.each(examples("docs/library.md", "js"))("library example %# prints what its comments say", (text) => {
  const built = JSON.stringify(pathToFileURL(join(dirname(cliPath()), "index.js")));
  const input = text.replace('"starveling"', built);
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
  expect(printed).toBe([...text.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join(""));
});
