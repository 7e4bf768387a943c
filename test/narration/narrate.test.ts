import { expect, test } from "vitest";
import { narrate } from "../../src/narration/narrate.js";
import { AT, KNIFE, chunk, corpse, play, trials } from "../engine/support.js";

const told = (setup, ...commands) => narrate(play(setup, ...commands).events);

test("a quiet turn says nothing", () => {
  expect(told({}, "wait 10", "move e")).toEqual([]);
});

test("a meal is told with what it gave", () => {
  expect(
    told({ player: { satiation: AT.hungry }, pack: [KNIFE], floor: [corpse("rat")] }, "butcher", "eat chunk"),
  ).toEqual([
    { text: "Your knife carves a clean rat chunk.", tone: "plain" },
    { text: "You eat a clean rat chunk (+1000 food).", tone: "good" },
    { text: "You are now Satiated.", tone: "good" },
  ]);
});

test("bad meat is told with what it did", () => {
  expect(
    told({ player: { satiation: AT.hungry }, pack: [chunk("orc", { age: 199 })] }, "wait", "eat chunk"),
  ).toEqual([
    { text: "Your contaminated orc chunk has gone rotten.", tone: "warning" },
    { text: "You eat a rotten orc chunk. It comes back up.", tone: "bad" },
    { text: "You are sick, and will not heal until it passes.", tone: "bad" },
  ]);
});

test("hunger grows more urgent on the way down", () => {
  const messages = told({}, "wait 1820");
  expect(messages.map(({ tone }) => tone)).toEqual(["warning", "warning", "danger", "danger", "danger"]);
  expect(messages[0].text).toBe("Your stomach growls. You are Hungry.");
});

test("a vampire's thirst has its own words, and is no danger", () => {
  expect(told({ player: { species: "vampire", satiation: 1001 } }, "wait")).toEqual([
    { text: "The last drop is gone. You are Bloodless.", tone: "warning" },
  ]);
});

test("a faint is summed up in one line, with the harm taken during it", () => {
  const setup = { player: { satiation: 480, maxHp: 500 }, monsters: [{ monster: "orc", at: [1, 0] }] };
  const { events } = trials(300, setup, "wait").find((run) => run.all("fainted").length > 0);
  const during = events.slice(events.findIndex(({ type }) => type === "fainted"));
  const damage = during.reduce((total, event) => total + (event.damage ?? 0), 0);
  expect(narrate(during)).toEqual([
    {
      text: `Hunger drops you. You lie senseless for ${during[0].turns} turns, and take ${damage} damage.`,
      tone: "danger",
    },
  ]);
});

test("blows after a faint are told again", () => {
  const blow = { type: "struck", attacker: "orc", defender: "player", verb: "hit", damage: 2 };
  const nextTurn = { type: "satiation", turn: 17, cause: "metabolism", amount: -3, satiation: 400 };
  expect(narrate([{ type: "fainted", turn: 10, turns: 6 }, blow, nextTurn, blow]).at(-1).text).toBe(
    "The orc hits you for 2.",
  );
});

test("a heap underfoot is cut to one line", () => {
  const floor = Array.from({ length: 9 }, (_, age) => chunk("orc", { age, at: [1, 0] }));
  expect(told({ floor }, "move e")[0].text).toBe(
    "Here: a contaminated orc chunk, a contaminated orc chunk and 7 more things.",
  );
});

test("a stop says why, unless the find that caused it already has", () => {
  const map = ["@".padEnd(30, ".")];
  expect(told({ map, floor: [{ item: "mace", at: [12, 0] }] }, "explore")).toEqual([
    { text: "You make out a mace.", tone: "plain" },
  ]);
  expect(told({ map, player: { satiation: 1540 } }, "explore").at(-1).text).toBe(
    "You stop to think about food.",
  );
});
