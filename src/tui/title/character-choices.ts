/** The species and the backgrounds, as rows of a menu. */
import { BACKGROUNDS, BACKGROUND_IDS, type BackgroundId } from "../../content/backgrounds.js";
import { STAT_IDS } from "../../content/basics.js";
import { BASE_HUNGER_RATE } from "../../content/hunger.js";
import type { KitItem } from "../../content/items.js";
import { STOMACHS } from "../../content/meat.js";
import { SPECIES, SPECIES_IDS, type Species, type SpeciesId } from "../../content/species.js";
import { type Text, faint, ink, padEnd, strong, tabulate } from "../../drawing/text.js";
import { takesSpecies } from "../../engine/religion/conduct.js";
import { capitalise, listed } from "../../narration/grammar.js";
import { kindName } from "../../narration/item-names.js";
import { godName, titleOf } from "../../narration/names.js";
import { percent, span } from "../../narration/numbers.js";
import { VAMPIRE_RATES } from "../../reference/vampires.js";
import { type Choice, letterAt } from "../kit/menu.js";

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
  const rate = species.feedsOn === "blood" ? span(VAMPIRE_RATES) : `${species.hungerRate}`;
  return [
    ink("white", titleOf(speciesId)),
    usual(rate, rate === `${BASE_HUNGER_RATE}`),
    usual(eats, eats === "anything"),
    usual(rawMeat, rawMeat === "when Hungry"),
    ...odds,
  ];
}

export function speciesChoices(background: BackgroundId | undefined): {
  header: Text;
  rows: Choice<SpeciesId>[];
} {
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

export function backgroundChoices(species: SpeciesId): Choice<BackgroundId>[] {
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
