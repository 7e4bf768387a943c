// Bundles the library, its workers and the command into dist. Node starts a bundle much sooner than its many files.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { notices } from "./notices.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const COMMON = {
  absWorkingDir: ROOT,
  outdir: "dist",
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  // blessed reads files of its own, and piscina starts one as a worker. The other two would slow every launch.
  external: ["blessed", "piscina", "tinyglobby", "cli-progress"],

  metafile: true,
  write: false,
  logLevel: "warning",
};

const LIBRARY = {
  ...COMMON,
  entryPoints: {
    index: "src/index.ts",
    worker: "src/sim/worker.ts",
    analyst: "src/trainer/analysis/worker.ts",
  },
  format: "esm",
};

const COMMAND_HEAD = `#!/usr/bin/env node
"use strict";
const __url = require("node:url").pathToFileURL(__filename).href;`;

/** As minified CommonJS, which starts soonest, with a source map for stack traces. */
const COMMAND = {
  ...COMMON,
  entryPoints: { cli: "src/cli/main.ts" },
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  minify: true,
  sourcemap: true,
  lineLimit: 200,
  banner: { js: COMMAND_HEAD },
  define: { "import.meta.url": "__url" },
};

/** In one step, so that a game which starts meanwhile never reads half a file. */
function write(path, text) {
  const temporary = `${path}.${process.pid}`;
  writeFileSync(temporary, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  renameSync(temporary, path);
}

// esbuild prints its errors itself, and a stack trace would add nothing.
const bundles = await Promise.all([build(LIBRARY), build(COMMAND)]).catch(() => process.exit(1));
mkdirSync(join(ROOT, "dist"), { recursive: true });
for (const { path, text } of bundles.flatMap(({ outputFiles }) => outputFiles)) write(path, text);
const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
write(join(ROOT, "dist", "THIRD-PARTY-NOTICES.txt"), notices(ROOT, inputs));
