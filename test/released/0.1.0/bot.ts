/** A user's bot, written against release 0.1.0. It lives off what it kills. */
import type { Command, View } from "starveling";

function meal(view: View): Command | undefined {
  const starving = view.player.hungerState === "starving";
  return view.food().meals.find(({ item, odds, refusal, servingRefusal }) => {
    const possible = refusal === null && servingRefusal === null && odds.safe[0] > 0;
    return possible && (starving || item?.meat !== undefined);
  })?.command;
}

function walkToCorpse(view: View): Command | undefined {
  const corpse = view.knownItems().find(({ item, at }) => item.meat === "clean" && at !== view.player.at);
  if (corpse === undefined || view.player.satiation > 2600) return undefined;
  return { type: "travel", to: { at: { x: corpse.x, y: corpse.y } } };
}

export default (seed: string) =>
  (view: View): Command | string => {
    if (seed !== view.seed) throw new Error(`The bot was made for ${seed}, and plays ${view.seed}.`);
    const threatened = view.monsters.some((monster) => monster.threat);
    const hurt = view.player.hp < view.player.maxHp / 2;
    const peaceful = [meal(view), walkToCorpse(view), hurt ? "rest" : undefined, "explore", "travel down"];
    const wishes = threatened ? ["fight"] : [...peaceful, "descend"];
    return wishes.find((command) => command !== undefined && view.check(command).ok) ?? "wait";
  };
