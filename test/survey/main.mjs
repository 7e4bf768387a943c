// `npm run balance` and `npm run soak`. Bundles one of the two surveys with today's source, and runs it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const folder = mkdtempSync(join(tmpdir(), "starveling-survey-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

const [name] = process.argv.splice(2, 1);
const here = (file) => fileURLToPath(new URL(file, import.meta.url));
await build({
  entryPoints: [here(`${name}.ts`), here("worker.ts")],
  outdir: folder,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
await import(pathToFileURL(join(folder, `${name}.mjs`)).href);
