import { foodSuggestions } from "../../src/advice/food.js";
import { hint } from "../../src/advice/hint.js";
import { mistakeIn, warningAbout } from "../../src/advice/mistakes.js";
import { parseCommand } from "../../src/engine/commands/text.js";
import { startGame } from "../../src/engine/engine.js";
import type { Setup } from "../../src/engine/setup/setup.js";

export const KNIFE = { item: "knife" } as const;
export const RATION = { item: "bread-ration" } as const;

export const chunk = (of, age = 0, count = 1) => ({ item: "chunk", of, age, count }) as const;
export const corpse = (of, age = 0) => ({ item: "corpse", of, age }) as const;

export const gameOf = (setup) => startGame({ seed: "advice", ...setup } as Setup);
export const viewOf = (setup) => gameOf(setup).view();
export const situationOf = (setup) => viewOf(setup).food();
export const hintOf = (setup, options?) => hint(viewOf(setup), options);
export const verbOf = (setup) => hintOf(setup).command?.split(" ")[0] ?? null;

/** What the food advisers put first, in a few words: "eat chunk:rat", or "wait". */
export function bestOf(setup) {
  const [best] = foodSuggestions(situationOf(setup));
  if (best === undefined) return "wait";
  const item = best.reason.meal?.item ?? best.reason.item;
  return [best.command.type, item?.of ? `${item.item}:${item.of}` : item?.item].filter(Boolean).join(" ");
}

/** A command from its text, or from a verb and the id of an item at hand. */
function commandIn(view, type, id?, of?) {
  const item = [...view.pack, ...view.floor].find((each) => each.item === id && (!of || each.of === of))?.id;
  return item === undefined ? parseCommand(type).command : { type, item };
}

export function mistakeOf(setup, ...command) {
  const view = viewOf(setup);
  return mistakeIn(view.food(), commandIn(view, ...command));
}

export function warningOf(setup, ...command) {
  const view = viewOf(setup);
  return warningAbout(view, commandIn(view, ...command));
}

/** Follows the hints until the game ends, they run out, or `isDone` says so. It gives the commands. */
export function follow(game, isDone) {
  const commands = [];
  while (game.view().outcome === "playing" && !isDone(game.view()) && commands.length < 400) {
    const { command } = hint(game.view());
    if (command === null) break;
    if (!game.act(command).ok) throw new Error(`The hint "${command}" was refused`);
    commands.push(command);
  }
  return commands;
}
