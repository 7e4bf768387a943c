/** How long the game takes to show its map. */
import { printRow, scratch, sideBySide } from "./support.js";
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
