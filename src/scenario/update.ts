/** Rewriting a scenario's text so that its failed expectations hold. Every other character stays. */
import { type Edit, type Node, applyEdits, findNodeAtLocation, parseTree, visit } from "jsonc-parser";
import { isFields, unquoted } from "../base/shapes.js";

import { RULES_VERSION } from "../engine/snapshot/snapshot-shape.js";
import { type Failure, holdsAt, isRange } from "./expectations.js";
import { spacedJson } from "./spaced-json.js";
import { readPath } from "./result-paths.js";

export interface Rewrite {
  /** From 1. */
  readonly line: number;
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

/** A value in the text, and what it is to become. */
interface Change {
  readonly node: Node;
  readonly keys: readonly string[];
  readonly value: unknown;
}

/** The text must be that of a scenario, and the failures those of running it. */
export function updateScenario(
  text: string,
  failures: readonly Failure[],
): { text: string; rewrites: Rewrite[] } {
  const root = parseTree(text, [], { allowTrailingComma: true }) as Node;
  const changes = [...rulesChanges(root), ...expectationChanges(root, failures)];
  const edits = changes.map((change) => editFor(text, change));
  const rewrites = changes.map(({ node, keys, value }) => ({
    line: text.slice(0, node.offset).split(/\r\n?|\n/).length,
    path: keys.join("."),
    before: sourceOf(text, node).replace(/\s+/g, " "),
    after: spacedJson(value),
  }));
  return { text: applyEdits(text, edits), rewrites };
}

/** The expectations will be those of today's rules. */
function rulesChanges(root: Node): Change[] {
  const node = findNodeAtLocation(root, ["rulesVersion"]);
  if (node === undefined || unquoted(node.value) === RULES_VERSION) return [];
  return [{ node, keys: ["rulesVersion"], value: RULES_VERSION }];
}

function expectationChanges(root: Node, failures: readonly Failure[]): Change[] {
  return entriesOf(findNodeAtLocation(root, ["expect"])).flatMap(([written, node]) => {
    const keys = readPath(written) as string[];
    const failure = failures.find(({ path }) => path === keys.join("."));
    return failure === undefined ? [] : changesIn(node, keys, failure.expected, failure.actual);
  });
}

/** As little as will do: a range is stretched, and in a list or an object only what differs is changed. */
function changesIn(node: Node, keys: readonly string[], expected: unknown, actual: unknown): Change[] {
  if (isRange(expected) && typeof actual === "number") {
    const bound = actual < Number(expected.min) ? "min" : "max";
    const boundNode = findNodeAtLocation(node, [bound]);
    if (boundNode !== undefined) return [{ node: boundNode, keys: [...keys, bound], value: actual }];
  }
  if (!haveSameKeys(expected, actual)) return [{ node, keys, value: actual }];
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
