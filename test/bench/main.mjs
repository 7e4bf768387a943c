// `npm run bench [-- PART...]`. Builds the benchmark's parts, and runs each part in a process of its own.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { REQUIRE, buildRelease } from "./release.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PARTS = ["turns", "keys", "start", "memory", "recordings", "analysis", "growth", "agent"];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = wanted.find((part) => !PARTS.includes(part));
if (unknown !== undefined) {
  console.error(`The benchmark has no part "${unknown}". It has ${PARTS.join(", ")}.`);
  process.exit(2);
}

// Under node_modules, from where the parts find node-pty and the assets.
const cache = join(ROOT, "node_modules", ".cache");
mkdirSync(cache, { recursive: true });
const folder = mkdtempSync(join(cache, "starveling-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
// Ctrl-C ends the part that is running, and then this script by way of the clean-up.
process.on("SIGINT", () => undefined);

await build({
  entryPoints: wanted.map((part) => ({
    in: join(ROOT, "test", "bench", `${part}.ts`),
    out: `bench-${part}`,
  })),
  outdir: folder,
  bundle: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  external: ["@lydell/node-pty"],
  banner: { js: REQUIRE },
});

if (wanted.includes("turns")) await buildRelease(ROOT, folder);

// It makes every start of Node slower by the same amount, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;
const load = loadavg()[0].toFixed(1);
console.log(`${cpus()[0]?.model}, ${availableParallelism()} CPUs, load ${load}, Node ${process.version}`);
for (const part of wanted) {
  const { status, signal } = spawnSync(process.execPath, [join(folder, `bench-${part}.js`)], {
    cwd: ROOT,
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
  if (signal === "SIGINT") break;
}
