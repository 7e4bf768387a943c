// Builds the careful bot of the last release from the repository's history, as a baseline.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build } from "esbuild";

const RELEASE = "e5c2cce";

const ENTRY = `
  export { playWithBot } from "./src/bots/play.js";
  export { BOTS } from "./src/bots/roster.js";
  export { startGame } from "./src/engine/engine.js";`;

export async function buildRelease(root, folder) {
  execFileSync("git", ["archive", "--output", join(folder, "release.tar"), RELEASE, "src", "assets"], {
    cwd: root,
  });
  execFileSync("tar", ["-xf", "release.tar"], { cwd: folder });
  await build({
    stdin: { contents: ENTRY, resolveDir: folder },
    outfile: join(folder, "release.mjs"),
    bundle: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    banner: { js: REQUIRE },
  });
}

/** Lets the CommonJS libraries in a bundle load Node's own modules. */
export const REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';
