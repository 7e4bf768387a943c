import { type Odds, idsOf } from "./basics.js";

export type FoodType = "meat" | "vegetarian" | "unrestricted";

export interface Food {
  readonly type: FoodType;
  readonly nutrition: number;
  /** Added for each level of carnivorous. */
  readonly carnivore: number;
  /** Added for each level of herbivorous. */
  readonly herbivore: number;
  readonly mass: number;
  readonly turns: number;
  readonly restoresStats?: true;
}

function unrestricted(nutrition: number, mass: number): Food {
  return { type: "unrestricted", nutrition, carnivore: 0, herbivore: 0, mass, turns: 1 };
}

function meat(nutrition: number, mass: number): Food {
  return { type: "meat", nutrition, carnivore: 200, herbivore: -200, mass, turns: 1 };
}

/** `shift` is what a level of herbivorous adds, and a level of carnivorous takes away. */
function vegetarian(nutrition: number, mass: number, shift: number): Food {
  return { type: "vegetarian", nutrition, carnivore: -shift, herbivore: shift, mass, turns: 1 };
}

const TABLE = {
  "royal-jelly": { ...unrestricted(5000, 55), restoresStats: true },
  honeycomb: unrestricted(2000, 40),
  "slice-of-pizza": unrestricted(1500, 40),
  cheese: unrestricted(1200, 40),
  "beef-jerky": meat(1500, 20),
  "meat-ration": { type: "meat", nutrition: 5000, carnivore: 500, herbivore: -1500, mass: 80, turns: 3 },
  sausage: meat(1200, 40),
  sultana: vegetarian(70, 1, 20),
  rambutan: vegetarian(600, 10, 200),
  lychee: vegetarian(600, 10, 200),
  "bread-ration": {
    type: "vegetarian",
    nutrition: 4400,
    carnivore: -1000,
    herbivore: 500,
    mass: 80,
    turns: 3,
  },
  orange: vegetarian(1000, 20, 300),
  banana: vegetarian(1000, 20, 300),
  lemon: vegetarian(1000, 20, 300),
  grape: vegetarian(100, 2, 20),
  apricot: vegetarian(700, 15, 200),
  strawberry: vegetarian(200, 5, 50),
  pear: vegetarian(700, 20, 200),
  apple: vegetarian(700, 20, 200),
  snozzcumber: vegetarian(1500, 50, 200),
  choko: vegetarian(600, 30, 200),
} satisfies Record<string, Food>;

export type FoodId = keyof typeof TABLE;
export const FOODS: Readonly<Record<FoodId, Food>> = TABLE;
export const FOOD_IDS = idsOf(FOODS);

export type Blessing = "blessed" | "uncursed" | "cursed";

export const HERBS: Readonly<Record<Blessing, Food>> = {
  blessed: vegetarian(250, 5, 30),
  uncursed: vegetarian(150, 5, 20),
  cursed: vegetarian(50, 5, 10),
};

export const HERB_BUSH = {
  fullBloom: 3,
  /** So slow that a stage is worth less than the wait, even to a spriggan farmer. */
  turnsPerStage: 2000,
  /** A bush grows this many stages in all, and then no more. */
  growths: 3,
  /** Herbalism must beat a roll under each of these. */
  keepRoll: 160,
  uncursedRoll: 110,
  blessedRoll: 140,
  /** A seasoned farmer's chance to raise a herb's blessing, tried once for each grade. */
  greenThumbOdds: [1, 2] as Odds,
} as const;
