/** Everything that the player has seen or carries. */
import type { Colour } from "../../content/basics.js";
import { DECAY } from "../../content/meat.js";
import { MONSTERS } from "../../content/monsters.js";
import { PLACES, type PlaceId } from "../../content/places.js";
import { TERRAIN } from "../../content/terrain.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { MonsterView, View, Whereabouts } from "../../engine/view/view.js";
import { doingName } from "../../narration/doings.js";
import { itemName, itemSuffix } from "../../narration/item-names.js";
import { aMonster, landmarkName } from "../../narration/names.js";
import { itemColour } from "../../picture/frame-map.js";
import { searchTags } from "../../picture/query.js";

export interface Stash {
  readonly name: string;
  /** What follows the name, such as a price. */
  readonly suffix: string;
  readonly colour: Colour;
  /** Null for what is in the pack. */
  readonly where: Whereabouts | null;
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
  const stash = (
    where: Whereabouts | null,
    name: string,
    colour: Colour,
    tags: string[],
    item?: ItemView,
  ): Stash => {
    const steps = where === null ? 0 : view.stepsTo(where.at, where.place);
    const onArrival = item === undefined ? null : conditionAfter(item, steps ?? 0);
    const suffix = item === undefined ? "" : itemSuffix(item);
    const words = [name + suffix, ...tags, onArrival ?? "", placeLabel(where)].join(" ");
    return { name, suffix, colour, where, steps, onArrival, words };
  };
  const all = view.visited().flatMap((place) => [
    ...view.knownItems(place).map((known) => {
      const { item, dropped } = known;
      return stash(
        known,
        itemName(item),
        itemColour(item),
        [...searchTags(item), dropped ? "dropped" : "", known.wagered ? "wager" : ""],
        item,
      );
    }),
    ...view
      .landmarks(place)
      .map((mark) => stash(mark, landmarkName(mark), TERRAIN[mark.feature].colour, ["feature"])),
    ...creaturesOn(view, place).map((seen) =>
      stash(
        seen,
        `${aMonster(seen.monster)}, ${doingName(seen)}`,
        MONSTERS[seen.monster].colour,
        creatureTags(seen),
      ),
    ),
  ]);
  const distance = ({ steps }: Stash): number => steps ?? Number.MAX_SAFE_INTEGER;
  const carried = view.pack.map((item) =>
    stash(null, itemName(item), itemColour(item), searchTags(item), item),
  );
  return [...all.sort((one, other) => distance(one) - distance(other)), ...carried];
}

/** Those last seen there, and those in sight that are no threat. */
function creaturesOn(view: View, place: PlaceId): (MonsterView & Whereabouts)[] {
  const { x, y } = view.player;
  const inSight = view.monsters
    .filter(({ side, threat }) => place === view.place && side === "hostile" && !threat)
    .map((monster) => ({ ...monster, place, x: x + monster.dx, y: y + monster.dy }));
  return [...inSight, ...view.remembered(place)];
}

function creatureTags({ monster, meat }: MonsterView): string[] {
  const { habits } = MONSTERS[monster];
  return ["creature", ...habits, habits.includes("grazer") ? "prey" : "", meat ?? ""];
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
