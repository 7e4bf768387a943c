/** Ways to take things out of a set-up. Each asks `works` of every try, and keeps those that do. */
import type { Setup } from "../engine/setup/setup.js";

/** Deeper than this lies only the inside of `exact`, which is long and which nobody reads. */
const DEEPEST = 4;
/** A list is never tried in more pieces than this. Once it is shorter, it can be tried again more finely. */
const MOST_PIECES = 40;
const MAP_RADII = [1, 2, 4, 8, 16];

/** The lengths of the runs to try leaving out of a list: all of it, then halves, then quarters. */
export function runLengths(length: number): number[] {
  const lengths = [length];
  for (let run = length; run > Math.max(1, length / MOST_PIECES);) lengths.push((run = Math.ceil(run / 2)));
  return length === 0 ? [] : lengths;
}

/** Leaves out keys and entries, from the outside in. */
export function pruned<Value>(value: Value, works: (smaller: Value) => boolean, depth = 0): Value {
  if (typeof value !== "object" || value === null || depth > DEEPEST) return value;
  if (Array.isArray(value) && typeof value[0] === "number") return value;
  const build = (entries: [string, unknown][]): Value =>
    (Array.isArray(value) ? entries.map(([, entry]) => entry) : Object.fromEntries(entries)) as Value;

  let entries = Object.entries(value);
  for (const run of runLengths(entries.length)) {
    for (let end = entries.length; end > 0; end -= run) {
      const fewer = [...entries.slice(0, Math.max(0, end - run)), ...entries.slice(end)];
      if (works(build(fewer))) entries = fewer;
    }
  }
  for (const [index, [key, entry]] of entries.entries()) {
    if (key === "map") continue;
    entries[index] = [
      key,
      pruned(entry, (smaller) => works(build(entries.with(index, [key, smaller]))), depth + 1),
    ];
  }
  return build(entries);
}

/** The squares around the player, in maps of growing size. */
export function croppedMaps({ map = [] }: Setup): string[][] {
  const y = map.findIndex((row) => row.includes("@"));
  const x = map[y]?.indexOf("@") ?? 0;
  const crops = MAP_RADII.map((radius) =>
    map
      .slice(Math.max(0, y - radius), y + radius + 1)
      .map((row) => row.slice(Math.max(0, x - radius), x + radius + 1)),
  );
  return crops.filter((crop) => String(crop).length < String(map).length);
}
