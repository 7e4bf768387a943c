// Plays the real program in a pseudo-terminal, and keeps screens of it in assets/pictures.
// `node scripts/pictures.mjs [NAME...]` makes the pictures named, or all of them.
import "./build.mjs";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { build } from "esbuild";
import { movingSvg, rowsOf, screenSvg } from "./screen-svg.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const OUT = join(ROOT, "assets", "pictures");
const QUIET_FOR = 400;
const SEED = "lean-yak-7";
const MOST_SHOTS = 60;
const HUNGRY = 2600;
const MID_GAME = ["D:3", "D:4", "D:5", "D:6", "D:7"];

/** Each is given the tools below, and gives the terminal once it shows the screen to keep, or leaves `shots` for a moving picture. */
const PICTURES = {
  /** In a wide, lit place, with a threat and prey in sight, meat in the larder, and the stairs found. */
  async game(tools) {
    const pty = await resumeAtBest(tools, ({ satiation, inSight, larder, offers, sight }) => {
      const lit = sight.reduce((sum, length, run) => sum + (run % 2) * length, 0);
      const variety = new Set(inSight.map(({ mood }) => mood)).size + Math.min(3, inSight.length);
      const meat = larder.some(({ kind }) => kind !== "") ? 4 : 0;
      return satiation > HUNGRY ? 2 * variety + meat + offers.length + lit / 20 : 0;
    });
    await tools.press(pty, "!");
    return pty;
  },
  async offer(tools) {
    const pty = await resumeAtBest(tools, ({ offers, larder, inSight }) =>
      offers.length > 2 && offers[0].affordable && inSight.length === 0 ? larder.length : 0,
    );
    await tools.press(pty, "+");
    return pty;
  },
  /** The first levels of a game, played by the keys. */
  async playing({ open, press, shots }) {
    const pty = await open("play", "--seed", SEED, "--species", "human", "--background", "fighter");
    while (shots.length < MOST_SHOTS && !/D:3|Enter goes on/.test(pty.text())) {
      const isMenu = pty.text().includes("╭");
      shots.push({ rows: rowsOf(pty.emulator), seconds: isMenu || pty.text().includes("Tip:") ? 2.4 : 1.2 });
      const key = nextKey(pty.text());
      if (key === "a" && pty.text().includes("Grow, and pay")) {
        pty.type(key);
        await pty.waitFor("You grow: ");
        for (; pty.text().includes("You grow: "); await sleep(120))
          shots.push({ rows: rowsOf(pty.emulator), seconds: 0.25 });
        await settle(pty);
      } else await press(pty, key);
    }
    return pty;
  },
  /** Hungry, with doubtful meat and food that keeps. */
  async eating(tools) {
    const pty = await resumeAtBest(tools, ({ satiation, larder }) => {
      const hasGamble = larder.some(({ kind }) => kind === "contaminated");
      return satiation <= HUNGRY && hasGamble ? Math.min(4, larder.length) : 0;
    });
    await tools.press(pty, "e");
    return pty;
  },
  /** Of some games by the bot that shuns meat, the one with the most mistakes. */
  async review({ home, run, open, press }) {
    run("sim", "--seeds", "1..6", "--bot", "picky", "--record-dir", "games");
    const games = readdirSync(join(home, "games"))
      .sort()
      .map((name) => {
        const file = join("games", name);
        const { mistakes } = JSON.parse(run("report", file, "--json"));
        return { file, count: mistakes.length };
      });
    const pty = await open("report", games.sort((one, other) => other.count - one.count)[0].file);
    if (pty.text().includes("Post-mortem")) await press(pty, "\r");
    return pty;
  },
};

/** A plain player, who reads only the screen. */
function nextKey(screen) {
  const lastLines = screen.trimEnd().split("\n").slice(-2).join(" ");
  if (screen.includes("Are you sure?")) return "Y";
  if (screen.includes("The way forks")) return "a";
  if (screen.includes("Grow, and pay"))
    return /a\) /.test(screen) && /After .*(Satiated|Full| Hungry)/.test(screen) ? "a" : ">";
  if (screen.includes("Eat: ")) return "\r";
  if (lastLines.includes("They do not come")) return "\t";
  if (screen.includes("\nF fight ")) return "F";
  if (screen.includes("e eat") && /chunks? +\S*\d|corpse\.( The hunt.*)?$/.test(screen.trimEnd())) return "e";
  if (screen.includes("e eat") && screen.includes("t hunt")) return "t";
  return /goes to the stairs|Here: stairs down/.test(lastLines) ? ">" : "o";
}

/** Plays some games by the careful bot from their first turn, and resumes one at the frame that scores highest. */
async function resumeAtBest({ home, run, open }, scoreOf) {
  const games = join(work, "games");
  if (!existsSync(games)) run("sim", "--seeds", "1..6", "--bot", "careful", "--record-dir", games);
  let best = { score: 0, lines: [] };
  for (const name of readdirSync(games).sort()) {
    const lines = gunzipSync(readFileSync(join(games, name)))
      .toString()
      .trimEnd()
      .split("\n");
    const frame = {};
    lines.forEach((line, index) => {
      Object.assign(frame, JSON.parse(line).frame);
      const score = MID_GAME.includes(frame.place) ? scoreOf(frame) : 0;
      if (score > best.score) best = { score, lines: lines.slice(0, index + 1) };
    });
  }
  if (best.score === 0) throw new Error("No game came to such a moment.");
  writeFileSync(join(home, "config.json"), JSON.stringify({ tips: false }));
  writeFileSync(join(home, "game.jsonl"), `${best.lines.join("\n")}\n`);
  return open("resume", "game.jsonl");
}

async function settle(pty) {
  for (let seen = -1; seen !== pty.output.length || seen === 0; await sleep(QUIET_FOR))
    seen = pty.output.length;
}

function toolsFor(cli, Pty, home) {
  return {
    home,
    shots: [],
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
    const tools = toolsFor(join(ROOT, "dist", "cli.cjs"), Pty, mkdtempSync(join(work, "home-")));
    const pty = await PICTURES[name](tools);
    const svg = tools.shots.length > 0 ? movingSvg(pty.emulator, tools.shots) : screenSvg(pty.emulator);
    writeFileSync(join(OUT, `${name}.svg`), svg);
    pty.signal("SIGKILL");
    await pty.exited;
  }
} finally {
  rmSync(work, { recursive: true, force: true });
}
