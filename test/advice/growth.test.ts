import { expect, test } from "vitest";
import { boonWorth } from "../../src/advice/boons.js";
import { GROWTH } from "../../src/content/boons.js";
import {
  KNIFE,
  RATION,
  chunk,
  follow,
  gameOf,
  hintOf,
  mistakeOf,
  situationOf,
  verbOf,
  warningOf,
} from "./support.js";

const OFFERS = ["scales", "robust", "horns"];
const onStairs = (player, ...pack) => ({ feature: "stairs-down", offers: OFFERS, player, pack });
const rations = (count) => ({ ...RATION, count });

/** The verbs that the hints give until they say to go down, and the game as they leave it. */
function untilDescent(setup) {
  const game = gameOf(setup);
  const commands = follow(game, (view) => view.place !== "dungeon-1");
  return { verbs: commands.map((command) => command.split(" ")[0]), player: game.view().player };
}

test("a boon is bought with food to spare, and left by someone who has none", () => {
  expect(verbOf(onStairs({ satiation: 6000 }, rations(2)))).toBe("grow");
  expect(untilDescent(onStairs({ satiation: 2400 })).verbs).not.toContain("grow");
});

test("paying makes room for meat, which then pays again", () => {
  const { verbs, player } = untilDescent(
    onStairs({ satiation: GROWTH.firstPrice + 900 }, chunk("yak", 0, 7)),
  );
  expect(verbs.slice(0, 2)).toEqual(["grow", "eat"]);
  expect(player.boons.length).toBeGreaterThanOrEqual(2);
  expect(player.satiation).toBeGreaterThan(2000);
});

test("a ration is eaten to pay only when others are kept back", () => {
  expect(hintOf(onStairs({ satiation: 1600 }, rations(3))).reason).toMatch(
    /^Eat the bread ration.*pay for a boon/,
  );
  expect(warningOf(onStairs({ satiation: 1600 }, rations(3)), "eat", "bread-ration")).toBeNull();
  expect(verbOf(onStairs({ satiation: 1600 }, { item: "apple" }))).not.toBe("eat");
});

test("prey that there is no room for is hunted once there is an offer to spend it on", () => {
  const setup = {
    ...onStairs({ satiation: 3400, level: 8, maxHp: 80, skills: { fighting: 12 } }, KNIFE, {
      item: "long-sword",
      equipped: true,
    }),
    monsters: [{ monster: "sheep", at: [5, 0], unaware: true }],
  };
  expect(untilDescent(setup).verbs).toContain("hunt");
  expect(untilDescent({ ...setup, offers: [] }).verbs).not.toContain("hunt");
});

test("paying one's last food for a boon is a mistake", () => {
  expect(mistakeOf(onStairs({ satiation: 2000 }), "grow scales").kind).toBe("overgrew");
  expect(mistakeOf(onStairs({ satiation: 9000 }, rations(2)), "grow robust")).toBeNull();
});

test("a faster metabolism costs less the nearer the end is", () => {
  const worthOn = (place) => boonWorth(situationOf({ place }), "carapace");
  expect(worthOn("hive-1")).toBeGreaterThan(worthOn("dungeon-1"));
});

test("a mummy takes its free boon", () => {
  expect(verbOf(onStairs({ species: "mummy" }))).toBe("grow");
});

test("more is kept back before the Hive than on the first level", () => {
  const setup = onStairs({ satiation: 3400 }, RATION);
  expect(verbOf(setup)).toBe("grow");
  expect(verbOf({ ...setup, place: "dungeon-8" })).not.toBe("grow");
});

test("at the Comb, a ration is eaten before the cutting that it has to pay for", () => {
  const atTheComb = (satiation) => ({
    player: { satiation },
    pack: [RATION],
    floor: [{ item: "queens-comb", wax: 30 }],
  });
  expect(verbOf(atTheComb(2700))).toBe("eat");
  expect(verbOf(atTheComb(7000))).toBe("pickup");
});

test("a carnivore's gut is worth less to someone whose pack is full of bread", () => {
  const worthWith = (...pack) => boonWorth(situationOf({ pack }), "wolfs-gut");
  expect(worthWith() - worthWith(rations(2))).toBe(2 * 4400);
});
