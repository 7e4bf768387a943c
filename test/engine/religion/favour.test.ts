/** What a god gives, and whether one game is long enough to earn it. */
import { expect, test } from "vitest";
import { GODS, GOD_IDS, PIETY } from "../../../src/content/gods.js";
import { MONSTERS } from "../../../src/content/monsters.js";
import { PLACES, PLACE_IDS } from "../../../src/content/places.js";
import { isPrey } from "../../../src/engine/monsters/monster.js";
import { carryOn, hall, persist, play, sum, truth } from "../support.js";

const GIFTS = GOD_IDS.flatMap((god) =>
  Object.entries(GODS[god].gifts).map(([piety, gift]) => [god, Number(piety), gift]),
);

test("every god has a gift", () => expect(new Set(GIFTS.map(([god]) => god)).size).toBe(GOD_IDS.length));

test.each(GIFTS)("a gift comes when piety first reaches its figure: %s, %i, %s", (god, piety, gift) => {
  const { game } = play({ map: hall(120, 15), player: { species: "hill-orc", god, piety: piety - 1 } });
  persist(game, ["move e"], ({ player }) => player.piety >= piety);
  const given = carryOn(game);
  expect(given.piety).toBe(piety);
  if (gift in MONSTERS) expect(truth(game).monsters[0]).toMatchObject({ monster: gift, side: "ally" });
  else expect(given.floor).toMatchObject([{ item: gift, barter: true }]);
});

/** What there is to explore and to kill on each level of the plain way down, below the Temple. */
const LEVELS = PLACE_IDS.filter((id) => !PLACES[id].optional && PLACES[id].depth > PLACES.temple.depth).map(
  (place) => {
    const { game, view } = play({ dungeon: true, place, pack: [{ item: "scroll-of-mapping" }] }, "read #1");
    return { squares: view.map.rows().join("").replaceAll(" ", "").length, monsters: truth(game).monsters };
  },
);

test.each(GOD_IDS)("a convert from the Temple's level on can reach every power: %s", (god) => {
  const { exploring, kills, powers } = GODS[god];
  const isWelcome = ({ monster }) => kills?.prey.some((prey) => isPrey(monster, prey));
  const hundredths = LEVELS.map(
    ({ squares, monsters }) => squares * exploring + monsters.filter(isWelcome).length * (kills?.piety ?? 0),
  );
  expect(PIETY.onJoining + sum(hundredths) / 100).toBeGreaterThanOrEqual(
    Math.max(0, ...Object.values(powers)),
  );
});
