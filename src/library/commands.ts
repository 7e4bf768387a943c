/** The commands that would be accepted now, for a player who chooses from a list. */
import type { Command } from "../engine/commands/command.js";
import { VERBS } from "../engine/commands/text.js";
import type { ItemView } from "../engine/core/item-view.js";
import { DIRECTION_IDS } from "../engine/map/grid.js";
import type { View } from "../engine/view/view.js";

/** Gives the texts to try for one verb. The engine says which of them it would take. */
type Form = (verb: string, view: View) => string[];

const bare: Form = (verb) => [verb];

function each(wordsOf: (view: View) => readonly string[]): Form {
  return (verb, view) => wordsOf(view).map((word) => `${verb} ${word}`);
}

function either(one: Form, other: Form): Form {
  return (verb, view) => [...one(verb, view), ...other(verb, view)];
}

/** The usual target is the nearest enemy. With none to aim at, it is each direction. */
function aimed(form: Form): Form {
  return (verb, view) =>
    form(verb, view).flatMap((text) => {
      const verdict = view.check(text);
      return !verdict.ok && verdict.reason === "no-target" ? directions(text, view) : [text];
    });
}

function handles(items: readonly ItemView[]): string[] {
  return items.map(({ id }) => `#${id}`);
}

function isBait(item: ItemView): boolean {
  return item.class === "chunk" || item.class === "food";
}

const directions = each(() => DIRECTION_IDS);
const carried = each(({ pack }) => handles(pack));
const bait = each(({ pack }) => handles(pack.filter(isBait)));
const underfoot = each(({ floor }) => handles(floor));
const atHand = either(carried, underfoot);
const spells = each((view) => view.spells().map(({ spell }) => spell));

/** A new verb does not compile until it has its row. */
const FORMS: Readonly<Record<Command["type"], Form>> = {
  wait: bare,
  rest: bare,
  move: directions,
  run: directions,
  explore: bare,
  travel: each(() => ["up", "down"]),
  fight: bare,
  descend: bare,
  ascend: bare,
  eat: atHand,
  quaff: atHand,
  drink: bare,
  butcher: either(bare, atHand),
  drain: either(bare, atHand),
  bottle: either(bare, atHand),
  harvest: bare,
  pickup: either(bare, underfoot),
  drop: carried,
  buy: underfoot,
  wield: atHand,
  wear: atHand,
  remove: carried,
  read: atHand,
  evoke: aimed(atHand),
  // With no enemy to hit, only bait is worth throwing.
  throw: either(aimed(bait), atHand),
  cast: aimed(spells),
  memorise: spells,
  ability: aimed(each((view) => view.abilities().map(({ ability }) => ability))),
  pray: bare,
  quit: bare,
  hunt: bare,
  smoke: bare,
  grow: each((view) => view.offers().map(({ boon }) => boon)),
  fire: aimed(bare),
};

export function acceptedCommands(view: View): string[] {
  const candidates = new Set(VERBS.flatMap((verb) => FORMS[verb](verb, view)));
  return [...candidates].filter((text) => view.check(text).ok);
}
