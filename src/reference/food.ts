/** The pages on what can be eaten. */
import { BACKGROUNDS } from "../content/backgrounds.js";
import { idsOf } from "../content/basics.js";
import { FOODS, FOOD_IDS, type Food, HERBS, HERB_BUSH } from "../content/foods.js";
import { HUNGER_STATES } from "../content/hunger.js";
import { ITEMS } from "../content/items.js";
import {
  BUTCHERY,
  CHUNK,
  CHUNK_COLOURS,
  DECAY,
  GOURMAND,
  STOMACHS,
  type StomachId,
} from "../content/meat.js";
import { SPECIES, SPECIES_IDS } from "../content/species.js";
import { probability } from "../engine/dice.js";
import { GHOUL_MEAL } from "../engine/food/digestion.js";
import { MEAT_DESCRIPTIONS } from "../narration/describe/things.js";
import { listed } from "../narration/grammar.js";
import { nameOf, titleOf } from "../narration/names.js";
import { percent, signed, span, timesIn } from "../narration/numbers.js";
import { type Topic, heading, prose, table } from "./page.js";

const FOOD_HEADER = ["Food", "Turns", "Mass", "Per mass", "Carn", "Herb"];

function foodCells({ nutrition, turns, mass, carnivore, herbivore }: Food): (string | number)[] {
  return [nutrition, turns, mass, Math.round(nutrition / mass), signed(carnivore), signed(herbivore)];
}

function foodEntry(id: string, { type, nutrition, carnivore, herbivore, mass, turns }: Food): object {
  return { id, type, nutrition, carnivore, herbivore, mass, turns };
}

export const foods: Topic = {
  about: `the ${FOOD_IDS.length} foods that keep, and what each diet gets from them`,
  blocks: () => [
    prose(
      "These never spoil, and can be eaten at any time short of Engorged.",
      "Carn and Herb are added for each level of carnivorous and of herbivorous.",
      "At level 3 a carnivore eats nothing vegetarian, and a herbivore no meat.",
    ),
    table(
      ["Name", "Type", ...FOOD_HEADER],
      FOOD_IDS.map((id) => [nameOf(id), FOODS[id].type, ...foodCells(FOODS[id])]),
    ),
    prose("A royal jelly also restores lost stats. Keep a one-turn snack for when an enemy is near."),
  ],
  entries: () => FOOD_IDS.map((id) => foodEntry(id, FOODS[id])),
};

function speciesWith(stomach: StomachId): string {
  if (stomach === "ordinary") return "Most species";
  return listed(SPECIES_IDS.filter((id) => SPECIES[id].stomach === stomach).map(titleOf));
}

export const chunks: Topic = {
  about: "butchering, the six kinds of meat, the odds, and rot",
  blocks: () => [
    prose(
      `A kill leaves a corpse ${percent(BUTCHERY.corpseOdds)} of the time. Butchering it takes ${BUTCHERY.turns} turns, and a blade or bare claws.`,
      "A blade in your pack will do, unless a cursed weapon is stuck in your hand.",
      `A corpse gives up to one chunk for each ${BUTCHERY.massPerChunk} of its mass, and fewer if it is big.`,
    ),
    prose(
      `A chunk gives ${CHUNK.nutrition}, takes ${CHUNK.turns} turns and has a mass of ${ITEMS.chunk.mass}.`,
      `You must be Hungry (${HUNGER_STATES.hungry.upTo} or less) to eat one, unless you are a troll, are carnivorous, or wear an amulet of the gourmand.`,
      `Herbivores get ${CHUNK.herbivoreShare[1]}% at level 1, ${CHUNK.herbivoreShare[2]}% at level 2, and cannot eat it at level 3.`,
    ),
    table(
      ["Colour", "Kind"],
      idsOf(CHUNK_COLOURS).map((kind) => [CHUNK_COLOURS[kind], MEAT_DESCRIPTIONS[kind]]),
    ),
    heading("The chance that doubtful meat is safe"),
    table(
      ["Eater", "Contaminated", "Rotten"],
      idsOf(STOMACHS).map((id) => [
        speciesWith(id),
        percent(STOMACHS[id].contaminated),
        percent(STOMACHS[id].rotten),
      ]),
    ),
    prose(`Otherwise it gives no food, and ${span(CHUNK.sickTurns)} turns of sickness, which stops healing.`),
    heading("Ghouls"),
    prose("No meat harms a ghoul. It slowly loses maximum HP to rot, and chunks mend that."),
    table(
      ["Chunk", "Heals", "Mends 1 HP", "Restores 1 Strength"],
      Object.entries(GHOUL_MEAL).map(([age, { heals, mends, strengthens }]) => [
        age,
        ...[heals, mends, strengthens].map(percent),
      ]),
    ),
    heading("Rot"),
    prose(
      "Age counts from the kill, in your pack, on the floor and on other levels alike.",
      `At ${DECAY.rotten} turns meat is rotten. At ${DECAY.meatGone} a chunk is gone and a corpse is bones, which go at ${DECAY.skeletonGone}.`,
    ),
    heading("The amulet of the gourmand"),
    prose(
      `It starts empty each time that it is put on, and fills over about ${GOURMAND.fullCharge / probability(GOURMAND.gainOdds)} turns.`,
      "The fuller it is, the more a chunk gives when you are not Hungry, and the safer contaminated meat becomes.",
      "It does nothing for rotten meat, but to a ghoul it makes fresh meat as good as rotten.",
    ),
  ],
  entries: () =>
    idsOf(CHUNK_COLOURS).map((id) => ({ id, colour: CHUNK_COLOURS[id], about: MEAT_DESCRIPTIONS[id] })),
};

const SHOWN_SKILLS = [0, 30, 60, 100];

function pickingRow(skill: number): (string | number)[] {
  const sound = skill / HERB_BUSH.uncursedRoll;
  const blessed = (sound * (skill + 1)) / HERB_BUSH.blessedRoll;
  return [skill, ...[skill / HERB_BUSH.keepRoll, blessed, sound - blessed, 1 - sound].map(percent)];
}

export const herbs: Topic = {
  about: "picking herb bushes, and what a herb is worth",
  blocks: () => [
    prose("A herb is a small vegetarian meal that keeps. Its worth follows its blessing."),
    table(
      ["Herb", ...FOOD_HEADER],
      idsOf(HERBS).map((blessing) => [blessing, ...foodCells(HERBS[blessing])]),
    ),
    heading("Picking"),
    prose(
      `A bush in full bloom has ${HERB_BUSH.fullBloom} stages. Each picking takes a turn and gives one herb.`,
      "Herbalism decides whether the bush keeps its stage, and how good the herb is.",
    ),
    table(["Herbalism", "Keeps its stage", "Blessed", "Uncursed", "Cursed"], SHOWN_SKILLS.map(pickingRow)),
    prose(
      `From XL ${BACKGROUNDS.farmer.greenThumbFrom} a farmer turns a cursed herb uncursed, and then an uncursed one blessed, each with a chance of ${timesIn(HERB_BUSH.greenThumbOdds)}.`,
      `A bush regrows a stage in ${HERB_BUSH.turnsPerStage} turns, ${HERB_BUSH.growths} times in all, so waiting for one never pays.`,
    ),
  ],
  entries: () => idsOf(HERBS).map((blessing) => foodEntry(blessing, HERBS[blessing])),
};
