/** The side places, and the drawings that places and set pieces are made from. */
import { describe, expect, test } from "vitest";
import { ITEMS, ITEM_IDS } from "../../../src/content/items.js";
import { MONSTERS, MONSTER_IDS } from "../../../src/content/monsters.js";
import { AURA_IDS } from "../../../src/content/rooms.js";
import { DRAWN_PLACES, SET_PIECE_IDS, setPiece } from "../../../src/content/set-pieces.js";
import { DIETS } from "../../../src/content/supply/food.js";
import { TREASURES } from "../../../src/content/supply/treasure.js";
import { TERRAIN } from "../../../src/content/terrain.js";
import { generateLevel } from "../../../src/engine/generation/level.js";
import { terrainOf } from "../generation/support.js";
import { carryOn, play, using } from "../support.js";

const PIECES = SET_PIECE_IDS.map((id) => [id, setPiece(id)]);
const DRAWINGS = [...PIECES, ...Object.entries(DRAWN_PLACES)];
const SYMBOLS = Object.values(TERRAIN).map(({ symbol }) => symbol);

/** The squares of a drawing that can be reached from its mouth or its stairs up, without crossing `barriers`. */
function reachedIn(map, barriers) {
  const [width, squares] = [map[0].length, map.join("")];
  const reached = new Set([squares.search(/[:<]/)]);
  for (const square of reached) {
    for (const dx of [-1, 0, 1].filter(
      (step) => (square % width) + step >= 0 && (square % width) + step < width,
    )) {
      for (const next of [square + dx - width, square + dx, square + dx + width]) {
        if (squares[next] !== undefined && !barriers.includes(squares[next])) reached.add(next);
      }
    }
  }
  return (square) => reached.has(square);
}

describe("drawings", () => {
  test.each(DRAWINGS)("every id and letter is real: %s", (_, { map, items, monsters, room, diets = [] }) => {
    const letters = [...new Set(map.join(""))].filter(
      (symbol) => !SYMBOLS.includes(symbol) && symbol !== "_",
    );
    expect(letters.sort()).toEqual([...Object.keys(items), ...Object.keys(monsters)].sort());
    expect(new Set(map.map((row) => row.length)).size).toBe(1);
    expect([...ITEM_IDS, "nothing"]).toEqual(expect.arrayContaining(Object.values(items).flat()));
    expect(MONSTER_IDS).toEqual(expect.arrayContaining(Object.values(monsters).flat()));
    expect([...AURA_IDS, ...DIETS, undefined]).toEqual(expect.arrayContaining([room, ...diets]));
  });

  test.each(DRAWINGS)(
    "every prize and creature can be reached on foot, but an island's: %s",
    (id, { map }) => {
      const isReached = reachedIn(map, id === "island" ? "#^" : "#^~");
      const cutOff = [...map.join("")].filter(
        (symbol, square) => /[a-z>]/.test(symbol) && !isReached(square),
      );
      expect(cutOff).toEqual([]);
    },
  );

  test.each(PIECES)("a set piece has one mouth, on its left, and is walled all round: %s", (_, { map }) => {
    const rim = [map[0], map.at(-1), ...map.map((row) => row[0] + row.at(-1))].join("");
    expect(rim.replaceAll("#", "")).toBe(":");
    expect(map.filter((row) => row.startsWith(":"))).toHaveLength(1);
  });

  test("the island holds a way back", () => {
    expect(Object.values(setPiece("island").items)).toContainEqual(["scroll-of-teleportation"]);
  });

  test("there are 16 set pieces or more, some for each diet, and 8 uniques with a habit and a larder", () => {
    const [larders, plain] = [true, false].map((wanted) =>
      PIECES.map(([, piece]) => piece).filter(({ unique }) => Boolean(unique) === wanted),
    );
    expect(plain.length).toBeGreaterThanOrEqual(16);
    expect(plain.flatMap(({ diets = [] }) => diets)).toEqual(
      expect.arrayContaining(["herbivore", "carnivore", "blood"]),
    );
    expect(larders.length).toBeGreaterThanOrEqual(8);
    for (const { unique, monsters } of larders) {
      expect(MONSTERS[unique]).toMatchObject({
        unique: true,
        habits: expect.arrayContaining([expect.any(String)]),
      });
      expect(Object.values(monsters)).toContainEqual([unique]);
    }
  });
});

describe("side places", () => {
  test("the Swamp has frogs, herbs, water to wade and ripples", () => {
    const swamp = generateLevel("1", "swamp");
    expect(terrainOf(swamp)).toEqual(expect.arrayContaining(["herb-bush", "shallow-water", "ripples"]));
    expect(swamp.monsters.map(({ monster }) => monster)).toContain("bullfrog");
  });

  test("no artefact can come twice in a game", () => {
    const artefacts = DRAWINGS.flatMap(([, { items }]) => Object.values(items).flat()).filter(
      (item) => ITEMS[item]?.gear?.artefact,
    );
    expect(artefacts).toHaveLength(new Set(artefacts).size);
    expect(artefacts.filter((item) => item in TREASURES)).toEqual([]);
  });

  test("the crown of Eternal Torment wards off torment, and costs HP and a curse", () => {
    const [bare, crowned] = [[], ["wear #1"]].map((commands) =>
      play({ player: { level: 9 }, pack: [{ item: "crown-of-eternal-torment" }] }, ...commands),
    );
    expect(crowned.resistances.torment).toBe(1);
    expect(crowned.maxHp).toBeLessThan(bare.maxHp);
    expect(carryOn(crowned.game, "remove #1").refusal).toBe("cursed");
  });
});

describe("finds", () => {
  test("a heavy weapon asks for Strength, so the weak do better with a knife", () => {
    const aim = (item, strength) => play({ player: { strength }, pack: [using(item)] }).accuracy;
    const damage = (item, strength) =>
      play({ player: { strength, dexterity: 16 }, pack: [using(item)] }).damage;
    expect(aim("great-mace", 20) - aim("great-mace", 10)).toBeGreaterThanOrEqual(8);
    expect(aim("dagger", 20)).toBe(aim("dagger", 10));
    expect(damage("great-mace", 4)).toBeLessThan(damage("dagger", 4));
  });

  test("heavy armour makes spells dearer in MP", () => {
    const spent = (item) =>
      30 -
      play({ player: { maxMp: 30, spells: ["magic-dart"] }, pack: [using(item)] }, "cast magic-dart e").mp;
    const [leather, chain, plate] = ["leather-armour", "chain-mail", "plate-armour"].map(spent);
    expect([leather, chain > leather, plate > chain]).toEqual([1, true, true]);
  });
});
