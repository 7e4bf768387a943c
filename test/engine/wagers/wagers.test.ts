/** The smokehouse, pools, the pedlar and the set pieces' workings, on drawn maps. */
import { describe, expect, test } from "vitest";
import {
  CHUNK_IN_BARTER,
  DRAUGHT_IDS,
  SEALED_DOOR_TURNS,
  SMOKEHOUSE,
  draughtOdds,
} from "../../../src/content/wagers.js";
import {
  TOUGH,
  carryOn,
  changes,
  chunk,
  expectChance,
  persist,
  play,
  risksOf,
  trials,
  truth,
} from "../support.js";

const held = ({ pack }) => Object.fromEntries(pack.map(({ item, count }) => [item, count]));

describe("the smokehouse", () => {
  const smoking = (pack, more = {}) => ({ feature: "smokehouse", player: TOUGH, pack, ...more });
  const LOAD = [chunk("rat", { count: SMOKEHOUSE.chunksPerJerky * SMOKEHOUSE.mostJerky + 1 })];

  test("turns chunks into a smaller worth of jerky, slowly and once", () => {
    expect(risksOf(smoking(LOAD), "smoke")).toEqual(["smoke"]);
    const run = play(smoking(LOAD), "smoke");
    expect([run.turn, held(run)]).toEqual([
      SMOKEHOUSE.turns,
      { chunk: 1, "beef-jerky": SMOKEHOUSE.mostJerky },
    ]);
    expect(1500 * run.all("smoked")[0].jerky).toBeLessThan(1000 * run.all("smoked")[0].chunks);
    expect(carryOn(run.game, "smoke").refusal).toBe("no-smokehouse");
  });

  test("takes only clean chunks that will still be fresh", () => {
    const loads = [chunk("orc"), chunk("kobold"), chunk("rat", { age: 200 - SMOKEHOUSE.turns })];
    for (const meat of loads)
      expect(play(smoking([{ ...meat, count: 6 }]), "smoke").refusal).toBe("too-little-meat");
  });

  test("calls every predator, and the work that was done keeps", () => {
    const map = ["@".padEnd(20, "."), ".".padStart(20, "#"), ".".repeat(20)];
    const monsters = ["wolf", "hobgoblin"].map((monster, dx) => ({
      monster,
      at: [1 - dx, 2],
      asleep: true,
      fed: 900,
      hp: 1,
    }));
    const run = play(smoking(LOAD, { map, monsters }), "smoke");
    expect(run.all("interrupted")).toMatchObject([{ work: "smoke" }]);
    expect([run.monsters[0].monster, truth(run.game).monsters[1].asleep]).toEqual(["wolf", true]);
    persist(run.game, ["wait"], ({ monsters: [wolf] }) => wolf.distance === 1);
    persist(run.game, ["fight"], () => truth(run.game).monsters.length === 1);
    const resumed = run.game.view().turn;
    expect(carryOn(run.game, "smoke").turn - resumed).toBe(SMOKEHOUSE.turns - run.turn);
  });
});

describe("a pool", () => {
  test("has one sip", () => {
    const { game, all } = play({ feature: "pool", player: TOUGH }, "drink", "drink");
    expect([all("sipped").length, game.view().feature]).toEqual([1, "dry-fountain"]);
  });

  test("gives each draught at the odds that are shown", () => {
    const sips = trials(400, { feature: "pool" }, "drink").map(({ all }) => all("sipped")[0].draught);
    for (const id of DRAUGHT_IDS)
      expectChance(sips, (sip) => sip === id, draughtOdds(id)[0] / draughtOdds(id)[1]);
  });

  test("may give a boon for nothing", () => {
    const lucky = trials(20, { feature: "pool" }, "drink").filter(
      ({ all }) => all("sipped")[0].draught === "growth",
    );
    expect(lucky.length).toBeGreaterThan(0);
    for (const { boons, ledger } of lucky) expect([boons.length, ledger.growth]).toEqual([1, undefined]);
  });

  test("a walk to it is priced at nothing for a vampire who has nothing left to lose", () => {
    const { view } = play({ map: ["@.....P"], player: { species: "vampire", satiation: 701 } });
    expect(view.wagers()).toMatchObject([{ kind: "pool", satiation: 0, food: 0 }]);
  });

  test("is flagged as a risk", () => expect(risksOf({ feature: "pool" }, "drink")).toContain("pool"));
});

describe("the pedlar", () => {
  const stall = (price, pack) => ({
    feature: "pedlar",
    player: { gold: 9999 },
    pack,
    floor: [{ item: "wand-of-acid", price, barter: true }],
  });

  test("takes food and no gold, the smallest pieces first, and says which beforehand", () => {
    const setup = stall(1300, [{ item: "bread-ration" }, { item: "apple", count: 3 }, { item: "sultana" }]);
    expect(play(setup).view.check("buy wand-of-acid").risks).toMatchObject([
      { risk: "barter", paid: [{ item: "apple", count: 2 }] },
    ]);
    const run = play(setup, "buy wand-of-acid");
    expect([held(run), run.gold]).toEqual([
      { "bread-ration": 1, apple: 1, sultana: 1, "wand-of-acid": 1 },
      9999,
    ]);
  });

  test("counts a fresh clean chunk for little, and other meat for nothing", () => {
    const refusal = (meat, price = CHUNK_IN_BARTER) => play(stall(price, [meat]), "buy wand-of-acid").refusal;
    expect(refusal(chunk("rat"))).toBeNull();
    expect([
      refusal(chunk("rat"), CHUNK_IN_BARTER + 1),
      refusal(chunk("orc")),
      refusal(chunk("rat", { age: 200 })),
    ]).toEqual(Array(3).fill("too-little-food"));
  });

  test("food that the buyer cannot eat is flagged in a shop", () => {
    const shop = (species) => ({
      feature: "food-shop",
      player: { species, gold: 99 },
      floor: [{ item: "sausage", price: 9 }],
    });
    expect(["spriggan", "human"].map((species) => risksOf(shop(species), "buy sausage"))).toEqual([
      ["inedible"],
      [],
    ]);
  });
});

describe("a set piece", () => {
  const den = (piece, more = {}) => ({
    map: ["............#######", "@...........:.#...#", "............#.....#", "............#######"],
    player: TOUGH,
    setPieces: [{ piece, from: [12, -1], to: [18, 2], mouth: [12, 0] }],
    floor: [
      { item: "honeycomb", at: [16, 0], stashed: true },
      { item: "long-sword", at: [17, 0], stashed: true },
    ],
    ...more,
  });
  const guarded = den("guarded-pantry", { monsters: [{ monster: "gnoll", at: [15, 1], guard: true }] });

  test("shows its prize and its guards from the mouth, and exploring never goes in", () => {
    const run = play(guarded, ...Array(6).fill("explore"));
    expect(run.all("found-den")).toHaveLength(1);
    expect(run.view.wagers()).toMatchObject([
      { kind: "set-piece", id: "guarded-pantry", begun: false, food: expect.any(Number), guards: ["gnoll"] },
    ]);
    expect(run.view.wagers()[0].prize.map(({ item }) => item.item)).toEqual(["honeycomb", "long-sword"]);
    expect([run.refusal, run.pack, run.all("struck")]).toEqual(["explored", [], []]);
  });

  test.each([
    ["human", 6000, false],
    ["human", 3000, true],
    ["kobold", 6000, true],
  ])("for a %s at %i, the guards' meat counts: %s", (species, satiation, counts) => {
    const { view } = play({ ...guarded, player: { species, satiation } }, ...Array(6).fill("explore"));
    expect(view.wagers()[0].onGuards > 0).toBe(counts);
  });

  test("a treasury gives up one thing, and says so first", () => {
    const { game } = play(den("treasury"), ...Array(13).fill("move e"), "move se", "move e", "move ne");
    expect(game.view().check("pickup").risks).toMatchObject([{ risk: "take-one" }]);
    expect([held(carryOn(game, "pickup")), truth(game).floor]).toEqual([{ honeycomb: 1 }, []]);
  });

  const inTreasury = (prize) => ({
    map: ["@:..."],
    setPieces: [{ piece: "treasury", from: [1, 0], to: [4, 0], mouth: [1, 0] }],
    pack: [{ item: "apple" }],
    floor: [
      { item: prize, at: [2, 0], stashed: true },
      { item: "cheese", at: [3, 0], stashed: true },
    ],
  });

  test.each([
    ["eat", "honeycomb"],
    ["quaff", "potion-of-might"],
  ])("a treasury cannot be emptied by using a prize where it lies: %s", (verb, prize) => {
    const { game, refusal } = play(inTreasury(prize), "move e", "move e", `${verb} ${prize}`);
    expect([refusal, truth(game).floor]).toEqual([null, []]);
  });

  test("only a prize is a prize: one's own apple can be dropped there and taken back", () => {
    const run = play(inTreasury("long-sword"), "move e", "move e", "drop apple", "pickup apple", "move e");
    expect(run.floor).toMatchObject([{ item: "cheese" }]);
  });

  test("a pen's terms count every beast in it, and it stays on the list while one is left", () => {
    const pen = (...squares) => {
      const monsters = squares.map((at) => ({ monster: "sheep", at, asleep: true }));
      return play(den("sheep-pen", { floor: [], monsters }), ...Array(6).fill("explore")).view.wagers()[0];
    };
    const [one, two] = [pen([16, 0]), pen([16, 0], [17, 0])];
    expect(one.harm).toBeGreaterThan(0);
    expect(two.harm).toBeGreaterThan(one.harm);
    // By the rulings, a body of mass 1200 gives 1, 2, 3, 4, 4, 5, 5 or 6 chunks.
    expect([one.food, two.food]).toEqual([3750, 7500]);
  });
});

describe("the ground", () => {
  test("a trap is flagged, hurts once, and can be flown over", () => {
    const map = ["@T."];
    expect(risksOf({ map }, "move e")).toEqual(["trap"]);
    expect(play({ map }, "move e", "move e", "move w").all("hurt")).toMatchObject([{ by: "trap" }]);
    expect(play({ map, player: { statuses: { flying: 9 } } }, "move e").all("hurt")).toEqual([]);
  });

  test("a teleporter is flagged, and throws the player elsewhere", () => {
    const map = ["@X".padEnd(30, ".")];
    expect(risksOf({ map }, "move e")).toEqual(["teleporter"]);
    expect(play({ map }, "move e").x).toBeGreaterThan(5);
  });

  test("wading takes two turns a step, and ripples hide an eel", () => {
    expect(play({ map: ["@==."] }, "move e", "move e", "move e").turn).toBe(5);
    const run = play({ map: ["@==R="], player: TOUGH }, "move e", "move e");
    expect([changes(run), run.monsters[0].monster]).toEqual([["emerged"], "mud-eel"]);
  });

  test("a sealed door takes many turns to prise open", () => {
    const run = play({ map: ["@S."] }, "move e");
    expect([run.turn, run.view.map.terrainAt(run.at + 1)]).toEqual([SEALED_DOOR_TURNS, "open-door"]);
  });

  test("a warden's blows anchor the player against teleporting", () => {
    const { game } = play({
      player: TOUGH,
      pack: [{ item: "scroll-of-teleportation" }],
      monsters: [{ monster: "warden", at: [1, 0] }],
    });
    for (let turn = 0; turn < 60 && !game.view().player.statuses.anchored; turn++) game.act("wait");
    expect(carryOn(game, "read scroll-of-teleportation")).toMatchObject({
      refusal: "anchored",
      pack: [{ count: 1 }],
    });
  });
});
