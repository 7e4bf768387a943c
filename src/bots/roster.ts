import { type Temper, adventurer } from "./adventurer.js";
import type { Bot } from "./bot.js";
import { CAREFUL_DIET, GLUTTON_DIET, PICKY_DIET, ROUTINE_DIET } from "./diets.js";
import { SHREWD } from "./gambling.js";
import { randomBot } from "./random.js";

export const BOT_IDS = ["careful", "routine", "glutton", "picky", "diver", "random"] as const;
export type BotId = (typeof BOT_IDS)[number];

export const CAREFUL: Temper = { diet: CAREFUL_DIET, route: "thorough", gambler: SHREWD };

export const BOTS: Readonly<Record<BotId, Bot>> = {
  careful: adventurer(CAREFUL),
  routine: adventurer({ ...CAREFUL, diet: ROUTINE_DIET, gambler: null }),
  glutton: adventurer({ ...CAREFUL, diet: GLUTTON_DIET }),
  picky: adventurer({ ...CAREFUL, diet: PICKY_DIET }),
  diver: adventurer({ ...CAREFUL, route: "diving" }),
  random: randomBot,
};
