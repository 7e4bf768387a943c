import { describe, expect, test } from "vitest";
import { MISTAKE_KINDS } from "../../src/advice/judgement.js";
import { shippedDrills } from "../../src/trainer/drills/catalogue.js";
import { dealDrill } from "../../src/trainer/drills/drill.js";
import { REMEDIES } from "../../src/trainer/drills/progress.js";
import { ACTION_IDS } from "../../src/tui/game/bindings.js";
import { LINES, playLine } from "./lines.js";

const DRILLS = shippedDrills();
const IDS = DRILLS.map(({ id }) => id);
/** DRILL_SEEDS=200 gives a closer look after a change to a drill or to the monsters. */
const SEEDS = Array.from({ length: Number(process.env.DRILL_SEEDS ?? 12) }, (_, index) => `s${index}`);

const mean = (figures: number[]) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

test("every drill has its two lines, and every kind of mistake its drill", () => {
  expect(IDS).toEqual(Object.keys(LINES));
  for (const kind of MISTAKE_KINDS) expect(IDS).toContain(REMEDIES[kind]);
});

describe.each(DRILLS)("$id", (file) => {
  test("a sound line passes it, mostly with three stars, and the tempting one does clearly worse", () => {
    const { sound, tempting } = LINES[file.id];
    const good = SEEDS.map((seed) => playLine(file, seed, sound()).stars);
    const bad = SEEDS.slice(0, SEEDS.length / 2).map((seed) => playLine(file, seed, tempting()).stars);
    expect(mean(good.map((stars) => Number(stars > 0)))).toBeGreaterThanOrEqual(0.9);
    expect(mean(good.map((stars) => Number(stars === 3)))).toBeGreaterThanOrEqual(0.75);
    expect(mean(good) - mean(bad)).toBeGreaterThanOrEqual(0.6);
  });

  test("the seed decides its layout and its numbers", () => {
    const setups = SEEDS.slice(0, 6).map((seed) => dealDrill(file.document, seed).setup);
    expect(new Set(setups.map(({ map }) => map?.join())).size).toBe(setups.length);
    expect(new Set(setups.map(({ player }) => player?.satiation)).size).toBeGreaterThan(1);
    expect(dealDrill(file.document, SEEDS[0]).setup).toEqual(setups[0]);
  });

  test("its text names only actions that exist", () => {
    const named = JSON.stringify(file.document.value).match(/(?<=\{)[a-z-]+(?=\})/g) ?? [];
    expect(ACTION_IDS).toEqual(expect.arrayContaining(named));
  });
});
