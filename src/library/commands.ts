/** The commands that would be accepted now, for a player who chooses from a list. */
import { all } from "../base/records.js";
import type { Command } from "../engine/commands/command.js";
import { VERBS } from "../engine/commands/text.js";
import type { ItemView } from "../engine/core/item-view.js";
import { DIRECTION_IDS } from "../engine/map/grid.js";
import type { View } from "../engine/view/view.js";

function handles(items: readonly ItemView[]): string[] {
  return items.map(({ id }) => `#${id}`);
}

/** What to try after each verb. A new verb does not compile until it has its row. */
function wordsAfter(view: View): Record<Command["type"], readonly string[]> {
  const bare = [""];
  const carried = handles(view.pack);
  const underfoot = handles(view.floor);
  const atHand = [...carried, ...underfoot];
  const bait = handles(view.pack.filter((item) => item.class === "chunk" || item.class === "food"));
  const spells = view.spells().map(({ spell }) => spell);
  const abilities = view.abilities().map(({ ability }) => ability);
  // The usual target is the nearest enemy. With none to aim at, it is each direction.
  const aimed = (verb: string, words: readonly string[]): string[] =>
    words.flatMap((word) => {
      const verdict = view.check(joined(verb, word));
      return !verdict.ok && verdict.reason === "no-target"
        ? DIRECTION_IDS.map((way) => joined(word, way))
        : word;
    });

  return {
    ...all(bare, "wait", "rest", "explore", "fight", "hunt", "descend", "ascend"),
    ...all(bare, "drink", "harvest", "smoke", "pray", "quit"),
    ...all(DIRECTION_IDS, "move", "run"),
    ...all(atHand, "eat", "quaff", "wield", "wear", "read"),
    ...all([...bare, ...atHand], "butcher", "drain", "bottle"),
    ...all(carried, "drop", "remove"),
    travel: ["up", "down"],
    pickup: [...bare, ...underfoot],
    buy: underfoot,
    evoke: aimed("evoke", atHand),
    // With no enemy to hit, only bait is worth throwing.
    throw: [...aimed("throw", bait), ...atHand],
    fire: aimed("fire", bare),
    cast: aimed("cast", spells),
    memorise: spells,
    ability: aimed("ability", abilities),
    grow: view.offers().map(({ boon }) => boon),
  };
}

function joined(first: string, second: string): string {
  return `${first} ${second}`.trim();
}

/** The engine says which of the candidates it would take. */
export function acceptedCommands(view: View): string[] {
  const words = wordsAfter(view);
  const candidates = new Set(VERBS.flatMap((verb) => words[verb].map((word) => joined(verb, word))));
  return [...candidates].filter((text) => view.check(text).ok);
}
