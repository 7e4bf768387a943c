import { expect, test } from "vitest";
import { ABILITY_IDS } from "../../src/content/abilities.js";
import { ITEM_IDS } from "../../src/content/items.js";
import { MONSTER_IDS } from "../../src/content/monsters.js";
import { MUTATION_IDS } from "../../src/content/mutations.js";
import { AURA_IDS } from "../../src/content/rooms.js";
import { SPELL_IDS } from "../../src/content/spells.js";
import { STATUS_IDS } from "../../src/content/statuses.js";
import * as things from "../../src/narration/describe/things.js";
import { describeAura, describeMutation, describeStatus } from "../../src/narration/describe/traits.js";

test.each([
  ["item", ITEM_IDS, things.describeItemKind],
  ["monster", MONSTER_IDS, things.describeMonster],
  ["spell", SPELL_IDS, things.describeSpell],
  ["ability", ABILITY_IDS, things.describeAbility],
  ["status", STATUS_IDS, describeStatus],
  ["room", AURA_IDS, describeAura],
  ["mutation", MUTATION_IDS, (id) => describeMutation(id, 1)],
])("every %s has a description in whole ASCII sentences", (_, ids, describeOne) => {
  for (const id of ids) {
    const description = [describeOne(id)].flat().join(" ");
    expect(description, id).toMatch(/^[^a-z][ -~]{3,}\.$/);
    expect(description, id).not.toMatch(/undefined|NaN|\[object/);
  }
});

test("descriptions give the figures that bear on food", () => {
  expect(things.describeItemKind("vampires-tooth")[0]).toContain(
    "burns 9 more food a turn (2 more for vampires)",
  );
  expect(things.describeItemKind("potion-of-porridge")[0]).toContain("6040");
  expect(things.describeSpell("haste")).toContain("burns 5 more food a turn");
  expect(things.describeMonster("yak").at(-1)).toBe(
    "Clean meat. The corpse holds 1-6 chunks, and 2000 food in blood for a vampire.",
  );
});

test("the description of an untried potion gives nothing away", () => {
  const potion = { id: 1, item: null, class: "potion", looks: "oily-potion", count: 1, mass: 40 };
  expect(things.describeItem(potion)).toEqual([
    "You will know this potion once you have tried it.",
    "It weighs 40.",
  ]);
});
