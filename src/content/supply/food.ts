/**
 * A game's one budget of food, and what it is spent on. It is counted in what the food would give a human.
 * The floors are paid first, then the springs; the rest goes on snacks.
 */
import type { Odds, Range } from "../basics.js";
import type { ItemId } from "../items.js";
import type { FountainId } from "../potions.js";

export type Weights = Readonly<Partial<Record<ItemId, number>>>;

export const FOOD_BUDGET = 6600;

/** The most that the Dungeon's set pieces hold between them, on top of that. A unique's larder is extra. */
export const WAGER_BUDGET = 2800;

/** Now and then a game has more, and spends it on one great meal, deep down. */
export const WINDFALL = {
  odds: [1, 10] as Odds,
  amount: 6000,
  depths: [6, 9] as Range,
  /** The deck is one that holds a Feast. No other deck that is found does. */
  meals: {
    "bread-ration": 3,
    "meat-ration": 3,
    "royal-jelly": 1,
    "potion-of-porridge": 3,
    "deck-of-oddities": 2,
  } as Weights,
} as const;

/** Full herbivores, full carnivores, vampires, and those who eat as a human does. */
export const DIETS = ["herbivore", "carnivore", "blood", "anyone"] as const;
export type Diet = (typeof DIETS)[number];

/** The least that lies free, on foot and on the way down, by each depth, at its worth to each diet. */
export const FOOD_FLOORS: readonly ({ readonly depth: number } & Readonly<Record<Diet, number>>)[] = [
  { depth: 2, herbivore: 1000, carnivore: 0, blood: 0, anyone: 600 },
  { depth: 4, herbivore: 1800, carnivore: 0, blood: 1000, anyone: 1200 },
  { depth: 6, herbivore: 2400, carnivore: 1800, blood: 1000, anyone: 2400 },
  { depth: 8, herbivore: 3000, carnivore: 1800, blood: 1000, anyone: 3400 },
  { depth: 10, herbivore: 4500, carnivore: 3600, blood: 1000, anyone: 5000 },
];

const FRUIT: Weights = {
  apple: 3,
  pear: 3,
  apricot: 2,
  choko: 2,
  lychee: 2,
  rambutan: 2,
  strawberry: 2,
  grape: 2,
  orange: 1,
  banana: 1,
  lemon: 1,
};

/** What makes up each diet's floor. */
export const STAPLES: Readonly<Record<Diet, Weights>> = {
  herbivore: FRUIT,
  carnivore: { sausage: 2, "beef-jerky": 1 },
  blood: { "potion-of-blood": 1 },
  anyone: FRUIT,
};

/** What the rest of the budget buys. */
export const SNACKS: Weights = {
  ...FRUIT,
  sultana: 1,
  snozzcumber: 1,
  cheese: 2,
  "slice-of-pizza": 2,
  sausage: 2,
  "beef-jerky": 1,
  honeycomb: 1,
  "potion-of-coagulated-blood": 1,
};

export const SNACK_DEPTHS: Range = [1, 9];

/** Small fruit comes by the handful. */
export const BUNCHES: Readonly<Partial<Record<ItemId, Range>>> = {
  strawberry: [2, 3],
  grape: [3, 6],
  sultana: [3, 7],
};

/** Fountains that feed. `cost` is about what a human gets from one before it dries. */
export const SPRINGS: readonly {
  readonly fountain: FountainId;
  readonly percent: number;
  readonly depths: Range;
  readonly cost: number;
}[] = [
  { fountain: "blood-fountain", percent: 35, depths: [3, 8], cost: 550 },
  { fountain: "sparkling-fountain", percent: 50, depths: [2, 8], cost: 500 },
];
