// Bundles src into dist. `--no-types` skips the declarations, and `--out DIR` makes such a build elsewhere.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const ENTRY_POINTS = { cli: "src/cli/main.ts", index: "src/index.ts", worker: "src/sim/worker.ts" };
const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** Some of the bundled libraries are CommonJS, and ask for Node's own modules with `require`. */
const REQUIRE_SHIM = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

const unwritten = {
  name: "unwritten",
  setup(plugin) {
    plugin.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const missing = !existsSync(join(resolveDir, path.replace(/\.js$/, ".ts")));
      return missing && !resolveDir.includes("node_modules") ? { path, external: true } : undefined;
    });
  },
};

function bundle(outdir) {
  return build({
    absWorkingDir: ROOT,
    entryPoints: Object.fromEntries(
      Object.entries(ENTRY_POINTS).filter(([, file]) => existsSync(join(ROOT, file))),
    ),
    plugins: [unwritten],
    outdir,
    bundle: true,
    // Each subcommand gets its own chunk, so a headless one never loads the screens.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    // blessed reads its own files at run time, so it cannot be bundled.
    external: ["blessed"],
    banner: { js: REQUIRE_SHIM },
    // write-file-atomic hashes this into the names of its temporary files.
    define: { __filename: "import.meta.url" },
    metafile: true,
    logLevel: "warning",
  });
}

/** The licences of the bundled libraries ask that their notices go with every copy. */
function notices(inputs) {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  const sections = [...new Set(folders)].sort().map((folder) => noticeOf(resolve(ROOT, folder)));
  return ["Starveling's bundles hold code from these libraries.", ...sections].join(
    `\n\n${"-".repeat(80)}\n`,
  );
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return `${name} ${version} (${license})\n\n${licenceText(folder).trim()}`;
}

/** A library with no licence file keeps the text at the end of its README. */
function licenceText(folder) {
  const read = (pattern) => {
    const file = readdirSync(folder).find((name) => pattern.test(name));
    return file && readFileSync(join(folder, file), "utf8");
  };
  const text = read(/^licen[cs]e/i) ?? /^Copyright [^]*/m.exec(read(/^readme/i) ?? "")?.[0];
  if (text === undefined) throw new Error(`${folder} has no licence text to ship.`);
  return text;
}

function emitTypes() {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", "tsconfig.types.json"], { cwd: ROOT, stdio: "inherit" });
}

const { values } = parseArgs({ options: { out: { type: "string" }, "no-types": { type: "boolean" } } });
const outdir = resolve(values.out ?? join(ROOT, "dist"));
const withTypes = values.out === undefined && !values["no-types"];

// Chunks are named by their content, so those of an earlier build would pile up.
if (existsSync(join(outdir, NOTICES))) {
  for (const file of readdirSync(outdir).filter((name) => name.endsWith(".js"))) rmSync(join(outdir, file));
}
if (withTypes) rmSync(join(outdir, "types"), { recursive: true, force: true });

const { metafile } = await bundle(outdir).catch(() => process.exit(1));
chmodSync(join(outdir, "cli.js"), 0o755);
writeFileSync(join(outdir, NOTICES), `${notices(Object.keys(metafile.inputs))}\n`);
if (values.out !== undefined) writeFileSync(join(outdir, "package.json"), '{ "type": "module" }\n');
if (withTypes) emitTypes();
