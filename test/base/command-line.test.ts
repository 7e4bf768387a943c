import { afterEach, expect, test, vi } from "vitest";
import { commandLine } from "../../src/base/command-line.js";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["starveling", "start", "npm start resume"],
  ["starveling", "test", "starveling resume"],
  ["another-package", "start", "starveling resume"],
  [undefined, undefined, "starveling resume"],
])("from the package %s and its script %s, the advice is to type %s", (name, script, line) => {
  vi.stubEnv("npm_package_name", name);
  vi.stubEnv("npm_lifecycle_event", script);
  expect(commandLine("resume")).toBe(line);
});

test("advice with a flag goes round npm, so that it works in PowerShell too", () => {
  vi.stubEnv("npm_package_name", "starveling");
  vi.stubEnv("npm_lifecycle_event", "start");
  expect(commandLine("drill --list")).toBe("node scripts/start.mjs drill --list");
});
