/** Reasons in English, with the figures or, for practising by feel, without them. Each says what to do, then why. */
import { HUNGER_STATES, STARVATION } from "../content/hunger.js";
import { ITEMS } from "../content/items.js";
import { STRICT_DIET } from "../content/mutations.js";
import { PLACES } from "../content/places.js";
import type { Command } from "../engine/commands/command.js";
import type { FoodAtHand } from "../engine/view/food-situation.js";
import { capitalise, counted } from "../narration/grammar.js";
import { theItem } from "../narration/item-names.js";
import { branchName, nameOf, placeName, theMonster, titleOf } from "../narration/names.js";
import { turnsUntil } from "./appetite.js";
import { type Either, explainMeal, explainWalk } from "./meal-wording.js";
import type {
  GrowthReason,
  ItemReason,
  MonsterReason,
  PlainReason,
  PowerReason,
  Reason,
  RestReason,
  WagerReason,
} from "./suggestion.js";
import { reserves } from "./supplies.js";
import { wagerName } from "./wagers.js";

export { deedOf, subjectOf } from "./meal-wording.js";

export interface WordingOptions {
  /** False leaves out every figure. */
  readonly numbers?: boolean;
  /** The key that gives a command, for a hint to name. */
  readonly keyFor?: (command: Command) => string | undefined;
}

/** A sentence for each kind of reason, from the name of what it is about and a figure in words. */
type Sentences<Of extends Reason> = Readonly<Record<Of["kind"], (it: string, figure: string) => string>>;

const ABOUT_ITEMS: Sentences<ItemReason> = {
  "dead-weight": (it, food) => `Drop ${it}: dead weight costs you ${food} on every turn.`,
  "spare-meat": (it) => `Drop ${it} that you will not eat: the smell draws predators.`,
  "burns-food": (it, food) =>
    `Take off ${it}: it burns ${food} on every turn, which is more than it is worth now.`,
  "saves-food": (it, food) => `Put on ${it}: it saves you ${food} on every turn.`,
  bait: (it) => `Throw ${it} as bait: your enemy will stop to eat, which buys you time.`,
  "better-gear": (it) => `Use ${it}: it is better than what you have.`,
  "poor-gear": (it) => `Put ${it} aside: you can do better without it.`,
  "lift-curse": (it) => `Read your scroll of remove curse: then ${it} can come off.`,
  "try-out": (it) => `Try ${it}: now is a safe time.`,
  "last-gamble": (it) => `Drink ${it}: you are about to die, and it may help.`,
  "take-aim": (it) => `Wield ${it}: there is time for a few shots.`,
  "no-shot": (it) => `Wield ${it}: a launcher makes a poor club.`,
  bargain: (it) => `Buy ${it}: it is worth the food, and you can spare that.`,
  loot: (it) => `Fetch ${it}: you can use it.`,
};

const ABOUT_MONSTERS: Sentences<MonsterReason> = {
  attack: (it) => `Attack ${it}: you should win.`,
  "no-way-out": (it) => `Attack ${it}: this fight could kill you, but you have no better way out.`,
  "let-it-come": (it) => `Wait for ${it}: whoever steps up gives away the first blow.`,
  shoot: (it) => `Shoot at ${it}: it is still out of reach.`,
  pelt: (it) => `Throw a stone at ${it}: it is still out of reach.`,
  stab: (it) => `Attack ${it}: it is off its guard, and you can beat it.`,
  "bars-the-way": (it) => `Attack ${it}: it stands in the only way on.`,
  flee: (it) => `Take the stairs: ${it} would probably kill you, and cannot catch you first.`,
  "too-strong": (it) => `Take the stairs: ${it} is too strong for you to risk passing.`,
  spare: (it) => `Leave ${it} alive until you have room for it: on its feet it does not rot.`,
};

const ABOUT_POWERS: Sentences<PowerReason> = {
  "best-tactic": (it, food) => `Use ${it}: it costs ${food}, and is your best way to win.`,
  heal: (it) => `Use ${it}: you cannot take many more blows.`,
  "get-away": (it) => `Use ${it}: the next blow could kill you.`,
  cure: (it) => `Use ${it}: the poison could kill you.`,
  learn: (it) => `Memorise ${it}: you are ready for it.`,
  "would-faint": (it, food) => `${capitalise(it)} costs ${food}, and could leave you fainting.`,
  "needless-power": (it, food) =>
    `${capitalise(it)} costs ${food}, which you are short of. Something cheaper will do.`,
};

const ABOUT_WAGERS: Sentences<WagerReason> = {
  repays: (it) => `Try ${it}: what it should bring is worth its price and its risk.`,
  "too-dangerous": (it) => `Leave ${it}: it could well kill you.`,
  "not-worth-it": (it) => `Leave ${it}: it would cost you more than it brings.`,
  "too-late": (it) => `Leave ${it}: there is not the time for it.`,
};

const ABOUT_BOONS: Sentences<GrowthReason> = {
  "go-to-offer": (it, food) => `Go to the stairs: you can spare ${food} for ${it}.`,

  grow: (it, food) => `Take ${it}: it is the best on offer for you, and you can spare ${food}.`,
  "too-dear": (it, food) =>
    `Do not take ${it}: paying ${food} would leave you too little for the next level.`,
  "poor-boon": (it) => `Do not take ${it}: its drawback would cost you more than it gives.`,
};

const ABOUT_RESTS: Readonly<Record<RestReason["kind"], string>> = {
  hurt: "it costs food, but you are in no state to go on",
  "rest-first": "you will want your health for what comes next",
  "low-on-magic": "you have too little magic for a fight",
  "wait-to-eat": "once you are hungry enough for your meat, it will pay for a boon",
};

const PLAIN: Readonly<Record<PlainReason["kind"], (food: FoodAtHand, either: Either) => string>> = {
  explore: () => "Explore.",
  "level-done": () => "Take the stairs: you have seen what this level has.",
  tracker: () => "Take the stairs: something is coming for you, and you have stayed too long.",
  "too-long": () => "Take the stairs: this level has had enough of your time.",

  "press-on": () => "Take the stairs: food is short, and a new level has more.",
  "cut-comb": () => "Take the Comb: once it is free of its wax, you have won.",
  hold: () => "Wait: there is no way on just now.",
  "well-fed": (food, either) => {
    const turns = either(counted(turnsUntil(food, HUNGER_STATES.hungry.upTo), "turn"), "a while");
    const grace = `you will not be ${food.eater.feedsOn === "blood" ? "Thirsty" : "Hungry"} for ${turns}`;
    // Waiting to be Hungry is the wrong lesson for someone who can fill up at any time.
    return food.eater.lovesChunks ? `Take meat as it comes, though ${grace}.` : `Eat nothing yet: ${grace}.`;
  },
  "food-in-hand": (food, either) => {
    if (!food.canStarve) return "Take blood as it comes: thirst cannot kill you.";
    const turns = either(counted(turnsUntil(food, HUNGER_STATES.starving.upTo), "turn"), "some time");
    const plan = food.eater.herbivorous < STRICT_DIET ? "look for meat" : "press on";
    return `Eat nothing yet, and ${plan}: you have ${either(`${reserves(food)} of food`, "food")} in hand, and ${turns} before Starving.`;
  },
  "no-food": (food, either) => {
    const turns = turnsUntil(food, STARVATION.faintUnder);
    const when = turns === 0 ? "at any moment" : either(`in ${counted(turns, "turn")}`, "before long");
    return `You have nothing to eat and may faint ${when}, so do not rest.`;
  },
};

export function explain(reason: Reason, food: FoodAtHand, { numbers = true }: WordingOptions = {}): string {
  const either: Either = (exact, vague) => (numbers ? exact : vague);
  if (reason.kind === "fetch") return explainWalk(reason.food, reason.meal, food, either);
  if (reason.kind === "fork")
    return `Take the way to ${either(placeName(reason.place), branchName(PLACES[reason.place].branch))}: its sign promises you the most for the risk.`;
  if (reason.kind === "hunt") {
    const { monster, chase } = reason.prey;
    const terms = `about ${counted(chase.turns, "turn")} and ${chase.satiation} of food, for ${Math.round(chase.serving)} a serving`;
    return `Hunt ${theMonster(monster)}: ${either(terms, "its meat is worth more than the chase")}, and you have room for it.`;
  }
  if ("turns" in reason)
    return `Rest for ${either(counted(reason.turns, "turn"), "a while")}: ${ABOUT_RESTS[reason.kind]}.`;
  if ("meal" in reason) return explainMeal(reason, food, either);
  if ((reason.kind === "grow" || reason.kind === "go-to-offer") && reason.price === 0)
    return `Take ${titleOf(reason.boon)} at the stairs: it is the best on offer, and it costs you nothing.`;
  if ("boon" in reason)
    return ABOUT_BOONS[reason.kind](titleOf(reason.boon), either(`${reason.price} of food`, "the food"));
  if ("item" in reason)
    return ABOUT_ITEMS[reason.kind](theItem(reason.item), either(`${reason.saving} food`, "food"));
  if ("monster" in reason) return ABOUT_MONSTERS[reason.kind](theMonster(reason.monster), "");
  if ("wager" in reason) return ABOUT_WAGERS[reason.kind](wagerName(reason.wager), "");
  if ("power" in reason) {
    const name = reason.power in ITEMS ? `the ${nameOf(reason.power)}` : titleOf(reason.power);
    const price = reason.food === 0 ? "no food" : either(`${Math.round(reason.food)} of food`, "food");
    return ABOUT_POWERS[reason.kind](name, price);
  }
  return PLAIN[reason.kind](food, either);
}
