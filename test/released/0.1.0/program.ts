/** A user's program, written against release 0.1.0. It uses every export, and throws if one has changed. */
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

const species: string = "troll";
const options: GameOptions = { seed: 1, species, background: "fighter", name: "Mara" };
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
same(complaint(() => createGame({ species: "trol" })).includes("trol"), true);
same(complaint(() => restoreGame({})) !== "", true);

const view: View = game.view();
const { player, map } = view;
same([view.seed, view.turn, view.outcome, view.cause, view.place], ["1", 1, "playing", null, "dungeon-1"]);
has(view, "pack", "floor", "feature", "aura", "monsters");
has(player, "name", "species", "background", "at", "x", "y", "level", "experience", "nextLevelAt");
has(player, "hp", "maxHp", "rot", "mp", "maxMp", "healing", "stats", "drained", "armour", "evasion");
has(player, "accuracy", "damage", "stealth", "stepTime", "flying", "resistances", "satiation");
has(player, "hungerState", "hungerRate", "canStarve", "mass", "capacity", "burden", "gold", "statuses");
has(player, "god", "piety", "penance", "tithe");
has(player.stats, "strength", "intelligence", "dexterity");
has(player.resistances, "poison", "fire", "cold", "negative", "torment");
has(view.pack[0], "id", "item", "class", "count", "mass");
has(view.forecast(), "nextState", "nextStateIn", "faintIn", "deathIn");
has(view.sheet(), "skills", "mutations", "activeMutations", "identified", "kills", "deepest");
has(view.hitOdds("rat"), "player", "monster");
same(
  view.hungerParts().reduce((sum, part) => sum + part.amount, 0),
  9,
);
same(view.visited(), ["dungeon-1"]);
same([view.stepsTo(player.at), view.stepsTo(player.at, "dungeon-1")], [0, 0]);
same(view.lineOfFire(player.at + 1)[0], player.at + 1);
same(view.aiming(view.pack[0]?.id ?? 0).length > 0, true);
same([view.sleepers(), view.knownItems("dungeon-1"), view.landmarks()].map(Array.isArray), [
  true,
  true,
  true,
]);
same([map.rows().length, player.y * map.width + player.x], [map.height, player.at]);
same([map.terrainAt(player.at), map.cloudAt(player.at)], [view.feature, null]);
same([map.isVisible(player.at), map.visibleCells().includes(player.at)], [true, true]);

const food = view.food();
has(food, "turn", "place", "species", "level", "eater", "maxSatiation", "hungerRate", "hungerParts");
has(food, "canStarve", "hp", "maxHp", "rot", "mass", "capacity", "cargo", "statuses", "tithe");
has(food, "threatDistance", "meals", "beside", "bottling");
has(food.meals[0], "command", "item", "where", "odds", "servings", "preparation", "refusal");
has(food.meals[0], "servingRefusal", "sin");
has(food.meals[0]?.odds, "gain", "safe", "turns");
has(
  createGame({ background: "wizard" }).view().spells()[0],
  "spell",
  "level",
  "mp",
  "food",
  "label",
  "aiming",
  "known",
  "refusal",
);
has(
  createGame({ background: "berserker" }).view().abilities()[0],
  "ability",
  "food",
  "piety",
  "aiming",
  "refusal",
);

const verdict = view.check({ type: "quit" });
same(verdict.ok ? verdict.risks.map(({ risk }) => risk) : [], ["quit"]);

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
    for (const monster of now.monsters) {
      has(monster, "id", "monster", "at", "dx", "dy", "distance", "hp", "maxHp", "mind", "side", "threat");
      has(monster, "summoned", "statuses", "meat", "chunks", "forbidden");
    }
    for (const known of now.knownItems()) has(known, "place", "at", "x", "y", "item", "dropped");
    for (const landmark of now.landmarks()) has(landmark, "place", "at", "x", "y", "feature");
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
same(
  failed.failures.map(({ path, expected, actual }) => [path, expected, actual]),
  [["turn", 1, 0]],
);
same(
  failed.refusals.map(({ index, reason }) => [index, reason]),
  [[0, "no-fountain"]],
);

console.log("All is as it was.");
