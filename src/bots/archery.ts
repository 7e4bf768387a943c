/** Using a bow or a crossbow, for as long as the target is out of reach. */
import type { MissileId } from "../content/gear.js";
import { ITEMS } from "../content/items.js";
import type { StepCommand } from "../engine/commands/command.js";
import type { ItemView } from "../engine/core/item-view.js";
import type { MonsterView, View } from "../engine/view/view.js";
import { isUpgrade } from "./gear.js";
import { isSafeToTry } from "./powers.js";

/** From nearer than this, there is no time to change weapons and shoot. */
const LONG_RANGE = 4;

function missileFor({ item }: ItemView): MissileId | undefined {
  return item === null ? undefined : ITEMS[item].gear?.launches;
}

export function shoot(view: View, { dx, dy, distance, at }: MonsterView): StepCommand | null {
  const { pack, map } = view;
  const launcher = pack.find(
    (each) => missileFor(each) && pack.some(({ item }) => item === missileFor(each)),
  );
  if (launcher === undefined || !map.isVisible(at) || distance < (launcher.equipped ? 2 : LONG_RANGE))
    return null;
  const command: StepCommand = launcher.equipped
    ? { type: "fire", target: { dx, dy } }
    : { type: "wield", item: launcher.id };
  return isSafeToTry(view, command) ? command : null;
}

/** Puts a launcher away for a better weapon, when there is nothing to shoot at. */
export function takeUpBlade(view: View): StepCommand | null {
  if (view.player.shot === null) return null;
  const blade = view.pack.find((item) => item.class === "weapon" && isUpgrade(view, item));
  const command: StepCommand | undefined = blade && { type: "wield", item: blade.id };
  return command !== undefined && view.check(command).ok ? command : null;
}
