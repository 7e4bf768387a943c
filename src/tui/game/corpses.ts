/** Getting to a corpse, and cutting it up. */
import { SPECIES } from "../../content/species.js";
import type { StepCommand } from "../../engine/commands/command.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { KnownItem, View } from "../../engine/view/view.js";
import { counted } from "../../narration/grammar.js";
import type { GameScreen } from "./game-screen.js";
import { chooseCommand, commandChoice, floorKey } from "./item-menus.js";

export interface DistantCorpse extends KnownItem {
  readonly steps: number;
}

/** A corpse can be in sight across a river, and a long way round. That walk is a decision, not a chore. */
const LONGEST_WALK = 12;

function corpsesAtHand(view: View): ItemView[] {
  return [...view.floor, ...view.pack].filter((item) => item.class === "corpse");
}

/** Those a short walk away, nearest first. */
export function corpsesInSight(view: View): DistantCorpse[] {
  return view
    .knownItems()
    .filter(({ item, at }) => item.class === "corpse" && view.map.isVisible(at))
    .map((known) => ({ ...known, steps: view.stepsTo(known.at) ?? Infinity }))
    .filter(({ steps }) => steps > 0 && steps <= LONGEST_WALK)
    .sort((one, other) => one.steps - other.steps);
}

/** Tells whether the player got there with nothing more pressing to see to. */
export async function walkTo(screen: GameScreen, { at, x, y }: KnownItem): Promise<boolean> {
  await screen.perform({ type: "travel", to: { at: { x, y } } });
  return screen.view.player.at === at && screen.goesOn && !screen.threatened;
}

/**
 * With no corpse at hand it walks to the nearest in sight. One corpse needs no menu. A vampire bottles, and is
 * asked before it wastes blood on butchery.
 */
export async function butcher(screen: GameScreen): Promise<void> {
  const [nearest] = corpsesAtHand(screen.view).length === 0 ? corpsesInSight(screen.view) : [];
  if (nearest !== undefined && !(await walkTo(screen, nearest))) return;

  const { view } = screen;
  const corpses = corpsesAtHand(view);
  const [first] = corpses;
  if (first === undefined) return screen.refuse("no-corpse");

  const vampire = SPECIES[view.player.species].feedsOn === "blood";
  const usual: StepCommand = { type: vampire ? "bottle" : "butcher", item: first.id };
  if (corpses.length === 1 && (!vampire || view.check(usual).ok)) {
    await screen.perform(usual);
    return;
  }
  const verbs = vampire ? (["bottle", "drain", "butcher"] as const) : (["butcher"] as const);
  const { bottling } = view.food();
  const choices = corpses.flatMap((corpse) =>
    verbs.map((type) => {
      const potions = bottling.find((each) => each.corpse === corpse.id)?.potions;
      const note = type === "bottle" && potions !== undefined ? counted(potions, "potion") : undefined;
      return commandChoice(
        screen,
        corpse,
        { type, item: corpse.id },
        { verb: vampire ? type : undefined, note },
      );
    }),
  );
  const numbered = choices.map((choice, index) => ({ ...choice, key: floorKey(index) }));
  await chooseCommand(screen, vampire ? "Blood or meat" : "Butcher", numbered);
}
