/** The prize and the price of each wager that the player has found on this level. */
import { DECAY } from "../../content/meat.js";
import { setPiece } from "../../content/set-pieces.js";
import type { TerrainId } from "../../content/terrain.js";
import { DRAUGHTS, DRAUGHT_IDS, draughtOdds, trapDamage } from "../../content/wagers.js";
import { jerkyFrom, smokeable, smokingLeft } from "../actions/smoking.js";
import { stepsTo } from "../activities/routes.js";
import { meanBlow, meanToll } from "../combat/duels.js";
import type { Den, FloorItem, Monster, Player } from "../core/state.js";
import { type World, isWithin } from "../core/world.js";
import { probability } from "../dice.js";
import { eaterOf, eatingRefusal } from "../food/eater.js";
import { hungerOver, hungerRate } from "../food/metabolism.js";
import { canStarve } from "../food/satiation.js";
import { type Cell, isPlain, isSolid, landmarkCells, pointOf, terrainAt } from "../map/grid.js";
import { findPath } from "../map/paths.js";
import { isGrazer } from "../monsters/monster.js";
import { believedItems, believedMonsters, knownGrid } from "../senses/memory.js";
import { drowningDamage, safeStrokes } from "../turn/footing.js";
import { flightLeft } from "../turn/harm.js";
import { meatOn } from "./chase.js";
import { knownItemsOn } from "./level-view.js";
import { boonOf, foodValue } from "./terms.js";
import type { Wager } from "./view.js";

/** What differs from one kind of wager to another. What is left out is nothing. */
type Terms = Pick<Wager, "kind" | "id" | "turns"> & Partial<Wager>;

export function wagersOn(world: World): Wager[] {
  const { level, player } = world;
  const offers = [
    ...level.dens.map((den) => ({ at: den.mouth, terms: denTerms(world, den) })),
    ...landmarkCells(knownGrid(level)).map((at) => ({ at, terms: landmarkTerms(world, at) })),
  ];
  return offers.flatMap(({ at, terms }) => {
    if (terms === undefined) return [];
    const steps = stepsTo(world, level.place, at);
    const satiation = hungerOver(player, (steps ?? 0) + terms.turns);
    const { x, y } = pointOf(level, at);
    return [
      {
        place: level.place,
        at,
        x,
        y,
        steps,
        satiation,
        begun: false,
        prize: [],
        food: 0,
        onGuards: 0,
        guards: [],
        keepers: [],
        prey: [],
        harm: 0,
        boon: null,
        ...terms,
      },
    ];
  });
}

function denTerms(world: World, den: Den): Terms | undefined {
  const { level, player } = world;
  if (den.stage === "hidden") return undefined;
  const { unique, takeOne } = setPiece(den.piece);
  const isInside = ({ at }: { readonly at: Cell }): boolean => isWithin(level, den, at);
  const lying = believedItems(world, level).filter((each) => isInside(each) && each.stashed);
  const dwellers = believedMonsters(world).filter(
    (monster) => (isInside(monster) || isInside({ at: monster.home })) && monster.side === "hostile",
  );
  if (lying.length + dwellers.length === 0) return undefined;

  const guards = dwellers.filter((monster) => !isGrazer(monster));
  const foods = lying.map(({ item }) => foodValue(player, item));
  const lasting = takeOne ? Math.max(0, ...foods) : foods.reduce((sum, food) => sum + food, 0);
  const onGuards = hasAppetiteInTime(player) ? meatOf(world, guards) : 0;
  const blows = dwellers.reduce((sum, { kind, hp }) => sum + hp / meanBlow(player, kind), 0);
  return {
    kind: unique === undefined ? "set-piece" : "unique",
    id: den.piece,
    begun: den.stage === "entered",
    boon: boonOf(player, unique),
    prize: knownItemsOn(world, level).filter(({ item }) => lying.some((each) => each.item.id === item.id)),
    food: Math.round(lasting + onGuards + meatOf(world, dwellers.filter(isGrazer))),
    onGuards: Math.round(onGuards),
    guards: guards.map(({ kind }) => kind),
    keepers: guards.map(({ id }) => id),
    prey: dwellers.filter(isGrazer).map(({ id }) => id),
    harm: Math.round(
      meanToll(
        player,
        dwellers.map(({ kind, hp }) => ({ monster: kind, hp })),
      ) + groundHarm(world, den, lying),
    ),
    turns: Math.round(2 * (den.right - den.left) + 2 * lying.length + blows),
  };
}

function meatOf(world: World, monsters: readonly Monster[]): number {
  return monsters
    .map((monster) => meatOn(world, monster))
    .reduce((sum, { serving, servings }) => sum + serving * servings, 0);
}

/** Prey can be left alive until it is wanted, but a guard's meat starts to rot as the prize is won. */
function hasAppetiteInTime(player: Player): boolean {
  const eater = eaterOf(player);
  const later = { ...eater, satiation: eater.satiation - DECAY.rotten * hungerRate(player) };
  return eater.feedsOn === "blood" || eatingRefusal(later, "chunk") === null;
}

/** The traps and the deep water on the way from the mouth to the nearest prize. */
function groundHarm({ level, player }: World, den: Den, prizes: readonly FloorItem[]): number {
  if (flightLeft(player) > 0) return 0;
  const known = knownGrid(level);
  const isOpen = (cell: Cell): boolean =>
    isWithin(level, den, cell) && !isSolid(known, cell) && terrainAt(known, cell) !== "lava";
  const isPrize = (cell: Cell): boolean => prizes.some(({ at }) => at === cell);
  const way =
    findPath(level, den.mouth, (cell) => isOpen(cell) && isPlain(known, cell), isPrize) ??
    findPath(level, den.mouth, isOpen, isPrize) ??
    [];
  const squaresOf = (terrain: TerrainId): number =>
    way.filter((cell) => terrainAt(known, cell) === terrain).length;
  const [least, most] = trapDamage(level.depth);
  const drowning = Math.max(0, squaresOf("deep-water") - safeStrokes(player)) * drowningDamage(player);
  return (squaresOf("trap") * (least + most)) / 2 + drowning;
}

function landmarkTerms(world: World, at: Cell): Terms | undefined {
  const { level, player } = world;
  const feature = terrainAt(knownGrid(level), at);
  const begun = at in level.uses;
  switch (feature) {
    case "smokehouse": {
      const turns = smokingLeft(level, at);
      const jerky = jerkyFrom(smokeable(world, turns + (stepsTo(world, level.place, at) ?? 0)));
      const food = foodValue(player, { id: 0, kind: "beef-jerky", count: jerky });
      return { kind: feature, id: feature, begun, turns, food };
    }
    case "pool":
      return { kind: feature, id: feature, turns: 1, food: canStarve(player) ? meanSip() : 0 };
    case "pedlar": {
      const prize = knownItemsOn(world, level).filter((each) => each.at === at && each.item.barter);
      return prize.length === 0 ? undefined : { kind: feature, id: feature, turns: 1, prize };
    }
    default:
      return undefined;
  }
}

function meanSip(): number {
  return DRAUGHT_IDS.reduce((sum, id) => {
    const [effect] = DRAUGHTS[id].effects;
    return sum + (effect?.kind === "nourish" ? effect.amount * probability(draughtOdds(id)) : 0);
  }, 0);
}
