/**
 * These fail when the same seed and commands end differently. If that was meant, raise RULES_VERSION and
 * run `npm run renew`, which rewrites only the files that are missing or from older rules.
 */
import { copyFileSync, existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { PLACE_IDS } from "../../src/content/places.js";
import { startGame } from "../../src/engine/engine.js";
import type { Setup } from "../../src/engine/setup/setup.js";
import { RULES_VERSION } from "../../src/engine/snapshot/snapshot-shape.js";
import { readRecording } from "../../src/recording/read.js";
import { frameAt } from "../../src/recording/seek.js";
import { verify } from "../../src/recording/verify.js";
import { takeOver } from "../../src/saves/games.js";
import { LARDER, botPlays, recorded } from "../recording/support.js";
import { ROOT } from "../support/cli.js";

const FOLDER = join(ROOT, "test", "golden");
const RENEWING = import.meta.env.MODE === "renew";
const ADVICE = "The rules have changed: raise RULES_VERSION, then run `npm run renew`.";

const SEEDS = ["1", "11", "lean-yak-7", "Zoë 🍖"];

function byBot(bot: "careful" | "random", turns: number, player: Setup["player"], place?: Setup["place"]) {
  return (seed: string) =>
    recorded({ seed, dungeon: true, place, player }, (engine) => botPlays(engine, turns, bot));
}

const GAMES = {
  human: byBot("careful", 1500, { species: "human" }),
  vampire: byBot("careful", 800, { species: "vampire", level: 7 }, "lair-1"),
  troll: byBot("careful", 600, { species: "troll", background: "berserker", level: 11 }, "hive-1"),
  chaos: byBot(
    "random",
    500,
    { species: "demonspawn", background: "wizard", level: 12, maxHp: 500 },
    "dungeon-5",
  ),
  starving: () => recorded({ ...LARDER, player: { satiation: 700 } }, ["butcher", "eat chunk", "wait 1000"]),
};

function renewRecording(name: keyof typeof GAMES, file: string) {
  const madeUnder = existsSync(file) ? readRecording(file).header.rulesVersion : undefined;
  if (madeUnder === RULES_VERSION) return;
  // One recording of each past version stays, to prove that it never goes stale.
  if (madeUnder !== undefined && name === "human")
    copyFileSync(file, join(FOLDER, `rules-${madeUnder}.jsonl.gz`));
  writeFileSync(file, gzipSync(GAMES[name](`golden-${name}`)));
}

test.each(Object.keys(GAMES) as (keyof typeof GAMES)[])("the golden recording %s verifies", (name) => {
  const file = join(FOLDER, `${name}.jsonl.gz`);
  if (RENEWING) renewRecording(name, file);
  const recording = readRecording(file);
  expect(verify(recording), ADVICE).toEqual({
    verified: recording.steps.length,
    otherRules: [],
    divergence: null,
  });
});

test("every recording kept here, under whatever rules, still plays to its end and can be taken over", () => {
  for (const name of readdirSync(FOLDER).filter((file) => file.endsWith(".jsonl.gz"))) {
    const recording = readRecording(join(FOLDER, name));
    const { steps } = recording;
    expect(frameAt(recording, steps.length - 1).turn).toBe(steps.at(-2)?.check.turn);
    const recorder = takeOver(recording, steps.length >> 1);
    expect(recorder.engine.act("wait").ok).toBe(true);
    recorder.close();
  }
});

test("each seed of the catalogue gives the levels that it always has", () => {
  const hashesOf = (seed: string) =>
    Object.fromEntries(
      PLACE_IDS.map((place) => [place, startGame({ seed, dungeon: true, place }).summary().hash]),
    );
  const catalogue = {
    rulesVersion: RULES_VERSION,
    seeds: Object.fromEntries(SEEDS.map((seed) => [seed, hashesOf(seed)])),
  };
  const file = join(FOLDER, "seeds.json");
  const kept = () => JSON.parse(readFileSync(file, "utf8"));
  if (RENEWING && (!existsSync(file) || kept().rulesVersion !== RULES_VERSION)) {
    writeFileSync(file, `${JSON.stringify(catalogue, null, 2)}\n`);
  }
  expect(catalogue, ADVICE).toEqual(kept());
});
