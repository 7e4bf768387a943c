/** The questions that the interface asks before a command that can plainly hurt. */
import { CONDUCTS } from "../content/gods.js";
import { STARVATION } from "../content/hunger.js";
import { DRAUGHTS, DRAUGHT_IDS, draughtOdds } from "../content/wagers.js";
import type { Risk } from "../engine/commands/refusal.js";
import type { MealOdds, Sin } from "../engine/core/meal.js";
import { probability } from "../engine/dice.js";
import { capitalise, listed } from "./grammar.js";
import { itemName } from "./item-names.js";
import { godName, hazardName } from "./names.js";
import { percent } from "./numbers.js";

const LUCKY_SIP = draughtOdds(...DRAUGHT_IDS.filter((id) => DRAUGHTS[id].lucky));

/** Those that have no figures to give. */
const QUESTIONS = {
  "deep-water": "The water is deep, and a tired swimmer drowns. Swim?",
  cloud: "The cloud will hurt you. Go on?",
  sinking: "There is no ground under you, and you may not reach any in time. Go on?",
  poison: "The poison in you is enough to kill you. Go on?",
  rot: "The rot in you is enough to kill you. Go on?",
  starvation: "You would starve to death before that is done. Go on?",
  trap: "That is a trap, and it will hurt. Step on it?",
  ripples: "The only way leads past ripples, and what is under them will bite. Go on?",
  trespass: "The next step is onto guarded ground, and will start a fight. Go on?",
  "leave-cover": "Here few can reach you. In the open they will surround you. Step out?",
  teleporter: "It will throw you somewhere else in this place. Step on it?",
  "take-one": "The other treasures will be gone. Take this one?",
  inedible: "You could not eat that. Buy it anyway?",
  landing: "There is no ground under you. Come down here?",
  "untried-blunt-weapon": "If this blunt weapon is cursed, you cannot butcher. Wield it?",
  "known-curse": "It is cursed, and will not come off again. Use it?",
  "harmful-potion": "You know that this potion does harm. Drink it?",
  offering: "You are praying, so your god will take the meat. Butcher it?",
  "tithe-owed": "You still owe for Zin's last meal: another brings penance. Pray?",
  "attack-neutral": "That would hurt a creature that means you no harm. Go on?",
  renounce: "Your god will never take you back. Renounce your religion?",
  "no-effect": "It would do nothing for you as you are now. Use it up?",
  quit: "This ends the game for good. Give up?",
};

/** What could go wrong, and then a short question. Without `numbers` it gives away neither satiation nor odds. */
export function explainRisk(risk: Risk, numbers = true): string {
  switch (risk.risk) {
    case "bad-meal":
      return `${describeGamble(risk.odds, numbers)} Swallow it?`;
    case "sin":
      return `${describeSin(risk.sin)} Go on?`;
    case "rage":
      return `This rage could end with ${lowPoint(risk.satiation, numbers)}. Rage?`;
    case "cost":
      return `This could leave you with ${lowPoint(risk.satiation, numbers)}. Go on?`;
    case "join":
      return `Follow ${godName(risk.god)} from now on?`;
    case "starving":
      return `You are Starving: faints begin under ${STARVATION.faintUnder} food, death under ${STARVATION.dieUnder}. Go on?`;
    case "barter":
      return `You would hand over ${listed(risk.paid.map(itemName))}, with no change. Pay?`;
    case "smoke":
      return `It takes ${risk.turns} turns, and calls every predator on the level. Light it?`;
    case "prise":
      return `It takes ${risk.turns} turns to prise open. Try it?`;
    case "rouse-hive":
      return `Cutting takes ${risk.turns} turns and ${numbers ? risk.food : "much"} food, and the Hive will come in waves. Begin?`;
    case "pool":
      return `It holds one sip, which is ${numbers ? `lucky ${percent(LUCKY_SIP)} of the time` : "a gamble"}. Drink?`;
    default:
      return QUESTIONS[risk.risk];
  }
}

function describeGamble({ gain, safe, otherwise, hazard }: MealOdds, numbers: boolean): string {
  const harm = hazard === null ? "harm" : hazardName(hazard);
  const little = numbers ? `only ${otherwise} food` : "little food";
  const consolation = otherwise > 0 ? little : "no food";
  if (probability(safe) === 0) return `This is sure to bring ${harm}, and ${consolation}.`;
  if (!numbers) return `This is a gamble: it may bring ${harm}, and ${consolation}.`;
  return `${percent(safe)} chance of ${gain} food; otherwise ${harm} and ${consolation}.`;
}

/** Before the deed, the price is the worst that it can be. */
export function describeSin({ god, conduct, piety, penance }: Sin): string {
  const price = penance > 0 ? `-${piety} piety, +${penance} penance` : `-${piety} piety`;
  return `${capitalise(godName(god))} hates ${CONDUCTS[conduct]} (${price}).`;
}

function lowPoint(satiation: number, numbers: boolean): string {
  const left = `${numbers ? Math.max(0, satiation) : "very little"} food`;
  if (satiation < STARVATION.dieUnder) return `${left}, which is death`;
  return satiation < STARVATION.faintUnder ? `${left}, low enough to faint` : left;
}
