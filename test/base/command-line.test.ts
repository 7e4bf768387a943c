import { afterEach, expect, test, vi } from "vitest";
import { commandLine } from "../../src/base/command-line.js";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["starveling", "start", "npm start -- resume"],
  ["starveling", "test", "starveling resume"],
  ["another-package", "start", "starveling resume"],
  [undefined, undefined, "starveling resume"],
])("from the package %s and its script %s, the advice is to type %s", (name, script, line) => {
  vi.stubEnv("npm_package_name", name);
  vi.stubEnv("npm_lifecycle_event", script);
  expect(commandLine("resume")).toBe(line);
});
