import { pick } from "../base/records.js";
import type { Item, Monster } from "./core/state.js";
import type { World } from "./core/world.js";
import { isStarving } from "./food/satiation.js";
import { ageOf, isMeat, isRotten } from "./items/item.js";
import { itemsUnderfoot } from "./items/pack.js";
import { terrainAt } from "./map/grid.js";
import { monstersInSight } from "./monsters/monster.js";
import { hashWorld } from "./snapshot/snapshot.js";
import { RULES_VERSION } from "./snapshot/snapshot-shape.js";
import { type ItemSummary, type MonsterSummary, PLAYER_FIGURES, type Summary } from "./summary-shape.js";
import { viewMonster } from "./view/level-view.js";
import { describeCharacter, describePlayer } from "./view/player-view.js";

export function summarise(world: World): Summary {
  const { player, level, tally, turn } = world;
  const known = describePlayer(world);
  const { skills, mutations } = describeCharacter(world);
  return {
    seed: world.seed,
    rulesVersion: RULES_VERSION,
    turn,
    outcome: world.outcome,
    cause: world.cause,
    place: level.place,
    ...pick(known, PLAYER_FIGURES),
    ...known.stats,
    skills,
    spells: [...player.spells],
    mutations,
    pack: player.pack.map((item) => summariseItem(item, turn)),
    floor: itemsUnderfoot(world).map((item) => summariseItem(item, turn)),
    feature: terrainAt(level, player.at),
    monsters: monstersInSight(world).map((monster) => summariseMonster(world, monster)),
    startSatiation: tally.startSatiation,
    ledger: { ...tally.ledger },
    faints: tally.faints.map((faint) => ({ ...faint })),
    kills: tally.kills,
    depth: tally.deepest,
    turnsByState: { ...tally.turnsByState },
    wasted: tally.wasted,
    foodDeath: isFoodDeath(world),
    hash: hashWorld(world),
  };
}

/** A Bloodless vampire is not Starving in this sense: thirst never kills it. */
function isFoodDeath({ outcome, cause, player }: World): boolean {
  const ofSomethingEaten = player.ateBadly && (cause === "poison" || cause === "rot");
  return outcome === "dead" && (isStarving(player) || ofSomethingEaten);
}

function summariseItem(item: Item, turn: number): ItemSummary {
  const { kind, of, count, equipped, cursed, charges, cards, blessing, price } = item;
  return {
    item: kind,
    ...(of && { of }),
    count,
    ...(item.born !== undefined && { age: ageOf(item, turn) }),
    ...(isMeat(item) && { rotten: isRotten(item, turn) }),
    ...(equipped && { equipped }),
    ...(cursed && { cursed }),
    ...(charges !== undefined && { charges }),
    ...(cards && { cards: [...cards] }),
    ...(blessing && { blessing }),
    ...(price !== undefined && { price }),
  };
}

function summariseMonster(world: World, monster: Monster): MonsterSummary {
  const { dx, dy, hp, mind, side, statuses } = viewMonster(world, monster);
  return { monster: monster.kind, at: [dx, dy], hp, asleep: mind === "asleep", side, statuses };
}
