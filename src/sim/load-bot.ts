import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../base/input-error.js";
import { printable } from "../base/text.js";
import type { AsyncBot } from "../bots/bot.js";
import { BOTS } from "../bots/roster.js";
import { causeOf } from "../storage/files.js";
import type { BotSource } from "./simulation.js";

export async function loadBot(source: BotSource): Promise<AsyncBot> {
  if ("builtIn" in source) return BOTS[source.builtIn];
  const name = printable(source.file);
  let module: { default?: unknown };
  try {
    module = await import(pathToFileURL(resolve(source.file)).href);
  } catch (error) {
    const cause = error instanceof Error ? `${error.name}: ${printable(error.message)}` : causeOf(error);
    throw new InputError(`${name}: the bot cannot be loaded (${cause}).`);
  }
  if (typeof module.default === "function") return module.default as AsyncBot;
  throw new InputError(`${name}: a bot's default export must be a function, such as () => (view) => "wait".`);
}
