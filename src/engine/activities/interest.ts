/** What is worth stopping an explorer for: whatever poses this player a choice. */
import { HERBS } from "../../content/foods.js";
import type { Gear } from "../../content/gear.js";
import type { HungerStateId } from "../../content/hunger.js";
import { ITEMS } from "../../content/items.js";
import type { TerrainId } from "../../content/terrain.js";
import { servingOdds } from "../actions/eating.js";
import type { ItemView } from "../core/item-view.js";
import type { Item, Player } from "../core/state.js";
import type { World } from "../core/world.js";
import { kindAt } from "../food/decay.js";
import { dietRefusal, eaterOf, eatingRefusal } from "../food/eater.js";
import { expectedGain, isHungry } from "../food/odds.js";
import { canStarve } from "../food/satiation.js";
import { isMeat } from "../items/item.js";
import { isGrazer } from "../monsters/monster.js";
import { believedItems, believedMonsters } from "../senses/memory.js";

/** The dangerous states always do. The others do when there is meat that could now be eaten, dead or alive. */
export function callsForDecision(world: World, state: HungerStateId): boolean {
  const { level, player, turn } = world;
  if (state === "starving" || (state === "near-starving" && canStarve(player))) return true;
  const eater = eaterOf(player);
  const drinks = eater.feedsOn === "blood";
  if (!drinks && eatingRefusal(eater, "chunk") !== null) return false;
  const isMeal = (item: Item): boolean =>
    isMeat(item) && kindAt(item, turn) === item.kind && expectedGain(servingOdds(eater, item, turn)) > 0;
  const items = [...player.pack, ...believedItems(world, level).map(({ item }) => item)];
  return items.some(isMeal) || (isHungry(player.satiation) && believedMonsters(world).some(isGrazer));
}

export function isFeatureOfUse(player: Player, feature: TerrainId): boolean {
  if (feature === "herb-bush") return dietRefusal(eaterOf(player), HERBS.uncursed) === null;
  return feature !== "water-fountain" && feature !== "stairs-up";
}

export function isItemOfUse(player: Player, { item, class: itemClass }: ItemView): boolean {
  const gear = item === null ? undefined : ITEMS[item].gear;
  if (gear === undefined || (itemClass !== "weapon" && itemClass !== "armour")) return true;
  const owned = player.pack
    .flatMap(({ kind }) => ITEMS[kind].gear ?? [])
    .filter(({ slot }) => slot === gear.slot);
  return !owned.some((other) => isAsGood(other, gear));
}

/** Anything with a power of its own is outdone only by its like. */
function isAsGood(owned: Gear, found: Gear): boolean {
  if (found.launches || found.artefact || found.hunger || found.traits?.freeSpells) return owned === found;
  const might = ({ damage = 0, traits }: Gear): number => damage + (traits?.armour ?? 0);
  return might(owned) >= might(found);
}
