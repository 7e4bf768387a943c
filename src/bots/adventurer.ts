/** The player that four of the bots share. They fight alike, and differ only in diet and route. */
import type { Command } from "../engine/commands/command.js";
import type { View } from "../engine/view/view.js";
import type { Bot } from "./bot.js";
import { sizeUp } from "./danger.js";
import type { Appetite } from "./diets.js";
import { engage, saveSelf } from "./fighting.js";
import { changeGear } from "./gear.js";
import { Journey, type Route } from "./journey.js";
import { recuperate, tendSelf } from "./upkeep.js";
import { Walker } from "./walking.js";

export function adventurer(diet: Appetite, route: Route): Bot {
  return () => {
    const journey = new Journey(diet, route);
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
        changeGear(view) ??
        journey.fetchMeat(view) ??
        recuperate(view) ??
        walker.carryOn(view) ??
        journey.goOn(view);
      return lastPlan;
    };
  };
}
