/** Cutting the Comb out, and the ways through the swarm. */
import { expect, test } from "vitest";
import { COMB } from "../../../src/content/wagers.js";
import { TOUGH, carryOn, dummy, play, risksOf, sounds, truth } from "../support.js";

const SEALED = { item: "queens-comb", wax: COMB.wax };
const QUEEN = dummy("queen-bee", { at: [-7, -7] });
const atTheComb = (more = {}) => ({ place: "hive-2", player: TOUGH, floor: [SEALED], ...more });
const waxLeft = (game) => truth(game).floor.find(({ item }) => item === "queens-comb")?.wax;

/** Cuts on, whatever comes, and gives the HP that it cost. */
function cutThrough(game, between = () => undefined) {
  let lost = 0;
  for (let tries = 0; tries < 200 && game.view().outcome === "playing"; tries++) {
    const { events } = carryOn(game, between(game.view()) ?? "pickup queens-comb");
    for (const { type, defender, damage } of events)
      lost += type === "struck" && defender === "player" ? damage : 0;
  }
  expect(game.view().outcome).toBe("won");
  return lost;
}

test("a Comb with no wax is simply taken, as in a game from the first rules", () => {
  expect(play({ floor: [{ item: "queens-comb" }] }, "pickup").outcome).toBe("won");
});

test("the first cut is flagged, rouses the Hive, and is interrupted with its work kept", () => {
  const setup = atTheComb({ monsters: [{ monster: "killer-bee", at: [7, 7], asleep: true }] });
  expect(risksOf(setup, "pickup")).toEqual(["rouse-hive"]);
  const run = play(setup, "pickup");
  expect([run.notices, run.outcome]).toEqual([["hive-roused"], "playing"]);
  expect(run.all("interrupted")).toMatchObject([{ work: "cut" }]);
  expect(waxLeft(run.game)).toBe(COMB.wax - run.turn);
});

test("the swarm comes in waves, and fewer once the Queen is dead", () => {
  const waves = (monsters) => {
    const { game } = play(atTheComb({ monsters }));
    let count = 0;
    game.onStep(({ events }) => (count += events.filter(({ sound }) => sound === "swarm").length));
    cutThrough(game);
    return count;
  };
  expect([waves([QUEEN]), waves([])]).toEqual([6, 3]);
});

test("the waves cannot be waited out, since only the cutting calls them", () => {
  const heard = sounds(play(atTheComb({ monsters: [QUEEN] }), "pickup", "wait 100"));
  expect(heard.filter((sound) => sound === "swarm")).toHaveLength(1);
});

test("a swarm gives no meat and no experience", () => {
  const { monsters } = play(atTheComb(), "pickup", "wait 20");
  expect(monsters.map(({ summoned }) => summoned)).toEqual(Array(COMB.wave.length).fill(true));
});

test("food holds the swarm for its full time, even if the player walks in among them", () => {
  const bee = { monster: "killer-bee", at: [3, 0] };
  const setup = { player: TOUGH, floor: [{ item: "honeycomb", at: [2, 0] }], monsters: [bee] };
  const { game } = play(setup, "wait 1", "move e", "move e", "wait 3");
  expect(game.view().monsters).toMatchObject([{ doing: "feeding" }]);
});

test("no one piece of food holds the swarm for long, however great it is", () => {
  const bee = { monster: "killer-bee", at: [3, 0] };
  const { view } = play({ pack: [{ item: "royal-jelly" }, { item: "apple" }], monsters: [bee] });
  expect(view.pack.map(({ id }) => view.baitFor(id)[0].turns)).toEqual([8, 4]);
});

test("cutting costs food, and the more so the faster the hunger", () => {
  const paid = (player) => play({ player, floor: [{ item: "queens-comb", wax: 2 }] }, "pickup").ledger.labour;
  const { base, perHungerRate } = COMB.effort;
  expect(paid({})).toBe(-2 * (base + 3 * perHungerRate));
  expect(paid({ boons: ["bulk"] })).toBe(-2 * (base + 4 * perHungerRate));
  expect(paid({ species: "mummy" })).toBeUndefined();
});

test("a vampire with no blood to pay with pays in flesh, a turn at a time", () => {
  const cutting = (satiation) =>
    play({ player: { species: "vampire", satiation }, floor: [{ item: "queens-comb", wax: 3 }] }, "pickup");
  expect(cutting(3000)).toMatchObject({ outcome: "won", rot: 0 });
  expect(cutting(701)).toMatchObject({ outcome: "playing", rot: 1, turn: 1 });
});

test("cutting stops as the faints come near, and says so before a cut that would kill", () => {
  const floor = [{ item: "queens-comb", wax: 29 }];
  const run = play({ player: { satiation: 700 }, floor }, "pickup");
  expect([run.outcome, run.satiation < 600, run.satiation > 400]).toEqual(["playing", true, true]);
  expect(risksOf({ player: { satiation: 150 }, floor }, "pickup")).toContain("starvation");
});

test("the Hive hurts even those who resist poison", () => {
  const setup = atTheComb({ pack: [{ item: "ring-of-poison-resistance", equipped: true }] });
  expect(cutThrough(play(setup).game)).toBeGreaterThan(20);
});

test("killing the Queen, luring the swarm with food and an ally's help each make the cutting cheaper", () => {
  const cost = (more, between) =>
    ["1", "2", "3"].reduce(
      (sum, seed) => sum + cutThrough(play({ seed, ...atTheComb(more) }).game, between),
      0,
    );
  const unaided = cost({ monsters: [QUEEN] });
  const lure = ({ monsters, pack }) =>
    pack.length > 0 && monsters.some(({ threat }) => threat) ? "throw meat-ration at 5,0" : undefined;
  const allies = [
    [1, 0],
    [-1, 0],
  ].map((at) => ({ monster: "troll", at, side: "ally", hp: 200 }));
  expect(cost({})).toBeLessThan(unaided);
  expect(cost({ monsters: [QUEEN], pack: [{ item: "meat-ration", count: 4 }] }, lure)).toBeLessThan(
    unaided / 2,
  );
  expect(cost({ monsters: [QUEEN, ...allies] })).toBeLessThan(unaided / 2);
});

test("digging in behind the Queen does not skip the swarm", () => {
  const map = ["..........######", "...........##.@#", "..........######"];
  const setup = atTheComb({ map, pack: [{ item: "wand-of-digging" }] });
  const { game } = play(setup, "evoke wand-of-digging w");
  expect(cutThrough(game)).toBeGreaterThan(0);
  expect(game.view().turn).toBeGreaterThan(COMB.wax);
});
