/** Nothing is told apart by colour alone. */
import { expect, test } from "vitest";
import { TERRAIN } from "../../src/content/terrain.js";
import { FOUL_MEAT_GLYPH } from "../../src/picture/frame-map.js";
import { frameOf } from "../../src/picture/frame-of.js";
import { corpse, dummy, play } from "../engine/support.js";

test.each(["glyph", "ascii"])("no two kinds of ground have one %s, altars aside", (sign) => {
  const signs = Object.values(TERRAIN).flatMap((terrain) => (terrain.altar ? [] : [terrain[sign]]));
  expect([...signs, FOUL_MEAT_GLYPH].filter((each, index, all) => all.indexOf(each) < index)).toEqual([]);
});

test.each([
  ["human", ["%", FOUL_MEAT_GLYPH]],
  ["ghoul", ["%", "%"]],
])("meat that is no meal for a %s has its own sign", (species, glyphs) => {
  const floor = [corpse("sheep", { at: [1, 0] }), corpse("kobold", { at: [2, 0] })];
  expect(frameOf(play({ player: { species }, floor }).view).items.map(([, glyph]) => glyph)).toEqual(glyphs);
});

test("two kinds with one letter are told apart by where they stand", () => {
  const monsters = [
    dummy("orc", { at: [2, 0] }),
    dummy("orc-wizard", { at: [-3, -3] }),
    dummy("rat", { at: [0, 4] }),
  ];
  expect(frameOf(play({ monsters }).view).inSight.map(({ where }) => where)).toEqual([
    "2 E",
    "3 NW",
    undefined,
  ]);
});
