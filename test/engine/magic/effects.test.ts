/** Every spell, ability, potion and card is used here, and the last test of each group says that none is left out. */
import { describe, expect, test } from "vitest";
import { ABILITY_IDS } from "../../../src/content/abilities.js";
import { CARD_IDS } from "../../../src/content/cards.js";
import { POTION_IDS } from "../../../src/content/potions.js";
import { SPELL_IDS } from "../../../src/content/spells.js";
import { UNSTOPPABLE, carryOn, chunk, corpse, dummy, persist, play } from "../support.js";
import * as is from "./expectations.js";

const DECK = {
  item: "deck-of-oddities",
  cards: ["famine", "compass", "feast", "plague", "elixir", "velocity"],
};
const AILING = { statuses: { poisoned: 30, sick: 30, rotting: 30 } };
const BOOK = { item: "book-of-venom", at: [4, 0] };

const SPELLS = {
  "magic-dart": is.bolt("energy"),
  "stone-arrow": is.bolt("energy"),
  "corpse-rot": is.done({ floor: [corpse("rat", { at: [2, 0] })] }, (run) => {
    expect([is.cloudAt(run, 2), is.lying(run)]).toEqual(["miasma", ["skeleton"]]);
  }),
  "sublimation-of-blood": is.done({ player: { mp: 2 }, pack: [chunk("orc")] }, ({ mp, pack, hp }) => {
    expect([mp > 2, pack, hp]).toEqual([true, [], is.HERO.hp]);
  }),
  "cure-poison": is.ending(AILING, ["sick", "rotting"]),
  stoneskin: is.status("stoneskin", "armour"),
  "berserk-rage": is.status("berserk", "damage"),
  "spider-form": is.status("spider-form", "evasion"),
  regeneration: is.status("regenerating", "healing"),
  "resist-poison": is.status("resist-poison", "resistances.poison"),
  "ice-form": is.status("ice-form", "resistances.cold"),
  "dispel-undead": is.done({ monsters: [dummy("wight")] }, (run) =>
    expect(is.wounded(run)).toEqual(["wight"]),
  ),
  "blade-hands": is.status("blade-hands", "damage"),
  "ignite-poison": is.done(
    {
      pack: [chunk("kobold")],
      floor: [
        chunk("kobold", { at: [2, 0] }),
        corpse("rat", { at: [3, 0] }),
        { item: "potion-of-poison", at: [4, 0] },
      ],
      monsters: [dummy("scorpion", { at: [0, 3] }), dummy("yak", { at: [0, 4] })],
    },
    (run) =>
      expect([is.cloudAt(run, 2), is.lying(run), is.wounded(run), run.pack.length]).toEqual([
        "flame",
        ["corpse"],
        ["scorpion"],
        1,
      ]),
  ),
  "tame-beasts": is.charm("yak", "orc"),
  "lightning-bolt": is.beam("lightning"),
  haste: is.status("haste", "hungerRate"),
  invisibility: is.status("invisible", "stealth"),
  "statue-form": is.status("statue-form", "armour"),
  "alter-self": is.done({}, (run) =>
    expect([run.all("mutated").length, run.all("hurt").length]).toEqual([2, 1]),
  ),
  "delayed-fireball": is.done({}, ({ view }) =>
    expect(view.abilities()).toMatchObject([{ ability: "release-delayed-fireball" }]),
  ),
  "dragon-form": is.status("dragon-form", "flying"),
  necromutation: is.done(
    { player: { satiation: 1001 }, pack: [{ item: "apple" }, { item: "potion-of-water" }] },
    ({ game, satiation }) => {
      expect(["eat apple", "quaff potion-of-water"].map((command) => game.act(command).reason)).toEqual([
        "cannot-eat",
        "cannot-drink",
      ]);
      const later = carryOn(game, "wait 55");
      expect([later.satiation, later.outcome]).toEqual([satiation, "playing"]);
    },
  ),
  "fire-storm": is.burst("fire", 2),
};

const ABILITIES = {
  blink: is.moving(),
  "bolt-of-draining": is.beam("negative"),
  "breathe-fire": is.beam("fire"),
  "breathe-frost": is.beam("cold"),
  "breathe-poison-gas": is.cloud("poison"),
  "breathe-lightning": is.beam("lightning"),
  "breathe-power": is.beam("energy"),
  "breathe-sticky-flame": is.bolt("fire", "burning"),
  "breathe-steam": is.cloud("steam"),
  channeling: is.raising("mp"),
  "control-demon": is.charm("imp", "yak"),
  "fly-kenku": is.status("flying", "flying"),
  "fly-draconian": is.status("flying", "flying"),
  hellfire: is.burst("energy", 1),
  invisibility: is.status("invisible", "stealth"),
  levitate: is.status("flying", "flying"),
  "raise-dead": is.animating(2),
  "sense-surroundings": is.mapping(),
  "spit-acid": is.bolt("acid"),
  "spit-poison": is.bolt("poison", "poisoned"),
  "summon-minor-demon": is.summoning("imp"),
  "summon-demon": is.summoning("fire-demon"),
  teleportation: is.moving(),
  "throw-flame": is.bolt("fire"),
  "throw-frost": is.bolt("cold"),
  torment: is.done({ monsters: [dummy("yak"), dummy("wight", { at: [0, 2] })] }, ({ hp, monsters }) => {
    expect([hp, ...monsters.map((monster) => monster.hp)]).toEqual([is.HERO.hp / 2, 500, 999]);
  }),

  recite: is.done(
    {
      monsters: [
        { monster: "orc", at: [4, 0] },
        { monster: "worm", at: [6, 0] },
      ],
    },
    ({ monsters }) => {
      expect(monsters.map(({ statuses }) => statuses)).toEqual([["paralysed"], []]);
    },
  ),
  vitalisation: is.status("vitalised", "stats.strength"),
  sanctuary: is.done({ monsters: [{ monster: "ogre", at: [1, 0] }] }, ({ game }) => {
    expect(carryOn(game, "wait 10").events.filter(({ attacker }) => attacker)).toEqual([]);
  }),
  "divine-shield": is.status("divine-shield", "evasion"),
  "cleansing-flame": is.nova("holy"),
  "summon-divine-warrior": is.summoning("angel"),
  "recall-undead-slaves": is.recalling(),
  "enslave-undead": is.charm("wight", "yak"),
  "invoke-death": is.summoning("reaper"),
  "animate-remains": is.animating(1),
  "animate-dead": is.animating(2),
  "drain-life": is.done({ monsters: [dummy("yak"), dummy("wight", { at: [0, 2] })] }, (run) => {
    expect([is.wounded(run), run.hp > is.HERO.hp]).toEqual([["yak"], true]);
  }),
  "enslave-soul": is.done(
    { monsters: [dummy("orc", { hp: 1 })], player: { spells: ["magic-dart"] } },
    ({ game }) => {
      expect(carryOn(game, "cast magic-dart").monsters).toMatchObject([{ monster: "wraith", side: "ally" }]);
    },
  ),
  might: is.status("might", "damage"),
  haste: is.status("haste", "hungerRate"),
  "minor-destruction": is.bolt("fire"),
  "lesser-servant-of-makhleb": is.summoning("white-imp"),
  "major-destruction": is.beam("fire"),
  "greater-servant-of-makhleb": is.summoning("fire-demon"),
  "channel-energy": is.raising("mp"),
  "burn-spellbooks": is.done({ player: { god: "trog", piety: 10 }, floor: [BOOK] }, (run) => {
    expect([is.lying(run), is.cloudAt(run, 4), run.piety > 10]).toEqual([[], "flame", true]);
  }),
  berserk: is.status("berserk", "damage"),
  "trogs-hand": is.status("regenerating", "healing"),
  "brothers-in-arms": is.summoning("troll"),
  "lesser-self-healing": is.raising("hp"),
  "lesser-healing": is.pacifying(5),
  purification: is.ending(AILING, []),
  "greater-self-healing": is.raising("hp"),
  "greater-healing": is.pacifying(40),
  restoration: is.restoring(),
  "divine-vigour": is.status("divine-vigour", "maxHp"),
  "depart-the-abyss": is.done({ place: "abyss" }, ({ view }) => expect(view.place).toBe("dungeon-1")),
  "bend-space": is.moving(),
  banish: is.done({ monsters: [dummy("yak")] }, (run) =>
    expect([run.monsters, is.lying(run)]).toEqual([[], []]),
  ),
  corrupt: is.done({ map: ["@####"] }, ({ view, at, monsters }) => {
    expect([view.map.terrainAt(at + 4), monsters[0].side]).toEqual(["floor", "ally"]);
  }),
  "enter-the-abyss": is.exiled(),
  "triple-draw": is.done({ pack: [DECK] }, ({ ledger, pack }) =>
    expect([ledger.card > 0, pack[0].cardsLeft]).toEqual([true, 3]),
  ),
  "mark-four": is.done({ pack: [DECK] }, ({ pack }) =>
    expect(pack[0].marked).toEqual(DECK.cards.slice(0, 4)),
  ),
  "stack-five": is.done({ pack: [DECK] }, ({ pack }) =>
    expect(pack[0].marked).toEqual(["feast", "elixir", "compass", "plague", "famine"]),
  ),
  smiting: is.burst("energy", 0),
  "recall-orcish-followers": is.recalling(),

  "renounce-religion": is.done({ player: { god: "zin" } }, ({ god }) => expect(god).toBeNull()),
  "stop-levitating": is.ending({ statuses: { flying: 30, haste: 30 } }, ["haste"]),
  "turn-visible": is.ending({ statuses: { invisible: 30, haste: 30 } }, ["haste"]),
  "end-transformation": is.ending({ statuses: { "ice-form": 30, haste: 30 } }, ["haste"]),
  "release-delayed-fireball": is.burst("fire", 1),
  "mummys-restoration": is.restoring(),
  "bat-transformation": is.status("bat-form", "flying", { species: "vampire", satiation: 2000 }),
};

const feeds = (amount, player = {}) =>
  is.done({ player }, ({ ledger }) => expect(ledger.potion).toBe(amount));

const POTIONS = {
  "potion-of-blood": feeds(1000, { species: "vampire" }),
  "potion-of-coagulated-blood": feeds(800, { species: "vampire" }),
  "potion-of-porridge": feeds(6040),
  "potion-of-water": feeds(60),
  "potion-of-curing": is.ending(AILING, []),
  "potion-of-heal-wounds": is.raising("hp"),
  "potion-of-haste": is.status("haste", "hungerRate"),
  "potion-of-might": is.status("might", "damage"),
  "potion-of-agility": is.status("agile", "evasion"),
  "potion-of-brilliance": is.status("brilliant", "stats.intelligence"),
  "potion-of-invisibility": is.status("invisible", "stealth"),
  "potion-of-berserk-rage": is.status("berserk", "damage"),
  "potion-of-flight": is.status("flying", "flying"),
  "potion-of-resistance": is.status("resistant", "resistances.fire"),
  "potion-of-magic": is.raising("mp"),
  "potion-of-restore-abilities": is.restoring(),
  "potion-of-experience": is.raising("level"),
  "potion-of-mutation": is.done({}, (run) => expect(run.all("mutated")).toHaveLength(3)),
  "potion-of-cure-mutation": is.done({ player: { mutations: { herbivorous: 2 } } }, ({ view }) =>
    expect(view.sheet().mutations).toEqual({}),
  ),
  "potion-of-poison": is.done({}, ({ game }) =>
    expect(carryOn(game, "wait 9").all("hurt")).toContainEqual({ type: "hurt", by: "poison", damage: 1 }),
  ),
  "potion-of-decay": is.done({}, ({ game }) =>
    expect(carryOn(game, "wait 15").maxHp).toBeLessThan(is.HERO.maxHp),
  ),
  "potion-of-degeneration": is.done({}, (run) => expect(run.all("stat")[0].change).toBeLessThan(0)),
};

const CARDS = {
  feast: is.done({}, ({ satiation }) => expect(satiation).toBe(12000 - 3)),
  famine: is.done({}, ({ satiation }) => expect(satiation).toBe(500 - 3)),
  elixir: is.raising("hp", "mp"),
  champion: is.summoning("ogre"),
  thunder: is.nova("lightning"),
  velocity: is.status("haste", "hungerRate"),
  compass: is.mapping(),
  portal: is.moving(),
  helix: is.done({}, (run) => expect(run.all("mutated")).toHaveLength(1)),
  plague: is.done({}, ({ statuses, healing }) => expect([statuses.sick > 0, healing]).toEqual([true, 0])),
  wraith: is.summoning("wight", "hostile"),
  exile: is.exiled(),
  "placid-magic": is.done(
    {
      player: { statuses: { haste: 30, slow: 30, flying: 30, sick: 30 } },
      monsters: [dummy("yak", { at: [6, 0] })],
    },
    ({ statuses, monsters, mp }, before) => {
      expect([Object.keys(statuses), monsters[0].statuses]).toEqual([["flying", "sick"], []]);
      expect(mp).toBeLessThan(before.mp);
    },
  ),
};

describe.each([
  ["spell", SPELLS, SPELL_IDS, (id) => [`cast ${id}`, { spells: [id] }, []]],
  ["ability", ABILITIES, ABILITY_IDS, (id) => [`ability ${id}`, { abilities: [id] }, []]],
  ["potion", POTIONS, POTION_IDS, (item) => [`quaff ${item}`, {}, [{ item }]]],
  ["card", CARDS, CARD_IDS, (card) => ["evoke deck-of-war", {}, [{ item: "deck-of-war", cards: [card] }]]],
])("every %s", (_, cases, ids, meansOf) => {
  test.each(Object.entries(cases))("has its particular effect: %s", (id, { setup, first = [], check }) => {
    const [command, granted, carried] = meansOf(id);
    const player = { ...is.HERO, ...setup.player };
    for (const [key, more] of Object.entries(granted)) player[key] = [...(player[key] ?? []), ...more];
    const before = play({ ...setup, player, pack: [...(setup.pack ?? []), ...carried] }, ...first);
    const after = carryOn(before.game, command);
    expect([before.refusal, after.refusal]).toEqual([null, null]);
    check(after, before);
  });

  test("is among those used", () => expect(Object.keys(cases).sort()).toEqual(ids.toSorted()));
});

describe("the edges of effects", () => {
  const draw = (card, player) =>
    play({ player, pack: [{ item: "deck-of-oddities", cards: [card] }] }, "evoke deck-of-oddities");

  test("Feast and Famine work from any value, within the species' limits", () => {
    expect(draw("famine", { satiation: 200 })).toMatchObject({
      turn: 1,
      satiation: 500 - 3,
      ledger: { card: 300 },
    });
    expect([
      draw("famine", { species: "vampire" }),
      draw("feast", { species: "ghoul" }),
      draw("famine", { species: "mummy" }),
    ]).toMatchObject([{ satiation: 701 }, { satiation: 6999 - 3 }, { satiation: 6000 }]);
  });

  test("Sublimation of Blood takes a chunk, or else blood, or else the caster's HP", () => {
    const cast = (pack) =>
      play(
        { player: { ...is.HERO, mp: 2, spells: ["sublimation-of-blood"] }, pack },
        "cast sublimation-of-blood",
      );
    const BLOOD = { item: "potion-of-blood" };
    expect(
      [cast([BLOOD, chunk("rat")]), cast([BLOOD]), cast([])].map(({ pack, hp }) => [
        pack.length,
        hp < is.HERO.hp,
      ]),
    ).toEqual([
      [1, false],
      [0, false],
      [0, true],
    ]);
  });

  test("Ignite Poison turns poison gas to flame", () => {
    const player = { ...is.HERO, spells: ["ignite-poison"], abilities: ["breathe-poison-gas"] };
    expect(is.cloudAt(play({ player }, "ability breathe-poison-gas at 4,0", "cast ignite-poison"), 4)).toBe(
      "flame",
    );
  });

  test("Dispel Undead spares the living, and the Queen cannot be banished", () => {
    const player = { ...is.HERO, spells: ["dispel-undead"], abilities: ["banish"] };
    expect(
      play({ player, monsters: [dummy("queen-bee")] }, "cast dispel-undead", "ability banish").monsters,
    ).toMatchObject([{ hp: 999 }]);
  });

  test("the Abyss has no food, and its exit leads back", () => {
    const exile = {
      ...UNSTOPPABLE,
      pack: [...UNSTOPPABLE.pack, { item: "deck-of-oddities", cards: ["exile"] }],
    };
    const { game, view } = play(exile, "evoke deck-of-oddities", "read scroll-of-mapping");
    expect(view.knownItems().filter(({ item }) => ["food", "chunk", "corpse"].includes(item.class))).toEqual(
      [],
    );
    persist(game, ["ascend", "travel up", "fight", "wait"], ({ place }) => place !== "abyss");
    expect([game.view().place, game.view().player.at]).toEqual(["dungeon-1", play({}).at]);
  });
});
