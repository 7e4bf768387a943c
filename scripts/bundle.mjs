// Makes the files of dist. Each bundle stands alone, so a game that is running needs no file of an older build.
import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, stop } from "esbuild";
import writeFileAtomic from "write-file-atomic";
import { notices } from "./notices.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(ROOT, "dist");

/** The library, and the workers that the command starts by these names. */
const MODULES = {
  index: "src/index.ts",
  worker: "src/sim/worker.ts",
  analyst: "src/trainer/analysis/worker.ts",
};

const COMMON = {
  absWorkingDir: ROOT,
  outdir: DIST,
  write: false,
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  // blessed reads files of its own, and piscina starts one as a worker.
  external: ["blessed", "piscina"],
  metafile: true,
  logLevel: "warning",
};

/** Some of the bundled libraries are CommonJS, and ask for Node's own modules with `require`. */
const REQUIRE = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

function bundleModules() {
  return build({
    ...COMMON,
    entryPoints: MODULES,
    format: "esm",
    banner: { js: REQUIRE },
    // write-file-atomic hashes this into the names of its temporary files.
    define: { __filename: "import.meta.url" },
  });
}

const COMMAND_HEAD = `#!/usr/bin/env node
"use strict";
const __url = require("node:url").pathToFileURL(__filename).href;`;

/**
 * As minified CommonJS, which Node starts sooner, with a source map for stack traces. What a subcommand imports is run
 * only when that subcommand is.
 */
function bundleCommand() {
  return build({
    ...COMMON,
    entryPoints: { cli: "src/cli/main.ts" },
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    minify: true,
    sourcemap: true,
    sourcesContent: false,
    lineLimit: 200,
    banner: { js: COMMAND_HEAD },
    define: { "import.meta.url": "__url" },
  });
}

/** Gives the text of each file, by its name. */
export async function bundle() {
  const bundles = await Promise.all([bundleModules(), bundleCommand()]);
  // `npm start` goes on to the game in this process, and has no more use for esbuild's.
  await stop();
  const outputs = bundles.flatMap(({ outputFiles }) => outputFiles);
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  return {
    ...Object.fromEntries(outputs.map(({ path, text }) => [basename(path), text])),
    "THIRD-PARTY-NOTICES.txt": notices(ROOT, inputs),
  };
}

/** Replaces a file in one step, so that neither another build nor a start ever meets half of it. */
export function publish(name, text) {
  mkdirSync(DIST, { recursive: true });
  writeFileAtomic.sync(join(DIST, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
