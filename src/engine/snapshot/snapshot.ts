/** A game to plain JSON, and back. */
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { stringify } from "safe-stable-stringify";
import { recordOf } from "../../base/records.js";
import { idsOf } from "../../content/basics.js";
import type { PlaceId } from "../../content/places.js";
import { type GameState, type Level, STREAM_IDS } from "../core/state.js";
import { type World, newStep, surroundingsOf } from "../core/world.js";
import { Dice } from "../dice.js";
import { sightRadius } from "../senses/looking.js";
import { forgetAt } from "../senses/memory.js";
import { packLevel, unpackLevel } from "./levels.js";
import { migrate } from "./migration.js";
import {
  type Contents,
  RULES_VERSION,
  SNAPSHOT_VERSION,
  type Snapshot,
  SnapshotError,
} from "./snapshot-shape.js";
import { checkContents } from "./state-shape.js";

const HASH_LENGTH = 16;

function mapLevels<From, To>(
  levels: Readonly<Partial<Record<PlaceId, From>>>,
  convert: (level: From) => To,
): Partial<Record<PlaceId, To>> {
  return recordOf(idsOf(levels), (place) => convert(levels[place] as From));
}

function copyOf<T>(data: T): T {
  return JSON.parse(JSON.stringify(data)) as T;
}

/** Items and monsters gain and lose keys, so only sorting gives a restored game the same text as the original. */
function sortedCopyOf<T>(data: T): T {
  return JSON.parse(stringify(data) ?? "") as T;
}

/** Keys are sorted first, so the hash does not depend on the order in which they were set. */
function hashOf({ state, dice, place, levels }: Contents): string {
  return bytesToHex(sha256(stringify({ state, dice, place, levels }) ?? "")).slice(0, HASH_LENGTH);
}

/** Shares its objects with the running game. */
function contentsOf(world: World): Contents {
  const { seed, turn, tick, nextId, outcome, cause, player, tally, banishedFrom } = world;
  const state: GameState = { seed, turn, tick, nextId, outcome, cause, player, tally, banishedFrom };
  return {
    state,
    dice: recordOf(STREAM_IDS, (stream) => world.dice[stream].save()),
    place: world.level.place,
    levels: mapLevels(world.levels, packLevel),
  };
}

export function copyOfContents(world: World): Contents {
  return copyOf(contentsOf(world));
}

export function hashWorld(world: World): string {
  return hashOf(contentsOf(world));
}

export function takeSnapshot(world: World): Snapshot {
  const contents = contentsOf(world);
  const { state, dice, place, levels } = contents;
  const player = { ...state.player, pack: sortedCopyOf(state.player.pack) };
  return {
    version: SNAPSHOT_VERSION,
    rulesVersion: RULES_VERSION,
    hash: hashOf(contents),
    ...copyOf({ state: { ...state, player }, dice, place }),
    levels: mapLevels(levels, sortedCopyOf),
  };
}

export function restoreWorld(data: unknown): World {
  const snapshot = migrate(copyOf(checked(data)));
  const world = worldFrom(snapshot);
  // Version 1 kept what was in sight together with what was remembered.
  if (snapshot.version === 1) forgetAt(world.level, (cell) => world.sight.has(cell));
  return world;
}

/** The world takes over the objects that it is given. Throws a SnapshotError. */
export function worldFrom(contents: Contents): World {
  checkContents(contents);
  const levels = mapLevels(contents.levels, unpackLevel);
  const world: World = {
    ...contents.state,
    dice: recordOf(STREAM_IDS, (stream) => new Dice(contents.dice[stream])),
    levels,
    step: newStep(false),
    ...surroundingsOf(levels[contents.place] as Level),
  };
  world.sight.update(world.player.at, sightRadius(world.player));
  return world;
}

function checked(data: unknown): Snapshot {
  const snapshot = data as Snapshot | null | undefined;
  if (typeof snapshot?.version !== "number" || typeof snapshot.hash !== "string") {
    throw new SnapshotError("not-a-snapshot");
  }
  if (snapshot.version > SNAPSHOT_VERSION) throw new SnapshotError("newer");
  if (hashOf(snapshot) !== snapshot.hash) throw new SnapshotError("damaged");
  return snapshot;
}
