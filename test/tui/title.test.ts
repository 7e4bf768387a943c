import { expect, test } from "vitest";
import { unfinishedGames } from "../../src/saves/shelf.js";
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

test("the choice of species explains each diet", async () => {
  const screen = await atTitle().press("n");
  expect(lineWith(screen, "Human")).toMatch(/3 +anything +when Hungry +67% +0%/);
  expect(lineWith(screen, "Troll")).toMatch(/9 +anything +any time +98% +93%/);
  expect(lineWith(screen, "Spriggan")).toMatch(/1 +no meat +never/);
  expect(lineWith(screen, "Demonspawn")).toContain("anything");
});

test("a vampire is pointed to its recommended background, and kept from Zin", async () => {
  const screen = await atTitle().press("n", "m");
  expect(lineWith(screen, "▸")).toMatch(/Stalker +recommended/);
  expect(lineWith(screen, "Priest")).toContain("Zin will have no Vampire");
});

test("a named, seeded game is saved, offered first, and continued", async () => {
  await atTitle().press("n", "N", ..."Mara", "enter", "S", ..."yak", "enter", "f", "enter", ".", ".", "S");
  expect(unfinishedGames()).toMatchObject([{ frame: { name: "Mara", seed: "yak", turn: 2 } }]);

  const title = atTitle();
  expect(lineWith(await title.press(), "▸")).toMatch(/Continue +Troll Fighter, D:1, turn 2/);
  expect(await title.press("enter")).toContain("Turn 2");
  await title.press("S");
});

test("the rules are on the menu", async () => {
  expect(await atTitle().press("?", "enter")).toMatch(/Near Starving +1001/);
});
