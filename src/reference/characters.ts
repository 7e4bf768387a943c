/** The pages on who the player can be, and become. */
import { BACKGROUNDS, BACKGROUND_IDS, type Background, MAX_LEVEL } from "../content/backgrounds.js";
import { STAT_IDS, type StatId, idsOf } from "../content/basics.js";
import type { KitItem } from "../content/items.js";
import { MUTATIONS, MUTATION_IDS } from "../content/mutations.js";
import { SPECIES, SPECIES_IDS, type Species } from "../content/species.js";
import { describeMutation, describePace, describeTraits } from "../narration/describe/traits.js";
import { listed, sentence } from "../narration/grammar.js";
import { kindName } from "../narration/item-names.js";
import { godName, nameOf, titleOf } from "../narration/names.js";
import { span } from "../narration/numbers.js";
import { type Topic, heading, prose, table } from "./page.js";
import { VAMPIRE_RATES } from "./vampires.js";

function statLine(stats: Readonly<Record<StatId, number>>): string {
  return STAT_IDS.map((stat) => stats[stat]).join("/");
}

function kitLine(kit: readonly KitItem[]): string {
  return kit.length === 0 ? "nothing" : listed(kit.map(({ item, count }) => kindName(item, count)));
}

function natureOf({ mutations: innate, traits, stepTime, gifts }: Species): string[] {
  const phrases = [
    ...idsOf(innate).map((id) => `${nameOf(id)} ${innate[id]}`),
    ...describeTraits(traits),
    ...(stepTime === SPECIES.human.stepTime ? [] : [describePace(stepTime)]),
  ];
  return [
    ...(phrases.length > 0 ? [sentence(phrases.join(", "))] : []),
    ...gifts.map(({ level, oneOf }) => `At XL ${level}: ${listed(oneOf.map(titleOf), "or")}.`),
  ];
}

export const species: Topic = {
  about: `the ${SPECIES_IDS.length} species and their diets`,
  blocks: () => [
    table(
      ["Species", "Str/Int/Dex", "Rate", "Try as", "Starts with"],
      SPECIES_IDS.map((id) => {
        const { stats, hungerRate, feedsOn, recommended, food } = SPECIES[id];
        return [
          titleOf(id),
          statLine(stats),
          feedsOn === "blood" ? span(VAMPIRE_RATES) : hungerRate,
          recommended,
          kitLine(food),
        ];
      }),
    ),
    ...SPECIES_IDS.flatMap((id) => [
      heading(titleOf(id)),
      prose(SPECIES[id].about, ...natureOf(SPECIES[id])),
    ]),
  ],
  entries: () =>
    SPECIES_IDS.map((id) => {
      const { about, stats, hungerRate, feedsOn, mutations: innate, food, recommended } = SPECIES[id];
      return { id, about, ...stats, hungerRate, feedsOn, mutations: innate, food, recommended };
    }),
};

function backgroundSentences({ about, stats, grows, skills, kit, spells, religion }: Background): string[] {
  return [
    about,
    `Adds ${statLine(stats)} to Str/Int/Dex, and grows in ${titleOf(grows)}.`,
    `Skills: ${idsOf(skills)
      .map((skill) => `${skill} ${skills[skill]?.join(" to ")}`)
      .join(", ")}.`,
    `Carries ${kitLine(kit)}.`,
    ...(spells ? [`Knows ${listed(spells.map(titleOf))}.`] : []),
    ...(religion ? [`Follows ${godName(religion.god)}, with ${religion.piety} piety.`] : []),
  ];
}

export const backgrounds: Topic = {
  about: "starting kits and skills",
  blocks: () => [
    prose(`Skills grow evenly from XL 1 to XL ${MAX_LEVEL}, the highest. Food comes with the species.`),
    ...BACKGROUND_IDS.flatMap((id) => [heading(titleOf(id)), prose(...backgroundSentences(BACKGROUNDS[id]))]),
  ],
  entries: () =>
    BACKGROUND_IDS.map((id) => {
      const { about, stats, skills, kit, spells = [], religion } = BACKGROUNDS[id];
      return { id, about, ...stats, skills, kit, spells, god: religion?.god ?? null };
    }),
};

export const mutations: Topic = {
  about: "what mutagenic meat and potions can make of you",
  blocks: () => [
    prose(
      "Mutagenic meat gives any of these, and once rotten only the bad ones.",
      "A mutation first cancels a level of its opposite. Innate levels never go.",
      "Ghouls and mummies cannot mutate, and lose a stat point or some maximum HP instead.",
    ),
    table(
      ["Mutation", "Levels", "Bad", "At level 1"],
      MUTATION_IDS.map((id) => [
        nameOf(id),
        MUTATIONS[id].levels,
        MUTATIONS[id].bad ? "yes" : "",
        describeMutation(id, 1),
      ]),
    ),
  ],
  entries: () =>
    MUTATION_IDS.map((id) => {
      const { levels, bad = false, opposite = null } = MUTATIONS[id];
      return { id, levels, bad, opposite, about: describeMutation(id, 1) };
    }),
};
