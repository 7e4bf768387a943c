/** The line under the map, which names the few keys that are of use just now. */
import { knownPrey } from "../../advice/hunting.js";
import { type Text, keyHints, widthOf } from "../../drawing/text.js";
import { isHungry } from "../../engine/food/odds.js";
import type { ActionId } from "./bindings.js";
import type { GameScreen } from "./game-screen.js";
import { preyInSight } from "./tips.js";

const HURT = 0.7;
/** What the map's width leaves, at 80 columns, beside the key for help. */
const WIDTH = 34;

export function keyLine({ view, frame, keymap, threatened }: GameScreen): Text {
  const { player, floor } = view;
  const calm = !threatened;
  const hungry = isHungry(player.satiation);
  const offered: readonly (readonly [ActionId, does: string, applies: boolean])[] = [
    ["fight-on", "fight", threatened],
    ["cast", "cast", threatened && player.mp > 0 && view.spells().some(({ known }) => known)],
    ["ability", "power", threatened && view.abilities().some(({ refusal }) => refusal === null)],
    ["explore", "explore", calm],
    ["eat", "eat", hungry],
    ["butcher", "butcher", calm && floor.some((item) => item.class === "corpse")],
    ["hunt", "hunt", calm && (preyInSight(view) || (hungry && knownPrey(view).length > 0))],
    ["rest", "rest", calm && player.hp < player.maxHp * HURT && player.healing > 0],
    ["descend", "stairs", calm && (frame.offers ?? []).length > 0],
    ["inventory", "pack", threatened],
    ["hint", "hint", true],
  ];
  const pairs = offered
    .filter(([, , applies]) => applies)
    .map(([action, does]) => [keymap.label(action), does] as const);
  while (widthOf(keyHints(...pairs)) > WIDTH) pairs.pop();
  return keyHints(...pairs, [keymap.label("help"), "help"]);
}
