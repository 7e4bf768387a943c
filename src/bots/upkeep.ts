/** What a bot does between fights: curing, learning, trying potions and resting. */
import { HUNGER_STATES } from "../content/hunger.js";
import { ITEMS } from "../content/items.js";
import type { Command, StepCommand } from "../engine/commands/command.js";
import type { View } from "../engine/view/view.js";
import { supplies } from "./diets.js";
import { allPowers, isCaster, isSafeToTry, useBest } from "./powers.js";

/** Under this share of its HP, a bot rests. Walking heals as fast, so a scratch is not worth the food. */
const REST_UNDER = 0.65;
/** With little food left, it rests only under this share. */
const REST_UNDER_WHEN_SHORT = 0.4;
/** Rest ends this far above where it began, as a share of all HP. */
const REST_MARGIN = 0.15;
/** Meat can come to need attention during a long rest, so a bot looks up this often. */
const LONGEST_REST = 50;
/** Turns of food under which supplies are short. */
const SHORT_TURNS = 250;

export function isShortOfFood(view: View): boolean {
  const { canStarve, hungerRate } = view.player;
  return canStarve && supplies(view) - HUNGER_STATES.starving.upTo < SHORT_TURNS * hungerRate;
}

export function tendSelf(view: View): StepCommand | null {
  const { hp, statuses } = view.player;
  if (statuses.berserk !== undefined) return null;
  if ((statuses.poisoned ?? 0) >= hp) {
    const cure = useBest(view, allPowers(view), (effect) => {
      if (effect.kind === "end") return effect.statuses.includes("poisoned") ? 2 : 0;
      return effect.kind === "heal" ? 1 : 0;
    });
    if (cure !== null) return cure;
  }
  return tryPotion(view) ?? learnSpell(view);
}

/** One of a pair is worth drinking, to know the other when it matters. */
function tryPotion(view: View): StepCommand | null {
  const { hp, maxHp, hungerState, canStarve } = view.player;
  const potion = view.pack.find(({ item, class: kind, count, looks }) => {
    if (kind !== "potion") return false;
    // Porridge shows by its looks, and is a meal like any other.
    if (item === null && looks?.startsWith("gluggy")) return hungerState === "starving" && canStarve;
    const givenAway = /^(red|lumpy|clear)/.test(looks ?? "");
    return item === null
      ? count > 1 && !givenAway && hp > maxHp * REST_UNDER
      : item === "potion-of-experience";
  });
  const command: StepCommand | undefined = potion && { type: "quaff", item: potion.id };
  return command !== undefined && view.check(command).ok ? command : null;
}

function learnSpell(view: View): StepCommand | null {
  const hasBook = view.pack.some(({ item }) => item !== null && ITEMS[item].spells !== undefined);
  if (!hasBook || !isCaster(view)) return null;
  const spell = view.spells().find(({ known, refusal }) => !known && refusal === null)?.spell;
  const command: StepCommand | undefined = spell && { type: "memorise", spell };
  return command !== undefined && isSafeToTry(view, command) ? command : null;
}

/** Rests if the player is under `share` of their HP, or is still reeling from a rage. */
export function recuperate(view: View, share = REST_UNDER): Command | null {
  const { hp, maxHp, mp, maxMp, healing, statuses } = view.player;
  const short = isShortOfFood(view);
  const least = short ? Math.min(share, REST_UNDER_WHEN_SHORT) : share;
  const rest = (turns: number): Command => ({
    type: "rest",
    turns: Math.ceil(Math.min(turns, LONGEST_REST)),
  });

  if (statuses.slow !== undefined && !short) return rest(statuses.slow);
  if (hp < maxHp * least) {
    if (healing > 0) return rest((maxHp * Math.min(1, least + REST_MARGIN) - hp) / healing);
    if (statuses.sick !== undefined && hp < maxHp * REST_UNDER_WHEN_SHORT && !short)
      return rest(statuses.sick);
  }
  return isCaster(view) && mp < maxMp / 2 && !short ? rest(LONGEST_REST / 2) : null;
}
