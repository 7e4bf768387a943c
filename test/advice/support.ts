import { judge } from "../../src/advice/judge.js";
import { startGame } from "../../src/engine/engine.js";
import type { Setup } from "../../src/engine/setup/setup.js";

export const KNIFE = { item: "knife" } as const;
export const RATION = { item: "bread-ration" } as const;

export const chunk = (of, age = 0, count = 1) => ({ item: "chunk", of, age, count }) as const;
export const corpse = (of, age = 0) => ({ item: "corpse", of, age }) as const;

export function situationOf(setup: Omit<Setup, "seed">) {
  return startGame({ seed: "advice", ...setup })
    .view()
    .food();
}

/** The best move in a few words: "eat chunk:rat", or "wait". */
export function bestOf(setup: Omit<Setup, "seed">) {
  const { command, item } = judge(situationOf(setup)).best;
  const name = item?.of ? `${item.item}:${item.of}` : item?.item;
  return command === null ? "wait" : [command.type, name].filter(Boolean).join(" ");
}

export function optionFor(setup: Omit<Setup, "seed">, item: string, of?: string) {
  const option = judge(situationOf(setup)).options.find(
    (offer) => offer.item?.item === item && (of === undefined || offer.item.of === of),
  );
  if (option === undefined) throw new Error(`No option for ${item}`);
  return option;
}
