import { describe, expect, test } from "vitest";
import { MONSTERS } from "../../src/content/monsters.js";
import { startGame } from "../../src/engine/engine.js";
import { countStars } from "../../src/trainer/drills/attempt.js";
import { shippedDrills } from "../../src/trainer/drills/catalogue.js";
import { dealDrill } from "../../src/trainer/drills/drill.js";
import { checkKeyNames } from "../../src/trainer/drills/key-names.js";
import { solve } from "../../src/trainer/drills/solution.js";
import { KINDS } from "../../src/trainer/review/findings.js";
import { ACTION_IDS } from "../../src/tui/game/bindings.js";
import { RULES_OF_THUMB, dealsOf, isPerfectBy } from "./lines.js";

const DRILLS = shippedDrills();
const IDS = DRILLS.map(({ id }) => id);
/** For each case. DRILL_SEEDS=50 gives a closer look after a change to a drill or to the monsters. */
const SEEDS = Number(process.env.DRILL_SEEDS ?? 4);

const shareOf = (stars: number[], holds) => stars.filter(holds).length / stars.length;
const isPerfect = (stars: number) => stars === 3;

test("every drill has its rules of thumb, and every kind of mistake its drill", () => {
  expect(IDS).toEqual(Object.keys(RULES_OF_THUMB));
  for (const { drill } of Object.values(KINDS)) expect(IDS).toContain(drill);
});

test("the wager's drill shows its prize, and its guards leave that alone", () => {
  for (const drill of dealsOf(
    DRILLS.find(({ id }) => id === "a-fair-wager"),
    SEEDS,
  ).flat()) {
    const game = startGame(drill.setup);
    game.act("wait 30");
    expect(game.view().wagers()[0].prize).toHaveLength(2);
    expect(game.view().monsters.map(({ doing }) => doing)).toEqual(["guarding"]);
  }
});

describe.each(DRILLS)("$id", (file) => {
  const cases = dealsOf(file, SEEDS);

  test("the taught line passes it, mostly with three stars in each of its cases, and says each thing once", () => {
    const solutions = cases.map((deals) => deals.map(solve));
    const stars = solutions.map((ofCase) => ofCase.map(({ grade }) => countStars(grade.stars)));
    expect(shareOf(stars.flat(), (count) => count > 0)).toBeGreaterThanOrEqual(0.85);
    for (const ofCase of stars) expect(shareOf(ofCase, isPerfect)).toBeGreaterThanOrEqual(0.75);
    for (const { moves } of solutions.flat()) {
      const sentences = moves.flatMap(({ reason }) => reason.split(/(?<=\.) /));
      expect(sentences).toEqual([...new Set(sentences)]);
    }
  });

  test.each(Object.entries(RULES_OF_THUMB[file.id]))(
    "%s does not get three stars on most seeds",
    (_, rule) => {
      const deals = cases.flatMap((ofCase) => ofCase.slice(0, SEEDS / 2));
      // Once it has failed on half of them, the rest cannot change the answer.
      let failures = 0;
      const failsOnHalf = deals.some((drill) => !isPerfectBy(rule, drill) && ++failures >= deals.length / 2);
      expect(failsOnHalf).toBe(true);
    },
  );

  test("the seed decides its layout and its numbers, and its text names only actions that exist", () => {
    const setups = cases.flat().map(({ setup }) => setup);
    expect(new Set(setups.map(({ map }) => map?.join())).size).toBeGreaterThan(2);
    expect(new Set(setups.map(({ player }) => player?.satiation)).size).toBeGreaterThan(1);
    expect(dealDrill(file.document, setups[0].seed).setup).toEqual(setups[0]);
    expect(() => checkKeyNames(file.document, ACTION_IDS)).not.toThrow();
  });
});

test("no one blow can kill the player who fights first in snack-or-ration", () => {
  const file = DRILLS.find(({ id }) => id === "snack-or-ration");
  for (const { setup } of dealsOf(file, SEEDS).flat()) {
    expect(setup.player.hp).toBeGreaterThan(MONSTERS[setup.monsters[0].monster].attacks[0].damage);
  }
});
