/** From a key to its finished frame, with the game being recorded. */
import { median, printRow, scratch, sideBySide } from "./support.js";
import { NEW_GAME, Session, crawl } from "./terminal.js";

const GAMES = 5;
/** Few enough that no wandering monster turns the steps into a fight. */
const PRESSES = 50;
const ACTIONS = { wait: ["s"], step: ["l", "h"] };

const home = scratch();
const medians = { wait: [] as number[][], step: [] as number[][] };
for (let game = 0; game < GAMES; game++) {
  const sessions = [];
  for (const program of [NEW_GAME, crawl(`Keys${game}`)].filter((each) => each !== undefined)) {
    const session = new Session(program, home);
    await session.firstScreen();
    sessions.push(session);
  }
  for (const action of ["step", "wait"] as const) {
    const keys = ACTIONS[action];
    const presses = sessions.map((session) => (round: number) => session.press(keys[round % keys.length]));
    medians[action].push(await sideBySide(PRESSES, presses));
  }
  for (const session of sessions) await session.end();
}

for (const [action, games] of Object.entries(medians)) {
  const [ours, theirs] = games[0].map((_, program) => median(games.map((game) => game[program])));
  printRow({
    what: `Key to finished frame, for a ${action}`,
    value: ours,
    unit: "ms",
    baseline: { name: "crawl", value: theirs },
    target: { atMost: 1 },
  });
}
