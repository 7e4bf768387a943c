import { SLOT_SIZES } from "../../content/gear.js";
import { ITEMS, ITEM_IDS } from "../../content/items.js";
import { MUTATION_IDS, type MutationLevels } from "../../content/mutations.js";
import { equippedIn } from "../actions/equipping.js";
import { accuracy, maxDamage, missileDamage } from "../combat/odds.js";
import { copyWith } from "../core/copy.js";
import type { Item, Player } from "../core/state.js";
import type { World } from "../core/world.js";
import { hungerRate } from "../food/metabolism.js";
import { canStarve, hungerStateOf } from "../food/satiation.js";
import { isKnown, looksOf } from "../items/looks.js";
import { pointOf } from "../map/grid.js";
import { burdenAt, capacity, carriedMass } from "../player/burden.js";
import { armour, evasion, maxHp, maxMp, resistancesOf, skillsOf, stat, stealth } from "../player/figures.js";
import { nextLevelAt } from "../player/experience.js";
import { PARTS_PER_HP, healingRate } from "../player/recovery.js";
import { stepTime } from "../player/speed.js";
import { hasTrait, mutationLevel, weaponInHand } from "../player/traits.js";
import type { CharacterSheet, PlayerView } from "./view.js";

export function describePlayer(world: World): PlayerView {
  const { player, level } = world;
  const { x, y } = pointOf(level, player.at);
  const mass = carriedMass(player);
  const limit = capacity(player);
  const weapon = weaponInHand(player);
  const missile = weapon && ITEMS[weapon.kind].gear?.launches;
  return {
    name: player.name,
    species: player.species,
    background: player.background,
    at: player.at,
    x,
    y,
    level: player.level,
    experience: player.experience,
    nextLevelAt: nextLevelAt(player),
    hp: player.hp,
    maxHp: maxHp(player),
    rot: player.rot,
    mp: player.mp,
    maxMp: maxMp(player),
    healing: healingRate(world) / PARTS_PER_HP,
    stats: {
      strength: stat(player, "strength"),
      intelligence: stat(player, "intelligence"),
      dexterity: stat(player, "dexterity"),
    },
    drained: { ...player.drained },
    armour: armour(player),
    evasion: evasion(player),
    accuracy: accuracy(player),
    damage: maxDamage(player),
    shot: missile === undefined ? null : missileDamage(player, missile),
    stealth: stealth(player),
    stepTime: stepTime(player),
    flying: hasTrait(player, "flight"),
    resistances: resistancesOf(player),
    satiation: player.satiation,
    hungerState: hungerStateOf(player.satiation),
    hungerRate: hungerRate(player),
    canStarve: canStarve(player),
    mass,
    capacity: limit,
    burden: burdenAt(mass, limit),
    gold: player.gold,
    statuses: { ...player.statuses },
    god: player.religion?.god ?? null,
    piety: player.religion?.piety ?? 0,
    penance: player.religion?.penance ?? 0,
    tithe: player.religion?.tithe ?? 0,
    boons: [...player.boons],
  };
}

export function describeCharacter(world: World): CharacterSheet {
  const { player, tally } = world;
  const mutations: MutationLevels = {};
  const activeMutations: MutationLevels = {};
  for (const id of MUTATION_IDS.filter((mutation) => mutation in player.mutations)) {
    mutations[id] = player.mutations[id];
    activeMutations[id] = mutationLevel(player, id);
  }
  const known = ITEM_IDS.filter((item) => player.identified.includes(item));
  return {
    skills: skillsOf(player),
    mutations,
    activeMutations,
    identified: known.map((item) => ({ item, looks: looksOf(world, item) ?? "" })),
    kills: tally.kills,
    deepest: tally.deepest,
  };
}

/** A copy of the player with an item put on in place of what fills its slot, or taken off if it is in use. */
export function withGear(player: Player, item: Item | undefined): Player {
  const gear =
    item && (isKnown(player, item.kind) || item.price !== undefined) ? ITEMS[item.kind].gear : undefined;
  if (item === undefined || gear === undefined) return player;
  const worn = equippedIn(player, gear.slot);
  const displaced = !item.equipped && worn.length >= SLOT_SIZES[gear.slot] ? worn[0] : undefined;
  const others = player.pack
    .filter((other) => other !== item)
    .map((other) => (other === displaced ? copyWith(other, { equipped: undefined }) : other));
  const changed = copyWith(item, { equipped: item.equipped ? undefined : true });
  return copyWith(player, { pack: [...others, changed] });
}
