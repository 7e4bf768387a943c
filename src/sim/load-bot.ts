import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { findId } from "../base/ids.js";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import type { AsyncBot } from "../bots/bot.js";
import { BOTS, BOT_IDS } from "../bots/roster.js";
import { causeOf } from "../storage/files.js";

export async function loadBot(bot: string): Promise<AsyncBot> {
  const id = findId(bot, BOT_IDS);
  if (id !== undefined) return BOTS[id];
  const name = printable(bot);
  let module: { default?: unknown };
  try {
    module = await import(pathToFileURL(resolve(bot)).href);
  } catch (error) {
    const cause = error instanceof Error ? `${error.name}: ${printable(error.message)}` : causeOf(error);
    throw new InputError(`${name}: the bot cannot be loaded (${cause}).`);
  }
  if (typeof module.default === "function") return module.default as AsyncBot;
  throw new InputError(`${name}: a bot's default export must be a function, such as () => (view) => "wait".`);
}
