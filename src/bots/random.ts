/** A bot that tries every kind of command, sensible or not, to shake faults out of the engine. */
import { ABILITY_IDS } from "../content/abilities.js";
import { BOON_IDS } from "../content/boons.js";
import { ITEM_IDS } from "../content/items.js";
import { PLACE_IDS } from "../content/places.js";
import { SPELL_IDS } from "../content/spells.js";
import type { Command, Destination, ItemRef, Target } from "../engine/commands/command.js";
import { Dice } from "../engine/dice.js";
import { DIRECTION_IDS } from "../engine/map/grid.js";
import type { View } from "../engine/view/view.js";
import type { Bot } from "./bot.js";

/** Weighted so that a game gets somewhere before it ends. */
const WEIGHTS: Readonly<Record<Command["type"], number>> = {
  fight: 4000,
  explore: 1500,
  move: 600,
  travel: 500,
  descend: 500,
  eat: 400,
  grow: 200,
  butcher: 300,
  pickup: 300,
  cast: 300,
  ability: 300,
  rest: 200,
  drain: 200,
  bottle: 150,
  quaff: 150,
  drink: 150,
  harvest: 150,
  buy: 150,
  wear: 150,
  wield: 100,
  evoke: 100,
  throw: 100,
  hunt: 150,
  fire: 60,
  smoke: 60,
  memorise: 100,
  pray: 100,
  run: 100,
  wait: 100,
  read: 60,
  remove: 60,
  drop: 60,
  ascend: 60,
  quit: 1,
};

/** Per cent of choices that ignore what the player has, to try the refusals. */
const WILD = 10;
const LONGEST_WAIT = 40;
const FURTHEST_AIM = 9;

export const randomBot: Bot = (seed) => {
  const dice = new Dice(`${seed}/random-bot`);
  return (view) => randomCommand(dice, view);
};

function randomCommand(dice: Dice, view: View): Command | string {
  const type = dice.weighted(WEIGHTS);
  const item = (): ItemRef => {
    const handles = [...view.pack, ...view.floor].map(({ id }) => id);
    return handles.length === 0 || dice.percent(WILD) ? { item: dice.pick(ITEM_IDS) } : dice.pick(handles);
  };
  const oneOf = <Id>(own: readonly Id[], all: readonly Id[]): Id =>
    dice.pick(own.length === 0 || dice.percent(WILD) ? all : own);

  switch (type) {
    case "wait":
    case "rest":
      return dice.percent(50) ? type : { type, turns: dice.between(1, LONGEST_WAIT) };
    case "move":
    case "run":
      return { type, direction: dice.pick(DIRECTION_IDS) };
    case "travel":
      return { type, to: randomDestination(dice, view) };
    case "eat":
    case "quaff":
    case "read":
    case "wield":
    case "wear":
    case "remove":
    case "buy":
      return { type, item: item() };
    case "butcher":
    case "drain":
    case "bottle":
    case "pickup":
      return dice.percent(50) ? { type } : { type, item: item() };
    case "drop":
      return dice.percent(50) ? { type, item: item() } : { type, item: item(), count: dice.between(1, 3) };
    case "evoke":
    case "throw":
      return { type, item: item(), ...randomAim(dice) };
    case "fire":
      return { type, ...randomAim(dice) };
    case "cast":
    case "memorise": {
      const spell = oneOf(
        view.spells().map((known) => known.spell),
        SPELL_IDS,
      );
      return type === "cast" ? { type, spell, ...randomAim(dice) } : { type, spell };
    }
    case "grow":
      return {
        type,
        boon: oneOf(
          view.offers().map(({ boon }) => boon),
          BOON_IDS,
        ),
      };
    case "ability":
      return {
        type,
        ability: oneOf(
          view.abilities().map((known) => known.ability),
          ABILITY_IDS,
        ),
        ...randomAim(dice),
      };
    default:
      return { type };
  }
}

function randomAim(dice: Dice): { target?: Target } {
  if (dice.percent(50)) return {};
  const reach = (): number => dice.between(-FURTHEST_AIM, FURTHEST_AIM);
  return { target: dice.percent(50) ? dice.pick(DIRECTION_IDS) : { dx: reach(), dy: reach() } };
}

function randomDestination(dice: Dice, view: View): Destination {
  if (dice.percent(WILD))
    return { at: { x: dice.below(view.map.width + 2), y: dice.below(view.map.height + 2) } };
  if (dice.percent(WILD)) return dice.percent(50) ? "up" : { place: dice.pick(PLACE_IDS) };
  const sights = [...view.landmarks(), ...view.knownItems()];
  if (sights.length === 0 || dice.percent(30)) return "down";
  const { x, y } = dice.pick(sights);
  return { at: { x, y } };
}
