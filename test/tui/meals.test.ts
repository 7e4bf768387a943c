/** The menus give the gain that this eater would get, and their defaults are what a player would want. */
import { describe, expect, test } from "vitest";
import { FOOD_IDS } from "../../src/content/foods.js";
import { SPECIES_IDS } from "../../src/content/species.js";
import { gainText } from "../../src/picture/worth.js";
import { chunk, corpse, KNIFE, play, sum, trials } from "../engine/support.js";
import { lineWith, playing } from "./play-support.js";

const MEATS = ["sheep", "orc", "big-kobold", "necrophage"];
const SERVINGS = [
  ...[...FOOD_IDS, "potion-of-blood", "potion-of-porridge"].map((item) => ({ item })),
  ...MEATS.flatMap((of) => [chunk(of), chunk(of, { age: 250 }), corpse(of)]),
];

/** What a step really added, before the hunger of the turns that it took. */
function gained({ ledger }) {
  return sum(["food", "chunk", "potion", "blood", "limit"].map((cause) => ledger[cause] ?? 0));
}

describe.each(SPECIES_IDS.filter((species) => species !== "mummy"))("a %s", (species) => {
  test.each([2400, 6993])(
    "at %i gets at most the gain shown for each meal, and can get it all",
    (satiation) => {
      for (const serving of SERVINGS) {
        const setup = {
          map: ["###", "#@#", "###"],
          player: { species, satiation },
          floor: [],
          pack: [serving],
        };
        const situation = play(setup).view.food();
        const [meal] = situation.meals;
        if (meal.refusal !== null || meal.command.type === "butcher") continue;
        const { safe } = meal.odds;
        const tries = safe[0] > 0 && safe[0] < safe[1] ? 30 : 1;
        const most = Math.max(...trials(tries, setup, meal.command).map(gained));
        expect(`+${most}`, JSON.stringify(serving)).toBe(gainText(situation, meal));
      }
    },
  );
});

test("a ghoul near its limit is told how little a chunk adds, before and after", async () => {
  const game = playing({ player: { species: "ghoul", satiation: 6993 }, pack: [chunk("rat")] });
  expect(lineWith(await game.press("e"), "▸")).toContain("+6 ");
  expect(await game.press("enter", "Y")).toContain("(+6 food)");
});

test("a drink that outlasts a vampire's resistance is shown as poisonous", async () => {
  const game = playing({
    player: { species: "vampire", level: 4, satiation: 2598 },
    floor: [corpse("big-kobold")],
  });
  expect(lineWith(await game.press("e"), "▸")).toMatch(/poisonous big kobold corpse +\+666 .* 0%/);
});

test("a spriggan is asked before buying what it cannot eat", async () => {
  const floor = ["meat-ration", "potion-of-blood", "apple"].map((item) => ({ item, price: 10 }));
  const game = playing({ player: { species: "spriggan", gold: 50 }, feature: "food-shop", floor });
  await game.press("g");
  for (const ware of ["1", "2"]) {
    expect(await game.press(ware)).toContain("Are you sure?");
    await game.press("n");
  }
  expect(game.view().player.gold).toBe(50);
});

test.each([
  [{ species: "vampire", level: 7, satiation: 5000 }, 1],
  [{ species: "human", satiation: 5000 }, 2],
])("between two corpses the first row never walks: %j", async (player, left) => {
  const game = playing({ player, pack: [KNIFE], floor: [corpse("sheep"), corpse("sheep", { at: [1, 0] })] });
  const { at } = game.view().player;
  await game.press("e", "enter");
  expect(game.view().player.at).toBe(at);
  expect(
    game
      .view()
      .knownItems()
      .filter(({ item }) => item.class === "corpse"),
  ).toHaveLength(left);
});

test.each([
  ["nearer", [corpse("kobold", { at: [1, 0] }), corpse("sheep", { at: [-3, 0] })], ["c"]],
  ["on the same square", [corpse("kobold"), corpse("sheep")], ["c", "enter"]],
  ["underfoot", [corpse("kobold"), corpse("sheep", { at: [2, 0] })], ["c", "enter"]],
])("c takes an edible corpse before a poisonous one that is %s", async (_, floor, keys) => {
  const game = playing({ pack: [KNIFE], floor });
  await game.press(...keys);
  expect(game.view().pack.flatMap(({ of }) => of ?? [])).toEqual(["sheep"]);
});

test("a ware that is picked from the eat menu is bought and eaten", async () => {
  const floor = [{ item: "pear", price: 5, count: 2 }];
  const game = playing({ player: { satiation: 600, gold: 9 }, feature: "food-shop", floor });
  expect(await game.press("e", "enter")).toContain("You eat a pear");
  expect(game.view().player.gold).toBe(4);
});

test("the eat menu points at a meal in the pack, and not at a long walk", async () => {
  const map = ["#".repeat(70), `#@${".".repeat(67)}#`, "#".repeat(70)];
  const floor = [corpse("yak", { at: [45, 0] }), { item: "cheese", at: [50, 0] }];
  const pack = [KNIFE, { item: "sausage" }];
  const game = playing({ map, explored: [0, 210], player: { satiation: 1300 }, pack, floor });
  expect(await game.press("e")).toMatch(/[45]\d steps/);
  expect(lineWith(game.text(), "▸")).toContain("a sausage");
});
