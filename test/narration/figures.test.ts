/** What is shown is what is rolled. */
import { describe, expect, test } from "vitest";
import { ABILITIES, ABILITY_IDS } from "../../src/content/abilities.js";
import { CARDS, CARD_IDS } from "../../src/content/cards.js";
import { WANDS } from "../../src/content/devices.js";
import { GEAR, GEAR_IDS } from "../../src/content/gear.js";
import { ITEMS, ITEM_IDS } from "../../src/content/items.js";
import { MONSTERS, MONSTER_IDS } from "../../src/content/monsters.js";
import { MUTATION_IDS } from "../../src/content/mutations.js";
import { SPELLS, SPELL_IDS } from "../../src/content/spells.js";
import { STATUS_IDS } from "../../src/content/statuses.js";
import { takeAim } from "../../src/engine/magic/aim.js";
import { applyEffects } from "../../src/engine/magic/apply.js";
import { meanBlow, meanHarm } from "../../src/engine/combat/duels.js";
import { attack } from "../../src/engine/combat/melee.js";
import { mostMeleeDamage } from "../../src/engine/combat/odds.js";
import { strikePlayer } from "../../src/engine/combat/monster-attacks.js";
import { createWorld } from "../../src/engine/setup/create-world.js";
import { describeEffects } from "../../src/narration/describe/effects.js";
import * as things from "../../src/narration/describe/things.js";
import { describeMutation, describeStatus } from "../../src/narration/describe/traits.js";
import { narrate } from "../../src/narration/narrate.js";
import { dummy, extent, hall, mean, persist, play, sum, trials, using } from "../engine/support.js";

const ROLLS = 1500;
const MAP = ["#####", "#@..#", "#####"];

/** The total damage of each of many tries of a deed, with both sides kept whole. */
function damageOf(setup, deed) {
  const world = createWorld({ seed: "1", map: MAP, ...setup });
  const [monster] = world.level.monsters;
  return Array.from({ length: ROLLS }, () => {
    monster.hp = 999;
    Object.assign(world.player, { hp: 999, satiation: 6000, statuses: {} });
    world.step.events = [];
    deed(world, monster);
    return sum(world.step.events.map((event) => ("attacker" in event ? (event.damage ?? 0) : 0)));
  });
}

const POWERS = Object.entries({ SPELLS, ABILITIES, WANDS, CARDS }).flatMap(([table, rows]) =>
  Object.entries(rows).flatMap(([id, { effects }]) =>
    effects.filter((effect) => "damage" in effect).map((effect) => [`${table} ${id}`, effect]),
  ),
);

describe.each([1, 7, 12])("at XL %i", (level) => {
  test.each(POWERS)("%s deals all that it says, and no more", (_, effect) => {
    const victim = effect.element === "dispel" ? "wight" : "rat";
    const dealt = damageOf({ player: { level }, monsters: [dummy(victim)] }, (world) =>
      applyEffects(world, [effect], takeAim(world, undefined)),
    );
    const shown = /(\d+)-(\d+)/.exec(describeEffects([effect], { level, numbers: true }));
    const share = effect.element === "holy" ? 1 / 2 : 1;
    expect(extent(dealt)).toEqual(shown.slice(1).map((figure) => Math.floor(figure * share)));
  });
});

test.each(GEAR_IDS.filter((id) => GEAR[id].damage !== undefined))(
  "the damage on the sheet is the most that a blow with the %s deals",
  (weapon) => {
    const setup = { player: { level: 6 }, pack: [using(weapon)], monsters: [dummy("rat")] };
    const dealt = damageOf(setup, (world, monster) =>
      attack(world, Object.assign(monster, { mind: "hunting" })),
    );
    // The first blow may be a stab.
    expect(extent(dealt.slice(1))[1]).toBe(play(setup).damage);
  },
);

test("no monster's blows deal more than its page says", () => {
  for (const id of MONSTER_IDS.filter((monster) =>
    MONSTERS[monster].attacks.some(({ flavour }) => flavour),
  )) {
    const [, most] = extent(damageOf({ player: { maxHp: 999 }, monsters: [dummy(id)] }, strikePlayer));
    expect(most, id).toBeLessThanOrEqual(mostMeleeDamage(MONSTERS[id]));
  }
});

test.each(["ogre", "soldier-bee", "fire-demon", "rat"])(
  "the harm quoted for a %s is the mean that it deals",
  (id) => {
    const setup = {
      player: { maxHp: 999, mutations: { "poison-resistance": 1 } },
      pack: [using("chain-mail")],
    };
    const { player } = createWorld({ seed: "1", ...setup });
    const perTurn =
      (mean(damageOf({ ...setup, monsters: [dummy(id)] }, strikePlayer)) * MONSTERS[id].speed) / 10;
    expect(Math.abs(perTurn / meanHarm(player, id) - 1)).toBeLessThan(0.2);
  },
);

test("the toll quoted for a shooter counts its shots on the way to it", () => {
  const setup = {
    map: hall(20, 5),
    player: { maxHp: 999, level: 6, statuses: { sick: 200 } },
    pack: [using("long-sword")],
    monsters: [{ monster: "skeletal-archer", at: [7, 0] }],
  };
  const { view } = play(setup);
  const lost = trials(100, setup).map(({ game }) => {
    persist(game, ["fight", "wait"], ({ monsters }) => monsters.length === 0);
    return 999 - game.view().player.hp;
  });
  expect(view.duel(view.monsters).toll).toBeGreaterThan(0.7 * mean(lost));
});

test("the blow quoted for the player is the mean that it deals", () => {
  const setup = { player: { species: "centaur" }, monsters: [dummy("orc", { paralysed: false })] };
  const quoted = meanBlow(createWorld({ seed: "1", ...setup }).player, "orc");
  expect(Math.abs(mean(damageOf(setup, attack)) / quoted - 1)).toBeLessThan(0.1);
});

describe("with the numbers hidden", () => {
  const reader = { level: 1, numbers: false };
  const FOOD_FIGURE =
    /\d (more |less )?(food|chunks?)|\d turns after|vampire \d|from chunks|Each level|rots in/;

  test("no description gives a figure of food", () => {
    const descriptions = [
      ITEM_IDS.map((item) => things.describeItem({ item, class: ITEMS[item].class, decaysIn: 9 }, reader)),
      MONSTER_IDS.map((id) => things.describeMonster(id, reader)),
      SPELL_IDS.map((id) => things.describeSpell(id, reader)),
      ABILITY_IDS.map((id) => things.describeAbility(id, reader)),
      STATUS_IDS.map((id) => describeStatus(id, reader)),
      MUTATION_IDS.map((id) => describeMutation(id, 1, reader)),
      CARD_IDS.map((id) => describeEffects(CARDS[id].effects, reader)),
    ];
    expect(descriptions.flat(2).filter((text) => FOOD_FIGURE.test(text))).toEqual([]);
  });

  test("nor does a meal's message", () => {
    const { events } = play({ pack: [{ item: "apple" }] }, "eat apple");
    expect(narrate(events, false).map(({ text }) => text)).toEqual(["You eat an apple."]);
    expect(narrate(events).map(({ text }) => text)).toEqual(["You eat an apple (+700 food)."]);
  });
});

test("a card names what it brings on, and a deck does not promise a Feast", () => {
  expect(describeEffects(CARDS.plague.effects)).toMatch(/^Sickness for 50-100 turns/);
  expect(things.describeItemKind("deck-of-oddities")[0]).toMatch(/, and seldom Feast\.$/);
});
