/** What boons do, and the other ways to come by one. */
import { describe, expect, test } from "vitest";
import { BOON_IDS, UNIQUES_BOONS } from "../../../src/content/boons.js";
import { MONSTERS, MONSTER_IDS } from "../../../src/content/monsters.js";
import { TOUGH, chunk, corpse, dummy, play, risksOf, truth } from "../support.js";

const having = (boons, player = {}, more = {}) => ({ player: { boons, ...player }, ...more });

test.each(BOON_IDS)("the preview of %s is what taking it gives, to the living and the undead", (boon) => {
  for (const species of ["human", "mummy", "vampire"]) {
    const setup = { feature: "stairs-down", offers: [boon], player: { species } };
    const { maxHp, armour, evasion, damage, hungerRate, stepTime } = play(setup).view.withBoon(boon);
    expect(play(setup, `grow ${boon}`)).toMatchObject({
      boons: [boon],
      maxHp,
      armour,
      evasion,
      damage,
      hungerRate,
      stepTime,
    });
  }
});

describe("hunger changes only as the spoiler's mutations change it", () => {
  test.each([
    [["bulk"], 4],
    [["bulk", "carapace", "fleet"], 6],
    [["torpor"], 2],
    [["bulk", "torpor"], 3],
    [["scales", "hellfire"], 3],
  ])("%j: %i a turn", (boons, rate) => expect(play(having(boons)).hungerRate).toBe(rate));

  test("a meat eater takes a chunk while Satiated, and a browser gets 80% of one", () => {
    const meal = (boon, satiation) =>
      play(having([boon], { satiation }, { pack: [chunk("rat")] }), "eat chunk").ledger.chunk;
    expect([meal("meat-eater", 5000), meal("browser", 2000)]).toEqual([1000, 800]);
  });

  test("a power costs what the spoiler lists", () => {
    expect(play(having(["hellfire"])).view.abilities()).toMatchObject([
      { ability: "hellfire", food: [201, 400] },
    ]);
  });
});

test("no potion removes a boon", () => {
  const pack = [{ item: "potion-of-cure-mutation", count: 3 }];
  const { game } = play(
    having(["bulk", "scales"], {}, { pack }),
    ...Array(3).fill("quaff potion-of-cure-mutation"),
  );
  expect(game.summary().mutations).toEqual({ "fast-metabolism": 1, scales: 3 });
});

test("thirst does not hold a boon back", () => {
  const maxHp = (satiation) => play(having(["robust"], { species: "vampire", satiation })).maxHp;
  expect(maxHp(800)).toBe(maxHp(11500));
});

test("some boons follow the stomach across the line of Hungry", () => {
  const { game, damage, armour } = play(having(["desperation", "blubber"], { satiation: 2601 }));
  game.act("wait");
  expect(game.view().player.damage).toBeGreaterThan(damage);
  expect(game.view().player.armour).toBeLessThan(armour);
});

test("quills hurt whatever lands a blow", () => {
  const { game } = play(
    having(["quills"], TOUGH, { monsters: [{ monster: "ogre", at: [1, 0] }] }),
    "wait 60",
  );
  expect([truth(game).monsters, game.summary().kills]).toEqual([[], 1]);
});

test("a long reach falls on those who attack, and spares a sleeper", () => {
  const monsters = [
    dummy("ogre"),
    { monster: "gnoll", at: [-1, 0], hp: 999 },
    { monster: "hare", at: [0, 1], asleep: true },
  ];
  const { events } = play(having(["long-reach"], TOUGH, { monsters }), "wait", "move e");
  const targets = events.filter(({ attacker }) => attacker === "player").map(({ defender }) => defender);
  expect(targets).toEqual(["ogre", "gnoll"]);
});

test("a second wind heals on a kill", () => {
  const setup = having(["second-wind"], { hp: 5 }, { monsters: [dummy("rat", { hp: 1 })] });
  expect(play(setup, ...Array(5).fill("fight")).all("healed")).toMatchObject([{ amount: 5 }]);
});

describe("a unique's boon", () => {
  const hungry = (species) => ({ species, satiation: 2000 });

  test("every unique has one", () => {
    expect(Object.keys(UNIQUES_BOONS)).toEqual(MONSTER_IDS.filter((id) => MONSTERS[id].unique));
  });

  test("comes once from its flesh, and only while that is fresh", () => {
    const eating = (age) =>
      play(
        { player: hungry("troll"), pack: [chunk("moonhart", { age, count: 2 })] },
        "eat chunk",
        "eat chunk",
      );
    expect([eating(199).boons, eating(200).boons]).toEqual([["stags-legs"], []]);
  });

  test("comes from its blood", () => {
    expect(play({ player: hungry("vampire"), floor: [corpse("moonhart")] }, "drain").boons).toEqual([
      "stags-legs",
    ]);
  });

  test("comes from the herb in its larder to a herbivore alone, and is no sin", () => {
    const herb = (player) => ({ player, pack: [{ item: "herb", of: "pilfer" }] });
    const boons = (species) => play(herb({ species }), "eat herb").boons;
    expect([boons("spriggan"), boons("human")]).toEqual([["light-feet"], []]);
    expect(risksOf(herb({ species: "spriggan", god: "zin" }), "eat herb")).toEqual([]);
  });
});

test("a kit suits its species", () => {
  const kit = (species, background) => play({ player: { species, background } }).pack.map(({ item }) => item);
  expect(kit("human", "fighter")).toContain("short-sword");
  expect(kit("troll", "fighter")).not.toContain("short-sword");
  expect(kit("kobold", "farmer")).not.toContain("apple");
  expect(kit("mummy", "wizard")).not.toContain("honeycomb");
});
