/** A user's agent, written against this release's manual. Its arguments are the command that runs the game. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [program, ...args] = process.argv.slice(2);
const game = spawn(program, [...args, "agent"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: game.stdout })[Symbol.asyncIterator]();

async function ask(request) {
  game.stdin.write(`${JSON.stringify(request)}\n`);
  return JSON.parse((await answers.next()).value);
}

const KEYS = `seed turn outcome cause place player pack floor feature aura monsters map knownItems landmarks
  remembered wagers spells abilities food forecast screen commands`.split(/\s+/);

assert.equal((await ask({ act: "wait" })).reason, "no-game");
assert.equal((await ask({ dance: true })).reason, "bad-request");

const hungry = { player: { satiation: 1200 }, pack: [{ item: "bread-ration" }], commands: ["wait"] };
const { observation } = await ask({ reset: { scenario: hungry } });
assert.deepEqual([observation.turn, observation.player.satiation], [1, 1197]);
assert.deepEqual(
  KEYS.filter((key) => !(key in observation)),
  [],
);
assert.equal(observation.map.rows.length, observation.map.height);
assert.equal(observation.food.meals.length, 1);
assert.equal((await ask({ act: "drink" })).reason, "no-fountain");
assert.equal((await ask({ act: { type: "move", direction: "n" } })).ok, true);

const { snapshot } = await ask({ snapshot: true });
const meal = await ask({ act: `eat #${observation.pack[0].id}` });
assert.equal(meal.events.find(({ type }) => type === "ate").gain, 4400);
assert.equal(typeof meal.messages[0], "string");
assert.equal((await ask({ restore: snapshot })).observation.turn, 2);

let seen = (await ask({ reset: { seed: "1", species: "troll" } })).observation;
for (let count = 0; count < 20 && seen.outcome === "playing"; count++) {
  const { command, reason } = await ask({ hint: true });
  assert.equal(typeof reason, "string");
  const wish = ["fight", "explore", "wait"].find((each) => seen.commands.includes(each));
  const answer = await ask({ act: command ?? wish });
  assert.equal(answer.ok, true, answer.message);
  seen = answer.observation;
}

game.stdin.end();
console.log("All is as it was.");
