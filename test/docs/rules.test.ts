import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MAX_LEVEL } from "../../src/content/backgrounds.js";
import { FOOD_IDS } from "../../src/content/foods.js";
import { GEAR } from "../../src/content/gear.js";
import { PIETY, ZINS_MEAL } from "../../src/content/gods.js";
import { HABIT_IDS } from "../../src/content/habits.js";
import { BURDENS, CAPACITY, FOOD_COSTS, HUNGER_STATES, STARVATION } from "../../src/content/hunger.js";
import { BLOOD, BUTCHERY, CHUNK, DECAY, DRAIN_SIZES, STOMACHS } from "../../src/content/meat.js";
import { SPECIES } from "../../src/content/species.js";
import { SPELL_BASE_COSTS } from "../../src/content/spells.js";
import { BERSERK, STATUSES } from "../../src/content/statuses.js";
import { GHOUL_MEAL } from "../../src/engine/food/digestion.js";
import { titleOf } from "../../src/narration/names.js";
import { percent, timesIn } from "../../src/narration/numbers.js";
import { TOPICS } from "../../src/reference/topics.js";
import { starveling } from "../support/cli.js";

const PAGE = new URL("../../docs/rules.md", import.meta.url);
const page = readFileSync(PAGE, "utf8");

test("every test file that the rules page names exists", () => {
  const paths = new Map([...page.matchAll(/^\[(\w+)\]: (.+)$/gm)].map(([, label, path]) => [label, path]));
  const labels = page.match(/^Tests: .*/gm).flatMap((line) => line.match(/(?<=\[)\w+/g));
  expect(labels.length).toBeGreaterThan(30);
  expect(labels.filter((label) => !paths.has(label) || !existsSync(new URL(paths.get(label), PAGE)))).toEqual(
    [],
  );
});

/** With no line breaks, and no padding in its tables. */
const words = page.replace(/\s+/g, " ");
const row = (...cells) => `| ${cells.join(" | ")} |`;
const range = ([least, most]) => `${least} to ${most}`;
const fraction = ([times, outOf]) => ({ 0: "none", [outOf]: "all" })[times] ?? `${times}/${outOf}`;
const share = (odds) => ({ "0%": "never", "100%": "always" })[percent(odds)] ?? percent(odds);
const rate = (species) => SPECIES[species].hungerRate;
const stomachs = (meat) => Object.values(STOMACHS).map((stomach) => fraction(stomach[meat]));
const forVampires = (gear) => `+${GEAR[gear].hunger}, or +${GEAR[gear].kin.hunger} for a vampire`;
const [, , blessed, uncursed, cursed] = TOPICS.herbs
  .blocks()
  .findLast(({ rows }) => rows)
  .rows.at(-1);

test.each([
  ...TOPICS.hunger
    .entries()
    .map(({ id, name, min, max }) => row(name, HUNGER_STATES[id].vampireName, range([min, max]))),
  `A ghoul cannot pass ${SPECIES.ghoul.satiation[1]}, and a vampire never falls under ${SPECIES.vampire.satiation[0]}.`,
  `A spriggan burns ${rate("spriggan")}, a halfling ${rate("halfling")}, an ogre ${rate("ogre")}, a centaur ${rate("centaur")} and a troll ${rate("troll")},`,
  row("Haste, or invisibility", `+${STATUSES.haste.hunger}`),
  row("A sword of vampiricism", forVampires("sword-of-vampiricism")),
  row("The Vampire's Tooth", forVampires("vampires-tooth")),
  row("Being encumbered, or overloaded", `+${BURDENS.encumbered.hunger} or +${BURDENS.overloaded.hunger}`),
  `You can carry ${CAPACITY.base}, and ${CAPACITY.perStrength} more for each point of Strength.`,
  `encumbered from ${fraction(BURDENS.encumbered.from)} of that and overloaded from ${fraction(BURDENS.overloaded.from)}`,
  `Under ${STARVATION.faintUnder} you have a ${timesIn(STARVATION.faintOdds)} chance of fainting each turn, and under ${STARVATION.dieUnder} you die.`,
  `A faint lasts ${range(STARVATION.faintTurns)} turns.`,
  `There are ${FOOD_IDS.length} foods that never spoil.`,
  `Butchering takes ${BUTCHERY.turns} turns`,
  `the corpse's mass divided by ${BUTCHERY.massPerChunk}`,
  `A herbivore gets ${CHUNK.herbivoreShare[1]}% at level 1 and ${CHUNK.herbivoreShare[2]}% at level 2`,
  row("Contaminated", ...stomachs("contaminated")),
  row("Rotten", ...stomachs("rotten")),
  `sick for ${range(CHUNK.sickTurns)} turns. Sickness adds up to at most ${STATUSES.sick.cap} turns.`,
  ...Object.entries(GHOUL_MEAL).map(([age, { heals, mends, strengthens }]) =>
    row(titleOf(age), ...[heals, mends, strengthens].map(share)),
  ),
  `rotten from the age of ${DECAY.rotten} turns. A potion of blood coagulates at ${DECAY.coagulated} and is gone at ${DECAY.bloodGone}`,
  `At ${DECAY.meatGone} a chunk is gone, and a corpse becomes a skeleton, which lasts until ${DECAY.skeletonGone}.`,
  `An attack costs ${FOOD_COSTS.melee} food whether it hits or not. A hungry ghost takes ${FOOD_COSTS.hungryGhost}`,
  `The end of a rage costs ${FOOD_COSTS.berserk}`,
  `A rage lasts ${range(BERSERK.turns)} turns`,
  `slow and exhausted for ${range(BERSERK.aftermath)}.`,
  `experience levels, up to XL ${MAX_LEVEL}.`,
  row("Food", ...SPELL_BASE_COSTS),
  `Zin feeds you to ${ZINS_MEAL.satiation} in one turn, for ${range(ZINS_MEAL.piety)} piety.`,
  `It stops at ${PIETY.max}. Powers open at ${PIETY.steps.slice(0, -1).join(", ")} and ${PIETY.steps.at(-1)},`,
  `It gives ${range(BLOOD.cleanBite)} from a monster with clean meat and ${range(BLOOD.taintedBite)} from a tainted one`,
  row("Corpse mass, up to", ...DRAIN_SIZES.slice(0, -1).map(({ massUpTo }) => massUpTo), "more"),
  row("Blood", ...DRAIN_SIZES.map(({ portions }) => portions * BLOOD.portion)),
  row("Turns to drain", ...DRAIN_SIZES.map(({ turns }) => turns)),
  `From XL ${BLOOD.bottlingLevel} you can bottle`,
  `At herbalism 100, ${blessed} are blessed, ${uncursed} uncursed and ${cursed} cursed`,
  // The companion has a section of its own.
  ...HABIT_IDS.filter((habit) => habit !== "companion").map((habit) => row(titleOf(habit))),
])("the rules page agrees with the game's tables: %s", (passage) => {
  expect(words.includes(passage)).toBe(true);
});

test("each command on the rules page prints what is shown under it", () => {
  const examples = [...page.matchAll(/^\$ (?:echo '(.*)' \| )?starveling (.*)\n([^]*?)^\.\.\.$/gm)];
  expect(examples).toHaveLength(page.match(/^\$ /gm).length);
  for (const [, input, args, shown] of examples) {
    expect(starveling(args.split(" "), { input }).stdout.slice(0, shown.length)).toBe(shown);
  }
});
