import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cliPath, starveling } from "../support/cli.js";

test("the build's bytecode is accepted, and the command does the same with a foreign file or none", () => {
  const probe = `const { script } = require(${JSON.stringify(cliPath())}); console.log(script.cachedDataRejected);`;
  const answer = execFileSync(process.execPath, ["--eval", probe, "rules"], { encoding: "utf8" });
  expect(answer).toMatch(/^false$/m);

  const run = () =>
    starveling(["run", "-", "--json"], { input: `{ "pack": [{ "item": "vampire’s tooth" }] }` });
  const usual = run();
  expect(usual).toMatchObject({ status: 0, stdout: expect.stringContaining("vampires-tooth") });

  const bytecode = join(cliPath(), "..", `command.${process.version}-${process.arch}.bytecode`);
  writeFileSync(bytecode, readFileSync(bytecode).reverse());
  expect(run()).toEqual(usual);
  rmSync(bytecode);
  expect(run()).toEqual(usual);
});
