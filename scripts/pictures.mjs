// Plays the real program in a pseudo-terminal, and keeps screens of it in assets/pictures.
// `node scripts/pictures.mjs [NAME...]` makes the pictures named, or all of them.
import "./build.mjs";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { screenSvg } from "./screen-svg.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const OUT = join(ROOT, "assets", "pictures");
const QUIET_FOR = 200;

/** A hill orc some way into level 3, with hunger coming on and meat that will not keep. */
const MID_GAME = {
  seed: "lean-yak-7",
  dungeon: true,
  place: "dungeon-3",
  player: { name: "Mara", species: "hill-orc", background: "fighter", level: 8, satiation: 2800 },
  pack: [
    { item: "chunk", of: "gnoll", count: 2 },
    { item: "apple", count: 2 },
    { item: "scroll-of-mapping" },
  ],
  commands: ["read scroll-of-mapping"],
};

/** Each is given the tools below, and gives the terminal once it shows the screen to keep. */
const PICTURES = {
  game: playUntilHungry,
  async eating(tools) {
    const pty = await playUntilHungry(tools);
    await tools.press(pty, "e");
    return pty;
  },
  /** Of some games by the bot that shuns meat, the one with the most mistakes. */
  async review({ home, run, open }) {
    run("sim", "--seeds", "1..6", "--bot", "picky", "--record-dir", "games");
    const games = readdirSync(join(home, "games"))
      .sort()
      .map((name) => {
        const file = join("games", name);
        const { mistakes } = JSON.parse(run("report", file, "--json"));
        return { file, count: mistakes.length };
      });
    return open("report", games.sort((one, other) => other.count - one.count)[0].file);
  },
};

async function playUntilHungry({ home, run, open, press }) {
  writeFileSync(join(home, "config.json"), JSON.stringify({ tips: false }));
  writeFileSync(join(home, "start.json"), JSON.stringify(MID_GAME));
  run("run", "start.json", "--record", "game.jsonl");
  const pty = await open("resume", "game.jsonl");
  while (!(/Hungry \d/.test(pty.text()) && pty.text().includes("In sight"))) {
    if (!pty.text().includes("Larder") || pty.text().includes("goes on")) throw new Error(pty.text());
    await press(pty, pty.text().includes("In sight") ? "\t" : "o");
  }
  return pty;
}

async function settle(pty) {
  for (let seen = -1; seen !== pty.output.length || seen === 0; await sleep(QUIET_FOR))
    seen = pty.output.length;
}

function toolsFor(cli, Pty, home) {
  return {
    home,
    run: (...args) =>
      execFileSync(process.execPath, [cli, ...args], {
        cwd: home,
        env: { ...process.env, STARVELING_HOME: home },
      }),
    async open(...args) {
      const pty = new Pty(process.execPath, [cli, ...args], { home, columns: 96, rows: 27 });
      await pty.waitFor(/\S/);
      await settle(pty);
      return pty;
    },
    async press(pty, keys) {
      pty.type(keys);
      await settle(pty);
    },
  };
}

// The driver is built under node_modules, from where it finds its libraries.
const cache = join(ROOT, "node_modules", ".cache");
mkdirSync(cache, { recursive: true });
const work = mkdtempSync(join(cache, "pictures-"));
try {
  const driver = join(work, "driver.js");
  await build({ entryPoints: [join(ROOT, "test", "terminal", "driver.ts")], outfile: driver, format: "esm" });
  const { Pty } = await import(pathToFileURL(driver));

  mkdirSync(OUT, { recursive: true });
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
  for (const name of names) {
    if (!(name in PICTURES))
      throw new Error(`The pictures are ${Object.keys(PICTURES).join(", ")}, not ${name}.`);
    const pty = await PICTURES[name](
      toolsFor(join(ROOT, "dist", "cli.cjs"), Pty, mkdtempSync(join(work, "home-"))),
    );
    writeFileSync(join(OUT, `${name}.svg`), screenSvg(pty.emulator));
    pty.signal("SIGKILL");
    await pty.exited;
  }
} finally {
  rmSync(work, { recursive: true, force: true });
}
