import { expect, test } from "vitest";
import { judgeRage } from "../../src/advice/costs.js";
import { counsel } from "../../src/advice/counsel.js";
import { explainCost, explainCounsel } from "../../src/advice/wording.js";
import { chunk, situationOf } from "./support.js";

const hint = (situation, options?) => explainCounsel(situation, counsel(situation), options);

test("a hint gives its reason in numbers, or without them", () => {
  const situation = situationOf({
    player: { species: "hill-orc", satiation: 2400 },
    pack: [chunk("orc", 159), { item: "meat-ration" }],
  });
  expect(hint(situation)).toBe(
    "Eat the contaminated orc chunk now: 93% safe, and it rots in 41 turns. Keep the meat ration.",
  );
  expect(hint(situation, { numbers: false })).toBe(
    "Eat the contaminated orc chunk now: it is almost safe, and it rots soon. Keep the meat ration.",
  );
});

test("waiting is explained by what comes next", () => {
  expect(hint(situationOf({ player: { satiation: 2900 }, pack: [chunk("rat")] }))).toBe(
    "Keep the clean rat chunk: you can eat it in 100 turns, and it rots in 200 turns.",
  );
  expect(hint(situationOf({ player: { satiation: 3200 } }))).toContain("Hungry for 200 turns");
});

test("meat that will be eaten rotten is not said to rot too soon", () => {
  const situation = situationOf({ player: { species: "kobold", satiation: 11_900 }, pack: [chunk("rat")] });
  expect(hint(situation)).toContain("you can eat it in 300 turns, and even rotten it will do for 400 turns.");
});

test("someone who can eat meat at any time is not told to wait for hunger", () => {
  expect(hint(situationOf({ player: { species: "troll", satiation: 3500 } }))).toBe(
    "Nothing here is worth eating. Take meat as it comes, though you will not be Hungry for 100 turns.",
  );
});

test("a rage that cannot be paid for says where it could end", () => {
  const verdict = judgeRage(situationOf({ player: { satiation: 1400 } }));
  expect(explainCost(verdict, "a rage")).toBe(
    "A rage could leave you at 472, and fainting. Eat first, or fight without it.",
  );
  expect(explainCost(verdict, "a rage", { numbers: false })).not.toMatch(/\d/);
});
