/** Light, colour and the sidebar. */
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { drawStill } from "../../src/drawing/still.js";
import { penOf } from "../../src/drawing/theme.js";
import { frameOf } from "../../src/picture/frame-of.js";
import { applyDiff } from "../../src/recording/frame-diff.js";
import { readRecording } from "../../src/recording/read.js";
import { corpse, play } from "../engine/support.js";
import { lineWith, playing } from "./play-support.js";
import { THEME } from "./support.js";

const HALL = ["#".repeat(22), `#@${".".repeat(19)}#`, "#".repeat(22)];

/** The pen of the square that lies some steps east of the player. */
function pens(setup) {
  const grid = drawStill({ frame: frameOf(play({ map: HALL, explored: [0, 66], ...setup }).view), log: [] });
  return (east, south = 0) => penOf(THEME, grid.styleAt(grid.cursor.x + east, grid.cursor.y + south));
}

describe("the map", () => {
  test("grows darker with distance, and what is only remembered has no light on it", () => {
    const pen = pens({});
    const floor = [1, 3, 5, 8].map((east) => pen(east));
    for (const part of ["index", "background"]) {
      const greys = floor.map((each) => each[part]);
      expect(greys).toEqual([...new Set(greys)].sort((one, other) => other - one));
    }
    expect(pen(12)).toEqual(penOf(THEME, { colour: "memory" }));
  });

  test("draws a creature as brightly at the edge of sight as beside the player", () => {
    const pen = pens({ monsters: [1, 8].map((east) => ({ monster: "orc", at: [east, 0] })) });
    expect(pen(8).index).toBe(pen(1).index);
  });

  test("shows meat as fresh, turning or rotten", () => {
    const floor = [0, 170, 250].map((age, index) => corpse("sheep", { age, at: [index + 1, 0] }));
    const pen = pens({ player: { species: "ghoul" }, floor });
    expect(new Set([1, 2, 3].map((east) => pen(east).index)).size).toBe(3);
  });

  test("looks different at each depth of hunger", () => {
    const looks = [6000, 2500, 2000, 1500, 900].map((satiation) => {
      const pen = pens({ player: { satiation } });
      return JSON.stringify([1, 2, 3, 4, 5, 6].map((east) => pen(east, 1)));
    });
    expect(new Set(looks).size).toBe(5);
  });

  test("gives each kind of place its own walls", () => {
    const places = ["dungeon-1", "temple", "lair-1", "swamp", "hive-1", "laboratory", "ziggurat-1"];
    expect(new Set(places.map((place) => pens({ place })(1, 1).index)).size).toBe(places.length);
  });
});

describe("the sidebar", () => {
  const CROWD = ["sheep", "goat", "hare", "deer", "rat", "jackal", "kobold", "goblin"].map(
    (monster, index) => ({
      monster,
      at: [index - 4, 2],
    }),
  );

  test.each([
    [72, 20],
    [80, 24],
    [160, 50],
  ])(
    "at %ix%i names the worst threat first, however far off, and with a health bar",
    async (width, height) => {
      const pack = ["sausage", "cheese", "apple", "pear", "bread-ration"].map((item) => ({ item }));
      const monsters = [...CROWD, { monster: "ogre", at: [6, 0] }];
      const screen = await playing({ pack, monsters }, { window: { width, height } }).press();
      expect(screen).toMatch(/In sight .*\n.*O ogre( ━+ deadly| +deadly\n.*━)/);
      expect(screen).toContain("1 bread ration");
    },
  );

  test("rates a threat by the health that the player has now", async () => {
    const rating = async (hp) =>
      lineWith(
        await playing({
          player: { level: 8, hp, maxHp: 200 },
          monsters: [{ monster: "orc", at: [3, 0] }],
        }).press(),
        " orc",
      );
    expect(await rating(200)).toContain("easy");
    expect(await rating(1)).toContain("deadly");
  });

  test("never calls a threat easy when its next blow could kill", async () => {
    const game = playing({
      player: { level: 10, hp: 12 },
      monsters: [{ monster: "ogre", at: [3, 0], hp: 1 }],
    });
    expect(lineWith(await game.press(), " ogre")).toContain("deadly");
  });

  test.each([
    ["human", "risky meat"],
    ["troll", "good meat"],
    ["vampire", "poor blood"],
  ])("tells a %s that an orc is %s", async (species, words) => {
    const game = playing({ player: { species }, monsters: [{ monster: "orc", at: [3, 0], asleep: true }] });
    expect(lineWith(await game.press(), " orc")).toContain(words);
  });
});

test("every frame of a released recording still draws, in its own words", () => {
  const { snapshots, steps } = readRecording(
    fileURLToPath(new URL("../released/0.1.0/hive.jsonl.gz", import.meta.url)),
  );
  let { frame } = snapshots[0];
  for (const step of steps) {
    frame = applyDiff(frame, step.frame);
    const screen = drawStill({ frame, log: [] }).lines().join("\n");
    expect(screen).toContain(`Turn ${frame.turn}`);
    expect(screen).toContain(frame.inSight[0]?.name ?? "Larder");
  }
});

test("the line of keys follows the situation, and names them as they are bound", async () => {
  const config = { tips: true, keys: { eat: "f2" } };
  expect(await playing({}, { config }).press()).toMatch(/^o explore {2}! hint/m);
  const pressed = playing(
    { player: { satiation: 2000 }, monsters: [{ monster: "rat", at: [3, 0] }] },
    { config },
  );
  expect(await pressed.press()).toMatch(/^F fight {2}F2 eat/m);
});

test("the map holds still when a cursor or a menu takes the place of the line of keys", async () => {
  const map = ["###", ...Array(20).fill("#.#"), "#@#", ...Array(20).fill("#.#"), "###"];
  const rowOfPlayer = (screen: string) => screen.split("\n").findIndex((line) => line.includes("#@#"));
  for (const height of [24, 25]) {
    const game = playing({ map }, { config: { tips: true }, window: { height } });
    const row = rowOfPlayer(await game.press());
    expect(row).toBeGreaterThan(0);
    expect(rowOfPlayer(await game.press("x"))).toBe(row);
  }
});
