import { expect, test } from "vitest";
import { KNIFE, chunk, corpse, hintOf } from "./support.js";

const said = (setup, options?) => hintOf(setup, options).reason;

test("a hint gives its reason in numbers or without them, and names the key", () => {
  const setup = { player: { species: "hill-orc", satiation: 2400 }, pack: [chunk("orc", 159)] };
  expect(said(setup)).toBe("Eat the contaminated orc chunk now: 93% safe, and it rots in 41 turns.");
  expect(said(setup, { numbers: false, keyFor: () => "e" })).toBe(
    "Eat the contaminated orc chunk now (press e): it is almost safe, and it rots soon.",
  );
});

test("waiting is explained by what comes next", () => {
  expect(said({ player: { satiation: 2900 }, pack: [chunk("rat")] })).toContain(
    "Keep the clean rat chunk: you can eat it in 100 turns, and it rots in 200 turns.",
  );
  expect(said({ player: { satiation: 3200 } })).toContain("Hungry for 200 turns");
});

test("the rot of distant meat is counted from now", () => {
  const setup = {
    player: { satiation: 2000 },
    pack: [KNIFE],
    floor: [{ ...corpse("yak", 150), at: [7, 0] }],
  };
  expect(said(setup)).toMatch(/7 steps away.*rots in 50 turns/);
});

test("meat that will be eaten rotten is not said to rot too soon", () => {
  expect(said({ player: { species: "kobold", satiation: 11_900 }, pack: [chunk("rat")] })).toContain(
    "you can eat it in 300 turns, and even rotten it will do for 400 turns.",
  );
});

test("someone who can eat meat at any time is not told to wait for hunger", () => {
  expect(said({ player: { species: "troll", satiation: 3500 } })).toContain(
    "Take meat as it comes, though you will not be Hungry for 100 turns.",
  );
});
