/** The travel menu, and the words for where a walk goes and what it costs. */
import { wagerName, wagerStep } from "../../advice/wagers.js";
import { SIDE_PLACES } from "../../content/forks.js";
import { PLACES, PLACE_IDS, type PlaceId, plainPlaceAt } from "../../content/places.js";
import { TERRAIN } from "../../content/terrain.js";
import { type Text, faint, keyHints, tabulate } from "../../drawing/text.js";
import type { Command, Destination } from "../../engine/commands/command.js";
import { DIRECTIONS, type Point } from "../../engine/map/grid.js";
import type { Landmark, View, Wager } from "../../engine/view/view.js";
import { counted, sentence } from "../../narration/grammar.js";
import { featureName, placeName } from "../../narration/names.js";
import { briefRefusal } from "../../narration/refusals.js";
import type { Key } from "../kit/keys.js";
import { letterAt } from "../kit/menu.js";
import type { GameScreen } from "./game-screen.js";
import { isDen, preyIn, wagerParagraphs } from "./wagers.js";

/** A level keeps its key wherever the player stands, so that a journey cut short is taken up with the same keys. */
const LEVEL_KEYS: Readonly<Partial<Record<PlaceId, Key>>> = {
  temple: "T",
  "lair-1": "L",
  "lair-2": "M",
  swamp: "S",
  laboratory: "W",
  "ziggurat-1": "Z",
  vaults: "V",
};

/** On the main way down it is the last digit of the depth. */
function keyOf(place: PlaceId): Key | undefined {
  const { optional, depth } = PLACES[place];
  return optional ? LEVEL_KEYS[place] : `${depth % 10}`;
}

/** "a herb bush", "stairs to level 1 of the Lair". */
export function landmarkName({ feature, leadsTo, stage }: Landmark): string {
  if (feature === "herb-bush" && stage === 0) return `${featureName(feature)}, picked bare`;
  if (leadsTo === undefined) return featureName(feature);
  return `${feature === "portal" ? "a portal" : "stairs"} to ${placeName(leadsTo)}`;
}

/** A walk's length and, if numbers are shown, its price. */
export function walkCost(screen: GameScreen, steps: number | null): string {
  if (steps === null) return briefRefusal("no-route");
  const food = screen.view.hungerOver(steps);
  return screen.numbers && food > 0 ? `${counted(steps, "turn")}, ${food} food` : counted(steps, "turn");
}

interface Journey {
  readonly key: Key | undefined;
  readonly name: string;
  readonly where: string;
  readonly command: Command;
  readonly steps: number | null;
  readonly detail?: readonly Text[];
}

function travelTo(to: Destination): Command {
  return { type: "travel", to };
}

/** Every other level that known stairs lead to. */
function levelJourneys({ view, numbers }: GameScreen, wagers: readonly Wager[]): Journey[] {
  const stairs = view.visited().flatMap((place) => view.landmarks(place));
  return PLACE_IDS.filter((place) => place !== view.place).flatMap((place) => {
    const ways = stairs.filter(({ leadsTo }) => leadsTo === place);
    const steps = Math.min(...ways.map((way) => view.stepsTo(way.at, way.place) ?? Infinity)) + 1;
    if (steps === Infinity) return [];
    const isNew = !view.visited().includes(place);
    const side = isNew ? SIDE_PLACES[place] : undefined;
    const wager = wagers.find(({ id }) => id === place);
    const detail = wager ? wagerParagraphs(view, wager, numbers) : side && [sentence(side.about)];
    // A side place may take a toll or close behind the player, so the journey ends at its door.
    const [way] = ways;
    const to = side && way ? { place: way.place, at: { x: way.x, y: way.y } } : { place };
    const name = isNew ? `${placeName(place)} (new)` : placeName(place);
    return [{ key: keyOf(place), name, where: PLACES[place].label, command: travelTo(to), steps, detail }];
  });
}

/** A set piece is gone into, since its terms are in front of the player. The rest are only walked to. */
function wagerJourneys({ view, numbers }: GameScreen, wagers: readonly Wager[]): Omit<Journey, "key">[] {
  return wagers
    .filter(({ kind }) => kind !== "side-place")
    .map((wager) => ({
      name: wagerName(wager),
      where: "wager",
      command: wayInto(view, wager),
      steps: wager.steps,
      detail: wagerParagraphs(view, wager, numbers),
    }));
}

function wayInto(view: View, wager: Wager): Command {
  const step = isDen(wager) ? wagerStep(view, wager) : null;
  if (step !== null) return step;
  // The judge's way passes over prey, and what it thinks worthless, but the player may want those too.
  const [prey] = preyIn(view, wager);
  if (prey !== undefined) return { type: "hunt", target: { dx: prey.dx, dy: prey.dy } };
  const { x, y } = wager.prize.find(({ at }) => at !== view.player.at) ?? wager;
  return travelTo({ at: { x, y } });
}

function landmarkJourneys(view: View, wagers: readonly Wager[]): Omit<Journey, "key">[] {
  return view
    .landmarks()
    .filter((landmark) => !wagers.some(({ at }) => at === landmark.at))
    .map((landmark) => {
      const at = approachTo(view, landmark);
      return {
        name: landmarkName(landmark),
        where: "here",
        command: travelTo({ at }),
        steps: view.stepsTo(at),
      };
    });
}

/** The square itself, or for a sealed door the nearest one beside it. */
function approachTo(view: View, { x, y, feature }: Landmark): Point {
  if (TERRAIN[feature].footing !== "solid") return { x, y };
  const beside = Object.values(DIRECTIONS).map(({ dx, dy }) => ({ x: x + dx, y: y + dy }));
  const stepsTo = (point: Point): number => view.stepsTo(point) ?? Number.MAX_SAFE_INTEGER;
  return beside.sort((one, other) => stepsTo(one) - stepsTo(other))[0] ?? { x, y };
}

/** The pointer starts here, so that a hasty Enter costs little and takes no wager. */
function nearest(journeys: readonly Journey[]): Journey | undefined {
  const length = ({ steps }: Journey): number => steps ?? 0;
  return journeys
    .filter((journey) => length(journey) > 0 && journey.where !== "wager")
    .sort((one, other) => length(one) - length(other))[0];
}

export async function chooseJourney(screen: GameScreen): Promise<void> {
  const { view } = screen;
  const wagers = view.wagers();
  const local = [...wagerJourneys(screen, wagers), ...landmarkJourneys(view, wagers)];
  const lettered = local.map((journey, index) => ({ ...journey, key: letterAt(index) }));
  const all = [
    ...lettered.filter(({ where }) => where === "wager"),
    ...levelJourneys(screen, wagers),
    ...lettered.filter(({ where }) => where !== "wager"),
  ];
  if (all.length === 0) return screen.say("You know of nowhere to go yet.");
  const cells = all.map(({ name, where, steps }) => [faint(where), name, faint(walkCost(screen, steps))]);
  const lines = tabulate(cells, "llr");
  const rows = all.map(({ key, command, steps, detail }, index) => ({
    value: command,
    key,
    text: lines[index] ?? "",
    disabled: steps === null,
    detail,
  }));
  const toLevel = (place: PlaceId | undefined) => () => place && travelTo({ place });
  const command = await screen.choose<Command>({
    title: "Travel",
    rows,
    start: nearest(all)?.command,
    shortcuts: { "<": toLevel(plainPlaceAt(view.depth - 1)), ">": toLevel(plainPlaceAt(view.depth + 1)) },
    footer: keyHints(["Enter", "go"], ["< >", "a level up or down"], ["Esc", "back"]),
  });
  if (command !== null) await screen.perform(command);
}
