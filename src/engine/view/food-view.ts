/** Gathers all that a food decision rests on. */
import { ITEMS } from "../../content/items.js";
import { SPECIES } from "../../content/species.js";
import { planStep } from "../actions/plan-step.js";
import { rest } from "../activities/rest.js";
import { stepsTo } from "../activities/routes.js";
import { maxDamage } from "../combat/odds.js";
import type { ItemView } from "../core/item-view.js";
import type { Item } from "../core/state.js";
import type { World } from "../core/world.js";
import { eaterOf } from "../food/eater.js";
import { type HungerPart, hungerParts, hungerRate } from "../food/metabolism.js";
import { canStarve, isVampire } from "../food/satiation.js";
import { bottleYield } from "../food/yields.js";
import { viewItem } from "../items/describe.js";
import { bodyOf } from "../items/item.js";
import { isKnown } from "../items/looks.js";
import { itemsUnderfoot } from "../items/pack.js";
import { distanceBetween } from "../map/grid.js";
import { monstersInSight } from "../monsters/monster.js";
import { isThreat } from "../monsters/threat.js";
import { knownWaysDown } from "../places/stairs.js";
import { burdenOf, capacity, carriedMass } from "../player/burden.js";
import { maxHp } from "../player/figures.js";
import { preyOn } from "./chase.js";
import { foodAfar } from "./food-afar.js";
import { foesInSight, hungryPowers } from "./food-in-a-fight.js";
import type {
  DistantFood,
  Foe,
  FoodAtHand,
  FoodSituation,
  GearChange,
  HungryPower,
  Meal,
  Prey,
  WagerTerms,
} from "./food-situation.js";
import { mealsAtHand } from "./meals.js";
import { offersOn } from "./offers.js";
import { withGear } from "./player-view.js";
import { wagersOn } from "./wagers.js";

type AtOnce = Omit<FoodAtHand, "meals" | "bottling" | "stairsSteps">;

export function describeFood(world: World): FoodSituation {
  const parts = new LazyParts(world);
  const { meals, bottling, stairsSteps, hungerParts, cargo, afar } = parts;
  const { foes, prey, powers, gear, wagers, recovering, wayOn } = parts;
  return Object.assign(figuresOf(world), {
    meals,
    bottling,
    hungerParts,
    cargo,
    afar,
    foes,
    prey,
    powers,
    gear,
    wagers,
    recovering,
    wayOn,
    stairsSteps,
  });
}

export function lazyFood(world: World): FoodSituation {
  return Object.assign(new LazyParts(world), figuresOf(world));
}

/** What takes some work, done as it is read. The parts that the advice reads more than once are kept. */
class LazyParts implements Omit<FoodSituation, keyof AtOnce> {
  readonly #world: World;
  #meals?: Meal[];
  #afar?: DistantFood[];
  #foes?: Foe[];
  #prey?: Prey[];
  #stairsSteps?: number | null;

  constructor(world: World) {
    this.#world = world;
  }

  get meals(): Meal[] {
    return (this.#meals ??= mealsAtHand(this.#world));
  }

  get bottling(): FoodSituation["bottling"] {
    const { player } = this.#world;
    const items = isVampire(player) ? [...player.pack, ...itemsUnderfoot(this.#world)] : [];
    return items.flatMap((item) => bottlingOf(this.#world, item));
  }

  get hungerParts(): HungerPart[] {
    return hungerParts(this.#world.player);
  }

  get cargo(): ItemView[] {
    const { player } = this.#world;
    if (burdenOf(player) === "unburdened") return [];
    return player.pack.filter(({ equipped }) => !equipped).map((item) => viewItem(this.#world, item));
  }

  get afar(): DistantFood[] {
    return (this.#afar ??= foodAfar(this.#world));
  }

  get foes(): Foe[] {
    return (this.#foes ??= foesInSight(this.#world));
  }

  get prey(): Prey[] {
    return (this.#prey ??= preyOn(this.#world));
  }

  get powers(): HungryPower[] {
    return hungryPowers(this.#world);
  }

  get gear(): GearChange[] {
    return this.#world.player.pack.flatMap((item) => gearChangeOf(this.#world, item) ?? []);
  }

  get wagers(): WagerTerms[] {
    return wagersOn(this.#world).map(({ id, kind, begun, food, harm, satiation, prize }) => {
      const goods = prize.filter(({ item }) => item.class !== "food").length;
      return { id, kind, begun, food, harm, satiation, goods };
    });
  }

  get recovering(): boolean {
    return rest(this.#world).next().done !== true;
  }

  get wayOn(): boolean {
    return this.#world.level.stairs.length > 0;
  }

  get stairsSteps(): number | null {
    if (this.#stairsSteps !== undefined) return this.#stairsSteps;
    const { level } = this.#world;
    const walks = knownWaysDown(this.#world).flatMap(({ at }) => stepsTo(this.#world, level.place, at) ?? []);
    return (this.#stairsSteps = walks.length === 0 ? null : Math.min(...walks));
  }
}

function figuresOf(world: World): AtOnce {
  const { player, level } = world;

  const threat = monstersInSight(world).find((monster) => isThreat(world, monster));
  return {
    turn: world.turn,
    place: level.place,
    depth: level.depth,
    species: player.species,
    level: player.level,
    eater: eaterOf(player),
    maxSatiation: SPECIES[player.species].satiation[1],
    hungerRate: hungerRate(player),
    canStarve: canStarve(player),
    hp: player.hp,
    maxHp: maxHp(player),
    rot: player.rot,
    damage: maxDamage(player),
    mass: carriedMass(player),
    capacity: capacity(player),
    gold: player.gold,
    statuses: { ...player.statuses },
    boons: [...player.boons],
    offers: offersOn(world).map(({ boon, price }) => ({ boon, price })),
    tithe: player.religion?.tithe ?? 0,
    threatDistance: threat === undefined ? null : distanceBetween(level, player.at, threat.at),
  };
}

function bottlingOf(world: World, item: Item): FoodSituation["bottling"] {
  const body = item.kind === "corpse" ? bodyOf(item) : undefined;
  if (body === undefined || !planStep(world, { type: "bottle", item: item.id }).ok) return [];
  return [{ corpse: item.id, potions: bottleYield(body) }];
}

/** Taking off gear that burns food, or putting on gear that is known to save it. */
function gearChangeOf(world: World, item: Item): GearChange | undefined {
  const { player } = world;
  const hunger = ITEMS[item.kind].gear?.hunger ?? 0;
  const helps = item.equipped ? hunger > 0 : hunger < 0 && isKnown(player, item.kind);
  if (!helps) return undefined;
  const command = { type: item.equipped ? "remove" : "wear", item: item.id } as const;
  const planned = planStep(world, command);
  if (!planned.ok || planned.risks.length > 0) return undefined;
  const saving = hungerRate(player) - hungerRate(withGear(player, item));
  return saving > 0 ? { command, item: viewItem(world, item), saving } : undefined;
}
