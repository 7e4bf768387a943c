/** Spending a game's food budget over the levels of the way down. */
import { type Range, idsOf } from "../../content/basics.js";
import { ITEMS, type ItemId } from "../../content/items.js";
import { STRICT_DIET } from "../../content/mutations.js";
import { type FountainId, POTION_NUTRITION } from "../../content/potions.js";
import {
  BUNCHES,
  DIETS,
  type Diet,
  FOOD_BUDGET,
  FOOD_FLOORS,
  SNACKS,
  SNACK_DEPTHS,
  SPRINGS,
  STAPLES,
  WINDFALL,
  type Weights,
} from "../../content/supply/food.js";
import type { ItemSpec } from "../core/blueprint.js";
import { Dice } from "../dice.js";
import { specOf } from "./treasure.js";

/** What one level gets. */
export interface Provisions {
  readonly loose: ItemSpec[];
  readonly fountains: FountainId[];
}

export function worthTo(diet: Diet, { item, count = 1 }: ItemSpec): number {
  const { food, potion } = ITEMS[item];
  if (diet === "blood") return count * (potion?.blood ?? 0);
  if (diet === "anyone" && potion?.nutrition) return count * (potion.nutrition + POTION_NUTRITION);
  if (food === undefined) return 0;
  if (diet === "anyone") return count * food.nutrition;
  const inedible = food.type === (diet === "herbivore" ? "meat" : "vegetarian");
  return inedible ? 0 : count * (food.nutrition + STRICT_DIET * food[diet]);
}

/** What the largest bunch of it is worth to a human. */
export function mostWorthOf(item: ItemId): number {
  return worthTo("anyone", { item, count: BUNCHES[item]?.[1] });
}

function sumOf(diet: Diet, specs: readonly ItemSpec[]): number {
  return specs.reduce((sum, spec) => sum + worthTo(diet, spec), 0);
}

class Budget {
  private readonly levels = new Map<number, Provisions>();
  private left = FOOD_BUDGET;

  constructor(private readonly dice: Dice) {}

  at(depth: number): Provisions {
    const provisions = this.levels.get(depth) ?? { loose: [], fountains: [] };
    this.levels.set(depth, provisions);
    return provisions;
  }

  meetFloors(): void {
    const laid: ItemSpec[] = [];
    let shallowest = 1;
    for (const floor of FOOD_FLOORS) {
      for (const diet of DIETS) {
        while (sumOf(diet, laid) < floor[diet]) {
          const spec = specOf(this.dice, this.dice.weighted(STAPLES[diet]));
          laid.push(spec);
          this.leanest([shallowest, floor.depth]).loose.push(spec);
        }
      }
      shallowest = floor.depth + 1;
    }
    this.left -= sumOf("anyone", laid);
  }

  tapSprings(): void {
    for (const { fountain, percent, depths, cost } of SPRINGS) {
      if (!this.dice.percent(percent) || cost > this.left) continue;
      this.at(this.dice.roll(depths)).fountains.push(fountain);
      this.left -= cost;
    }
  }

  /** A Feast takes all of the windfall. A lesser meal leaves some over for snacks. */
  dropWindfall(): void {
    const { dice } = this;
    if (!dice.chance(WINDFALL.odds)) return;
    const meal = specOf(dice, dice.weighted(WINDFALL.meals));
    if (worthTo("anyone", meal) > this.left + WINDFALL.amount) return;
    const { loose } = this.at(dice.roll(WINDFALL.depths));
    if (meal.cards === undefined) {
      loose.push(meal);
      this.left += WINDFALL.amount - worthTo("anyone", meal);
    } else {
      loose.push({ ...meal, cards: meal.cards.with(dice.below(meal.cards.length), "feast") });
    }
  }

  spendTheRest(): void {
    for (;;) {
      const affordable = idsOf(SNACKS).filter((item) => mostWorthOf(item) <= this.left);
      if (affordable.length === 0) return;
      const weights: Weights = Object.fromEntries(affordable.map((item) => [item, SNACKS[item]]));
      const spec = specOf(this.dice, this.dice.weighted(weights));
      this.leanest(SNACK_DEPTHS).loose.push(spec);
      this.left -= worthTo("anyone", spec);
    }
  }

  /** The level among these that has least so far, so that food is spread out. */
  private leanest([shallowest, deepest]: Range): Provisions {
    const levels = Array.from({ length: deepest - shallowest + 1 }, (_, index) =>
      this.at(shallowest + index),
    );
    const foodOn = ({ loose }: Provisions): number => sumOf("anyone", loose);
    return this.dice.shuffled(levels).reduce((best, level) => (foodOn(level) < foodOn(best) ? level : best));
  }
}

/** The share of the level at this depth, whichever way down it is on. */
export function provisionsAt(seed: string, depth: number): Provisions {
  const budget = new Budget(new Dice(`${seed}/provisions`));
  budget.meetFloors();
  budget.tapSprings();
  budget.dropWindfall();
  budget.spendTheRest();
  return budget.at(depth);
}
