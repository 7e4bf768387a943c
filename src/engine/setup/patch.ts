/**
 * The difference between two pieces of JSON, as JSON. Items and creatures in a list are known by their kind and
 * square, and not by their index, so a patch still fits when a person has added or removed some.
 */
import { isFields } from "../../base/shapes.js";

type Fields = Record<string, unknown>;

/** Stands for a key that is to be removed, since null is a value like any other. */
const UNSET = "(unset)";

/** Undefined if the two are the same. */
export function patchBetween(from: unknown, to: unknown): unknown {
  if (JSON.stringify(from) === JSON.stringify(to)) return undefined;
  if (isListOfThings(from) && isListOfThings(to)) {
    const [before, after] = [byName(from), byName(to)];
    const order = Object.keys(after);
    const unordered = Object.keys({ ...before, ...after }).filter((name) => name in after);
    const changes = patchBetween(before, after) as Fields | undefined;
    return String(unordered) === String(order) ? changes : { ...changes, order };
  }
  if (!isFields(from) || !isFields(to)) return to === undefined ? UNSET : to;
  const changes = Object.keys({ ...from, ...to })
    .map((key) => [key, patchBetween(from[key], to[key])])
    .filter(([, change]) => change !== undefined);
  return changes.length === 0 ? undefined : Object.fromEntries(changes);
}

export function patched(from: unknown, patch: unknown): unknown {
  if (!isFields(patch)) return patch === UNSET ? undefined : patch;
  if (Array.isArray(from)) {
    const { order, ...changes } = patch;
    const things = patched(byName(from), changes) as Fields;
    const names = new Set([...(Array.isArray(order) ? order : []), ...Object.keys(things)]);
    // A change to something that is no longer there makes no whole thing, and is dropped.
    return [...names].map((name) => things[name]).filter((thing) => nameOf(thing) !== undefined);
  }
  if (!isFields(from)) return patch;
  const changed = Object.entries(patch).map(([key, change]) => [key, patched(from[key], change)]);
  return Object.fromEntries(
    Object.entries({ ...from, ...Object.fromEntries(changed) }).filter(([, value]) => value !== undefined),
  );
}

/** Such as "apple" or "rat at 412". */
function nameOf(thing: unknown): string | undefined {
  if (!isFields(thing)) return undefined;
  const name = typeof thing["kind"] === "string" ? thing["kind"] : nameOf(thing["item"] ?? thing["monster"]);
  return name === undefined || thing["at"] === undefined ? name : `${name} at ${thing["at"]}`;
}

function isListOfThings(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && value.every(nameOf);
}

function byName(things: readonly unknown[]): Fields {
  const named: Fields = {};
  for (const thing of things) {
    let name = String(nameOf(thing));
    for (let nth = 2; name in named; nth++) name = `${nameOf(thing)} (${nth})`;
    named[name] = thing;
  }
  return named;
}
