/** The species and the backgrounds, as rows of a menu. */
import { BACKGROUNDS, BACKGROUND_IDS, type BackgroundId } from "../../content/backgrounds.js";
import { idsOf } from "../../content/basics.js";
import type { KitItem } from "../../content/items.js";
import { CHUNK, STOMACHS } from "../../content/meat.js";
import { STRICT_DIET } from "../../content/mutations.js";
import { SPECIES, SPECIES_IDS, type Species, type SpeciesId } from "../../content/species.js";
import { type Text, faint, ink, strong } from "../../drawing/text.js";
import { probability } from "../../engine/dice.js";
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

const [EASY, MEDIUM, HARD] = [ink("green", "easy"), ink("yellow", "medium"), ink("lightred", "hard")];

/** The first menu: one species for each way of eating. */
const DIETS: Readonly<Partial<Record<SpeciesId, readonly Text[]>>> = {
  human: [EASY, "Eats anything, but raw meat only when Hungry."],
  troll: [HARD, "Eats any meat, and burns it three times as fast."],
  ghoul: [MEDIUM, "Rots unless it eats meat, and likes it rotten."],
  spriggan: [HARD, "Barely hungers, but can never touch meat."],
  vampire: [MEDIUM, "Cannot starve, but needs blood to heal."],
  kobold: [EASY, "Gorges on meat at any time, and eats no plants."],
};

export const FIRST_SPECIES = idsOf(DIETS);
export const OTHER_SPECIES = SPECIES_IDS.filter((id) => !FIRST_SPECIES.includes(id));

function appetiteOf({ feedsOn, hungerRate, stomach, mutations }: Species): string {
  if (feedsOn === "nothing") return "Needs no food.";
  if (feedsOn === "blood") return `Burns ${span(VAMPIRE_RATES)} blood a turn: the fuller, the faster.`;
  const burns = `Burns ${hungerRate} food a turn, and a chunk of meat gives ${CHUNK.nutrition}.`;
  if (mutations.herbivorous === STRICT_DIET) return `Burns ${hungerRate} food a turn.`;
  const sickness = 1 - probability(STOMACHS[stomach].contaminated);
  return `${burns} Risky meat ${sickness === 0 ? "never sickens it" : `sickens it ${percent(sickness)} of the time`}.`;
}

export function speciesChoices(
  ids: readonly SpeciesId[],
  background: BackgroundId | undefined,
): Choice<SpeciesId>[] {
  return ids.map((id, index) => {
    const species = SPECIES[id];
    const objection = mismatch(id, background);
    return {
      value: id,
      key: letterAt(index),
      text: ink("white", titleOf(id)),
      cells: DIETS[id],
      disabled: objection !== null,
      detail: [
        strong(objection ?? species.about),
        faint(`${appetiteOf(species)} Starts with ${kitOf(species.food)}.`),
      ],
    };
  });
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
      text: ink("white", titleOf(background)),
      cells: [note],
      disabled: objection !== null,
      detail: [strong(about), faint(`Starts with ${kitOf(kit)}.`)],
    };
  });
}
