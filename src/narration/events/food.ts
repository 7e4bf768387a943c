import { BURDENS, type BurdenId, type HungerStateId, STARVATION } from "../../content/hunger.js";
import type { FoodEvent } from "../../engine/core/events.js";
import type { Hazard } from "../../engine/core/meal.js";
import { monsterNoun } from "../doings.js";
import { capitalise, counted } from "../grammar.js";
import { itemName, itemNoun, kindName, theItem } from "../item-names.js";
import { type EventOf, type Message, type Wording, bad, danger, good, plain, warning } from "../message.js";
import { hungerStateName, nameOf, theMonster } from "../names.js";
import { signed } from "../numbers.js";

export const FOOD_MESSAGES: Wording<Exclude<FoodEvent, EventOf<"satiation" | "fainted">>> = {
  "hunger-state": hungerMessage,
  "faint-warning": (event, numbers) =>
    danger(
      `Your sight swims. ${numbers ? `Under ${STARVATION.faintUnder} food` : "Soon"} you will start to faint. Eat now!`,
    ),
  ate: (event, numbers) => mealMessage(`You eat ${itemName({ ...event.item, count: 1 })}`, event, numbers),
  quaffed: (event, numbers) =>
    mealMessage(`You drink ${itemName({ ...event.item, count: 1 })}`, event, numbers),
  drank: (event, numbers) =>
    mealMessage(`You drink from the fountain: ${draughtName(event)}`, event, numbers),
  drained: (event, numbers) => mealMessage(`You drain the ${monsterNoun(event.of)} corpse`, event, numbers),
  butchered: (event) =>
    plain(
      `Your ${event.tool === "claws" ? "claws tear off" : `${nameOf(event.tool)} carves`} ${itemName(event.chunks)}.`,
    ),
  bottled: (event) =>
    good(`You fill ${kindName("potion-of-blood", event.potions)} from ${theMonster(event.of)}.`),
  harvested: (event) => plain(`You pick ${itemName(event.herb)}. ${BUSH_STAGES[event.stage] ?? ""}`.trim()),
  interrupted: (event) => warning(INTERRUPTIONS[event.work]),
  "fed-on": (event, numbers) =>
    good(`${FEEDERS[event.by]} from ${theMonster(event.monster)}${change(event.gain, numbers)}.`),
  "starved-by": (event, numbers) =>
    danger(
      `${capitalise(theMonster(event.monster))} hollows out your stomach${change(-event.loss, numbers)}!`,
    ),
  decayed: decayMessage,
  burden: (event, numbers) => burdenMessage(event.burden, numbers),
};

/** " (+1000 food)", to follow a deed. */
function change(amount: number, numbers: boolean): string {
  return numbers && amount !== 0 ? ` (${signed(amount)} food)` : "";
}

const BUSH_STAGES = ["The bush is bare.", "Little is left.", "Plenty is left.", "It is still in bloom."];

const INTERRUPTIONS = {
  butcher: "You break off butchering. The work done will keep.",
  bottle: "You break off bottling. The work done will keep.",
  smoke: "You leave the smokehouse. The work done will keep.",
  prise: "You leave the door. The work done will keep.",
  cut: "You break off cutting. The work done will keep.",
  drain: "You break off feeding, and the rest is spilt.",
} as const;

const FEEDERS = { bite: "You steal a mouthful", weapon: "Your blade drinks" } as const;

const GROWING_HUNGER: Readonly<Partial<Record<HungerStateId, string>>> = {
  hungry: "Your stomach growls.",
  "very-hungry": "Your stomach knots.",
  "near-starving": "Your legs feel hollow.",
  starving: "Your strength is failing.",
};

const GROWING_THIRST: Readonly<Partial<Record<HungerStateId, string>>> = {
  hungry: "Your throat dries.",
  "very-hungry": "Your skin tightens.",
  "near-starving": "Your veins run thin.",
  starving: "The last drop is gone.",
};

function hungerMessage({ to, worse, vampire }: EventOf<"hunger-state">): Message {
  const name = hungerStateName(to, vampire);
  if (!worse) return good(`You are now ${name}.`);
  const pang = (vampire ? GROWING_THIRST : GROWING_HUNGER)[to];
  if (pang === undefined) return plain(`You are down to ${name}.`);
  const isDire = !vampire && (to === "starving" || to === "near-starving");
  return isDire ? danger(`${pang} You are ${name}!`) : warning(`${pang} You are ${name}.`);
}

const MISHAPS: Readonly<Record<Hazard, string>> = {
  sickness: "It comes back up.",
  poison: "It burns.",
  rot: "It eats back.",
  mutation: "It squirms.",
  "bad-mutation": "It writhes.",
};

function mealMessage(
  deed: string,
  { gain, hazard }: { gain: number; hazard: Hazard | null },
  numbers: boolean,
): Message {
  const told = `${deed}${change(gain, numbers)}.`;
  if (hazard !== null) return bad(`${told} ${MISHAPS[hazard]}`);
  return gain > 0 ? good(told) : plain(told);
}

function draughtName({ potion }: EventOf<"drank">): string {
  return potion === null ? "plain water" : nameOf(potion).replace("potion of ", "");
}

function decayMessage({ item, into, where }: EventOf<"decayed">): Message {
  const verb = (one: string, many: string): string => (item.count === 1 ? one : many);
  const subject =
    where === "pack"
      ? `Your ${verb(itemNoun(item), counted(item.count, itemNoun(item)))}`
      : capitalise(theItem(item));
  const tone = where === "pack" ? warning : plain;
  switch (into) {
    case "rotten":
      return tone(`${subject} ${verb("has", "have")} gone rotten.`);
    case "coagulated":
      return tone(`${subject} ${verb("has", "have")} clotted.`);
    case "skeleton":
      return plain(`${subject} is down to the bones.`);
    case "nothing":
      return plain(
        `${subject} ${verb("has", "have")} ${item.class === "potion" ? "dried up" : "rotted away"}.`,
      );
  }
}

function burdenMessage(burden: BurdenId, numbers: boolean): Message {
  if (burden === "unburdened") return good("Your pack rides easy again.");
  return warning(
    `You are ${burden}, and burn ${numbers ? `${BURDENS[burden].hunger} ` : ""}more food a turn.`,
  );
}
