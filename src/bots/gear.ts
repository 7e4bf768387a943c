/** Choosing what to wield and wear, with an eye on what it costs in food. */
import { isShort } from "../advice/costs.js";
import { idsOf } from "../content/basics.js";
import { GEAR, type Gear, SLOT_SIZES } from "../content/gear.js";
import { ITEMS } from "../content/items.js";
import { MUTATIONS, STRICT_DIET } from "../content/mutations.js";
import { SPECIES } from "../content/species.js";
import { clumsiness, weaponMight } from "../engine/combat/odds.js";
import type { StepCommand } from "../engine/commands/command.js";
import type { ItemView } from "../engine/core/item-view.js";
import { burdenAt } from "../engine/player/burden.js";
import type { View } from "../engine/view/view.js";
import { foodIn } from "./diets.js";
import { isCaster } from "./powers.js";

/** Mass kept free for the meat of one corpse. */
const ROOM_FOR_MEAT = 400;
/** What a point of hunger rate takes from a piece of gear's merit, in points of damage or armour. */
const HUNGER_WEIGHT = 2.5;

/** The food beyond the bare reserve that it takes to put hungry gear on. */
const HUNGRY_GEAR_MARGIN = 1500;

function gearOf({ item }: ItemView): Gear | undefined {
  return item === null ? undefined : ITEMS[item].gear;
}

function clawLevel({ player }: View): number {
  return SPECIES[player.species].mutations.claws ?? 0;
}

/** How much good a piece of gear does this player, roughly in points of damage or armour. */
function merit(view: View, gear: Gear): number {
  const species = SPECIES[view.player.species];
  const {
    armour = 0,
    evasion = 0,
    accuracy = 0,
    regeneration = 0,
    resistPoison = 0,
    gourmand = 0,
    health = 0,
    spellMp = 0,
    freeSpells = 0,
  } = gear.traits ?? {};
  const hunger = (gear.kin?.genus === species.genus ? gear.kin.hunger : gear.hunger) ?? 0;
  const feeds = species.feedsOn !== "nothing";
  if (gear.slot === "gloves" && clawLevel(view) > 0) return 0;
  return (
    (gear.slot === "weapon" ? mightOf(view, gear, accuracy) : 0) +
    health / 10 +
    (isCaster(view) ? freeSpells * 6 - spellMp * 2 : 0) +
    armour +
    evasion * 0.7 +
    regeneration / 10 +
    (species.traits.resistPoison ? 0 : resistPoison * 4) +
    (species.feedsOn === "food" ? gourmand * 5 : 0) -
    (feeds ? hunger * HUNGER_WEIGHT : 0)
  );
}

function mightOf({ player: { stats } }: View, weapon: Gear | undefined, accuracy: number): number {
  return weaponMight(weapon, stats) * (1 + (accuracy - clumsiness(weapon, stats.strength)) / 25);
}

/** What a piece would replace: nothing while its slot has room, else the least good thing in it. */
function rival(view: View, gear: Gear): { item?: ItemView; merit: number } {
  const worn = view.pack.filter((item) => item.equipped && gearOf(item)?.slot === gear.slot);
  if (worn.length < SLOT_SIZES[gear.slot]) {
    return { merit: gear.slot === "weapon" ? bareHands(view) : 0 };
  }
  return worn
    .map((item) => ({ item, merit: merit(view, gearOf(item) ?? gear) }))
    .reduce((least, next) => (next.merit < least.merit ? next : least));
}

function bareHands(view: View): number {
  const innate = SPECIES[view.player.species].mutations;
  const natural = idsOf(innate).reduce(
    (sum, id) => sum + (MUTATIONS[id].traits?.unarmed ?? 0) * (innate[id] ?? 0),
    0,
  );
  return mightOf(view, undefined, 0) + natural;
}

function canLiftCurse({ pack }: View): boolean {
  return pack.some(({ item }) => item === "scroll-of-remove-curse");
}

function needsBlade(view: View): boolean {
  const { feedsOn, mutations } = SPECIES[view.player.species];
  return feedsOn === "food" && mutations.herbivorous !== STRICT_DIET && clawLevel(view) === 0;
}

/** Whether an item, on the floor or in the pack, is worth putting on. */
export function isUpgrade(view: View, item: ItemView): boolean {
  const gear = gearOf(item);
  if (gear === undefined || item.equipped || item.cursed === true) return false;
  const old = rival(view, gear);
  if (gear.slot === "weapon" && merit(view, gear) <= bareHands(view)) return false;
  // The judge takes hungry gear off when food is short, and the two must not take turns.
  if ((gear.hunger ?? 0) > 0 && view.player.canStarve && isShort(foodIn(view), HUNGRY_GEAR_MARGIN))
    return false;
  if (merit(view, gear) <= old.merit + 0.25 || (old.item?.cursed === true && !canLiftCurse(view)))
    return false;

  const { mass, capacity } = view.player;
  const added = view.pack.includes(item) ? 0 : item.mass + ROOM_FOR_MEAT;
  const outgrown = view.pack.filter((other) => other !== item && gearOf(other)?.slot === gear.slot);
  const shed = gear.slot === "body" ? outgrown.reduce((sum, other) => sum + other.mass, 0) : 0;
  if (burdenAt(mass + added - shed + ROOM_FOR_MEAT, capacity) !== "unburdened") return false;
  // A blunt weapon that sticks to the hand ends all butchery.
  const couldStarve = gear.slot === "weapon" && !gear.sharp && item.cursed === undefined && needsBlade(view);
  return !couldStarve || canLiftCurse(view);
}

export function changeGear(view: View): StepCommand | null {
  const command = nextChange(view);
  return command !== null && view.check(command).ok ? command : null;
}

function nextChange(view: View): StepCommand | null {
  const { pack, floor } = view;
  const found = floor.find(
    (item) => item.price === undefined && (isAmmunition(view, item) || isUpgrade(view, item)),
  );
  if (found !== undefined && view.player.burden === "unburdened") return { type: "pickup", item: found.id };

  // Best first, or the piece just taken off would go straight back on.
  const meritOf = (item: ItemView): number => merit(view, gearOf(item) ?? GEAR.robe);
  const wardrobe = pack.filter((item) => item.class === "ring" || gearOf(item) !== undefined);
  for (const item of wardrobe.sort((one, other) => meritOf(other) - meritOf(one))) {
    const gear = gearOf(item);
    if (item.class === "ring" && item.item === null && !item.equipped && item.cursed === undefined) {
      const fingerFree = rival(view, GEAR["ring-of-protection"]).item === undefined;
      if (fingerFree && canLiftCurse(view)) return { type: "wear", item: item.id };
    }
    if (item.equipped && item.class === "ring" && (gear === undefined || merit(view, gear) <= 0)) {
      const command = takeOff(view, item);
      if (command !== null) return command;
    }
    const isOutdone =
      gear?.slot === "weapon" && item.equipped && !gear.launches && merit(view, gear) < bareHands(view);
    if (isOutdone && item.cursed !== true) return { type: "remove", item: item.id };
    if (gear === undefined || item.equipped) continue;
    if (isUpgrade(view, item)) return putOn(view, item, gear);
    if (isSpare(view, item, gear)) return { type: "drop", item: item.id };
  }
  return null;
}

function putOn(view: View, item: ItemView, gear: Gear): StepCommand | null {
  const old = rival(view, gear).item;
  if (old !== undefined && (old.cursed === true || gear.slot !== "weapon")) return takeOff(view, old);
  return { type: gear.slot === "weapon" ? "wield" : "wear", item: item.id };
}

function takeOff({ pack }: View, item: ItemView): StepCommand | null {
  if (item.cursed !== true) return { type: "remove", item: item.id };
  const scroll = pack.find((carried) => carried.item === "scroll-of-remove-curse");
  return scroll === undefined ? null : { type: "read", item: scroll.id };
}

/** Outgrown gear is dropped once its weight starts to matter, but for one blade to butcher with. */
function isSpare(view: View, item: ItemView, gear: Gear): boolean {
  const { mass, capacity } = view.player;
  if (item.class === "ring" || gear.launches || burdenAt(mass + 2 * ROOM_FOR_MEAT, capacity) === "unburdened")
    return false;
  return !gear.sharp || view.pack.some((other) => other !== item && gearOf(other)?.sharp === true);
}

/** A stone, or what a carried launcher shoots. */
export function isAmmunition({ pack }: View, { item, class: itemClass }: ItemView): boolean {
  return (
    itemClass === "missile" && (item === "stone" || pack.some((each) => gearOf(each)?.launches === item))
  );
}
