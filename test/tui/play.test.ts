import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MONSTERS } from "../../src/content/monsters.js";
import { ACTIONS } from "../../src/tui/game/bindings.js";
import { lineWith, playing } from "./play-support.js";
import { THEME } from "./support.js";

const STING = MONSTERS["queen-bee"].attacks.reduce((sum, { damage }) => sum + damage, 0);

const WELL_STOCKED = {
  player: { background: "wizard", level: 6, satiation: 2400, god: "makhleb", piety: 80, gold: 50 },
  pack: [
    { item: "chunk", of: "orc", count: 2 },
    { item: "wand-of-flame" },
    { item: "stone", count: 5 },
    { item: "potion-of-poison" },
    { item: "ring-of-hunger" },
  ],
  floor: [{ item: "corpse", of: "rat" }, { item: "apple" }],
  monsters: [{ monster: "yak", at: [4, 0], paralysed: true }],
} as const;

describe("the interface never kills", () => {
  test("cancelling any prompt again and again changes nothing", async () => {
    const game = playing(WELL_STOCKED);
    const before = game.hash();
    const opens = [..."eqgdiwWTrfVzIMaxX%^A\\?0/+", "ctrl-f", "ctrl-p", "escape"];
    for (const key of opens) {
      await game.mash(...new Array(3).fill([key, "escape"]).flat());
      expect(game.hash(), key).toBe(before);
    }
    for (let time = 0; time < 3; time++) await game.press("q", "enter", "n");
    expect(game.hash()).toBe(before);
  });

  test("a rest stops at the next hunger state, and drops the keys typed meanwhile", async () => {
    const game = playing({ player: { satiation: 2700 } });
    await game.mash("0", "5", "0", "0", "enter", "l", "l");
    expect(game.view().player.satiation).toBe(2598);
  });

  test("at Starving a long action needs a Y", async () => {
    const game = playing({ dungeon: true, player: { satiation: 1000 } });
    expect(await game.press("o")).toContain("You are Starving");
    await game.press("n");
    expect(game.view().turn).toBe(0);
    await game.press("o", "Y");
    expect(game.view().turn).toBeGreaterThan(0);
  });

  test("keys typed during a faint are dropped", async () => {
    const game = playing({ player: { species: "spriggan", satiation: 499 } });
    expect(await game.mash(...new Array(390).fill("."))).toContain("senseless");
    const [faint, ...later] = game.engine.summary().faints;
    expect(later).toEqual([]);
    expect(game.view().turn).toBe(faint.turn + faint.turns);
  });

  test("Tab will not fight on under a quarter of health", async () => {
    const at = (hp: number) =>
      playing({ player: { hp, maxHp: 20 }, monsters: [{ monster: "yak", at: [1, 0], paralysed: true }] });
    const [hurt, able] = [at(4), at(5)];
    expect(await hurt.press("tab")).toContain("too hurt");
    await able.press("tab");
    expect([hurt.view().turn, able.view().turn]).toEqual([0, 1]);
  });

  test.each([
    [STING, 4 * STING, 0],
    [STING + 1, 4 * STING, 1],
    [STING, 2 * STING, 1],
  ])("beside a queen, at %i of %i HP, Tab takes %i turns", async (hp, maxHp, turns) => {
    const game = playing({ player: { hp, maxHp }, monsters: [{ monster: "queen-bee", at: [1, 0] }] });
    const screen = await game.press("tab");
    expect(screen.includes("The next blows could kill you")).toBe(turns === 0);
    expect(game.view().turn).toBe(turns);
  });

  test("falling under a quarter of health is told, and drops the keys typed ahead", async () => {
    const game = playing({ player: { hp: 26, maxHp: 100, statuses: { poisoned: 60, sick: 60 } } });
    expect(await game.mash(...new Array(60).fill("."))).toContain("close to death");
    expect(game.view().player.hp).toBe(24);
  });

  test("a key stops a long rest, and does nothing else", async () => {
    const game = playing({ player: { species: "mummy" } });
    const { at } = game.view().player;
    // Each step is made slow, so that the rest is sure to be under way when the key comes.
    game.engine.onStep(() => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1));
    const stop = game.engine.onStep(() => {
      setImmediate(() => game.terminal.press(["l"]));
      stop();
    });
    expect(await game.mash("0", "9", "9", "9", "enter")).toContain("You stop.");
    expect(game.view().turn).toBeLessThan(999);
    expect(game.view().player.at).toBe(at);
  });
});

describe("items", () => {
  test("a letter stays with its item", async () => {
    const game = playing({ pack: [{ item: "apple" }, { item: "pear" }, { item: "knife" }] });
    await game.press("d", "a");
    expect(await game.press("i")).toMatch(/b\) a pear[^]*c\) a knife/);
  });

  test("an item can be used from the inventory, and part of a stack dropped", async () => {
    const game = playing({ player: { satiation: 700 }, pack: [{ item: "apple", count: 5 }] });
    await game.press("i", "a", "e", "d", "a", "3", "enter");
    expect(game.count("apple")).toBe(1);
    expect(game.view().floor).toMatchObject([{ item: "apple", count: 3 }]);
  });

  test("aiming starts on the nearest enemy, and Tab moves to the next", async () => {
    const monsters = [
      { monster: "yak", at: [2, 0], paralysed: true, hp: 99 },
      { monster: "yak", at: [0, -4], paralysed: true, hp: 99 },
    ] as const;
    const game = playing({ player: { background: "wizard" }, monsters });
    const commands: unknown[] = [];
    game.engine.onStep(({ command }) => commands.push(command));
    expect(await game.press("z", "a")).toContain("@*");
    await game.press("tab", "enter");
    expect(commands).toEqual([{ type: "cast", spell: "magic-dart", target: { dx: 0, dy: -4 } }]);
  });

  test("the shop sells what can be paid for", async () => {
    const floor = [
      { item: "apple", price: 30, count: 2 },
      { item: "meat-ration", price: 200 },
    ] as const;
    const game = playing({ player: { gold: 50 }, feature: "food-shop", floor });
    expect(lineWith(await game.press("g"), "meat ration")).toContain("too dear");
    expect(await game.press("1", "1")).toContain("you have 20 gold");
    expect(game.count("apple")).toBe(1);
  });
});

describe("the lists of powers", () => {
  test("give a spell's label beside its exact cost", async () => {
    const player = { spells: ["haste"], level: 6, intelligence: 10, skills: { spellcasting: 5 } } as const;
    expect(await playing({ player }).press("I")).toMatch(/Haste +6 +6 +Ration +500/);
  });

  test("give an ability's range, and why it cannot be used", async () => {
    const game = playing({ player: { abilities: ["blink"], satiation: 900 } });
    expect(await game.press("a")).toMatch(/Blink +51-100 +.*[Ss]tarving/);
  });
});

describe("the search", () => {
  const floor = [
    { item: "chunk", of: "rat", age: 197, at: [5, 0] },
    { item: "chunk", of: "yak", at: [-3, 0] },
    { item: "knife", at: [0, 2] },
  ] as const;

  test("gives the distance, the cost, and whether meat will have rotted", async () => {
    const screen = await playing({ floor }).press("ctrl-f", ..."meat");
    expect(screen).toMatch(/yak chunk +D:1 +3 +9 +fresh[^]*rat chunk +D:1 +5 +15 +rotten/);
    expect(screen).not.toContain("knife");
  });

  test("shows the whole price of a ware with a long name", async () => {
    const floor = [{ item: "potion-of-cure-mutation", count: 2, price: 125 }];
    const game = playing({ feature: "food-shop", floor });
    expect(await game.press("ctrl-f", ..."potion")).toMatch(/2 potions of .*… \(125 gold each\) D:1/);
  });

  test("finds what is carried too", async () => {
    const game = playing({ pack: [{ item: "potion-of-water", count: 2 }] });
    expect(await game.press("ctrl-f", ..."pot")).toMatch(/2 potions of water +pack/);
  });

  test("joins terms with &&, and travels on Enter", async () => {
    const game = playing({ floor });
    await game.press("ctrl-f", ..."food&&!fresh", "enter");
    expect(game.view().floor).toMatchObject([{ of: "rat" }]);
  });

  test("travels across levels", async () => {
    const game = playing({
      dungeon: true,
      explored: [0, 100_000],
      player: { level: 12, maxHp: 900, statuses: { invisible: 9999 }, satiation: 12000 },
      floor: [{ item: "vampires-tooth" }],
    });
    const until = async (done: () => boolean, ...keys: string[]) => {
      for (let tries = 0; tries < 200 && !done(); tries++) {
        const isBarred = game.view().monsters.some(({ threat, distance }) => threat || distance === 1);
        await game.press(...(isBarred && !game.text().includes("╭") ? ["tab"] : keys));
      }
      expect(done()).toBe(true);
    };
    await until(() => game.view().depth === 2, ">", "a");
    await until(
      () => game.view().floor.some(({ item }) => item === "vampires-tooth"),
      "ctrl-f",
      ..."tooth",
      "enter",
    );
  });
});

describe("getting about", () => {
  const corridor = (squares: string) => ["#".repeat(9), `#${squares}#`, "#".repeat(9)];

  test("the travel menu points at the shortest journey", async () => {
    const game = playing({ place: "dungeon-2", map: corridor(">.@...<") });
    expect(lineWith(await game.press("G"), "▸")).toMatch(/stairs to level 3 .* 2 turns/);
  });

  test("a find on a journey's last step does not cut it short", async () => {
    const game = playing({
      map: ["#########", "#@.>#####", "###.#####", "###.#####", "###.#####", "###.#####", "#########"],
      floor: [{ item: "knife", at: [2, 4] }],
    });
    const screen = await game.press(">", "escape");
    expect(game.view().feature).toBe("stairs-down");
    expect(screen).toContain("You make out a knife.");
    expect(screen).not.toContain("on the way");
  });

  test("Tab says when the enemy is out of reach", async () => {
    const game = playing({
      map: corridor("@.~~..."),
      monsters: [{ monster: "rat", at: [5, 0], asleep: true }],
    });
    expect(await game.press("tab")).toContain("no way to reach an enemy on foot");
  });
});

test("exploring tells of a find once, not three times", async () => {
  const game = playing({
    map: ["#".repeat(24), `#@${".".repeat(21)}#`, "#".repeat(24)],
    floor: [{ item: "apple", at: [15, 0] }],
  });
  const screen = await game.press("o");
  expect(screen.match(/an apple/g)).toHaveLength(1);
  expect(game.count("apple")).toBe(1);
});

test("an altar tells what its god forbids before the player joins, and ^ then lists the powers", async () => {
  const game = playing({ feature: "altar-of-zin" });
  expect(await game.press("p")).toMatch(/Hates eating[^]*Follow Zin/);
  expect(await game.press("Y", "^")).toMatch(/Recite +30 +121-240/);
});

test("a berserker's abilities open at the rage", async () => {
  const game = playing({ player: { background: "berserker", god: "trog", piety: 40 } });
  expect(lineWith(await game.press("a"), "▸")).toContain("Berserk");
});

test("a message that repeats is counted", async () => {
  const game = playing({ player: { maxHp: 100, statuses: { poisoned: 30 } } });
  expect(await game.press("5")).toMatch(/Poison costs you 1 HP\. ×\d+/);
});

test("examine names a monster, and v describes it", async () => {
  const game = playing({ monsters: [{ monster: "orc", at: [3, 0], asleep: true }] });
  expect(await game.press("x", "tab")).toMatch(/an orc \(.*asleep/);
  expect(await game.press("v")).toMatch(/You hit it \d+%/);
});

test("the level map travels to its cursor", async () => {
  const game = playing();
  const { x } = game.view().player;
  await game.press("X", "l", "l", "l", "enter");
  expect(game.view().player.x).toBe(x + 3);
});

describe("how play ends", () => {
  test("S leaves a game that goes on", async () => {
    const game = playing();
    await game.press("S");
    expect(await game.ended).toBe("saved");
  });

  test("the caller's test ends it in the middle of a rest, and its banner is shown", async () => {
    const options = { banner: () => ["Last ten turns."], done: () => game.view().turn >= 10 };
    const game = playing({}, { options });
    expect(await game.press()).toContain("Last ten turns.");
    await game.press("0", "9", "9", "enter");
    expect([await game.ended, game.view().turn]).toEqual(["done", 10]);
  });

  test("death shows the map first, whatever was typed ahead, and then its cause", async () => {
    const game = playing({ player: { satiation: 101 } });
    await game.press(".");
    expect(await game.mash("Y", "enter", "enter")).toContain("Larder");
    expect(await game.press("enter")).toContain("Starved to death");
    await game.press("enter");
    expect(await game.ended).toBe("over");
  });

  test("the Comb is pointed to once all is explored, and wins", async () => {
    const game = playing({ place: "hive-2", floor: [{ item: "queens-comb", at: [3, 0] }] });
    expect(await game.press("o", "o")).toContain("> goes to the Queen's Comb");
    expect(await game.press(">", "g", "enter")).toContain("The famine is over");
  });
});

test("a long run of messages is shown whole, and the sidebar keeps its last line", async () => {
  const game = playing();
  game.game.problem = `First ${"word ".repeat(80)}last.`;
  expect(await game.press(".")).toMatch(/Turn 1 +Seed 1\nFirst [^]*last\./);
});

test("trouble with saving is told, and so is its end", async () => {
  const game = playing();
  game.game.problem = "Not saved, as the disk is full.";
  expect(await game.press(".")).toContain("the disk is full");
  game.game.problem = null;
  expect(await game.press(".")).toContain("being saved again");
});

test("in too small a window there is a notice, and keys do nothing", async () => {
  const game = playing({}, { window: { width: 20, height: 5 } });
  expect(await game.press(".")).toContain("too small");
  expect(game.view().turn).toBe(0);
});

test("no run of keys breaks a screen, at any size, and ASCII stays ASCII", async () => {
  const bound = Object.values(ACTIONS).flatMap(({ keys }) => keys);
  const keys = [...bound, ..."abchjklY1", "enter", "enter", "enter", "escape", "down", "end"];
  const sessions = fc.array(fc.constantFrom(...keys.filter((key) => !/^(S|ctrl-s)$/.test(key))), {
    minLength: 60,
    maxLength: 60,
  });
  const sizes = fc.constantFrom([72, 20], [80, 24], [130, 40]);
  const property = fc.asyncProperty(
    sessions,
    sizes,
    fc.boolean(),
    async (typed, [width, height], dungeon) => {
      const setup = { ...WELL_STOCKED, dungeon, monsters: dungeon ? [] : WELL_STOCKED.monsters };
      const game = playing(setup, { window: { width, height, theme: { ...THEME, ascii: true } } });
      let failure: unknown;
      let over = false;
      void game.ended.catch((error) => (failure = error)).finally(() => (over = true));
      for (const key of typed) if (!over) expect(await game.press(key)).toMatch(/^[ -~\n]*$/);
      expect(failure).toBeUndefined();
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
}, 60_000);

test("the terminal's cursor is on the player, and then on the square that is examined", async () => {
  const game = playing({ monsters: [{ monster: "rat", at: [3, 1], paralysed: true }] });
  const under = () => game.grid().lines()[game.grid().cursor.y][game.grid().cursor.x];
  await game.press();
  expect(under()).toBe("@");
  await game.press("x", "tab");
  expect(under()).toBe("r");
  await game.press("escape", "X");
  expect(under()).toBe("@");
});
