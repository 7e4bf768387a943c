/** Making an object from a list of its keys. */

export function recordOf<const Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

/** The same value under each key. */
export function all<const Key extends string, Value>(value: Value, ...keys: Key[]): Record<Key, Value> {
  return recordOf(keys, () => value);
}

export function pick<From, const Key extends keyof From & string>(
  from: From,
  keys: readonly Key[],
): Pick<From, Key> {
  return recordOf(keys, (key) => from[key]) as Pick<From, Key>;
}
