/** The travel menu: the wagers and the landmarks of this level, each with its terms. */
import { wagerName, wagerStep } from "../../advice/wagers.js";
import { TERRAIN } from "../../content/terrain.js";
import { type Text, faint, keyHints } from "../../drawing/text.js";
import type { Command } from "../../engine/commands/command.js";
import { DIRECTIONS, type Point } from "../../engine/map/grid.js";
import type { Landmark, View, Wager } from "../../engine/view/view.js";
import { describeWay } from "../../narration/describe/ways.js";
import { landmarkName } from "../../narration/names.js";
import { letterAt } from "../kit/menu.js";
import type { GameScreen } from "./game-screen.js";
import { combIn } from "./stairs.js";
import { isDen, preyIn, wagerParagraphs } from "./wagers.js";
import { travelTo, walkCost } from "./walks.js";

interface Journey {
  readonly name: string;
  readonly command: Command;
  readonly steps: number | null;
  readonly wager?: Wager;
  readonly detail?: readonly Text[];
}

export async function chooseJourney(screen: GameScreen): Promise<void> {
  const wagers = wagerJourneys(screen);
  const others = [...combJourney(screen.view), ...landmarkJourneys(screen)];
  if (wagers.length + others.length === 0) return screen.say("You know of nowhere to go yet.");
  const rows = [...wagers, ...others].map((journey, index) => ({
    value: journey,
    key: letterAt(index),
    text: journey.name,
    cells: [faint(journey.wager ? "a wager" : ""), faint(walkCost(screen, journey.steps))],
    disabled: journey.steps === null,
    detail: journey.detail,
  }));
  // The pointer starts on a plain walk if there is one, so that a hasty Enter costs little.
  const [start] = others
    .filter(({ steps }) => steps)
    .sort((one, other) => (one.steps ?? 0) - (other.steps ?? 0));
  const footer = keyHints(["Enter", "go"], ["Esc", "back"]);
  const picked = await screen.choose({ title: "Travel", rows, align: "llr", start, footer });
  if (picked === null) return;
  // Whoever picks a wager at its mouth has read its terms, and need not be asked again.
  if (picked.wager && isAtMouth(picked.wager)) screen.questions.accept(screen.view, "trespass");
  await screen.perform(picked.command);
}

function wagerJourneys({ view, numbers }: GameScreen): Journey[] {
  return view.wagers().map((wager) => ({
    name: wagerName(wager),
    command: wayInto(view, wager),
    steps: wager.steps,
    wager,
    detail: wagerParagraphs(view, wager, numbers),
  }));
}

function isAtMouth({ steps }: Wager): boolean {
  return steps !== null && steps <= 1;
}

/** A walk ends at the mouth of a set piece. Going in is a second choice, made there. */
function wayInto(view: View, wager: Wager): Command {
  if (!isDen(wager) || (!wager.begun && !isAtMouth(wager))) return travelTo(wager);
  const step = wagerStep(view, wager);
  if (step !== null) return step;
  // The advised way passes over prey, and what it thinks worthless, but the player may want those too.
  const [prey] = preyIn(view, wager);
  if (prey !== undefined) return { type: "hunt", target: { dx: prey.dx, dy: prey.dy } };
  return travelTo(wager.prize.find(({ at }) => at !== view.player.at) ?? wager);
}

function combJourney(view: View): Journey[] {
  const comb = combIn(view);
  return comb ? [{ name: "the Queen's Comb", command: travelTo(comb), steps: view.stepsTo(comb.at) }] : [];
}

function landmarkJourneys({ view, reader }: GameScreen): Journey[] {
  const [wagers, ways] = [view.wagers(), view.ways()];
  return view
    .landmarks()
    .filter((landmark) => landmark.feature !== "stairs-up" && !wagers.some(({ at }) => at === landmark.at))
    .map((landmark) => {
      const at = approachTo(view, landmark);
      return {
        name: landmarkName(landmark),
        command: travelTo({ place: view.place, ...at }),
        steps: view.stepsTo(at),
        detail: ways
          .filter((way) => way.at === landmark.at && way.sign)
          .map((way) => describeWay(way, reader)),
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
