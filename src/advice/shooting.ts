/** Stones, bows and crossbows. */
import { ITEMS } from "../content/items.js";
import type { ItemView } from "../engine/core/item-view.js";
import type { FoodSituation, Prey } from "../engine/view/food-situation.js";
import type { MonsterView, View } from "../engine/view/view.js";
import { isUpgrade } from "./gear.js";
import { MEAT_LIFE, hunts, roomFor } from "./hunting.js";
import { type Suggestion, type Topic, suggest } from "./suggestion.js";

/** From nearer than this, there is no time to change weapons and shoot. */
const LONG_RANGE = 4;

export function throwingAStone({ pack }: View, { dx, dy, monster }: MonsterView): Suggestion[] {
  return pack
    .filter(({ item }) => item === "stone")
    .map(({ id }) =>
      suggest("fight", { type: "throw", item: id, target: { dx, dy } }, { kind: "pelt", monster }),
    );
}

/** A shot at a creature in sight, or taking up the launcher for one. */
export function shooting(view: View, target: MonsterView, topic: Topic): Suggestion[] {
  const { dx, dy, distance, at, monster } = target;
  const isLoaded = ({ item }: ItemView): boolean =>
    item !== null && view.pack.some((missile) => missile.item === ITEMS[item].gear?.launches);
  const item = view.pack.find(isLoaded);
  if (item === undefined || distance < (item.equipped ? 2 : LONG_RANGE)) return [];
  const line = view.lineOfFire(at);
  const struck = view.monsters.find((each) => line.includes(each.at) && each.side !== "ally");
  if (struck?.side !== "hostile") return [];
  if (!item.equipped) return [suggest(topic, { type: "wield", item: item.id }, { kind: "take-aim", item })];
  return [suggest(topic, { type: "fire", target: { dx, dy } }, { kind: "shoot", monster })];
}

/** Puts a launcher away for a better weapon, when there is nothing to shoot at. */
export function takingUpBlade(view: View): Suggestion[] {
  if (view.player.shot === null) return [];
  return view.pack
    .filter((item) => item.class === "weapon" && isUpgrade(view, item))
    .map((item) => suggest("gear", { type: "wield", item: item.id }, { kind: "no-shot", item }));
}

/** The hunts, each begun with a shot if the player has a launcher and a clear line. */
export function* hunting(view: View, situation: FoodSituation, leaving: boolean): Generator<Suggestion> {
  const shotAt = ({ id }: Prey): Suggestion[] =>
    view.monsters.filter((monster) => monster.id === id).flatMap((quarry) => shooting(view, quarry, "hunt"));
  // A chase looks worse with a launcher in hand. Weighing it again would mean swapping weapons for ever.
  const isAiming = view.player.shot !== null && roomFor(situation, MEAT_LIFE) > 0;
  if (isAiming) yield* situation.prey.flatMap(shotAt);
  for (const hunt of hunts(situation, leaving)) {
    if (hunt.reason.kind === "hunt") yield* shotAt(hunt.reason.prey);
    yield* takingUpBlade(view);
    yield hunt;
  }
}
