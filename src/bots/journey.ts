/** Where a bot goes when nothing presses: to meat, loot, sleepers, new ground, wagers and at last the stairs. */
import { TRACKER_WARNINGS } from "../content/habits.js";
import { HUNGER_STATES } from "../content/hunger.js";
import { ITEMS } from "../content/items.js";
import { STRICT_DIET } from "../content/mutations.js";
import { PLACES, type PlaceId, placeAbove } from "../content/places.js";
import { SPECIES } from "../content/species.js";
import { COMB } from "../content/wagers.js";
import type { Command } from "../engine/commands/command.js";
import { directionOf } from "../engine/map/grid.js";
import type { KnownItem, Landmark, MonsterView, View, Whereabouts } from "../engine/view/view.js";
import { shoot, takeUpBlade } from "./archery.js";
import { costOfDuel } from "./danger.js";
import { type Appetite, supplies } from "./diets.js";
import type { Gambling } from "./gambling.js";
import { priseDoor } from "./gambling.js";
import { isAmmunition, isUpgrade } from "./gear.js";
import { isShortOfFood, recuperate } from "./upkeep.js";

/** `diving` takes every way down as soon as it is seen. */
export type Route = "thorough" | "diving";

/** The most food that a walk to a corpse or a bush may burn. */
const WALK_FOR_MEAT = 350;
const WALK_FOR_HERBS = 120;
/** A sleeper is left alone if the fight would cost more than this share of the HP that is left. */
const WORTH_WAKING = 0.55;
/** The share of HP with which to take stairs into the unknown. */
const FIT_FOR_STAIRS = 0.8;
/** Turns on a level before a bot short of food gives up the rest of it. */
const FAIR_TRY = 450;
/** Turns of food under which the Lair's meat is worth its teeth. */
const LAIR_UNDER = 900;
/** Times that a bot sets out for one thing before it gives up. */
const MOST_TRIES = 12;

export class Journey {
  private readonly explored = new Set<PlaceId>();
  private readonly arrivals = new Map<PlaceId, number>();
  /** How often the bot has set out for each thing. Reaching it uses up all the tries. */
  private readonly tries = new Map<string, number>();

  constructor(
    private readonly diet: Appetite,
    private readonly route: Route,
    private readonly gambling: Gambling | null,
  ) {}

  /** Meat will not wait, so it comes before resting. */
  fetchMeat(view: View): Command | null {
    for (const known of view.knownItems()) {
      const { item } = known;
      if (item.class !== "corpse" || item.of === undefined || item.forbidden || this.isDone(item.id))
        continue;
      const { of, age = 0 } = item;
      const steps = this.diet.wantsCorpse(view, of, age) ? view.stepsTo(known.at) : null;
      if (steps === null || steps * view.player.hungerRate > WALK_FOR_MEAT) continue;
      if (!this.diet.wantsCorpse(view, of, age + steps)) continue;
      const command = this.visit(view, item.id, known);
      if (command !== null) return command;
    }
    return null;
  }

  chasePrey(view: View, leaving: boolean): Command | null {
    const hunt = this.diet.hunt(view, leaving);
    if (hunt === null || this.isDone(hunt.prey.id)) return null;
    const shot = shoot(view, hunt.prey);
    if (shot?.type === "fire") return shot;
    // A change of weapons is a try too, since the hunt may look worse with a launcher in hand.
    this.countTry(hunt.prey.id);
    return shot ?? takeUpBlade(view) ?? ifAllowed(view, hunt.command);
  }

  goOn(view: View): Command {
    if (!this.arrivals.has(view.place)) this.arrivals.set(view.place, view.turn);
    return (
      cutComb(view) ??
      (this.isHurrying(view) ? (this.chasePrey(view, true) ?? this.descend(view)) : null) ??
      this.runErrand(view) ??
      this.gambling?.next(view, false) ??
      this.stabSleeper(view, false) ??
      this.explore(view) ??
      this.stabSleeper(view, true) ??
      this.chasePrey(view, true) ??
      this.gambling?.next(view, true) ??
      priseDoor(view) ??
      this.visitLair(view) ??
      this.descend(view) ??
      this.forceWay(view)
    );
  }

  private isHurrying(view: View): boolean {
    if (view.place === "abyss" || (view.trackerIn() ?? Infinity) < TRACKER_WARNINGS.near) return true;
    if (PLACES[view.place].optional) return false;
    if (this.route === "diving") return true;
    return (
      view.turn - (this.arrivals.get(view.place) ?? 0) > FAIR_TRY &&
      isShortOfFood(view) &&
      !this.hasPrey(view)
    );
  }

  private hasPrey(view: View): boolean {
    return sleepersOf(view).some(
      ({ monster, id }) => !this.isDone(id) && this.diet.wantsCorpse(view, monster, 0),
    );
  }

  private runErrand(view: View): Command | null {
    for (const known of view.knownItems()) {
      const command =
        !this.isDone(known.item.id) && isWanted(view, known) && this.visit(view, known.item.id, known);
      if (command) return command;
    }
    for (const landmark of view.landmarks()) {
      const key = `${view.place} ${landmark.at}`;
      const command = !this.isDone(key) && feeds(view, landmark) && this.visit(view, key, landmark);
      if (command) return command;
    }
    return null;
  }

  /** Attacks a sleeper. Meat is left asleep until it can be eaten, or until the level has nothing else. */
  private stabSleeper(view: View, lastCall: boolean): Command | null {
    if (this.route === "diving" && !isShortOfFood(view)) return null;
    for (const sleeper of sleepersOf(view)) {
      const { id, monster, distance } = sleeper;
      if (this.isDone(id) || (!lastCall && this.diet.saves(view, monster))) continue;
      const cost = costOfDuel(view, monster);
      if (cost > view.player.maxHp * WORTH_WAKING) continue;
      if (cost > view.player.hp * WORTH_WAKING) {
        const rest = lastCall ? recuperate(view, cost / WORTH_WAKING / view.player.maxHp) : null;
        if (rest !== null) return rest;
        continue;
      }
      const command = distance === 1 ? strike(sleeper) : this.visit(view, id, whereIs(view, sleeper));
      if (command !== null) return command;
    }
    return null;
  }

  private explore(view: View): Command | null {
    // A herd in a passage can bar the same corner each time that the bot comes back for it.
    const key = `${view.place} barred`;
    const verdict = view.check({ type: "explore" });
    if (verdict.ok && !this.isDone(key)) return { type: "explore" };
    if (!verdict.ok && verdict.reason === "blocked") this.countTry(key);
    this.explored.add(view.place);
    return null;
  }

  /** A bot that eats meat takes the detour when its larder is low, and leaves after the first level. */
  private visitLair(view: View): Command | null {
    if (this.route === "diving" || view.place !== PLACES["lair-1"].above || this.explored.has("lair-1"))
      return null;
    const low = supplies(view) - HUNGER_STATES.starving.upTo < LAIR_UNDER * view.player.hungerRate;
    const stairs = view.landmarks().find(({ leadsTo }) => leadsTo === "lair-1");
    if (!low || !view.player.canStarve || stairs === undefined || !this.diet.wantsCorpse(view, "yak", 0))
      return null;
    return takeStairs(view, stairs);
  }

  private descend(view: View): Command | null {
    const stairs = view.landmarks().find(({ leadsTo }) => leadsTo !== undefined && isOnward(view, leadsTo));
    return stairs === undefined ? null : takeStairs(view, stairs);
  }

  /** Only a creature can stand between the player and the rest of the game. */
  private forceWay(view: View): Command {
    const rest = recuperate(view, 1);
    if (rest !== null) return rest;
    for (const sleeper of sleepersOf(view)) {
      const command = sleeper.distance === 1 ? strike(sleeper) : travel(view, whereIs(view, sleeper));
      if (command !== null) return command;
    }
    // What was given up on may have been barred by a sleeper that is now dead.
    this.tries.clear();
    return ifAllowed(view, { type: "fight" }) ?? this.runErrand(view) ?? { type: "wait" };
  }

  private isDone(key: number | string): boolean {
    return (this.tries.get(String(key)) ?? 0) >= MOST_TRIES;
  }

  private countTry(key: number | string): void {
    this.tries.set(String(key), (this.tries.get(String(key)) ?? 0) + 1);
  }

  private visit(view: View, key: number | string, where: Whereabouts): Command | null {
    const command = travel(view, where);
    if (command === null) this.tries.set(String(key), MOST_TRIES);
    else this.countTry(key);
    return command;
  }
}

/** The way on from a side branch is back out of it, but the second floor of a ziggurat is worth the first. */
function isOnward({ place: from, player }: View, to: PlaceId): boolean {
  if (from === "abyss") return true;
  if (from === "ziggurat-1") return (to === "ziggurat-2") === player.hp >= player.maxHp * FIT_FOR_STAIRS;
  return PLACES[from].optional ? to === placeAbove(from) : PLACES[to].above === from && !PLACES[to].optional;
}

/** The first cut rouses the Hive, so it waits for full health. */
function cutComb(view: View): Command | null {
  const comb = view.floor.find(({ item }) => item === "queens-comb");
  if (comb === undefined) return null;
  return (comb.wax === COMB.wax ? recuperate(view, 1) : null) ?? { type: "pickup", item: comb.id };
}

function takeStairs(view: View, stairs: Landmark): Command | null {
  if (stairs.at !== view.player.at) return travel(view, stairs);
  return recuperate(view, FIT_FOR_STAIRS) ?? ifAllowed(view, { type: "descend" }) ?? { type: "ascend" };
}

function travel(view: View, { x, y }: Whereabouts): Command | null {
  return ifAllowed(view, { type: "travel", to: { at: { x, y } } });
}

function ifAllowed(view: View, command: Command): Command | null {
  return view.check(command).ok ? command : null;
}

function sleepersOf(view: View): MonsterView[] {
  const inSight = view.monsters.filter(({ side, mind }) => side === "hostile" && mind === "asleep");
  return [...inSight, ...view.sleepers()].sort((one, other) => one.distance - other.distance);
}

function whereIs({ place, player }: View, { at, dx, dy }: MonsterView): Whereabouts {
  return { place, at, x: player.x + dx, y: player.y + dy };
}

function strike(monster: MonsterView): Command | null {
  const direction = directionOf(monster);
  return direction === undefined ? null : { type: "move", direction };
}

/** Exploring picks up the small things. This is for the rest. */
function isWanted(view: View, { item, dropped, wagered }: KnownItem): boolean {
  if (wagered || item.barter) return false;
  if (item.item === "queens-comb") return true;
  if (item.price === undefined)
    return !dropped && (isUpgrade(view, item) || (item.item !== "stone" && isAmmunition(view, item)));
  const { feedsOn } = SPECIES[view.player.species];
  const isBlood = item.item !== null && ITEMS[item.item].potion?.blood !== undefined;
  return item.price <= view.player.gold && (feedsOn === "blood" ? isBlood : feedsOn === "food");
}

function feeds(view: View, { feature, stage = 0, at }: Landmark): boolean {
  const { feedsOn, mutations } = SPECIES[view.player.species];
  if (feature === "blood-fountain") return feedsOn === "blood";
  if (stage === 0 || feedsOn !== "food" || mutations.carnivorous === STRICT_DIET) return false;
  return (view.stepsTo(at) ?? Infinity) * view.player.hungerRate <= WALK_FOR_HERBS;
}
