/** Everything that the player has seen or carries. */
import type { Colour } from "../../content/basics.js";
import { DECAY } from "../../content/meat.js";
import { MONSTERS } from "../../content/monsters.js";
import { PLACES, type PlaceId } from "../../content/places.js";
import { TERRAIN } from "../../content/terrain.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { KnownItem, Landmark, MonsterView, View, Whereabouts } from "../../engine/view/view.js";
import { doingName } from "../../narration/doings.js";
import { itemName, itemSuffix } from "../../narration/item-names.js";
import { aMonster, landmarkName } from "../../narration/names.js";
import { itemColour } from "../../picture/frame-map.js";
import { searchTags } from "../../picture/query.js";

interface Thing {
  readonly name: string;
  readonly colour: Colour;
  /** Null for what is in the pack. */
  readonly where: Whereabouts | null;
  readonly tags: readonly string[];
  readonly item?: ItemView;
}

export interface Stash extends Thing {
  /** What follows the name, such as a price. */
  readonly suffix: string;
  /** Null if no way there is known. */
  readonly steps: number | null;
  /** What it will be on arrival, for what decays. */
  readonly onArrival: "fresh" | "rotten" | "clotted" | "gone" | null;
  /** All that a search may match. */
  readonly words: string;
}

export function placeLabel(where: Stash["where"]): string {
  return where === null ? "pack" : PLACES[where.place].label;
}

/** Nearest first, and then what is carried. */
export function stashesOf(view: View): Stash[] {
  const seen = view.visited().flatMap((place) => thingsOn(view, place).map((thing) => stashOf(view, thing)));
  const carried = view.pack.map((item) => stashOf(view, itemAt(null, item)));
  const distance = ({ steps }: Stash): number => steps ?? Number.MAX_SAFE_INTEGER;
  return [...seen.sort((one, other) => distance(one) - distance(other)), ...carried];
}

function stashOf(view: View, thing: Thing): Stash {
  const { name, where, tags, item } = thing;
  const steps = where === null ? 0 : view.stepsTo(where.at, where.place);
  const onArrival = item === undefined ? null : conditionAfter(item, steps ?? 0);
  const suffix = item === undefined ? "" : itemSuffix(item);
  const words = [name + suffix, ...tags, onArrival ?? "", placeLabel(where)].join(" ");
  return { ...thing, suffix, steps, onArrival, words };
}

function thingsOn(view: View, place: PlaceId): Thing[] {
  return [
    ...view.knownItems(place).map((known) => itemAt(known, known.item)),
    ...view.landmarks(place).map(landmarkAt),
    ...creaturesOn(view, place).map(creatureAt),
  ];
}

function itemAt(where: KnownItem | null, item: ItemView): Thing {
  const tags = [...searchTags(item), where?.dropped ? "dropped" : "", where?.wagered ? "wager" : ""];
  return { where, item, name: itemName(item), colour: itemColour(item), tags };
}

function landmarkAt(where: Landmark): Thing {
  return { where, name: landmarkName(where), colour: TERRAIN[where.feature].colour, tags: ["feature"] };
}

/** Those last seen there, and those in sight that are no threat. */
function creaturesOn(view: View, place: PlaceId): (MonsterView & Whereabouts)[] {
  const { x, y } = view.player;
  const inSight = view.monsters
    .filter(({ side, threat }) => place === view.place && side === "hostile" && !threat)
    .map((monster) => ({ ...monster, place, x: x + monster.dx, y: y + monster.dy }));
  return [...inSight, ...view.remembered(place)];
}

function creatureAt(where: MonsterView & Whereabouts): Thing {
  const { habits, colour } = MONSTERS[where.monster];
  const tags = ["creature", ...habits, habits.includes("grazer") ? "prey" : "", where.meat ?? ""];
  return { where, name: `${aMonster(where.monster)}, ${doingName(where)}`, colour, tags };
}

function conditionAfter(
  { decaysIn, rotten, item, class: kind }: ItemView,
  turns: number,
): Stash["onArrival"] {
  if (decaysIn === undefined || kind === "skeleton") return null;
  const decays = turns >= decaysIn;
  if (item === "potion-of-blood") return decays ? "clotted" : "fresh";
  if (kind === "potion") return decays ? "gone" : "clotted";
  if (rotten) return decays ? "gone" : "rotten";
  if (turns >= decaysIn + DECAY.meatGone - DECAY.rotten) return "gone";
  return decays ? "rotten" : "fresh";
}
