/** From a key to its finished frame, from the first key of a game on, with the game being recorded. */
import { median, printRow, scratch, sideBySide } from "./support.js";
import { NEW_GAME, Session, crawl } from "./terminal.js";

const GAMES = 5;
/** Few enough that no wandering monster turns the steps into a fight. */
const PRESSES = 50;
/** In the order in which they are pressed. The first key finds none of the code warm, so it has a row of its own. */
const ACTIONS = [
  { name: "the first key of a game", keys: ["s"], presses: 1 },
  { name: "a step", keys: ["l", "h"], presses: PRESSES },
  { name: "a wait", keys: ["s"], presses: PRESSES },
];

const home = scratch();
const medians = ACTIONS.map((): number[][] => []);
for (let game = 0; game < GAMES; game++) {
  const sessions = [];
  for (const program of [NEW_GAME, crawl(`Keys${game}`)].filter((each) => each !== undefined)) {
    const session = new Session(program, home);
    await session.firstScreen();
    sessions.push(session);
  }
  for (const [action, { keys, presses }] of ACTIONS.entries()) {
    const measures = sessions.map((session) => (round: number) => session.press(keys[round % keys.length]));
    medians[action].push(await sideBySide(presses, measures));
  }
  for (const session of sessions) await session.end();
}

for (const [action, games] of medians.entries()) {
  const [ours, theirs] = games[0].map((_, program) => median(games.map((game) => game[program])));
  printRow({
    what: `Key to finished frame, for ${ACTIONS[action].name}`,
    value: ours,
    unit: "ms",
    baseline: { name: "crawl", value: theirs },
    target: { atMost: 1 },
  });
}
