import { adventurer } from "./adventurer.js";
import type { Bot } from "./bot.js";
import { CAREFUL_DIET, GLUTTON_DIET, PICKY_DIET } from "./diets.js";
import { randomBot } from "./random.js";

export const BOT_IDS = ["careful", "glutton", "picky", "diver", "random"] as const;
export type BotId = (typeof BOT_IDS)[number];

export const BOTS: Readonly<Record<BotId, Bot>> = {
  careful: adventurer(CAREFUL_DIET, "thorough"),
  glutton: adventurer(GLUTTON_DIET, "thorough"),
  picky: adventurer(PICKY_DIET, "thorough"),
  diver: adventurer(CAREFUL_DIET, "diving"),
  random: randomBot,
};
