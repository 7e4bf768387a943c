import { BOONS, BOON_IDS, BOON_KINDS, type BoonKind, GROWTH, UNIQUES_BOONS } from "../content/boons.js";
import { STARVATION } from "../content/hunger.js";
import { SPECIES, SPECIES_IDS } from "../content/species.js";
import { describeBoon } from "../narration/describe/boons.js";
import { listed } from "../narration/grammar.js";
import { nameOf, titleOf } from "../narration/names.js";
import { type Topic, heading, prose, table } from "./page.js";

const HEADINGS: Readonly<Record<BoonKind, string>> = {
  body: "Body: no catch but the price",
  furnace: "Furnace: strong, but you hunger faster for good",
  thrift: "Thrift: food goes further, in a weaker body",
  diet: "Diet: some food is worth more, and some less",
  power: "Power: each use costs food",
};

function otherPrices(): string[] {
  const others = SPECIES_IDS.filter((id) => SPECIES[id].boonPrice !== GROWTH.firstPrice);
  return others.map((id) => `a ${nameOf(id)} ${SPECIES[id].boonPrice}`);
}

export const boons: Topic = {
  about: "what food buys at the stairs, and what it costs",
  blocks: () => [
    prose(
      `The way down from each level offers ${GROWTH.choices} boons, which you pay for from your stomach while you stand on the stairs.`,
      `The first that you take costs ${GROWTH.firstPrice} satiation, and each further one ${GROWTH.priceRise} more than the last.`,
      `The first costs ${listed(otherPrices())}.`,
      `You cannot pay while Starving, or to under ${STARVATION.abilityMargin}. The offer lapses once you go down.`,
    ),
    prose(
      `Every boon also adds ${GROWTH.hp} maximum HP. It takes on the undead too, and no potion removes it.`,
      "A mummy has no stomach. It takes one boon a level for nothing, but is offered no furnace and no great power.",
    ),
    ...BOON_KINDS.flatMap((kind) => [
      heading(HEADINGS[kind]),
      table(
        ["Boon", "Effect"],
        BOON_IDS.filter((id) => BOONS[id].kind === kind).map((id) => [titleOf(id), describeBoon(id)]),
      ),
    ]),
    heading("Uniques"),
    prose(
      "A unique's flesh or blood carries a boon for as long as it is fresh. Stairs offer these only when nothing else is left.",
      "A herbivore gains the same boon from the herb in its larder.",
    ),
    table(
      ["Unique", "Boon"],
      Object.entries(UNIQUES_BOONS).map((ids) => ids.map(titleOf)),
    ),
  ],
  entries: () =>
    BOON_IDS.map((id) => {
      const { kind, mutations = {}, ability = null } = BOONS[id];
      return { id, kind, mutations, ability, about: describeBoon(id) };
    }),
};
