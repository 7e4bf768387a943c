// Bundles src into dist. `--no-types` skips the declarations, and `--out DIR` makes such a build elsewhere.
import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** Some of the bundled libraries are CommonJS, and ask for Node's own modules with `require`. */
const REQUIRE_SHIM = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

/** Each of these would cost every start 3 ms, for something that is never used. */
const STAND_INS = {
  // Its other generators load Node's crypto.
  seedrandom: 'exports.alea = require("seedrandom/lib/alea.js");',
  // commander wants it only for subcommands that are programs of their own.
  "node:child_process":
    'module.exports = new Proxy({}, { get: (_, name) => require("child_process")[name] });',
};

const standIns = {
  name: "stand-ins",
  setup(plugin) {
    plugin.onResolve({ filter: /^seedrandom$/ }, ({ path }) => ({ path, namespace: "stand-in" }));
    plugin.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes("commander") ? { path, namespace: "stand-in" } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({
      contents: STAND_INS[path],
      resolveDir: ROOT,
    }));
  },
};

const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  plugins: [standIns],
  metafile: true,
  logLevel: "warning",
};

/** The library and the simulator's worker, as modules that share their chunks. */
function bundleModules(outdir) {
  return build({
    ...COMMON,
    entryPoints: { index: "src/index.ts", worker: "src/sim/worker.ts" },
    outdir,
    splitting: true,
    format: "esm",
    banner: { js: REQUIRE_SHIM },
    // write-file-atomic hashes this into the names of its temporary files.
    define: { __filename: "import.meta.url" },
  });
}

/**
 * The command, as one function for scripts/launcher.cjs to call. What a subcommand imports is only run when that
 * subcommand is, so a headless one never loads the screens.
 */
async function bundleCommand(outdir) {
  const result = await build({
    ...COMMON,
    entryPoints: { command: "src/cli/main.ts" },
    outdir,
    write: false,
    format: "cjs",
    minifyWhitespace: true,
    lineLimit: 200,
    banner: { js: "(function (require, __filename) {" },
    footer: { js: "})" },
    define: { "import.meta.url": "__filename" },
  });
  // Reading it as ASCII is quicker. esbuild escapes strings, but not regular expressions or tagged templates.
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const [{ path, text }] = result.outputFiles;
  mkdirSync(outdir, { recursive: true });
  writeFileSync(path, text.replace(/[\u0080-\uffff]/g, escape));
  return result;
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

/** The command works without it, so a failure here does not fail an install. */
function saveBytecode(launcher) {
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, "scripts", "bytecode.mjs"), launcher]);
  if (status !== 0) console.warn(`No bytecode was saved, so the command will start more slowly.\n${stderr}`);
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
  for (const file of readdirSync(outdir).filter((name) => /\.(js|bytecode)$/.test(name)))
    rmSync(join(outdir, file));
}
if (withTypes) rmSync(join(outdir, "types"), { recursive: true, force: true });

const bundles = await Promise.all([bundleModules(outdir), bundleCommand(outdir)]).catch(() =>
  process.exit(1),
);
const launcher = join(outdir, "cli.cjs");
copyFileSync(join(ROOT, "scripts", "launcher.cjs"), launcher);
chmodSync(launcher, 0o755);
saveBytecode(launcher);
writeFileSync(
  join(outdir, NOTICES),
  `${notices(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)))}\n`,
);
if (values.out !== undefined) writeFileSync(join(outdir, "package.json"), '{ "type": "module" }\n');
if (withTypes) emitTypes();
