import { describe, expect, test } from "vitest";
import { lineWith, playing } from "./play-support.js";

const KNIFE = { item: "knife" } as const;
const RATION = { item: "meat-ration" } as const;
const ORC_CHUNKS = { item: "chunk", of: "orc", count: 2, age: 159 } as const;
const YAK = { item: "corpse", of: "yak" } as const;

describe("the sidebar", () => {
  const setup = {
    player: { species: "hill-orc", satiation: 2412, statuses: { haste: 9 } },
    pack: [ORC_CHUNKS, RATION],
    monsters: [{ monster: "orc", at: [3, 0], asleep: true }],
    room: "lifeless",
  } as const;

  test("shows hunger, its causes, the forecast, the larder and the meat in sight", async () => {
    const screen = await playing(setup).press();
    expect(screen).toMatch(/Hungry 2412 .* -8 a turn/);
    expect(screen).toContain("haste adds 5");
    expect(screen).toMatch(/Very Hungry in 44 turns,[^]*faint in 240/);
    expect(screen).toMatch(/2 orc chunks +93% safe rots in 41/);
    expect(screen).toMatch(/1 meat ration +\+5000/);
    expect(screen).toMatch(/o orc asleep +good meat/);
    expect(screen).toContain("Room: no healing  Haste 9");
    expect(screen).toContain("Seed 1");
  });

  test("with the numbers hidden names only the states, until # shows them", async () => {
    const game = playing(setup, { config: { numbers: false } });
    for (const keys of [[], ["e"], ["escape", "!"], ["%"]]) {
      expect(await game.press(...keys)).not.toMatch(/2412|93%|5000|\b41\b|-8 a turn/);
    }
    expect(await game.press("escape", "#")).toContain("Hungry 2412");
  });

  test("at Starving counts the turns to a faint and to death", async () => {
    expect(await playing({ player: { satiation: 799 } }).press()).toContain(
      "Faint in 100 turns, death in 234",
    );
  });

  test("gives a vampire's states their own names", async () => {
    expect(await playing({ player: { species: "vampire", satiation: 2000 } }).press()).toContain(
      "Very Thirsty 2000",
    );
  });
});

describe("the eat menu", () => {
  test("puts the best choice first, with its gain, turns, odds and time to rot", async () => {
    const game = playing({ player: { species: "hill-orc", satiation: 2400 }, pack: [RATION, ORC_CHUNKS] });
    const screen = await game.press("e");
    expect(lineWith(screen, "▸")).toMatch(/2 contaminated orc chunks +\+1000 +2 +93% +rots in 41/);
    expect(screen).toMatch(/a meat ration +\+5000 +3 +100%/);
  });

  test("greys what cannot be eaten, says why, and does not eat it", async () => {
    const game = playing({ pack: [ORC_CHUNKS] });
    expect(lineWith(await game.press("e", "enter", "z"), "▸")).toContain("not Hungry yet");
    expect(game.view().turn).toBe(0);
  });

  test("butchers and eats in one choice", async () => {
    const game = playing({ player: { satiation: 2400 }, pack: [KNIFE, RATION], floor: [YAK] });
    await game.press("e", "enter");
    expect(game.view().turn).toBe(6);
    expect(game.engine.summary().ledger.chunk).toBe(1000);
    expect(game.count("meat-ration")).toBe(1);
  });

  test("offers the walk to a corpse in sight before a ration, and c makes that walk itself", async () => {
    const setup = {
      player: { satiation: 2400 },
      pack: [KNIFE, RATION],
      floor: [{ ...YAK, at: [3, 0] }],
    } as const;
    const eater = playing(setup);
    expect(lineWith(await eater.press("e"), "▸")).toMatch(/yak corpse +\+1000 +4\+2 +100% +3 steps/);
    await eater.press("enter", "enter");
    expect([eater.view().turn, eater.engine.summary().ledger.chunk]).toEqual([9, 1000]);

    const butcher = playing(setup);
    await butcher.press("c");
    expect(butcher.view().turn).toBe(7);
    expect(butcher.count("chunk")).toBeGreaterThan(0);
  });

  test("points at the corpse a step away, and not at the ration, when that is the hint", async () => {
    const game = playing({
      player: { satiation: 930 },
      pack: [KNIFE, RATION],
      floor: [{ ...YAK, at: [1, 0] }],
    });
    expect(await game.press("!")).toMatch(/Hint: .*yak corpse/);
    expect(lineWith(await game.press("e"), "▸")).toContain("yak corpse");
  });

  test("puts meat that can only harm after a ration that is better kept", async () => {
    const poison = { item: "chunk", of: "scorpion" } as const;
    const game = playing({ player: { satiation: 1400 }, pack: [poison, ORC_CHUNKS, RATION] });
    expect(await game.press("e")).toMatch(/▸.*orc chunks.*\n.*meat ration.*\n.*scorpion chunk/);
  });

  test.each([
    ["human", { of: "kobold" }, false],
    ["human", { of: "yak", age: 250 }, false],
    ["hill-orc", { of: "yak", age: 250 }, true],
    ["ghoul", { of: "kobold" }, true],
    ["vampire", { of: "kobold" }, false],
    ["vampire", { of: "yak" }, true],
  ] as const)("for a %s, the walk to %o comes first: %s", async (species, corpse, first) => {
    const game = playing({
      player: { species },
      pack: [species === "vampire" ? { item: "potion-of-blood" } : RATION],
      floor: [{ item: "corpse", ...corpse, at: [3, 0] }],
    });
    expect(lineWith(await game.press("e"), "▸").includes("3 steps")).toBe(first);
  });

  test("says that Zin's meal waits for Starving, not for Hungry", async () => {
    const screen = await playing({ player: { satiation: 1264, god: "zin", piety: 50 } }).press("e");
    expect(lineWith(screen, "Zin's meal")).toContain("not Starving yet");
    expect(screen).not.toContain("raw meat");
  });

  test("takes harmful meat only on a capital Y, typed after the question", async () => {
    const game = playing({ player: { satiation: 2400 }, pack: [{ ...ORC_CHUNKS, of: "kobold" }] });
    expect(await game.mash("e", "enter", "Y")).toContain("sure to bring poison");
    await game.press("y");
    expect(game.count("chunk")).toBe(2);
    await game.press("Y");
    expect(game.count("chunk")).toBe(1);
  });

  test("asks before a ration goes where it is not needed, but not where it is", async () => {
    const fed = playing({ pack: [RATION] });
    expect(await fed.mash("e", "enter", "Y")).toContain("Are you sure?");
    await fed.press("n", "i", "a", "e", "n");
    expect(fed.count("meat-ration")).toBe(1);

    const starving = playing({ player: { satiation: 600 }, pack: [RATION] });
    await starving.press("e", "enter");
    expect(starving.count("meat-ration")).toBe(0);
  });

  test.each([..."eqrdw"])("a doubled %s picks nothing", async (key) => {
    const kinds = ["apple", "potion-of-water", "scroll-of-mapping", "knife"] as const;
    const game = playing({
      pack: kinds.flatMap((item) => new Array(item === "knife" ? 25 : 1).fill({ item })),
    });
    await game.press(key, key);
    expect(game.view().turn).toBe(0);
  });

  test("marks forbidden meat, and asks first", async () => {
    const game = playing({
      player: { species: "troll", god: "zin", piety: 50 },
      pack: [{ item: "chunk", of: "troll" }],
    });
    expect(lineWith(await game.press("e"), "▸")).toContain("forbidden");
    await game.press("enter");
    expect(game.text()).toContain("Are you sure?");
    expect(game.view().player.piety).toBe(50);
  });

  test.each(["mash", "press"] as const)("c e y with no corpse spends nothing (%s)", async (typing) => {
    const game = playing({ player: { satiation: 2400 }, pack: [KNIFE, RATION] });
    const before = game.hash();
    await game[typing]("c", "e", "y");
    expect(game.hash()).toBe(before);
  });
});

test("E butchers and eats safe meat with one key, and leaves a ration or a gamble to the menu", async () => {
  const game = playing({
    player: { satiation: 1200 },
    pack: [KNIFE, { item: "chunk", of: "yak" }],
    floor: [{ ...YAK, at: [2, 0] }],
  });
  await game.press("E");
  expect(game.engine.summary().ledger.chunk).toBe(2000);

  const doubtful = playing({ player: { satiation: 900 }, pack: [RATION, ORC_CHUNKS] });
  expect(await doubtful.press("E")).toContain("Eat: Starving");
  expect(doubtful.view().turn).toBe(0);
});

describe("a vampire", () => {
  test("drains with e", async () => {
    const game = playing({
      player: { species: "vampire", satiation: 2000 },
      floor: [{ item: "corpse", of: "rat" }],
    });
    await game.press("e", "enter");
    expect(game.engine.summary().ledger.blood).toBe(1000);
  });

  test("bottles with c from XL 6, and before that is asked", async () => {
    const elder = playing({ player: { species: "vampire", level: 6 }, floor: [YAK] });
    await elder.press("c");
    expect(elder.count("potion-of-blood")).toBeGreaterThan(0);

    const fledgling = playing({ player: { species: "vampire", level: 5 }, pack: [KNIFE], floor: [YAK] });
    expect(lineWith(await fledgling.press("c"), "▸")).toContain("drain");
    expect(fledgling.view().turn).toBe(0);
  });

  test("sees the whole table, with its own row marked", async () => {
    const game = playing({ player: { species: "vampire", satiation: 2400 } });
    const screen = await game.press("%");
    expect(screen).toMatch(/> Thirsty/);
    expect(screen).toMatch(/ {2}Bloodless/);
  });
});

test("q offers the fountain underfoot", async () => {
  const game = playing({ player: { species: "vampire" }, feature: "blood-fountain" });
  await game.press("q", "enter");
  expect(game.engine.summary().ledger.potion).toBe(1000);
});

test("! gives the judge's advice, with its numbers, and takes no turn", async () => {
  const game = playing({ player: { species: "hill-orc", satiation: 2400 }, pack: [RATION, ORC_CHUNKS] });
  expect(await game.press("!")).toMatch(/Hint: .*orc chunk[^]*93%[^]*41/);
  expect(game.view().turn).toBe(0);
});

test("by the first stairs, tips have told of a hunt, a meal, rot and the offer", async () => {
  const map = ["#".repeat(62), `#@${".".repeat(58)}>#`, `#${".".repeat(60)}#`, "#".repeat(62)];
  const monsters = [{ monster: "sheep", at: [20, 1], paralysed: true }];
  const game = playing({ map, monsters, pack: [KNIFE] }, { config: { tips: true } });
  const tips = await game.press("o", "t", "c", "o", "o", "o", "ctrl-p");
  expect(
    tips.match(/Tip: (That creature is prey|That % is a meal|Meat rots|The stairs offer)/g),
  ).toHaveLength(4);
});

test("a tip is given once, in whichever game its situation first arises", async () => {
  const start = () => playing({ floor: [YAK] }, { config: { tips: true } });
  expect(await playing({ floor: [YAK] }).press()).not.toContain("Tip:");
  expect(await start().press()).toContain("Tip: That % is a meal");
  expect(await start().press()).not.toContain("Tip: That %");
});
