/** The travel menu, and the words for where a walk goes and what it costs. */
import { PLACES, PLACE_IDS, type PlaceId, mainPlaceBelow } from "../../content/places.js";
import type { Destination } from "../../engine/commands/command.js";
import type { Landmark, View } from "../../engine/view/view.js";
import { counted } from "../../narration/grammar.js";
import { featureName, placeName } from "../../narration/names.js";
import { briefRefusal } from "../../narration/refusals.js";
import type { Key } from "../kit/keys.js";
import { letterAt } from "../kit/menu.js";
import { faint, keyHints, tabulate } from "../kit/text.js";
import type { GameScreen } from "./game-screen.js";

/** A level keeps its key wherever the player stands, so that a journey cut short is taken up with the same keys. */
const LEVEL_KEYS: Readonly<Partial<Record<PlaceId, Key>>> = {
  temple: "T",
  "lair-1": "L",
  "lair-2": "M",
};

/** On the main way down it is the last digit of the depth. */
function keyOf(place: PlaceId): Key {
  return LEVEL_KEYS[place] ?? `${PLACES[place].depth % 10}`;
}

/** "a herb bush", "stairs to level 1 of the Lair". */
export function landmarkName({ feature, leadsTo, stage }: Landmark): string {
  if (feature === "herb-bush" && stage === 0) return `${featureName(feature)}, picked bare`;
  return leadsTo === undefined ? featureName(feature) : `stairs to ${placeName(leadsTo)}`;
}

/** A walk's length and, if numbers are shown, its price. */
export function walkCost(screen: GameScreen, steps: number | null): string {
  if (steps === null) return briefRefusal("no-route");
  const food = steps * screen.view.player.hungerRate;
  return screen.numbers && food > 0 ? `${counted(steps, "turn")}, ${food} food` : counted(steps, "turn");
}

interface Journey {
  readonly key: Key | undefined;
  readonly name: string;
  readonly where: string;
  readonly to: Destination;
  readonly steps: number | null;
}

/** Every other level that known stairs lead to. */
function levelJourneys(view: View): Journey[] {
  const stairs = view.visited().flatMap((place) => view.landmarks(place));
  return PLACE_IDS.filter((place) => place !== view.place).flatMap((place) => {
    const ways = stairs.filter(({ leadsTo }) => leadsTo === place);
    const steps = Math.min(...ways.map((way) => view.stepsTo(way.at, way.place) ?? Infinity)) + 1;
    if (steps === Infinity) return [];
    const name = view.visited().includes(place) ? placeName(place) : `${placeName(place)} (new)`;
    return [{ key: keyOf(place), name, where: PLACES[place].label, to: { place }, steps }];
  });
}

function landmarkJourneys(view: View): Journey[] {
  return view.landmarks().map((landmark, index) => ({
    key: letterAt(index),
    name: landmarkName(landmark),
    where: "here",
    to: { at: { x: landmark.x, y: landmark.y } },
    steps: view.stepsTo(landmark.at),
  }));
}

/** The pointer starts here, so that a hasty Enter costs little. */
function nearest(journeys: readonly Journey[]): Journey | undefined {
  const length = ({ steps }: Journey): number => steps ?? 0;
  return journeys
    .filter((journey) => length(journey) > 0)
    .sort((one, other) => length(one) - length(other))[0];
}

export async function travel(screen: GameScreen): Promise<void> {
  const all = [...levelJourneys(screen.view), ...landmarkJourneys(screen.view)];
  if (all.length === 0) return screen.say("You know of nowhere to go yet.");
  const cells = all.map(({ name, where, steps }) => [faint(where), name, faint(walkCost(screen, steps))]);
  const lines = tabulate(cells, "llr");
  const rows = all.map(({ key, to, steps }, index) => ({
    value: to,
    key,
    text: lines[index] ?? "",
    disabled: steps === null,
  }));
  const { above } = PLACES[screen.view.place];
  const below = mainPlaceBelow(screen.view.place);
  const shortcuts = { "<": () => above && { place: above }, ">": () => below && { place: below } };
  const footer = keyHints(["Enter", "go"], ["< >", "a level up or down"], ["Esc", "back"]);
  const to = await screen.choose<Destination>({
    title: "Travel",
    rows,
    start: nearest(all)?.to,
    shortcuts,
    footer,
  });
  if (to !== null) await screen.perform({ type: "travel", to });
}
