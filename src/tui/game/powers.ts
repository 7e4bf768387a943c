/** Spells and abilities, with what each costs in food. */
import { type Text, faint, ink, keyHints } from "../../drawing/text.js";
import type { AbilityView, SpellView } from "../../engine/view/view.js";
import { describeAbility, describeSpell } from "../../narration/describe/things.js";
import { titleOf } from "../../narration/names.js";
import { span } from "../../narration/numbers.js";
import { briefRefusal, explainRefusal } from "../../narration/refusals.js";
import { type Choice, letterAt } from "../kit/menu.js";
import { withTarget } from "./aiming.js";
import type { GameScreen } from "./game-screen.js";

const FOOTER = keyHints(["Enter", "use"], ["Esc", "back"]);

/** A power that is refused is greyed, and says why. */
function powerChoice<Power extends SpellView | AbilityView>(
  value: Power,
  name: string,
  cells: readonly Text[],
  about: string,
): Choice<Power> {
  const choice = { value, text: titleOf(name), cells, detail: [about] };
  if (value.refusal === null) return choice;
  const detail = [about, ink("yellow", explainRefusal(value.refusal))];
  return { ...choice, cells: cells.with(-1, briefRefusal(value.refusal)), detail, disabled: true };
}

function spellChoice({ numbers, reader }: GameScreen, view: SpellView): Choice<SpellView> {
  const { spell, level, mp, food, label, known } = view;
  const hunger = ink(food > 0 ? "yellow" : "green", titleOf(label));
  const cells = [`${level}`, `${mp}`, hunger, numbers ? `${food}` : "", faint(known ? "" : "memorise")];
  return powerChoice(view, spell, cells, describeSpell(spell, reader));
}

async function chooseSpell(screen: GameScreen, title: string, spells: readonly SpellView[]): Promise<void> {
  const headings = ["", "level", "MP", "hunger", screen.numbers ? "food" : "", ""];
  const rows = spells.map((spell, index) => ({ ...spellChoice(screen, spell), key: letterAt(index) }));
  const picked = await screen.choose({ title, headings, align: "lrrlr", rows, footer: FOOTER });
  if (picked === null) return;
  if (picked.known) await withTarget(screen, { type: "cast", spell: picked.spell }, picked.aiming);
  else await screen.perform({ type: "memorise", spell: picked.spell });
}

export async function cast(screen: GameScreen): Promise<void> {
  const known = screen.view.spells().filter((spell) => spell.known);
  if (known.length > 0) await chooseSpell(screen, "Cast", known);
  else screen.say(`You know no spells. ${screen.keymap.label("memorise")} learns them from a book.`);
}

export async function memorise(screen: GameScreen): Promise<void> {
  const unknown = screen.view.spells().filter((spell) => !spell.known);
  if (unknown.length > 0) await chooseSpell(screen, "Memorise", unknown);
  else screen.say("You carry no book with a spell that is new to you.");
}

export async function listSpells(screen: GameScreen): Promise<void> {
  const spells = screen.view.spells();
  if (spells.length > 0) await chooseSpell(screen, "Spells, known and in your books", spells);
  else screen.say("You know no spells, and carry no book.");
}

function abilityChoice({ numbers, reader }: GameScreen, view: AbilityView): Choice<AbilityView> {
  const { ability, food, piety } = view;
  const price = food[1] > 0 ? ink("yellow", numbers ? span(food) : "some") : ink("green", "free");
  return powerChoice(
    view,
    ability,
    [price, piety > 0 ? `${piety}` : "", ""],
    describeAbility(ability, reader),
  );
}

export async function useAbility(screen: GameScreen): Promise<void> {
  const abilities = screen.view.abilities();
  if (abilities.length === 0) return screen.say("You have no special abilities.");
  const letters = screen.view.letters().abilities;
  const headings = ["", "food", abilities.some(({ piety }) => piety > 0) ? "piety" : "", ""];
  const rows = abilities.map((each) => ({ ...abilityChoice(screen, each), key: letters[each.ability] }));
  // Trog's first ability is of use perhaps once in a game, and a berserker opens this menu to rage.
  const start = abilities.find(({ ability }) => ability === "berserk");
  const picked = await screen.choose({
    title: "Abilities",
    headings,
    align: "lrr",
    rows,
    start,
    footer: FOOTER,
  });
  if (picked !== null) await withTarget(screen, { type: "ability", ability: picked.ability }, picked.aiming);
}
