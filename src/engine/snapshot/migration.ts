/** Bringing a snapshot of an earlier version up to today's shape. */
import { PLACES } from "../../content/places.js";
import { noOffer } from "../growth/offers.js";
import { isMeat } from "../items/item.js";
import { createMonster } from "../monsters/monster.js";
import { type LevelSnapshot, type Snapshot, SnapshotError } from "./snapshot-shape.js";

/** The snapshot must be a copy, since it is changed in place. It keeps the number of the version that it came from. */
export function migrate(snapshot: Snapshot): Snapshot {
  try {
    if (snapshot.version === 1) addMemoryAndHabits(snapshot);
    if (snapshot.version <= 2) addGrowth(snapshot);
  } catch (error) {
    // Only today's shape can be checked, so a part that an old one lacks shows up here.
    throw error instanceof TypeError ? new SnapshotError("malformed", "state") : error;
  }
  return snapshot;
}

/** An XL was worth this many more HP before there were boons to buy. */
const HP_PER_LEVEL_LOST = 4;
/** Cutting cost no food then, so whoever had reached the Comb had kept none for it. */
const OLD_COMBS_WAX = 10;

/** Version 2 had no boons. The levels that it had made offer none, and the character keeps its maximum HP. */
function addGrowth({ state, levels }: Snapshot): void {
  const { player } = state;
  Object.assign(player, { boons: [] });
  player.bonuses.hp = (player.bonuses.hp ?? 0) + HP_PER_LEVEL_LOST * (player.level - 1);
  for (const level of Object.values(levels)) {
    Object.assign(level, { depth: PLACES[level.place].depth, offer: noOffer() });
    for (const { item } of [...level.items, ...level.memory.items]) {
      if (item.wax !== undefined) item.wax = Math.min(item.wax, OLD_COMBS_WAX);
    }
  }
}

/** Version 1 had no memory apart from the level, and no habits. Its levels stay as they were made. */
function addMemoryAndHabits({ state, levels }: Snapshot): void {
  Object.assign(state.player, { letters: { items: {}, abilities: {} } });
  Object.assign(state.tally, { story: [] });
  for (const level of Object.values(levels)) {
    level.monsters = level.monsters.map((old) => {
      // The copy of the state keeps the new monster from using up a handle.
      const monster = createMonster({ ...state }, { monster: old.kind, side: old.side }, old.at);
      return { ...monster, ...old, claimed: old.hp < old.maxHp || undefined };
    });
    for (const lying of level.items) {
      if (!lying.dropped && !isMeat(lying.item)) lying.stashed = true;
    }
    const sleepers = level.monsters.filter(({ seen, mind }) => seen && mind === "asleep");
    const memory: LevelSnapshot["memory"] = {
      items: structuredClone(level.items.filter(({ seen }) => seen)),
      sightings: structuredClone(sleepers).map((monster) => ({ monster, turn: state.turn })),
      stale: {},
    };
    Object.assign(level, { memory, dens: [], uses: {} });
  }
}
