/** A user's program, written against release 0.1.0. It uses what the manual showed, and throws if that has changed. */
import { createGame, restoreGame, runScenario } from "starveling";
import type { Command, Game, GameEvent, GameOptions, Outcome } from "starveling";
import type { RefusalReason, Result, Snapshot, View } from "starveling";
import makePlayer from "./bot.js";

function same<Value>(actual: Value, expected: Value): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`Expected ${wanted}, but got ${got}.`);
}

/** Each name must be a key of the type, and of the value. */
function has<Value extends object>(value: Value | undefined, ...names: (keyof Value)[]): void {
  same(
    names.filter((name) => value === undefined || !(name in value)),
    [],
  );
}

function reasonOf(outcome: Outcome): RefusalReason | null {
  return outcome.ok ? null : outcome.reason;
}

function complaint(work: () => unknown): string {
  try {
    work();
    return "";
  } catch (error) {
    return error instanceof Error ? error.message : "";
  }
}

const options: GameOptions = { seed: "1", species: "troll", background: "fighter", name: "Mara" };
const game: Game = createGame(options);
const waited: Outcome = game.act("wait 1");
const events: readonly GameEvent[] = waited.ok ? waited.events : [];
same(
  events.flatMap((event) => (event.type === "satiation" ? [event.cause, event.amount, event.satiation] : [])),
  ["metabolism", -9, 5991],
);
same(reasonOf(game.act({ type: "drink" })), "no-fountain");
same(reasonOf(game.act("dance")), "bad-command");
same(createGame().view().seed, "1");
same(complaint(() => createGame(JSON.parse('{ "species": "trol" }'))).includes("trol"), true);
same(complaint(() => restoreGame(JSON.parse("{}"))) !== "", true);

const view: View = game.view();
const { player } = view;
same([view.seed, view.turn, view.outcome, view.place], ["1", 1, "playing", "dungeon-1"]);
has(view, "pack", "floor", "feature", "monsters", "map");
has(player, "at", "hp", "maxHp", "satiation", "hungerState");
has(view.pack[0], "id", "item", "class");
has(view.sheet(), "skills", "mutations");
same(typeof view.forecast(), "object");
same(view.stepsTo(player.at), 0);
same([view.hungerParts(), view.sleepers(), view.knownItems(), view.landmarks()].every(Array.isArray), true);

const [meal] = view.food().meals;
has(meal, "command", "item", "odds", "refusal", "servingRefusal");
has(meal?.odds, "gain", "safe", "turns");
same(createGame({ background: "wizard" }).view().spells().length > 0, true);
same(createGame({ background: "berserker" }).view().abilities().length > 0, true);
same([view.check("wait").ok, view.check("drink").ok], [true, false]);

const COMMANDS: readonly Command[] = [
  { type: "wait" },
  { type: "wait", turns: 2 },
  { type: "rest" },
  { type: "rest", turns: 2 },
  { type: "move", direction: "ne" },
  { type: "run", direction: "w" },
  { type: "travel", to: "down" },
  { type: "travel", to: { place: "dungeon-2" } },
  { type: "travel", to: { place: "dungeon-1", at: { x: 1, y: 1 } } },
  { type: "butcher" },
  { type: "pickup" },
  { type: "pickup", item: { item: "chunk", of: "rat" }, count: 1 },
  { type: "drop", item: { item: "meat-ration" }, count: 1 },
  { type: "quaff", item: { looks: "murky-potion" } },
  { type: "throw", item: { item: "stone" }, target: "e" },
  { type: "evoke", item: 999, target: { dx: 2, dy: 0 } },
  { type: "cast", spell: "magic-dart", target: "n" },
  { type: "memorise", spell: "magic-dart" },
  { type: "ability", ability: "berserk" },
  ...(["eat", "read", "wield", "wear", "remove", "buy", "drain", "bottle"] as const).map((type) => ({
    type,
    item: 999,
  })),
  ...(["descend", "ascend", "drink", "pray", "harvest", "explore", "fight", "quit"] as const).map((type) => ({
    type,
  })),
];
const snapshot: Snapshot = game.snapshot();
same(
  COMMANDS.filter((command) => reasonOf(restoreGame(snapshot).act(command)) === "bad-command"),
  [],
);

const twin = restoreGame(JSON.parse(JSON.stringify(snapshot)));
for (const each of [game, twin]) {
  const choose = makePlayer("1");
  for (let count = 0; count < 50 && each.view().outcome === "playing"; count++) {
    const now = each.view();
    for (const monster of now.monsters) has(monster, "threat");
    for (const known of now.knownItems()) has(known, "at", "x", "y", "item");
    same(reasonOf(each.act(choose(now))), null);
  }
}
same(twin.snapshot(), game.snapshot());

const result: Result = runScenario({ commands: ["wait 3000"], expect: { turn: 1967 } });
same([result.passed, result.outcome, result.cause, result.foodDeath], [true, "dead", "starvation", true]);
same(result.startSatiation + (result.ledger.metabolism ?? 0), result.satiation);
has(result, "seed", "rulesVersion", "species", "background", "turn", "place", "x", "y", "hungerState");
has(result, "hungerRate", "hp", "maxHp", "rot", "mp", "maxMp", "level", "strength", "intelligence");
has(result, "dexterity", "skills", "burden", "gold", "god", "piety", "penance", "spells", "statuses");
has(result, "mutations", "resistances", "pack", "floor", "feature", "monsters", "faints", "kills", "depth");
has(result, "turnsByState", "wasted", "hash");

const failed = runScenario('{ "commands": ["drink"], "expect": { "turn": 1 } } // as text');
const failure = failed.failures.find(({ path }) => path === "turn");
same([failed.passed, failure?.expected, failure?.actual], [false, 1, 0]);
same(
  failed.refusals.map(({ index, reason }) => [index, reason]),
  [[0, "no-fountain"]],
);

console.log("All is as it was.");
