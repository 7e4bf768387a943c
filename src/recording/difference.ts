/** The first place at which two pieces of JSON differ. */
export interface Difference {
  /** A dotted path, such as `draws.combat`. */
  readonly field: string;
  /** What the recording holds. Null also stands for nothing. */
  readonly expected: unknown;
  /** What today's game gives. */
  readonly actual: unknown;
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function firstDifference(expected: unknown, actual: unknown, field = ""): Difference | null {
  if (expected === actual) return null;
  if (!isContainer(expected) || !isContainer(actual) || Array.isArray(expected) !== Array.isArray(actual)) {
    return { field, expected: expected ?? null, actual: actual ?? null };
  }
  for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    if (expected[key] === actual[key]) continue;
    const found = firstDifference(expected[key], actual[key], field === "" ? key : `${field}.${key}`);
    if (found !== null) return found;
  }
  return null;
}
