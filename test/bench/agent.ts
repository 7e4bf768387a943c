/** What the agent protocol adds to the library's own work. A wait is the cheapest act, and so the hardest case. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { observe, startScenario } from "../../src/index.js";
import { CLI, millisecondsFor, printRow, sideBySide } from "./support.js";

const ROUNDS = 21;
const ACTS = 50;

/** The player cannot be killed, so that every wait is taken. */
const startOf = (round: number) => ({ seed: `${round}`, dungeon: true, player: { maxHp: 9999 } });

const agent = spawn(process.execPath, [CLI, "agent"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: agent.stdout })[Symbol.asyncIterator]();

async function ask(request: object) {
  agent.stdin.write(`${JSON.stringify(request)}\n`);
  const { value } = await answers.next();
  if (!JSON.parse(value).ok) throw new Error(`The agent refused: ${value}`);
}

async function roundTrip(round: number) {
  await ask({ reset: { scenario: startOf(round) } });
  const start = performance.now();
  for (let count = 0; count < ACTS; count++) await ask({ act: "wait" });
  return (performance.now() - start) / ACTS;
}

function inLibrary(round: number) {
  const game = startScenario(startOf(round));
  const actAndObserve = () => {
    for (let count = 0; count < ACTS; count++) {
      game.act("wait");
      observe(game);
    }
  };
  return millisecondsFor(actAndObserve) / ACTS;
}

const [overPipes, direct] = await sideBySide(ROUNDS, [roundTrip, inLibrary]);
agent.stdin.end();
printRow({
  what: "A round trip to starveling agent",
  value: overPipes,
  unit: "ms",
  baseline: { name: "act and observe", value: direct },
  target: { atMost: 3 },
});
