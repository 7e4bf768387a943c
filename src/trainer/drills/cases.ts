/** A drill's `cases`: whole variants, of which the seed picks one, so that the right answer is not always the same. */
import * as v from "valibot";
import type { Document, Path } from "../../base/document.js";
import { check, isFields, list, mustBe } from "../../base/shapes.js";
import { Dice } from "../../engine/dice.js";

const MOST_CASES = 50;

const CASES = v.object({
  cases: v.optional(
    v.pipe(
      list(v.custom<Record<string, unknown>>(isFields, mustBe("an object")), MOST_CASES),
      v.minLength(1, "it needs something to choose from."),
    ),
    [{}],
  ),
});

/** The drill with one case laid over it. An error in what the case gave points into the case. */
export function withCase(file: Document, seed: string): Document {
  const { cases } = check(file, CASES);
  const caseIndex = new Dice(`${seed}/case`).below(cases.length);
  const chosen = cases[caseIndex];
  const common = Object.fromEntries(Object.entries(file.value as object).filter(([key]) => key !== "cases"));
  return {
    value: overlaid(common, chosen),
    errorAt: (path, cause) => file.errorAt(holds(chosen, path) ? ["cases", caseIndex, ...path] : path, cause),
  };
}

/** Objects are joined key by key. A list, a choice or a set of needs is replaced whole. */
function overlaid(common: unknown, own: unknown): unknown {
  const isChoice = (value: object): boolean => "between" in value || "oneOf" in value;
  if (!isFields(common) || !isFields(own) || isChoice(common) || isChoice(own)) return own;
  const joined = Object.entries(own).map(([key, value]) => [
    key,
    key === "needs" ? value : overlaid(common[key], value),
  ]);
  return { ...common, ...Object.fromEntries(joined) };
}

function holds(value: unknown, [key, ...rest]: Path): boolean {
  if (key === undefined) return true;
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return false;
  return holds((value as Record<string | number, unknown>)[key], rest);
}
