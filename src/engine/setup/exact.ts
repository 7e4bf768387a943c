/**
 * A set-up's `exact`: whatever the state holds that its other keys cannot say. It is found by comparing a game
 * with the one that those keys make, so it takes in any new kind of state without being told of it.
 */
import type { World } from "../core/world.js";
import { type Contents, SNAPSHOT_VERSION, SnapshotError } from "../snapshot/snapshot-shape.js";
import { copyOfContents, worldFrom } from "../snapshot/snapshot.js";
import { patchBetween, patched } from "./patch.js";
import { type Exact, SetupError } from "./setup.js";

/** With `exact`, things are made under handles from here up, so one that it does not know takes none of its own. */
export const SPARE_HANDLES = 1_000_000;

/** The dice have a key of their own. The tally is left out, so that a result counts from the scenario's start. */
function partsOf({ state, place, levels }: Contents): object {
  const { [place]: level, ...otherLevels } = levels;
  return { ...state, tally: undefined, level, otherLevels };
}

export function exactBetween(made: World, wanted: World): Exact {
  const patch = patchBetween(partsOf(copyOfContents(made)), partsOf(copyOfContents(wanted)));
  return { version: SNAPSHOT_VERSION, ...(patch as object) };
}

export function madeExact(made: World, { version, ...patch }: Exact): World {
  if (version !== SNAPSHOT_VERSION) throw new SetupError(["exact", "version"], { fault: "unknown-version" });
  const contents = copyOfContents(made);
  // The game must share no object with the set-up, which may be started again.
  const { level, otherLevels, ...state } = patched(partsOf(contents), structuredClone(patch)) as Record<
    string,
    object
  >;
  const levels = { ...otherLevels, [contents.place]: level };
  try {
    return worldFrom({ ...contents, state: { ...state, tally: contents.state.tally }, levels } as Contents);
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
    throw new SetupError(["exact"], { fault: "bad-state", part: error.part });
  }
}
