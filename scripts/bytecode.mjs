// Saves a build's bytecode, for the launcher. V8 compiles a function when it is first called, so this runs the
// commonest commands first: bytecode for everything would take longer to load than it saves.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setFlagsFromString } from "node:v8";

const [launcher] = process.argv.splice(2, 1, "--version");
const home = mkdtempSync(join(tmpdir(), "starveling-build-"));
process.env.STARVELING_HOME = home;

const scenario = join(home, "scenario.json");
writeFileSync(scenario, JSON.stringify({ dungeon: true, commands: ["wait", "move e"], expect: { turn: 2 } }));
const COMMANDS = [
  ["run", scenario, "--json"],
  ["run", scenario, "--record", join(home, "game.jsonl")],
  ["verify", join(home, "game.jsonl")],
  ["rules", "foods"],
  ["play", "--seed", "1", "--species", "human", "--background", "fighter"],
];

// Enough of a terminal for a wait, a step and Ctrl-C.
const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => keyboard });
keyboard.write("sl\x03");
Object.defineProperty(process, "stdin", { value: keyboard });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
process.env.TERM = "xterm-256color";

const { BYTECODE, script, run } = createRequire(import.meta.url)(launcher);
for (const args of COMMANDS) {
  await once(process, "beforeExit");
  process.argv.splice(2, Infinity, ...args);
  run();
  // Another turn of the event loop, without which Node would not say again that it is idle.
  setImmediate(() => undefined);
}
await once(process, "beforeExit");

// The screens turn this off, and V8 accepts bytecode only under the flags that it was saved with.
setFlagsFromString("--baseline-batch-compilation");
writeFileSync(BYTECODE, script.createCachedData());
rmSync(home, { recursive: true });
process.exitCode = 0;
