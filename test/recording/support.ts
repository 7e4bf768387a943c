import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { playWithBot } from "../../src/bots/play.js";
import { BOTS } from "../../src/bots/roster.js";
import { startGame } from "../../src/engine/engine.js";
import type { Engine } from "../../src/engine/game.js";
import type { Setup } from "../../src/engine/setup/setup.js";
import { recordInMemory } from "../../src/recording/headless.js";
import { parseRecording } from "../../src/recording/read.js";
import { scratch } from "../support/cli.js";

export const DUNGEON: Setup = { seed: "recorded", dungeon: true };

/** A hungry human with food to hand and stairs underfoot. */
export const LARDER: Setup = {
  seed: "larder",
  player: { satiation: 2500 },
  pack: [
    { item: "knife", equipped: true },
    { item: "bread-ration" },
    { item: "chunk", of: "rat", age: 190 },
    { item: "apple", count: 2 },
  ],
  floor: [{ item: "corpse", of: "rat" }],
  feature: "stairs-down",
};

export function botPlays(engine: Engine, maxTurns: number, bot: keyof typeof BOTS = "careful") {
  playWithBot(engine, BOTS[bot], { maxTurns });
}

/** The bytes of a recording of some commands, or of a function's play. */
export function recorded(setup: Setup, play: string[] | ((engine: Engine) => void)) {
  const engine = startGame(setup);
  const stop = recordInMemory(engine, setup, setup === DUNGEON ? {} : { scenario: "test" });
  if (Array.isArray(play)) for (const command of play) engine.act(command);
  else play(engine);
  return stop();
}

export function read(bytes: Buffer | string) {
  return parseRecording(Buffer.from(bytes), "game.jsonl");
}

export function fileOf(contents: Buffer | string, name = "game.jsonl") {
  const file = join(scratch(), name);
  writeFileSync(file, contents);
  return file;
}

export function linesOf(bytes: Buffer | string) {
  return bytes
    .toString()
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function textOf(lines: unknown[]) {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** A recording whose lines have been changed in place. */
export function edited(bytes: Buffer, edit: (lines: ReturnType<typeof linesOf>) => unknown) {
  const lines = linesOf(bytes);
  edit(lines);
  return textOf(lines);
}

/** As a crash would leave it: without the snapshot that is written on leaving. */
export function crashed(bytes: Buffer) {
  return edited(bytes, (lines) => lines.pop());
}

export function textIn(file: string) {
  return readFileSync(file, "utf8");
}
