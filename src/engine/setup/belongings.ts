/** The items that a game starts with. */
import type { Path } from "../../base/document.js";
import { BACKGROUNDS } from "../../content/backgrounds.js";
import { SLOT_SIZES } from "../../content/gear.js";
import { ITEMS, ITEM_CLASSES } from "../../content/items.js";
import { DECAY } from "../../content/meat.js";
import { MONSTERS } from "../../content/monsters.js";
import { SPECIES } from "../../content/species.js";
import { equippedIn } from "../actions/equipping.js";
import { maxDamage } from "../combat/odds.js";
import type { ItemSpec } from "../core/blueprint.js";
import { copyWith } from "../core/copy.js";
import type { Item, Player } from "../core/state.js";
import { type World, giveHandle } from "../core/world.js";
import { dietRefusal, eaterOf } from "../food/eater.js";
import { AGES, createUnseenItem } from "../items/item.js";
import { isKnown } from "../items/looks.js";
import { forgetTraits } from "../player/traits.js";
import { requireRange } from "./character.js";
import { type ItemSetup, type Setup, SetupError } from "./setup.js";

/** Things that do not stack become one item each, so their count is kept small. */
const MOST_UNSTACKED = 100;

/** A set-up's items are identified and tried, unless it says otherwise. */
export function createKnownItems(world: World, given: ItemSetup, path: Path): Item[] {
  const { player } = world;
  const spec = { ...given, age: ageIn(given, path) };
  const { count = 1 } = spec;
  checkOrigin(spec, path);
  const [, oldest] = AGES[spec.item] ?? [0, Infinity];
  const youngest = spec.item === "skeleton" ? 0 : (AGES[spec.item]?.[0] ?? 0);
  if (spec.age !== undefined) requireRange([...path, "age"], spec.age, [youngest, oldest]);
  if (!spec.untried && !isKnown(player, spec.item)) player.identified.push(spec.item);

  if (ITEM_CLASSES[ITEMS[spec.item].class].stacks) return [createUnseenItem(world, spec)];
  return Array.from({ length: requireRange([...path, "count"], count, [1, MOST_UNSTACKED]) }, () => {
    const item = createUnseenItem(world, { ...spec, count: 1 });
    if (ITEMS[spec.item].gear !== undefined && !spec.untried) item.tried = true;
    return item;
  });
}

function ageIn({ age, rotten }: ItemSetup, path: Path): number | undefined {
  if (rotten === undefined) return age;
  if (age === undefined) return rotten ? DECAY.rotten : undefined;
  return requireRange(
    [...path, "age"],
    age,
    rotten ? [DECAY.rotten, DECAY.meatGone - 1] : [0, DECAY.rotten - 1],
  );
}

function checkOrigin({ item, of }: ItemSpec, path: Path): void {
  const isRemains = item === "chunk" || item === "corpse" || item === "skeleton";
  if (isRemains && of === undefined) throw new SetupError(path, { fault: "needs-monster" });
  if (of === undefined) return;
  if (!isRemains && item !== "herb" && item !== "beef-jerky")
    throw new SetupError([...path, "of"], { fault: "takes-no-monster" });
  if (MONSTERS[of].body === undefined) throw new SetupError([...path, "of"], { fault: "has-no-corpse" });
}

function hasRoomFor(player: Player, item: Item): boolean {
  const slot = ITEMS[item.kind].gear?.slot;
  return slot !== undefined && equippedIn(player, slot).length < SLOT_SIZES[slot];
}

/** The set-up's own items come first, so that they keep their places in a result's `pack`. */
export function fillPack(world: World, listed: Setup["pack"] = [], kit = true): void {
  const { player } = world;
  for (const [index, spec] of listed.entries()) {
    for (const item of createKnownItems(world, spec, ["pack", index])) {
      if (spec.equipped && !hasRoomFor(player, item)) {
        const fault = ITEMS[item.kind].gear === undefined ? "cannot-equip" : "slot-full";
        throw new SetupError(["pack", index, "equipped"], { fault });
      }
      carry(world, item, spec.equipped);
    }
  }
  if (player.background === null || !kit) return;
  for (const spec of [...BACKGROUNDS[player.background].kit, ...SPECIES[player.species].food]) {
    if (!suitsSpecies(player, spec)) continue;
    for (const item of createKnownItems(world, spec, []))
      carry(world, item, spec.equipped && hasRoomFor(player, item));
  }
}

/** A kit leaves out what the species cannot swallow, and a weapon that is worse than its own claws or fangs. */
function suitsSpecies(player: Player, { item: kind }: ItemSpec): boolean {
  const { food, potion, gear } = ITEMS[kind];
  const eater = eaterOf(player);
  if (food !== undefined) return dietRefusal(eater, food) === null;
  if (potion !== undefined) return eater.feedsOn !== "nothing";
  if (gear?.slot !== "weapon" || gear.launches !== undefined) return true;
  const armed = copyWith(player, { pack: [{ id: 0, kind, count: 1, equipped: true }] });
  return maxDamage(armed) >= maxDamage(copyWith(player, { pack: [] }));
}

function carry(world: World, item: Item, equipped = false): void {
  const { player } = world;
  giveHandle(world, item);
  if (equipped) item.equipped = true;
  if (item.kind === "gold") player.gold += item.count;
  else player.pack.push(item);
  forgetTraits(player);
}
