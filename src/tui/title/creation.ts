/** Choosing a character. Enter twice takes the one played last, or a human fighter. */
import { BACKGROUNDS, BACKGROUND_IDS, type BackgroundId } from "../../content/backgrounds.js";
import { STAT_IDS } from "../../content/basics.js";
import { BASE_HUNGER_RATE } from "../../content/hunger.js";
import type { KitItem } from "../../content/items.js";
import { STOMACHS } from "../../content/meat.js";
import { SPECIES, SPECIES_IDS, type Species, type SpeciesId } from "../../content/species.js";
import { takesSpecies } from "../../engine/actions/praying.js";
import { capitalise, listed } from "../../narration/grammar.js";
import { kindName } from "../../narration/item-names.js";
import { godName, titleOf } from "../../narration/names.js";
import { percent } from "../../narration/numbers.js";
import { LIMITS } from "../../storage/limits.js";
import { fields, id, text } from "../../storage/shapes.js";
import { Store } from "../../storage/store.js";
import type { Key } from "../kit/keys.js";
import { type Choice, choose, letterAt } from "../kit/menu.js";
import { askText } from "../kit/prompts.js";
import type { Terminal } from "../kit/terminal.js";
import { type Text, faint, ink, keyHints, padEnd, strong, tabulate } from "../kit/text.js";

export interface Character {
  readonly seed: string;
  /** Empty for the game's own. */
  readonly name: string;
  readonly species: SpeciesId;
  readonly background: BackgroundId;
}

const LAST_SHAPE = fields({
  name: text(LIMITS.nameLength),
  species: id(SPECIES_IDS, "species"),
  background: id(BACKGROUND_IDS, "background"),
});

type Edit = "edit-name" | "edit-seed";

/** Asks for whatever is not given. Gives null if the player backs out. */
export async function chooseCharacter(
  terminal: Terminal,
  given: Partial<Character> & Pick<Character, "seed">,
  { fixedSeed = false } = {},
): Promise<Character | null> {
  const store = new Store<Omit<Character, "seed">>("last-character", 1, LAST_SHAPE, {
    name: "",
    species: "human",
    background: "fighter",
  });
  const last = store.read();
  let { seed, name = last.name } = given;

  async function ask<Id extends string>(
    title: string,
    header: Text[],
    rows: Choice<Id>[],
    start: Id,
  ): Promise<Id | null> {
    const shortcuts: Record<Key, () => Id | Edit | undefined> = {
      N: () => "edit-name",
      S: () => (fixedSeed ? undefined : "edit-seed"),
      "*": () => anyOf(rows),
    };
    for (;;) {
      const seedHint = fixedSeed ? [] : [["S", `seed: ${seed.slice(0, 18)}`] as const];
      const footer = keyHints(
        ["Enter", "choose"],
        ["*", "random"],
        ["N", name ? `name: ${name.slice(0, 12)}` : "name"],
        ...seedHint,
      );
      const picked = await choose<Id | Edit>(terminal, { title, header, rows, start, shortcuts, footer });
      if (picked === "edit-name") {
        name = (await askText(terminal, { title: "Name", lines: [], initial: name })) ?? name;
      } else if (picked === "edit-seed") {
        const lines = ["Any text will do. The same seed gives the same dungeon."];
        seed = (await askText(terminal, { title: "Seed", lines })) || seed;
      } else {
        return picked;
      }
    }
  }

  let species = given.species ?? last.species;
  for (;;) {
    if (given.species === undefined) {
      const { header, rows } = speciesChoices(given.background);
      const picked = await ask("Choose a species: each eats in its own way", [header], rows, species);
      if (picked === null) return null;
      species = picked;
    }
    const usual = species === last.species ? last.background : SPECIES[species].recommended;
    const title = `${titleOf(species)}: choose a background`;
    const background = given.background ?? (await ask(title, [], backgroundChoices(species), usual));
    if (background === null && given.species !== undefined) return null;
    if (background === null) continue;
    if (given.species === undefined || given.background === undefined)
      store.update(() => ({ name, species, background }));
    return { seed, name, species, background };
  }
}

function anyOf<Id>(rows: readonly Choice<Id>[]): Id | undefined {
  const open = rows.filter((row) => !row.disabled);
  return open[Math.floor(Math.random() * open.length)]?.value;
}

/** Why a species cannot take a background, or null if it can. */
export function mismatch(species: SpeciesId, background: BackgroundId | undefined): string | null {
  const god = background && BACKGROUNDS[background].religion?.god;
  if (god === undefined || takesSpecies(god, species)) return null;
  return `${capitalise(godName(god))} will have no ${titleOf(species)}.`;
}

function kitOf(kit: readonly KitItem[]): string {
  return kit.length === 0 ? "no food" : listed(kit.map(({ item, count }) => kindName(item, count)));
}

function dietOf({ feedsOn, mutations, lovesChunks }: Species): readonly [eats: string, rawMeat: string] {
  if (feedsOn !== "food") return [feedsOn, "never"];
  if (mutations.herbivorous === 3) return ["no meat", "never"];
  if (mutations.carnivorous === 3) return ["no plants", "any time"];
  return ["anything", lovesChunks ? "any time" : "when Hungry"];
}

function speciesCells(speciesId: SpeciesId): Text[] {
  const species = SPECIES[speciesId];
  const [eats, rawMeat] = dietOf(species);
  const { contaminated, rotten } = STOMACHS[species.stomach];
  const usual = (words: string, isUsual: boolean): Text => (isUsual ? words : ink("cyan", words));
  const odds = [contaminated, rotten].map((chance) =>
    rawMeat === "never" ? faint("-") : usual(percent(chance), species.stomach === "ordinary"),
  );
  const rate = species.feedsOn === "blood" ? "1-6" : `${species.hungerRate}`;
  return [
    ink("white", titleOf(speciesId)),
    usual(rate, rate === `${BASE_HUNGER_RATE}`),
    usual(eats, eats === "anything"),
    usual(rawMeat, rawMeat === "when Hungry"),
    ...odds,
  ];
}

function speciesChoices(background: BackgroundId | undefined): { header: Text; rows: Choice<SpeciesId>[] } {
  const headings = ["", "hunger", "eats", "raw meat", "contaminated", "rotten"].map(faint);
  const [header = "", ...lines] = tabulate([headings, ...SPECIES_IDS.map(speciesCells)], "lrllrr");
  const rows = SPECIES_IDS.map((species, index) => {
    const { about, food, stats } = SPECIES[species];
    const figures = STAT_IDS.map((stat) => `${capitalise(stat.slice(0, 3))} ${stats[stat]}`).join(", ");
    const objection = mismatch(species, background);
    return {
      value: species,
      key: letterAt(index),
      text: lines[index] ?? "",
      disabled: objection !== null,
      detail: [strong(objection ?? about), faint(`${figures}. Starts with ${kitOf(food)}.`)],
    };
  });
  return { header, rows };
}

function backgroundChoices(species: SpeciesId): Choice<BackgroundId>[] {
  return BACKGROUND_IDS.map((background, index) => {
    const { about, kit } = BACKGROUNDS[background];
    const objection = mismatch(species, background);
    const note =
      background === SPECIES[species].recommended ? ink("green", "recommended") : (objection ?? "");
    return {
      value: background,
      key: letterAt(index),
      text: [padEnd(ink("white", titleOf(background)), 14), note],
      disabled: objection !== null,
      detail: [strong(about), faint(`Starts with ${kitOf(kit)}.`)],
    };
  });
}
