import { utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { startRecorded } from "../../src/saves/games.js";
import { unfinishedGames } from "../../src/saves/saved-games.js";
import { showTitle } from "../../src/tui/title/title.js";
import { configWith, lineWith } from "./play-support.js";
import { fakeTerminal } from "./support.js";

function atTitle() {
  const fake = fakeTerminal();
  fake.run(showTitle({ terminal: fake.terminal, config: configWith() }));
  return fake;
}

test("three Enters reach the map, which points to the help", async () => {
  const title = atTitle();
  const screen = await title.press("enter", "enter", "enter");
  expect(screen).toContain("Human Fighter");
  expect(screen).toContain("Press ? for help");
  await title.press("S");
});

test("the first menu has six diets, each with a difficulty and a sentence, and the rest are one key further", async () => {
  const title = atTitle();
  const screen = await title.press("n");
  const diets = [...screen.matchAll(/\) (\w+) +(?:easy|medium|hard) +[A-Z].*\./g)].map(([, name]) => name);
  expect(diets).toEqual(["Human", "Troll", "Ghoul", "Spriggan", "Vampire", "Kobold"]);
  expect(screen).toContain("33%");
  expect(screen).not.toContain("Demonspawn");
  expect(await title.press("o")).toContain("Demonspawn");
  expect(await title.press("escape")).toContain("Kobold");
});

test("a vampire is pointed to its recommended background, and kept from Zin", async () => {
  const screen = await atTitle().press("n", "e");
  expect(lineWith(screen, "▸")).toMatch(/Stalker +recommended/);
  expect(lineWith(screen, "Priest")).toContain("Zin will have no Vampire");
});

test("a named, seeded game is saved, offered first, and continued", async () => {
  await atTitle().press("n", "N", ..."Mara", "enter", "S", ..."yak", "enter", "b", "enter", ".", ".", "S");
  expect(unfinishedGames()).toMatchObject([{ frame: { name: "Mara", seed: "yak", turn: 2 } }]);

  const title = atTitle();
  expect(lineWith(await title.press(), "▸")).toMatch(/Continue +Troll Fighter, D:1, turn 2/);
  expect(await title.press("enter")).toContain("Turn 2");
  await title.press("S");
});

test("many saved games are listed a page at a time, and an old one can be continued", async () => {
  for (let game = 1; game <= 12; game++) {
    const recorder = startRecorded({ seed: "1", player: { name: `Mara ${game}` } });
    recorder.close();
    utimesSync(recorder.file, game, game);
  }
  const title = atTitle();
  expect(await title.press("c")).toMatch(/Mara 12 [^]*Mara 3 .*\n.*Older games/);
  expect(await title.press(">")).toMatch(/Mara 2 .*\n.*Mara 1 .*\n.*Newer games/);
  expect(await title.press("b")).toMatch(/Mara 1, Human[^]*Turn 0/);
  await title.press("S");
});

test("one key on the last screen starts a new dungeon for the same character", async () => {
  const title = atTitle();
  const screen = await title.press("n", "S", ..."yak", "enter", "b", "enter", "ctrl-q", "Y", "n");
  expect(screen).toMatch(/Troll Fighter[^]*Turn 0/);
  expect(screen).not.toMatch(/Seed yak$/m);
  await title.press("S");
});

test("the rules are on the menu", async () => {
  expect(await atTitle().press("?", "enter")).toMatch(/Near Starving +1001/);
});
