/** What a step changed in the frame. */
import type { Frame } from "../picture/frame.js";

/** Characters to write over a row of the map, from column x on. */
type RowPatch = readonly [y: number, x: number, text: string];

/** The fields that changed. On a map of the same size, `patches` stands in for `rows`. */
export interface FrameDiff extends Partial<Frame> {
  readonly patches?: readonly RowPatch[];
}

export function diffFrames(before: Frame, after: Frame): FrameDiff {
  const sameSize = before.width === after.width && before.rows.length === after.rows.length;
  const diff: Record<string, unknown> = {};
  for (const key of Object.keys(after) as (keyof Frame)[]) {
    if (key === "rows" && sameSize) continue;
    if (differ(before[key], after[key])) diff[key] = after[key];
  }
  const patches = sameSize ? rowPatches(before.rows, after.rows) : [];
  if (patches.length > 0) diff.patches = patches;
  return diff;
}

export function applyDiff(frame: Frame, { patches, ...fields }: FrameDiff): Frame {
  const next = { ...frame, ...fields };
  if (patches === undefined) return next;
  const rows = [...next.rows];
  for (const [y, x, text] of patches) {
    const row = rows[y];
    if (row !== undefined) rows[y] = row.slice(0, x) + text + row.slice(x + text.length);
  }
  return { ...next, rows };
}

function differ(before: unknown, after: unknown): boolean {
  if (before === after) return false;
  return typeof after !== "object" || JSON.stringify(before) !== JSON.stringify(after);
}

function rowPatches(before: readonly string[], after: readonly string[]): RowPatch[] {
  const patches: RowPatch[] = [];
  after.forEach((row, y) => {
    const old = before[y] ?? "";
    if (row === old) return;
    let start = 0;
    while (row[start] === old[start]) start++;
    let end = row.length;
    while (end > start && row[end - 1] === old[end - 1]) end--;
    patches.push([y, start, row.slice(start, end)]);
  });
  return patches;
}
