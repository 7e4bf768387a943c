/** Firing, throwing stones, and throwing food as bait. */
import { ITEMS } from "../../content/items.js";
import type { StepCommand } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { View } from "../../engine/view/view.js";
import { monsterNoun } from "../../narration/doings.js";
import { counted } from "../../narration/grammar.js";
import type { Choice } from "../kit/menu.js";
import type { GameScreen } from "./game-screen.js";
import { carryOut, chooseCommand, commandChoice } from "./item-menus.js";

export function isBait({ class: itemClass }: ItemView): boolean {
  return itemClass === "chunk" || itemClass === "food" || itemClass === "corpse";
}

/** With one thing to shoot and no taker for bait it goes straight to aiming, which is a chance to back out. */
export async function throwOrFire(screen: GameScreen): Promise<void> {
  const { view } = screen;
  const shots = view.pack.flatMap((item) => shotChoice(screen, item) ?? []);
  const baits = view.pack.filter(isBait).map((item) => ({ item, draws: whatItDraws(view, item) }));
  const [shot, ...others] = shots.filter(({ disabled }) => !disabled);
  if (shot !== undefined && others.length === 0 && baits.every(({ draws }) => draws === null)) {
    return carryOut(screen, shot.value);
  }
  if (shots.length + baits.length === 0) return screen.say("You have nothing to throw.");

  // What would be taken comes first, and of that what is least missed.
  const rank = ({ item, draws }: (typeof baits)[number]): number =>
    (draws === null ? 4 : 0) + (item.class === "food" ? 2 : 0) + (item.meat === "clean" ? 1 : 0);
  const throws = baits
    .sort((one, other) => (screen.options.neutral ? 0 : rank(one) - rank(other)))
    .map(({ item, draws }) => {
      const note = draws ?? "draws nothing in sight";
      return commandChoice(screen, item, { type: "throw", item: item.id }, { note });
    });
  await chooseCommand(screen, { title: "Throw", rows: [...shots, ...throws] });
}

function shotChoice(screen: GameScreen, item: ItemView): Choice<StepCommand> | undefined {
  if (item.item === "stone") return commandChoice(screen, item, { type: "throw", item: item.id });
  if (item.class !== "missile") return undefined;
  const fits = screen.view.pack.some(
    (weapon) => weapon.equipped && weapon.item !== null && ITEMS[weapon.item].gear?.launches === item.item,
  );
  const choice = commandChoice(screen, item, { type: "fire" }, { verb: "fire" });
  return { ...choice, disabled: choice.disabled || !fits };
}

/** "holds wolf, 8 turns or until hit", or null if nothing in sight would come for it. */
function whatItDraws(view: View, item: ItemView): string | null {
  const takers = view.baitFor(item.id);
  const [first] = takers;
  const monster = view.monsters.find(({ id }) => id === first?.monster);
  if (first === undefined || monster === undefined) return null;
  const poisons = item.meat === "poisonous" ? " and poisons" : "";
  return `holds${poisons} ${monsterNoun(monster.monster)}, ${counted(first.turns, "turn")} or until hit`;
}
