/** Choosing a character. Enter twice takes the one played last, or a human fighter. */
import { LIMITS } from "../../base/limits.js";
import { fields, id, text } from "../../base/shapes.js";
import { BACKGROUND_IDS, type BackgroundId } from "../../content/backgrounds.js";
import { SPECIES, SPECIES_IDS, type SpeciesId } from "../../content/species.js";
import { type Text, clip, keyHints, unstyled } from "../../drawing/text.js";
import { titleOf } from "../../narration/names.js";
import { Store } from "../../storage/store.js";
import { type Menu, choose } from "../kit/menu.js";
import { askText } from "../kit/prompts.js";
import type { Terminal } from "../kit/terminal.js";
import { FIRST_SPECIES, OTHER_SPECIES, backgroundChoices, speciesChoices } from "./character-choices.js";

export interface Character {
  readonly seed: string;
  /** Empty for the game's own. */
  readonly name: string;
  readonly species: SpeciesId;
  readonly background: BackgroundId;
}

/** What can be changed from either menu. */
interface Details {
  seed: string;
  name: string;
  readonly fixedSeed: boolean;
}

const lastPlayed = new Store<Omit<Character, "seed">>(
  "last-character",
  1,
  fields({
    name: text(LIMITS.nameLength),
    species: id(SPECIES_IDS, "species"),
    background: id(BACKGROUND_IDS, "background"),
  }),
  { name: "", species: "human", background: "fighter" },
);

/** Asks for whatever is not given. Gives null if the player backs out. */
export async function chooseCharacter(
  terminal: Terminal,
  given: Partial<Character> & Pick<Character, "seed">,
  { fixedSeed = false } = {},
): Promise<Character | null> {
  const last = lastPlayed.read();
  const details = { seed: given.seed, name: given.name ?? last.name, fixedSeed };
  let start = last.species;
  for (;;) {
    const species = given.species ?? (await askSpecies(terminal, details, start, given.background));
    if (species === null) return null;
    const usual = species === last.species ? last.background : SPECIES[species].recommended;
    const background = given.background ?? (await ask(terminal, details, backgroundMenu(species, usual)));
    if (background !== null) {
      const chosen = { name: details.name, species, background };
      if (given.species === undefined || given.background === undefined) lastPlayed.update(() => chosen);
      return { ...chosen, seed: details.seed };
    }
    if (given.species !== undefined) return null;
    start = species;
  }
}

/** Six diets, and the other species one key further. */
async function askSpecies(
  terminal: Terminal,
  details: Details,
  start: SpeciesId,
  background: BackgroundId | undefined,
): Promise<SpeciesId | null> {
  const more = { value: "others", key: "o", text: `${OTHER_SPECIES.length} other species` } as const;
  const rows = [...speciesChoices(FIRST_SPECIES, background), more];
  const first: Menu<SpeciesId | "others"> = {
    title: "Choose a species: each eats in its own way",
    rows,
    start,
  };
  const others: Menu<SpeciesId> = {
    title: "Other species",
    rows: speciesChoices(OTHER_SPECIES, background),
    start,
  };
  let picked = OTHER_SPECIES.includes(start) ? "others" : await ask(terminal, details, first);
  while (picked === "others") {
    picked = (await ask(terminal, details, others)) ?? (await ask(terminal, details, first));
  }
  return picked;
}

function backgroundMenu(species: SpeciesId, start: BackgroundId): Menu<BackgroundId> {
  return { title: `${titleOf(species)}: choose a background`, rows: backgroundChoices(species), start };
}

async function ask<Id extends string>(
  terminal: Terminal,
  details: Details,
  menu: Menu<Id>,
): Promise<Id | null> {
  const open = menu.rows.flatMap((row) =>
    "value" in row && !row.disabled && row.value !== "others" ? [row.value] : [],
  );
  for (;;) {
    const picked = await choose<Id | "edit-name" | "edit-seed">(terminal, {
      ...menu,
      footer: footerOf(details),
      shortcuts: {
        N: () => "edit-name",
        S: () => (details.fixedSeed ? undefined : "edit-seed"),
        "*": () => open[Math.floor(Math.random() * open.length)],
      },
    });
    if (picked === "edit-name") {
      const name = await askText(terminal, { title: "Name", lines: [], initial: details.name });
      details.name = name ?? details.name;
    } else if (picked === "edit-seed") {
      const lines = ["Any text will do. The same seed gives the same dungeon."];
      details.seed = (await askText(terminal, { title: "Seed", lines })) || details.seed;
    } else {
      return picked;
    }
  }
}

function footerOf({ name, seed, fixedSeed }: Details): Text {
  const naming = ["N", name === "" ? "name" : `name: ${unstyled(clip(name, 12))}`] as const;
  const seeding = fixedSeed ? [] : [["S", `seed: ${unstyled(clip(seed, 18))}`] as const];
  return keyHints(["Enter", "choose"], ["*", "random"], naming, ...seeding);
}
