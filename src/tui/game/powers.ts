/** Spells and abilities, with what each costs in food. */
import { type Text, faint, ink, keyHints } from "../../drawing/text.js";
import type { RefusalReason } from "../../engine/commands/refusal.js";
import type { AbilityView, SpellView } from "../../engine/view/view.js";
import { describeAbility, describeSpell } from "../../narration/describe/things.js";
import { titleOf } from "../../narration/names.js";
import { span } from "../../narration/numbers.js";
import { briefRefusal, explainRefusal } from "../../narration/refusals.js";
import { letterAt } from "../kit/menu.js";
import { withTarget } from "./aiming.js";
import type { GameScreen } from "./game-screen.js";
import { type Tabled, lineUp } from "./item-menus.js";

function powerChoice<Value>(
  value: Value,
  cells: readonly Text[],
  about: string,
  refusal: RefusalReason | null,
): Tabled<Value> {
  return {
    value,
    cells: [...cells, refusal === null ? "" : briefRefusal(refusal)],
    disabled: refusal !== null,
    detail: refusal === null ? [about] : [about, ink("yellow", explainRefusal(refusal))],
  };
}

function spellChoice({ numbers, reader }: GameScreen, view: SpellView): Tabled<SpellView> {
  const { spell, level, mp, food, label, refusal } = view;
  const hunger = ink(food > 0 ? "yellow" : "green", titleOf(label));
  const cells = [titleOf(spell), `${level}`, `${mp}`, hunger, numbers ? `${food}` : ""];
  return powerChoice(view, cells, describeSpell(spell, reader), refusal);
}

function choosePower<Value>(
  screen: GameScreen,
  title: string,
  [headings, align]: readonly [readonly string[], string],
  choices: readonly Tabled<Value>[],
  start?: Value,
): Promise<Value | null> {
  const [header, ...rows] = lineUp<Value | null>(
    [{ value: null, cells: headings.map(faint) }, ...choices],
    align,
  );
  return screen.choose({
    title,
    header: [header?.text ?? ""],
    rows: rows.map((row, index) => ({ ...row, key: row.key ?? letterAt(index) })),
    start,
    footer: keyHints(["Enter", "use"], ["Esc", "back"]),
  });
}

async function chooseSpell(screen: GameScreen, title: string, spells: readonly SpellView[]): Promise<void> {
  const headings = ["", "level", "MP", "hunger", screen.numbers ? "food" : ""];
  const choices = spells.map((spell) => {
    const choice = spellChoice(screen, spell);
    const unlearnt = !spell.known && spell.refusal === null;
    return unlearnt ? { ...choice, cells: choice.cells.with(-1, faint("memorise")) } : choice;
  });
  const picked = await choosePower(screen, title, [headings, "lrrlr"], choices);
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

function abilityChoice({ numbers, reader }: GameScreen, view: AbilityView): Tabled<AbilityView> {
  const { ability, food, piety, refusal } = view;
  const price = numbers ? span(food) : "some";
  const cells = [
    titleOf(ability),
    food[1] > 0 ? ink("yellow", price) : ink("green", "free"),
    piety > 0 ? `${piety}` : "",
  ];
  return powerChoice(view, cells, describeAbility(ability, reader), refusal);
}

export async function useAbility(screen: GameScreen): Promise<void> {
  const abilities = screen.view.abilities();
  if (abilities.length === 0) return screen.say("You have no special abilities.");
  const letters = screen.view.letters().abilities;
  const headings = ["", "food", abilities.some(({ piety }) => piety > 0) ? "piety" : ""];
  const choices = abilities.map((each) => ({ ...abilityChoice(screen, each), key: letters[each.ability] }));
  // Trog's first ability is of use perhaps once in a game, and a berserker opens this menu to rage.
  const rage = abilities.find(({ ability }) => ability === "berserk");
  const picked = await choosePower(screen, "Abilities", [headings, "lrr"], choices, rage);
  if (picked !== null) await withTarget(screen, { type: "ability", ability: picked.ability }, picked.aiming);
}
