/** The package as a user gets it: packed, and installed in a project that has nothing else. */
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { FIRST, RELEASES } from "../released/support.js";
import { ROOT, jsonLines, scratch } from "../support/cli.js";
import { launchProgram } from "../terminal/launch.js";
import { MANIFEST, freshClone, shell } from "./support.js";

const project = scratch();
const installed = join(project, "node_modules", "starveling");
const command = join(installed, MANIFEST.bin.starveling);

beforeAll(async () => {
  const clone = freshClone();
  await shell(clone, `npm pack --ignore-scripts=false --pack-destination "${project}"`);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  await shell(project, `npm install --prefer-offline --no-audit ./starveling-${MANIFEST.version}.tgz`);
}, 300_000);

test("the command runs, finds its assets and opens the screen", async () => {
  expect(await shell(project, "npm exec --no -- starveling --version")).toBe(`${MANIFEST.version}\n`);
  expect(await shell(project, `node "${command}" drill --list`)).toContain("first-butchery");
  const pty = launchProgram(process.execPath, [command]);
  expect(await pty.waitFor("New game")).toContain("Drills");
});

test("the programs and the bot written against the releases pass the type checker, and run", async () => {
  for (const { name, folder } of RELEASES) {
    for (const file of readdirSync(folder).filter((each) => each.endsWith(".ts"))) {
      cpSync(join(folder, file), join(project, name, file));
    }
  }
  cpSync(join(ROOT, "test", "package", "strict-types.ts"), join(project, "strict-types.ts"));
  const programs = ["strict-types.ts", ...RELEASES.map(({ name }) => `${name}/program.ts`)];
  // Our declarations are checked in full. Those of valibot would take twice as long as all the rest.
  const theirs = join(project, "node_modules", "valibot", "dist", "index.d.mts");
  writeFileSync(theirs, `// @ts-nocheck\n${readFileSync(theirs, "utf8")}`);
  const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  await shell(
    project,
    `node "${tsc}" --strict --skipDefaultLibCheck --module nodenext --target es2023 ${programs.join(" ")}`,
  );
  for (const { name } of RELEASES) {
    expect(await shell(project, `node ${name}/program.js`)).toBe("All is as it was.\n");
  }

  const sim = `node "${command}" sim --seeds 1..2 --max-turns 500 --bot ./${FIRST.name}/bot.js --json`;
  expect(jsonLines(await shell(project, sim))).toMatchObject([{ passed: true }, { passed: true }]);
});

test("the schema is exported", async () => {
  const load = "require('starveling/scenario.schema.json').type";
  expect(await shell(project, `node --input-type=commonjs --print "${load}"`)).toBe("object\n");
});

test("the licences and the sources of what is bundled are shipped", () => {
  const read = (name: string) => readFileSync(join(installed, "dist", name), "utf8");
  expect(read("THIRD-PARTY-NOTICES.txt")).toMatch(/David Bau[^]*Johannes Baagøe/);
  const { sources, sourcesContent } = JSON.parse(read("cli.cjs.map"));
  expect(sourcesContent[sources.indexOf("../src/cli/main.ts")]).toContain("buildProgram");
});

test("each dependency is one that the bundles load or the types import", () => {
  const dist = join(installed, "dist");
  const shipped = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(c?js|d\.ts)$/.test(name))
    .map((name) => readFileSync(join(dist, name), "utf8"));
  const isUsed = (name: string) => shipped.some((text) => new RegExp(`(from |\\()"${name}["/]`).test(text));
  expect(Object.keys(MANIFEST.dependencies).filter((name) => !isUsed(name))).toEqual([]);
});
