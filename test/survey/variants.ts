/** `careful` with one thing changed, to show that the thing matters. */
import { adventurer } from "../../src/bots/adventurer.js";
import { SHREWD } from "../../src/bots/gambling.js";
import { CAREFUL } from "../../src/bots/roster.js";
import type { WagerKind } from "../../src/content/wagers.js";

export type Variant = "never-feeds" | "free-spells" | `${"always" | "never"} ${WagerKind}`;

/** Each hides from the bot what it must not use. */
const BLINKERS = {
  "never-feeds": (view) => ({
    ...view,
    chase: () => null,
    food: () => ({ ...view.food(), meals: [], beside: [], bottling: [], afar: [] }),
  }),
  "free-spells": (view) => ({
    ...view,
    spells: () => view.spells().filter(({ known, food }) => !known || food === 0),
  }),
};

/** `weighed` is filled with each wager that the bot comes to weigh, and whether it ever took it. */
export function carefulBut(
  variant: Variant | undefined,
  weighed: Map<string, { kind: WagerKind; taken: boolean }>,
) {
  const gambler = (view, wager) => {
    const { kind, place, at } = wager;
    const taken = variant === `always ${kind}` || (variant !== `never ${kind}` && SHREWD(view, wager));
    const key = `${place} ${at}`;
    weighed.set(key, { kind, taken: taken || weighed.get(key)?.taken === true });
    return taken;
  };
  const blinker = BLINKERS[variant] ?? ((view) => view);
  return (seed: string) => {
    const player = adventurer({ ...CAREFUL, gambler })(seed);
    return (view) => player(blinker(view));
  };
}
