/**
 * The positions that the puzzles are made from. Each row builds two that are alike but for one fact, which
 * `either(first, second)` gives. The dice fall the same way for both.
 */
import { GROWTH } from "../../src/content/boons.js";

const PRICE = GROWTH.firstPrice;
const MEADOWS = [
  [
    "###############",
    "#,,,,,,,,,,,###",
    "#,,,,,,,,,,,###",
    "#,,,,,,,,@,,+.#",
    "#,,,,,,,,,,,#.#",
    "#,,,,,,,,,,,#>#",
    "###############",
  ],
  [
    "#############",
    "#########>.##",
    "##########+##",
    "#...........#",
    "#...........#",
    "#........@..#",
    "#...........#",
    "#############",
  ],
];
const STAIRHEAD = ["#########", "#.......#", "#.......#", "#...@...#", "#.......#", "#########"];

const SWORD = { item: "short-sword", equipped: true };
const chunk = (of, age, count = 1) => ({ item: "chunk", of, age, count });
const corpse = (of, age, at = [0, 0]) => ({ item: "corpse", of, age, at });
const rations = (count, item = "bread-ration") => (count === 0 ? [] : [{ item, count }]);
const clean = (dice) => dice.pick(["rat", "sheep", "goat"]);
const doubtful = (dice) => dice.pick(["orc", "gnoll", "hobgoblin"]);
const near = (dice, figure) => figure + 10 * dice.between(-6, 6);

function inTheOpen(dice, { player, pack = [], ...rest }) {
  const fighter = { level: 4, maxHp: 40, skills: { fighting: 8 } };
  const weapon = ["troll", "ghoul"].includes(player.species) ? [] : [SWORD];
  return {
    map: dice.pick(MEADOWS),
    place: "dungeon-3",
    player: { ...fighter, ...player },
    pack: [...pack, ...weapon],
    ...rest,
  };
}

function atTheStairs(dice, parts) {
  const offers = [dice.pick(["robust", "scales", "keen-eye", "horns"])];
  return inTheOpen(dice, { map: STAIRHEAD, feature: "stairs-down", offers, ...parts });
}

/** `answers` match the labels of the two right choices, and `others` are more commands to offer. */
const pair = (theme, answers, lesson, build, others = ["wait 50"]) => ({
  theme,
  answers,
  lesson,
  build,
  others,
});

const [GO_ON, GO_DOWN, GROW, HUNT, BUTCHER] = [/^Go on/, /^Go down/, /^Grow/, /^Hunt/, /^Butcher/];
const [EAT_MEAT, EAT_RATION, FIGHT] = [/^Eat .*chunk/, /^Eat .*ration/, /^(Attack|Fight)/];

export const TWINS = {
  "green-meat": pair(
    "meals",
    [EAT_MEAT, GO_ON],
    "The kind of meat. Clean meat is a free meal, and poisonous meat never feeds a human.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, 2200) },
        floor: [chunk(either(clean(dice), "kobold"), 120)],
        pack: rations(1),
      }),
  ),
  "room-in-time": pair(
    "meals",
    [BUTCHER, GO_ON],
    "Your satiation. Meat keeps for 200 turns, so it is worth cutting only if you will be Hungry by then.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, either(2750, 4400)) },
        pack: rations(1),
        floor: [corpse("sheep", 5)],
      }),
  ),
  reserve: pair(
    "growth",
    [GROW, GO_DOWN],
    "What is in your pack. A boon is worth its price only if enough food is left for the next level.",
    (either, dice) =>
      atTheStairs(dice, {
        player: { satiation: near(dice, PRICE + 800) },
        pack: [{ item: "apple" }, ...rations(either(3, 0))],
      }),
  ),
  appetite: pair(
    "hunts",
    [HUNT, GO_ON],
    "Your satiation. Prey does not rot while it is alive, so leave it until you can eat it.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, either(1450, 4600)) },
        pack: rations(1),
        monsters: [{ monster: dice.pick(["sheep", "goat"]), at: [-5, 0], unaware: true }],
      }),
  ),
  "worth-a-rage": pair(
    "fights",
    [/Berserk/, FIGHT],
    "The enemy. A rage costs more than a chunk gives, so keep it for a fight that could kill you.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, 4200), god: "trog", piety: 60 },
        pack: rations(1),
        monsters: [{ monster: either("ogre", "goblin"), at: [-1, 0] }],
      }),
    ["wait"],
  ),
  "brown-meat": pair(
    "meals",
    [EAT_MEAT, EAT_RATION],
    "The age of the meat. Contaminated meat is a fair bet while it is fresh, and sure harm once it is rotten.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, 800) },
        pack: [chunk(doubtful(dice), either(150, 220)), ...rations(1)],
      }),
  ),
  "rising-price": pair(
    "growth",
    [GROW, GO_DOWN],
    "The price. Each boon from one offer costs more than the last, and the dearer one would leave too little.",
    (either, dice) =>
      atTheStairs(dice, {
        offersTaken: either(0, 2),
        player: { satiation: near(dice, PRICE + 2 * GROWTH.priceRise + 600) + 250 * dice.below(16) },
        pack: [{ item: "apple" }],
      }),
  ),
  "poison-proof": pair(
    "meals",
    [EAT_MEAT, GO_ON],
    "Your ring. To one who resists poison, poisonous meat is as good as clean.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, 2100) },
        floor: [chunk("kobold", 130)],
        pack: [
          ...rations(1),
          { item: either("ring-of-poison-resistance", "ring-of-protection"), equipped: true },
        ],
      }),
  ),
  ripeness: pair(
    "meals",
    [EAT_MEAT, GO_ON],
    "The age of the meat. A ghoul gets far more from meat that has rotted, so an unhurt one lets it ripen.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { species: "ghoul", satiation: near(dice, 4200) },
        pack: [chunk(clean(dice), either(280, 120))],
      }),
    ["wait 10", "drop #1"],
  ),
  "eat-to-grow": pair(
    "growth",
    [EAT_RATION, GO_DOWN],
    "How many rations you have. Eating one to pay for a boon is right only if it is not your last.",
    (either, dice) =>
      atTheStairs(dice, {
        player: { species: dice.pick(["human", "ogre", "centaur"]), satiation: near(dice, 1450) },
        pack: rations(either(5, 1)),
      }),
  ),
  "time-to-eat": pair(
    "fights",
    [/^Eat/, /^(Fight|Wait)/],
    "Your satiation. Starving weakens every blow, so a quick meal is worth a turn. Mere hunger does not.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, either(650, 1900)) },
        pack: [{ item: "cheese" }, ...rations(1)],
        monsters: [{ monster: dice.pick(["orc", "gnoll"]), at: [-dice.between(2, 5), 0] }],
      }),
    ["wait"],
  ),
  "ration-last": pair(
    "meals",
    [EAT_RATION, GO_ON],
    "Your satiation. A ration keeps, and eating it early leaves no room for meat, so it waits until you are Starving.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, either(850, 2300)) },
        pack: rations(2, dice.pick(["bread-ration", "meat-ration"])),
      }),
  ),
  "drain-or-bottle": pair(
    "meals",
    [/^Drain/, /^Bottle/],
    "Your thirst. Blood that there is no room for keeps in a bottle.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { species: "vampire", level: 6, hp: 25, satiation: near(dice, either(900, 10_200)) },
        floor: [corpse("sheep", 10)],
      }),
    [],
  ),
  "stomach-for-it": pair(
    "meals",
    [BUTCHER, GO_ON],
    "Your species. A kobold or a troll eats meat at any time, but a human only when Hungry.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { species: either(dice.pick(["kobold", "troll"]), "human"), satiation: near(dice, 4800) },
        pack: rations(1, "meat-ration"),
        floor: [corpse("goat", 20)],
      }),
  ),
  "burn-rate": pair(
    "growth",
    [GROW, GO_DOWN],
    "How fast you burn food. The same reserve lasts a spriggan several levels, and a troll less than one.",
    (either, dice) =>
      atTheStairs(dice, {
        player: {
          species: either("spriggan", "troll"),
          satiation: near(dice, PRICE + 1500) + 250 * dice.below(10),
        },
        pack: [{ item: "apple" }],
      }),
  ),
  "worth-the-walk": pair(
    "hunts",
    [/^Go to/, GO_ON],
    "The age of the corpse. It has to last until you have reached it, cut it up and eaten.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, 1900) },
        pack: rations(1),
        floor: [corpse(clean(dice), either(60, 196), [-7, 0])],
      }),
  ),
  "right-spell": pair(
    "fights",
    [/Magic Dart/, /Lightning/],
    "The enemy. A dear spell is paid for in food, so cast the cheapest that will safely do.",
    (either, dice) =>
      inTheOpen(dice, {
        player: {
          satiation: near(dice, 2400),
          level: 6,
          maxHp: 20,
          maxMp: 20,
          intelligence: 14,
          skills: { spellcasting: dice.between(3, 8) },
          spells: ["magic-dart", "lightning-bolt"],
        },
        monsters: [
          { monster: either(dice.pick(["orc", "gnoll"]), dice.pick(["ogre", "troll"])), at: [-5, 0] },
        ],
      }),
    ["fight"],
  ),
  "oldest-first": pair(
    "meals",
    [/^Eat .*rat chunk/, /^Eat .*sheep chunk/],
    "Which meat is older. Eat first what rots first, and the other may keep until you are Hungry again.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, 1750) },
        pack: [chunk("rat", either(185, 10)), chunk("sheep", either(10, 185)), ...rations(1)],
      }),
    [],
  ),
  "hungry-ring": pair(
    "other",
    [/^Take off/, GO_ON],
    "Which ring it is. A ring of hunger burns food on every turn for nothing, and a ring of sustenance saves it.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, 2900) },
        pack: [{ item: either("ring-of-hunger", "ring-of-sustenance"), equipped: true }, ...rations(1)],
      }),
  ),
  "meat-in-hand": pair(
    "growth",
    [GROW, /^(Go down|Drop)/],
    "Whether your meat is fit to eat. Paying makes you Hungry, and then fresh meat pays you back.",
    (either, dice) =>
      atTheStairs(dice, {
        player: { satiation: near(dice, PRICE + 1400) + 250 * dice.below(6), strength: 20 },
        pack: [{ item: "apple" }, chunk(either("yak", "kobold"), 30, 4)],
      }),
  ),
  "meat-or-prey": pair(
    "hunts",
    [EAT_MEAT, HUNT],
    "The meat underfoot. With a good meal at hand a hunt can wait, and with a bad one it cannot.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, 1450) },
        floor: [chunk(either("rat", "scorpion"), 100)],
        pack: rations(1),
        monsters: [{ monster: "sheep", at: [-5, 0], unaware: true }],
      }),
    [],
  ),
  "dead-weight": pair(
    "other",
    [/^Drop/, GO_ON],
    "Your strength. A load costs food only when it is heavy enough to encumber you.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { satiation: near(dice, 3400), strength: either(7, 24) },
        pack: [
          { item: "plate-armour", equipped: true },
          { item: "chain-mail", count: 1 },
          { item: "skeleton", of: "goat" },
          ...rations(1),
        ],
      }),
  ),
  "ghouls-wounds": pair(
    "meals",
    [EAT_MEAT, GO_ON],
    "Your health. Meat heals a ghoul, so a badly hurt one cannot wait for it to ripen.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { species: "ghoul", hp: either(9, 40), satiation: near(dice, 4000) },
        pack: [chunk(clean(dice), 60)],
      }),
    ["wait 10", "drop #1"],
  ),
  "zins-table": pair(
    "meals",
    [/^Pray/, EAT_RATION],
    "What you owe. Zin feeds a Starving follower, but a second meal before the first is paid for brings penance.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { god: "zin", piety: 60, tithe: either(0, 10), satiation: near(dice, 700) },
        pack: rations(1),
      }),
  ),
  "bait-or-blade": pair(
    "fights",
    [/^Throw/, FIGHT],
    "Your health. Meat thrown to a hungry beast buys time, which is worth more than a meal when the fight would be lost.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { maxHp: 80, hp: either(12, 80), satiation: near(dice, 2400) },
        pack: [chunk("rat", 30), ...rations(1)],
        monsters: [{ monster: "wolf", at: [-dice.between(2, 4), 0], fed: 0 }],
      }),
  ),
  "blood-to-heal": pair(
    "meals",
    [/^(Drink|Quaff)/, GO_ON],
    "Your health. A Bloodless vampire does not heal, but if it is unhurt, thirst costs it nothing.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { species: "vampire", hp: either(14, 40), satiation: near(dice, 800) },
        pack: [{ item: "potion-of-blood", count: 2 }],
      }),
  ),
  "herbivores-bread": pair(
    "meals",
    [EAT_RATION, GO_ON],
    "Your satiation. Even for a spriggan, who waits for no meat, a ration is lost in part on a full stomach.",
    (either, dice) =>
      inTheOpen(dice, {
        player: { species: "spriggan", satiation: near(dice, either(800, 8800)) },
        pack: rations(2),
      }),
  ),
  "blood-price": pair(
    "growth",
    [GROW, GO_DOWN],
    "How much blood is in you. A vampire cannot starve, but one that has spent its blood does not heal.",
    (either, dice) =>
      atTheStairs(dice, {
        player: { species: "vampire", satiation: near(dice, either(PRICE + 6000, PRICE + 900)) },
      }),
  ),
};
