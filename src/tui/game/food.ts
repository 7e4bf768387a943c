/** Eating and drinking. */
import { judge } from "../../advice/judge.js";
import type { Option } from "../../advice/judgement.js";
import { explain, hint } from "../../advice/wording.js";
import { STRICT_DIET } from "../../content/mutations.js";
import { SPECIES } from "../../content/species.js";
import { type Eater, chunkOdds, expectedGain, isSafe } from "../../engine/food/odds.js";
import type { FoodSituation, Meal } from "../../engine/view/food-situation.js";
import { counted } from "../../narration/grammar.js";
import { decayNote, itemName } from "../../narration/item-names.js";
import { featureName, hazardName } from "../../narration/names.js";
import { percent, span } from "../../narration/numbers.js";
import { briefRefusal, explainRefusal } from "../../narration/refusals.js";
import { bandOf } from "../../picture/frame.js";
import { itemColour } from "../../picture/frame-map.js";
import type { Choice } from "../kit/menu.js";
import { widest } from "../kit/panel.js";
import { type Text, faint, ink, padEnd, padStart, strong } from "../kit/text.js";
import { type DistantCorpse, corpsesInSight, walkTo } from "./corpses.js";
import type { GameScreen } from "./game-screen.js";
import { chooseCommand, commandChoice, floorKey } from "./item-menus.js";

const WIDEST_NAME = 38;
const FIGURES_WIDTH = 20;

export function giveHint(screen: GameScreen): void {
  const words = hint(screen.view.food(), { numbers: screen.numbers });
  screen.log.add(screen.view.turn, [strong("Hint: ", "lightcyan"), words]);
}

export async function eat(screen: GameScreen): Promise<void> {
  const situation = screen.view.food();
  const { feedsOn, satiation, herbivorous } = situation.eater;
  if (feedsOn === "nothing") return screen.refuse("cannot-eat");
  const { options } = judge(situation);
  const corpses = feedsOn === "food" && herbivorous >= STRICT_DIET ? [] : corpsesInSight(screen.view);
  if (options.length + corpses.length === 0) {
    return screen.say(feedsOn === "blood" ? "There is no blood at hand." : "You have nothing to eat.");
  }

  const nameWidth = Math.min(WIDEST_NAME, widest(options.map(({ meal }) => mealName(meal))));
  let onFloor = 0;
  const rows = bestFirst(situation.eater, options, corpses).map((each) => {
    const choice =
      "meal" in each
        ? mealChoice(screen, situation, each, nameWidth)
        : walkChoice(screen, situation.eater, each);
    return { ...choice, key: choice.key ?? floorKey(onFloor++) };
  });

  const state = `${bandOf(screen.frame).name}${screen.numbers ? ` at ${satiation}` : ""}`;
  const picked = await screen.choose<Meal | DistantCorpse>({
    title: `${feedsOn === "blood" ? "Feed" : "Eat"}: ${state}`,
    header:
      screen.numbers && options.length > 0 ? [faint(`${" ".repeat(nameWidth)}    gain  turns  safe`)] : [],
    rows,
  });
  if (picked === null) return;
  if ("odds" in picked) await takeMeal(screen, picked);
  else if (await walkTo(screen, picked)) await eat(screen);
}

/** A corpse nearby is worth a look before any meal that the judge would leave. What can only harm comes last. */
function bestFirst(
  eater: Eater,
  options: readonly Option[],
  corpses: readonly DistantCorpse[],
): (Option | DistantCorpse)[] {
  const meals = options.filter(({ sound, meal }) => sound || expectedGain(meal.odds) > 0);
  const walks = corpses.filter((corpse) => isWorthTheWalk(eater, corpse));
  const advised = options[0]?.sound ? meals : [];
  return [...new Set([...advised, ...walks, ...meals, ...options, ...corpses])];
}

function isWorthTheWalk(eater: Eater, { item }: DistantCorpse): boolean {
  const { meat = "clean", rotten = false } = item;
  if (eater.feedsOn === "blood") return meat === "clean" || meat === "contaminated";
  return chunkOdds(eater, meat === "rotten" ? "clean" : meat, rotten).safe[0] > 0;
}

function walkChoice({ view }: GameScreen, eater: Eater, corpse: DistantCorpse): Choice<DistantCorpse> {
  const verdict = view.check({ type: "travel", to: { at: { x: corpse.x, y: corpse.y } } });
  return {
    value: corpse,
    text: [
      ink(itemColour(corpse.item), itemName(corpse.item)),
      faint(`, ${counted(corpse.steps, "step")} away`),
    ],
    disabled: !verdict.ok,
    detail: [
      ...(isWorthTheWalk(eater, corpse) ? [] : [ink("lightred", "It is no meal for you.")]),
      verdict.ok ? "Walks there, and opens this menu again." : explainRefusal(verdict),
    ],
  };
}

function mealName({ item, command }: Meal): Text {
  if (item !== null) return ink(itemColour(item), itemName(item));
  if (command.type === "pray") return "Zin's meal";
  return featureName(command.type === "harvest" ? "herb-bush" : "blood-fountain");
}

function mealChoice(
  screen: GameScreen,
  situation: FoodSituation,
  option: Option,
  nameWidth: number,
): Choice<Meal> {
  const { meal } = option;
  const { numbers } = screen;
  const refusal = meal.refusal ?? meal.servingRefusal;
  const shown = numbers ? figuresOf(meal) : "";
  // The usual words for this refusal are about raw meat, but Zin waits for a worse hunger.
  const awaitsZin = option.reason === "not-starving-yet";
  const why = awaitsZin ? "not Starving yet" : refusal && briefRefusal(refusal);
  const figures = why === null ? shown : padStart(why, FIGURES_WIDTH);
  const price = meal.item?.price === undefined ? null : `${meal.item.price} gold`;
  const note = price ?? (numbers && meal.item ? decayNote(meal.item) : null);
  const verdict =
    refusal === null || awaitsZin ? explain(situation, option, { numbers }) : explainRefusal(refusal);
  return {
    value: meal,
    key: meal.where === "pack" && meal.item ? screen.letters.of(meal.item) : undefined,
    disabled: refusal !== null,
    text: [
      [padEnd(mealName(meal), nameWidth), " ", figures],
      meal.sin ? ink("red", "  forbidden") : faint(note === null ? "" : `  ${note}`),
    ],
    detail: [...factsOf(screen, meal), option.sound ? ink("lightgreen", verdict) : verdict],
  };
}

function figuresOf({ odds, preparation }: Meal): Text {
  const turns = preparation > 0 ? `${preparation}+${odds.turns}` : `${odds.turns}`;
  const safe = padStart(ink(isSafe(odds) ? "green" : "yellow", percent(odds.safe)), 6);
  return [padStart(`+${odds.gain}`, 7), padStart(turns, 7), safe];
}

function factsOf(screen: GameScreen, { command, servings, odds, refusal, servingRefusal }: Meal): Text[] {
  const facts: string[] = [];
  if (command.type === "butcher" && refusal === null) {
    const chunks = servings.max === 1 ? "1 chunk" : `${span([servings.min, servings.max])} chunks`;
    const later = `${screen.keymap.label("butcher")} on the map cuts it into ${chunks} for later.`;
    facts.push(servingRefusal === null ? `Cuts it into ${chunks}, then eats one.` : later);
  }
  if (odds.hazard !== null && !isSafe(odds)) facts.push(`The risk is ${hazardName(odds.hazard)}.`);
  return facts.length > 0 ? [faint(facts.join(" "))] : [];
}

/** After butchering, one chunk is eaten, unless the work was cut short or an enemy has turned up. */
async function takeMeal(screen: GameScreen, meal: Meal): Promise<void> {
  const wasThreatened = screen.threatened;
  const events = await screen.perform(meal.command);
  const cut = events?.find((event) => event.type === "butchered")?.chunks;
  if (cut === undefined || !screen.goesOn) return;
  if (screen.threatened && !wasThreatened) return screen.say("With an enemy in sight, you put off eating.");

  const chunks = [...screen.view.pack, ...screen.view.floor].filter(
    (item) => item.class === "chunk" && item.of === cut.of,
  );
  // Of those from the same kind of monster, the ones just cut are nearest in age to the corpse.
  const gap = ({ age = 0 }: { age?: number }): number => Math.abs(age - (cut.age ?? 0));
  const [chunk] = chunks.sort((one, other) => gap(one) - gap(other));
  if (chunk !== undefined) await screen.perform({ type: "eat", item: chunk.id });
}

export async function quaff(screen: GameScreen): Promise<void> {
  const { view } = screen;
  if (SPECIES[view.player.species].feedsOn === "nothing") return screen.refuse("cannot-drink");
  const choices = view.pack
    .filter((item) => item.class === "potion")
    .map((item) => commandChoice(screen, item, { type: "quaff", item: item.id }));
  if (view.check({ type: "drink" }).ok) {
    choices.unshift({ value: { type: "drink" }, key: floorKey(0), cells: [featureName(view.feature)] });
  }
  if (choices.length === 0) return screen.say("You have nothing to drink.");
  await chooseCommand(screen, "Quaff", choices);
}
