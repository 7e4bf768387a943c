/** How long the game and a headless command take to start. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, millisecondsFor, printRow, scratch, sideBySide } from "./support.js";
import { NEW_GAME, type Program, Session, crawl } from "./terminal.js";

const home = scratch();

async function launch(program: Program) {
  const session = new Session(program, home);
  const time = await session.firstScreen();
  await session.end();
  return time;
}

// Each one's first launch fills its caches, and the median leaves that out.
const programs = [() => NEW_GAME, crawl].filter((make) => make("Launch") !== undefined);
const [ours, theirs] = await sideBySide(
  15,
  programs.map((make) => (round) => launch(make(`Launch${round}`) as Program)),
);
printRow({
  what: "Launch to map",
  value: ours,
  unit: "ms",
  baseline: { name: "crawl", value: theirs },
  target: { atMost: 1 },
});

const scenario = join(home, "wait.json");
writeFileSync(scenario, JSON.stringify({ commands: ["wait"] }));
const commands = {
  "run, with one turn": [CLI, "run", scenario, "--json"],
  rules: [CLI, "rules", "foods"],
};
const env = { ...process.env, STARVELING_HOME: home };
const [bare, ...times] = await sideBySide(
  31,
  [["--eval", ""], ...Object.values(commands)].map(
    (args) => () => millisecondsFor(() => execFileSync(process.execPath, args, { env })),
  ),
);
Object.keys(commands).forEach((name, index) => {
  printRow({
    what: `A headless command from start to end (${name})`,
    value: times[index],
    unit: "ms",
    baseline: { name: "bare node", value: bare },
    target: { atMost: 2.5 },
  });
});
