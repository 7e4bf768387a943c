/** Rewriting a scenario's text so that its failed expectations hold. Every other character stays. */
import { type Edit, type Node, applyEdits, findNodeAtLocation, parseTree, visit } from "jsonc-parser";
import { isFields, unquoted } from "../base/shapes.js";
import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { holdsAt, isRange } from "./expectations.js";
import type { Failure, Result } from "./result.js";
import { readPath } from "./result-paths.js";
import { type CheckedScenario, expectedPaths } from "./scenario.js";
import { spacedJson } from "./scenario-text.js";

/** A value in the text, and what it is to become. */
interface Change {
  readonly node: Node;
  readonly keys: readonly string[];
  readonly expected?: unknown;
  readonly value: unknown;
}

const TELLS_OF_DEATH = ["outcome", "cause"];

export interface Update {
  readonly text: string;
  /** Each change as `LINE: updated PATH: BEFORE -> AFTER`. */
  readonly rewrites: readonly string[];
  /** Why some failures were left as they are, if any were. */
  readonly leftBecause: string | null;
}

/** The text must be that of the scenario, and the result that of running it. */
export function updateScenario(text: string, scenario: CheckedScenario, result: Result): Update {
  const mishap = mishapIn(result, scenario);
  if (mishap !== null) return { text, rewrites: [], leftBecause: mishap };

  const root = parseTree(text, [], { allowTrailingComma: true }) as Node;
  const wanted = result.failures.flatMap((failure) => changesFor(root, failure));
  const changes = wanted.filter(({ expected }) => !holdsRange(expected));
  const leftBecause = changes.length < wanted.length ? "a value is outside its range" : null;
  if (leftBecause === null) changes.unshift(...rulesChanges(root));
  const edits = changes.map((change) => editFor(text, change));
  const rewrites = changes.map(({ node, keys, value }) => {
    const line = text.slice(0, node.offset).split(/\r\n?|\n/).length;
    const before = sourceOf(text, node).replace(/\s+/g, " ");
    return `${line}: updated ${keys.join(".")}: ${before} -> ${spacedJson(value)}`;
  });
  return { text: applyEdits(text, edits), rewrites, leftBecause };
}

/** After a refusal or a death that the scenario did not foresee, no figure is what it set out to test. */
function mishapIn(result: Result, scenario: CheckedScenario): string | null {
  const failsOn = (key: string): boolean => result.failures.some(({ path }) => path.split(".")[0] === key);
  const lastCommand = scenario.commands.findLastIndex((entry) => typeof entry === "string");
  const isForeseen =
    expectedPaths(scenario).some(({ path, index }) => index > lastCommand && TELLS_OF_DEATH.includes(path)) &&
    !TELLS_OF_DEATH.some(failsOn);
  if (result.failures.length === 0) return null;
  if (result.outcome === "dead" && !isForeseen) return 'the player died, and "expect" does not say so';
  if (result.refusals.length > 0 && failsOn("refusals")) return "a command was refused";
  return result.unrun > 0 && failsOn("unrun") ? "a command was never run" : null;
}

function holdsRange(expected: unknown): boolean {
  return (
    isRange(expected) || (typeof expected === "object" && Object.values(expected ?? {}).some(holdsRange))
  );
}

/** The expectations will be those of today's rules. */
function rulesChanges(root: Node): Change[] {
  const node = findNodeAtLocation(root, ["rulesVersion"]);
  if (node === undefined || unquoted(node.value) === RULES_VERSION) return [];
  return [{ node, keys: ["rulesVersion"], value: RULES_VERSION }];
}

function changesFor(root: Node, { path, expected, actual, index }: Failure): Change[] {
  const expectations = findNodeAtLocation(
    root,
    index === undefined ? ["expect"] : ["commands", index, "expect"],
  );
  return entriesOf(expectations).flatMap(([written, node]) => {
    const keys = readPath(written) as string[];
    return keys.join(".") === path ? changesIn(node, keys, expected, actual) : [];
  });
}

/** As little as will do: in a list or an object, only what differs is changed. */
function changesIn(node: Node, keys: readonly string[], expected: unknown, actual: unknown): Change[] {
  if (!haveSameKeys(expected, actual)) return [{ node, keys, expected, value: actual }];
  return entriesOf(node).flatMap(([key, child]) => {
    const inner = [...keys, key];
    const wanted = (expected as Record<string, unknown>)[key];
    const found = (actual as Record<string, unknown>)[key];
    return holdsAt(wanted, found, inner) ? [] : changesIn(child, inner, wanted, found);
  });
}

function haveSameKeys(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other)) return one.length === other.length;
  if (!isFields(one) || !isFields(other)) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => Object.hasOwn(other, key));
}

/** Of an object by key, or of a list by index. */
function entriesOf(node: Node | undefined): [key: string, value: Node][] {
  return (node?.children ?? []).map((child, index) => {
    if (child.type !== "property") return [String(index), child];
    const [key, value] = child.children as [Node, Node];
    return [key.value as string, value];
  });
}

/** Comments inside a value that is replaced whole are kept in front of the new one. */
function editFor(text: string, { node, value }: Change): Edit {
  const source = sourceOf(text, node);
  let comments = "";
  visit(source, {
    onComment(offset, length) {
      const comment = source.slice(offset, offset + length);
      const spaceAfter = /^\s*/.exec(source.slice(offset + length))?.[0] || " ";
      comments += comment + spaceAfter;
    },
  });
  return { offset: node.offset, length: node.length, content: comments + spacedJson(value) };
}

function sourceOf(text: string, { offset, length }: Node): string {
  return text.slice(offset, offset + length);
}
