/** What the player knew about food, kept as differences so that a recording stays small, and read back in today's shape. */
import { ABILITIES } from "../content/abilities.js";
import { BOONS } from "../content/boons.js";
import { GODS } from "../content/gods.js";
import { STARVATION } from "../content/hunger.js";
import { ITEMS } from "../content/items.js";
import { STOMACHS } from "../content/meat.js";
import { MONSTERS } from "../content/monsters.js";
import { PLACES } from "../content/places.js";
import { SPELLS } from "../content/spells.js";
import type { StepCommand } from "../engine/commands/command.js";
import type { ItemView } from "../engine/core/item-view.js";
import { isHungry } from "../engine/food/odds.js";
import type { Step } from "../engine/game.js";
import type { DistantFood, FoodSituation, HungryPower, Meal } from "../engine/view/food-situation.js";
import type { SituationDiff, StepLine } from "./format.js";

/** Every other step may be a food decision. */
const ROUTINE: ReadonlySet<StepCommand["type"]> = new Set(["move", "wait", "ascend"] as const);

const TURNING_POINTS: ReadonlySet<string> = new Set([
  "hunger-state",
  "burden",
  "decayed",
  "arrived",
  "ended",
]);

/** While the Hungry know of food, the review needs to see this often whether they are making for it. */
const TURNS_BETWEEN_LOOKS = 20;

/** More than anyone can lift. A scenario may hold far more, and each would be written again whenever one rotted. */
const MOST_MEATS = 64;

export class SituationWriter {
  private written: FoodSituation | undefined;

  constructor(private present: FoodSituation) {}

  /** The whole of the present situation, for the start of a file. */
  first(): SituationDiff {
    return this.write(abridged(this.present));
  }

  /** What to keep with a step that has just led to this situation. */
  step({ command, events }: Step, after: FoodSituation): Pick<StepLine, "before" | "after"> {
    const before = this.present;
    this.present = after;
    const changed =
      events.some(({ type }) => TURNING_POINTS.has(type)) ||
      !samePlight(before, after) ||
      isLookDue(before, after);
    return {
      ...(!ROUTINE.has(command.type) && { before: this.write(abridged(before, command)) }),
      ...(changed && { after: this.write(abridged(after)) }),
    };
  }

  private write(situation: FoodSituation): SituationDiff {
    const last = this.written;
    this.written = situation;
    if (last === undefined) return situation;
    const changed = Object.entries(situation).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(last[key as keyof FoodSituation]),
    );
    const diff: SituationDiff = Object.fromEntries(changed);
    if (diff.meals === undefined) return diff;
    const known = new Map(last.meals.map((meal, index) => [JSON.stringify(meal), index]));
    const meals = situation.meals.map((meal) => known.get(JSON.stringify(meal)) ?? meal);
    return { ...diff, meals };
  }
}

/** Keeps the first stacks of meat, and the one that the command names. */
function abridged(situation: FoodSituation, command?: StepCommand): FoodSituation {
  const { meals, cargo } = situation;
  if (meals.length <= MOST_MEATS) return situation;
  const named = command !== undefined && "item" in command ? command.item : undefined;
  const meats = meals.flatMap(({ item }) => (item?.of === undefined || item.id === named ? [] : item.id));
  const leftOut = new Set<number | undefined>(meats.slice(MOST_MEATS));
  return {
    ...situation,
    meals: meals.filter(({ item }) => !leftOut.has(item?.id)),
    cargo: cargo.filter(({ id }) => !leftOut.has(id)),
  };
}

function isLookDue(before: FoodSituation, { turn, eater, afar }: FoodSituation): boolean {
  const isDue = Math.floor(turn / TURNS_BETWEEN_LOOKS) > Math.floor(before.turn / TURNS_BETWEEN_LOOKS);
  return isDue && afar.length > 0 && isHungry(eater.satiation);
}

function samePlight(before: FoodSituation, after: FoodSituation): boolean {
  const nearFainting = ({ eater }: FoodSituation): boolean => eater.satiation < STARVATION.warnUnder;
  return (
    (before.threatDistance === null) === (after.threatDistance === null) &&
    nearFainting(before) === nearFainting(after) &&
    before.hungerRate === after.hungerRate &&
    before.recovering === after.recovering &&
    hasQuarry(before) === hasQuarry(after) &&
    before.afar.length === after.afar.length &&
    sameMeals(before.meals, after.meals) &&
    sameMeals(mealsBeside(before), mealsBeside(after)) &&
    temptations(before) === temptations(after)
  );
}

function mealsBeside({ afar }: FoodSituation): Meal[] {
  return afar.flatMap(({ steps, meals }) => (steps === 1 ? meals : []));
}

function temptations({ prey, wagers, offers }: FoodSituation): string {
  return [
    offers.length,
    ...prey.map(({ id }) => id).sort(),
    ...wagers.map(({ id, begun }) => `${id} ${begun}`),
  ].join();
}

/** Something awake is in sight that does not come for the player, and so can only be chased. */
export function hasQuarry({ foes }: FoodSituation): boolean {
  return foes.some(({ threat, asleep }) => !threat && !asleep);
}

/** Ages and odds drift every turn, so only what is on offer counts, and whether it can be had. */
function sameMeals(before: readonly Meal[], after: readonly Meal[]): boolean {
  return (
    before.length === after.length &&
    before.every((meal, index) => {
      const other = after[index];
      return (
        meal.command.type === other?.command.type &&
        meal.item?.id === other.item?.id &&
        meal.item?.count === other.item?.count &&
        meal.item?.rotten === other.item?.rotten &&
        meal.where === other.where &&
        meal.refusal === other.refusal
      );
    })
  );
}

const NOT_KEPT = {
  foes: [],
  prey: [],
  powers: [],
  gear: [],
  wagers: [],
  boons: [],
  offers: [],
  gold: 0,
  damage: 0,
  wayOn: false,
  stairsSteps: null,
} satisfies Partial<FoodSituation>;

type Added = keyof typeof NOT_KEPT | "recovering" | "depth";

/** As any release may have written it. */
export type StoredSituation = Omit<FoodSituation, Added | "afar"> &
  Partial<Pick<FoodSituation, Added>> & {
    readonly afar?: readonly Omit<DistantFood, "toll">[];
    readonly beside?: readonly Meal[];
  };

/** The result is unchecked: a damaged file may leave holes in it. */
export function applySituation(last: StoredSituation | undefined, diff: SituationDiff): unknown {
  const meals = diff.meals?.map((meal) => (typeof meal === "number" ? last?.meals[meal] : meal));
  return { ...last, ...diff, meals: meals ?? last?.meals };
}

/** Today's shape, with a neutral value for whatever an older release did not keep. */
export function upgradeSituation({ beside = [], ...stored }: StoredSituation): FoodSituation {
  const { place, hp, maxHp, afar } = stored;
  // The first release knew only of the corpses one step away, and not in which direction.
  const squares = afar ?? beside.map((meal) => ({ place, x: 0, y: 0, steps: 1, way: null, meals: [meal] }));
  return {
    ...NOT_KEPT,
    depth: Object.hasOwn(PLACES, place) ? PLACES[place].depth : 1,
    recovering: hp < maxHp,
    ...stored,
    afar: squares.map((square) => ({ toll: 0, ...square })),
  };
}

/** A recording may come from other rules. The advice looks ids up in today's tables, so it is given none that they lack. */
export function canBeJudged(situation: FoodSituation): boolean {
  const { eater, cargo, meals, afar, foes, prey, powers, gear, offers } = situation;
  return (
    Object.hasOwn(STOMACHS, eater.stomach) &&
    [...meals, ...afar.flatMap((food) => food.meals)].every(isKnownMeal) &&
    [...cargo, ...gear.map(({ item }) => item)].every(isKnownItem) &&
    afar.every(({ place }) => Object.hasOwn(PLACES, place)) &&
    [...foes, ...prey].every(({ monster }) => Object.hasOwn(MONSTERS, monster)) &&
    offers.every(({ boon }) => Object.hasOwn(BOONS, boon)) &&
    powers.every(isKnownPower)
  );
}

function isKnownMeal({ item, sin }: Meal): boolean {
  return (item === null || isKnownItem(item)) && (sin === null || Object.hasOwn(GODS, sin.god));
}

function isKnownItem({ item, of }: ItemView): boolean {
  return (item === null || Object.hasOwn(ITEMS, item)) && (of === undefined || Object.hasOwn(MONSTERS, of));
}

function isKnownPower({ command }: HungryPower): boolean {
  return command.type === "cast"
    ? Object.hasOwn(SPELLS, command.spell)
    : Object.hasOwn(ABILITIES, command.ability);
}
