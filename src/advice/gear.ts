/** Choosing what to wield and wear, with an eye on what it costs in food. */
import { idsOf } from "../content/basics.js";
import { GEAR, type Gear, SLOT_SIZES } from "../content/gear.js";
import { ITEMS } from "../content/items.js";
import { MUTATIONS, STRICT_DIET } from "../content/mutations.js";
import { SPECIES } from "../content/species.js";
import { clumsiness, weaponMight } from "../engine/combat/odds.js";
import type { ItemView } from "../engine/core/item-view.js";
import { burdenAt } from "../engine/player/burden.js";
import type { View } from "../engine/view/view.js";
import { RISK_SPARED_BY_GEAR } from "./load.js";
import { isCaster } from "./powers.js";
import { type Suggestion, suggest } from "./suggestion.js";
import { starvingChance } from "./supplies.js";

/** Mass kept free for the meat of one corpse. */
const ROOM_FOR_MEAT = 400;
/** What a point of hunger rate takes from a piece of gear's merit, in points of damage or armour. */
const HUNGER_WEIGHT = 2.5;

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

/** The points of damage or armour that an item would add to what is in use. */
export function pointsGained(view: View, item: ItemView): number {
  const gear = gearOf(item);
  return gear !== undefined && isUpgrade(view, item) ? merit(view, gear) - rival(view, gear).merit : 0;
}

/** Whether an item, on the floor or in the pack, is worth putting on. */
export function isUpgrade(view: View, item: ItemView): boolean {
  const gear = gearOf(item);
  if (gear === undefined || item.equipped || item.cursed === true) return false;
  const old = rival(view, gear);
  if (gear.slot === "weapon" && merit(view, gear) <= bareHands(view)) return false;
  if (merit(view, gear) <= old.merit + 0.25 || (old.item?.cursed === true && !canLiftCurse(view)))
    return false;
  // Hungry gear comes off when food is short, so it goes on only with a wide margin, or the two would take turns.
  const rate = view.player.hungerRate + (gear.hunger ?? 0);
  if (rate > view.player.hungerRate && starvingChance(view.lazyFood(), 0, rate) > RISK_SPARED_BY_GEAR)
    return false;

  const { mass, capacity } = view.player;
  const isCarried = view.pack.includes(item);
  if (!isCarried && burdenAt(mass + item.mass + ROOM_FOR_MEAT, capacity) !== "unburdened") return false;
  // A blunt weapon that sticks to the hand ends all butchery.
  const couldStarve = gear.slot === "weapon" && !gear.sharp && item.cursed === undefined && needsBlade(view);
  return !couldStarve || canLiftCurse(view);
}

export function* changingGear(view: View): Generator<Suggestion> {
  const { pack, floor, player } = view;
  for (const item of player.burden === "unburdened" ? floor : []) {
    if (item.price === undefined && (isAmmunition(view, item) || isUpgrade(view, item)))
      yield suggest("gear", { type: "pickup", item: item.id }, { kind: "loot", item });
  }
  // Best first, or the piece just taken off would go straight back on.
  const meritOf = (item: ItemView): number => merit(view, gearOf(item) ?? GEAR.robe);
  const wardrobe = pack.filter((item) =>
    item.equipped ? isPoor(view, item) : item.class === "ring" || gearOf(item),
  );
  for (const item of wardrobe.sort((one, other) => meritOf(other) - meritOf(one))) {
    const gear = gearOf(item);
    if (item.equipped) yield* takingOff(view, item);
    else if (gear === undefined) yield* tryingOn(view, item);
    else if (isUpgrade(view, item)) yield* puttingOn(view, item, gear);
    else if (isSpare(view, item, gear))
      yield suggest("gear", { type: "drop", item: item.id }, { kind: "poor-gear", item });
  }
}

/** A ring that does no good, or a weapon that is worse than none. */
function isPoor(view: View, item: ItemView): boolean {
  const gear = gearOf(item);
  if (gear?.traits?.regeneration !== undefined && view.player.hp < view.player.maxHp) return false;
  if (item.class === "ring") return gear === undefined || merit(view, gear) <= 0;
  return gear?.slot === "weapon" && !gear.launches && merit(view, gear) < bareHands(view);
}

function tryingOn(view: View, item: ItemView): Suggestion[] {
  const isFingerFree = rival(view, GEAR["ring-of-protection"]).item === undefined;
  if (item.cursed !== undefined || !isFingerFree || !canLiftCurse(view)) return [];
  return [suggest("gear", { type: "wear", item: item.id }, { kind: "try-out", item })];
}

function puttingOn(view: View, item: ItemView, gear: Gear): Suggestion[] {
  const old = rival(view, gear).item;
  if (old !== undefined && (old.cursed === true || gear.slot !== "weapon")) return takingOff(view, old);
  return [
    suggest(
      "gear",
      { type: gear.slot === "weapon" ? "wield" : "wear", item: item.id },
      { kind: "better-gear", item },
    ),
  ];
}

function takingOff({ pack }: View, item: ItemView): Suggestion[] {
  if (item.cursed !== true)
    return [suggest("gear", { type: "remove", item: item.id }, { kind: "poor-gear", item })];
  const scroll = pack.find((carried) => carried.item === "scroll-of-remove-curse");
  return scroll === undefined
    ? []
    : [suggest("gear", { type: "read", item: scroll.id }, { kind: "lift-curse", item })];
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
