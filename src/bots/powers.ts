/** Spells, abilities and usable items as one list, told apart by their effects and not by their names. */
import { judgeCost, judgeRage } from "../advice/costs.js";
import { ABILITIES } from "../content/abilities.js";
import type { Range } from "../content/basics.js";
import type { Effect } from "../content/effects.js";
import { ITEMS } from "../content/items.js";
import { SPECIES } from "../content/species.js";
import { SPELLS } from "../content/spells.js";
import type { StepCommand } from "../engine/commands/command.js";
import type { MonsterView, View } from "../engine/view/view.js";

export interface Power {
  readonly command: StepCommand;
  readonly effects: readonly Effect[];
  readonly food: Range;
  /** It uses up something that does not come back with rest: an item, a charge or piety. */
  readonly scarce: boolean;
}

const FREE: Range = [0, 0];

/** Only Spellcasting raises MP above the XL. */
export function isCaster({ player }: View): boolean {
  return player.maxMp > player.level;
}

export function spellPowers(view: View): Power[] {
  if (!isCaster(view)) return [];
  return view
    .spells()
    .filter(({ known, refusal }) => known && refusal === null)
    .map(({ spell, food }) => ({
      command: { type: "cast", spell },
      effects: SPELLS[spell].effects,
      food: [food, food],
      scarce: false,
    }));
}

export function allPowers(view: View): Power[] {
  const abilities = view
    .abilities()
    .filter(({ refusal }) => refusal === null)
    .map(({ ability, food, piety }): Power => {
      return {
        command: { type: "ability", ability },
        effects: ABILITIES[ability].effects,
        food,
        scarce: piety > 0,
      };
    });
  return [...spellPowers(view), ...abilities, ...itemPowers(view)];
}

function itemPowers({ pack, player }: View): Power[] {
  const drinks = SPECIES[player.species].feedsOn !== "nothing";
  const powers: Power[] = [];
  for (const { id, item, charges } of pack) {
    if (item === null) continue;
    const { potion, scroll, wand } = ITEMS[item];
    const add = (type: "quaff" | "read" | "evoke", effects: readonly Effect[]): void => {
      powers.push({ command: { type, item: id }, effects, food: FREE, scarce: true });
    };
    if (potion !== undefined && drinks) add("quaff", potion.effects);
    if (scroll !== undefined) add("read", scroll);
    if (wand !== undefined && charges !== 0) add("evoke", wand.effects);
  }
  return powers;
}

/** The command of the highest-rated power that can be used, paid for and risked. A rating of 0 rules one out. */
export function useBest(
  view: View,
  powers: readonly Power[],
  rate: (effect: Effect, power: Power) => number,
  target?: MonsterView,
): StepCommand | null {
  const rated = powers
    .map((power) => ({ power, rating: Math.max(0, ...power.effects.map((effect) => rate(effect, power))) }))
    .filter(({ rating }) => rating > 0)
    .sort((one, other) => other.rating - one.rating);
  for (const { power } of rated) {
    const command = aimed(power.command, target);
    if (isAffordable(view, power) && isSafeToTry(view, command)) return command;
  }
  return null;
}

/** It would not be refused, and carries no risk that a player would be asked about. */
export function isSafeToTry(view: View, command: StepCommand): boolean {
  const verdict = view.check(command);
  return verdict.ok && verdict.risks.length === 0;
}

function aimed(command: StepCommand, target?: MonsterView): StepCommand {
  const takesAim = command.type === "cast" || command.type === "ability" || command.type === "evoke";
  return target !== undefined && takesAim
    ? { ...command, target: { dx: target.dx, dy: target.dy } }
    : command;
}

function isAffordable(view: View, { effects, food }: Power): boolean {
  if (effects.some(({ kind }) => kind === "berserk")) return judgeRage(view.food(), food).affordable;
  return food[1] === 0 || judgeCost(view.food(), food).reason !== "faints";
}

export function mean([min, max]: Range): number {
  return (min + max) / 2;
}
