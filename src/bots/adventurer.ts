/** The player that all the bots but one share. They fight alike, and differ only in diet, route and wagers. */
import type { Command } from "../engine/commands/command.js";
import type { View } from "../engine/view/view.js";
import type { Bot } from "./bot.js";
import { sizeUp } from "./danger.js";
import type { Appetite } from "./diets.js";
import { engage, saveSelf } from "./fighting.js";
import { type Gambler, Gambling } from "./gambling.js";
import { changeGear } from "./gear.js";
import { Journey, type Route } from "./journey.js";
import { recuperate, tendSelf } from "./upkeep.js";
import { Walker } from "./walking.js";

export interface Temper {
  readonly diet: Appetite;
  readonly route: Route;
  /** Null for a bot that takes no wagers. */
  readonly gambler: Gambler | null;
}

export function adventurer({ diet, route, gambler }: Temper): Bot {
  return () => {
    const journey = new Journey(diet, route, gambler && new Gambling(gambler));
    const walker = new Walker();
    let lastPlan: Command = { type: "explore" };

    return (view: View): Command => {
      const danger = sizeUp(view);
      if (danger !== null) {
        return (
          saveSelf(view, danger) ?? diet.choose(view) ?? engage(view, danger) ?? walker.pass(view, lastPlan)
        );
      }
      lastPlan =
        diet.choose(view) ??
        tendSelf(view) ??
        journey.fetchMeat(view) ??
        journey.chasePrey(view, false) ??
        changeGear(view) ??
        recuperate(view) ??
        walker.carryOn(view) ??
        journey.goOn(view);
      return lastPlan;
    };
  };
}
