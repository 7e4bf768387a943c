/** What a god gives, and whether one game is long enough to earn it. */
import { expect, test } from "vitest";
import { playWithBot } from "../../../src/bots/play.js";
import { BOTS } from "../../../src/bots/roster.js";
import { GODS, GOD_IDS } from "../../../src/content/gods.js";
import { MONSTERS } from "../../../src/content/monsters.js";
import { hall, play, repeat, truth } from "../support.js";

const GIFTS = GOD_IDS.flatMap((god) =>
  Object.entries(GODS[god].gifts).map(([piety, gift]) => [god, Number(piety), gift]),
);

test("every god has a gift", () => expect(new Set(GIFTS.map(([god]) => god)).size).toBe(GOD_IDS.length));

test.each(GIFTS)("a gift comes when piety first reaches its figure: %s, %i, %s", (god, piety, gift) => {
  const { game } = play({ map: hall(120, 15), player: { species: "hill-orc", god, piety: piety - 1 } });
  const walk = repeat(game, "move e", 100).filter(({ all }) =>
    all("god").some(({ deed }) => deed === "gift"),
  );
  expect(walk[0].piety).toBe(piety);
  if (gift in MONSTERS) expect(truth(game).monsters[0]).toMatchObject({ monster: gift, side: "ally" });
  else expect(walk[0].pack).toMatchObject([{ item: gift }]);
});

test.each(GOD_IDS)("a convert from the Temple's level on can reach every power: %s", (god) => {
  const player = { species: "hill-orc", background: "fighter", maxHp: 5000 };
  const pack = [{ item: "royal-jelly", count: 10 }];
  const { game } = play(
    { dungeon: true, place: "dungeon-2", feature: `altar-of-${god}`, player, pack },
    "pray",
  );
  const wanted = Math.max(0, ...Object.values(GODS[god].powers));
  const careful = BOTS.careful("1");
  let peak = 0;
  const devout = () => (view) => {
    peak = Math.max(peak, view.player.piety);
    return peak >= wanted ? "quit" : careful(view);
  };
  playWithBot(game, devout, { maxTurns: 15_000 });
  expect(peak).toBeGreaterThanOrEqual(wanted);
});
