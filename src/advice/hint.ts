/** The one thing to do now, and why. What matters most comes first: food that cannot wait, the enemy, rest, the way on. */
import { SPECIES } from "../content/species.js";
import type { Command } from "../engine/commands/command.js";
import { formatCommand } from "../engine/commands/text.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { View } from "../engine/view/view.js";
import { counted } from "../narration/grammar.js";
import { counsel } from "./counsel.js";
import { isAdvisable, wayOnward } from "./onward.js";
import { powerName } from "./powers.js";
import { turnsToRest } from "./resting.js";
import { SAFE_TOLL, bestTactic, isRage, meanFood } from "./tactics.js";
import { type WordingOptions, chooser, explainCounsel } from "./wording.js";

export interface Hint {
  /** As text, which `act` takes. Null once the game is over, or when there is nothing left to do or to find. */
  readonly command: string | null;
  readonly reason: string;
}

export interface Suggestion {
  readonly command: Command | null;
  readonly reason: string;
}

export function hint(view: View, options: WordingOptions = {}): Hint {
  if (view.outcome !== "playing") return { command: null, reason: "The game is over." };
  for (const { command, reason } of suggestions(view, options)) {
    if (command === null) return { command, reason };
    if (isAdvisable(view, command)) return { command: formatCommand(command), reason };
  }
  return { command: null, reason: "There is nothing to be done just now." };
}

/** Best first. Each is worked out only if those before it would be refused. */
function* suggestions(view: View, options: WordingOptions): Generator<Suggestion> {
  const situation = view.food();
  const advice = counsel(situation);
  const aboutFood = explainCounsel(situation, advice, options);
  if (advice.command !== null) yield { command: advice.command, reason: aboutFood };

  if (situation.threatDistance !== null) {
    yield* waysToFight(view, situation, options);
    yield { command: { type: "wait" }, reason: "You cannot get at the enemy, so let it come to you." };
  }
  const turns = turnsToRest(situation, view.player.healing);
  if (turns > 0) {
    const price = chooser(options)(
      `${counted(turns, "turn")} will cost ${turns * situation.hungerRate}`,
      "it costs food",
    );
    yield { command: { type: "rest", turns }, reason: `Rest: ${price}, but you are too hurt to go on.` };
  }
  yield { command: wayOnward(view), reason: advice.command === null ? aboutFood : "Go on." };
}

function* waysToFight(view: View, situation: FoodSituation, options: WordingOptions): Generator<Suggestion> {
  const { power, toll } = bestTactic(situation);
  const eats = SPECIES[view.player.species].feedsOn !== "nothing";
  const first = eats ? "Eat nothing yet: deal with the enemy first." : "Deal with the enemy.";
  if (power !== null) {
    const price = meanFood(power) === 0 ? "no food" : chooser(options)(`${meanFood(power)} of food`, "food");
    const merit = toll <= SAFE_TOLL ? "nothing cheaper will do" : "it is your best chance";
    const reason = isRage(power)
      ? "Rage: it costs a meal, but this fight could kill you without it."
      : `Use ${powerName(power)}: it costs ${price}, and ${merit}.`;
    yield { command: power.command, reason };
  }
  yield { command: { type: "fight" }, reason: first };
}
