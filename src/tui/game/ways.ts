/** Getting to a way down, and choosing between the two of a fork. */
import { faint, keyHints, strong, wrap } from "../../drawing/text.js";
import type { View } from "../../engine/view/view.js";
import type { Way } from "../../engine/view/ways.js";
import { describeWay } from "../../narration/describe/ways.js";
import { capitalise } from "../../narration/grammar.js";
import { featureName } from "../../narration/names.js";
import { type Row, letterAt } from "../kit/menu.js";
import type { GameScreen } from "./game-screen.js";
import { walkCost, walkTo } from "./walks.js";

const SIGN_WIDTH = 64;

export function isOnWayDown(view: View): boolean {
  return view.ways().some(({ at }) => at === view.player.at);
}

/** Tells whether the player got there in peace. Every way down of a level has the same offer. */
export async function walkToNearestWay(screen: GameScreen): Promise<boolean> {
  const length = ({ steps }: Way): number => steps ?? Number.MAX_SAFE_INTEGER;
  const [nearest] = screen.view.ways().toSorted((one, other) => length(one) - length(other));
  if (nearest === undefined) screen.say("You know of no way down from here.");
  return nearest !== undefined && (await walkTo(screen, nearest));
}

export async function takeWayDown(screen: GameScreen): Promise<void> {
  const ways = screen.view.ways();
  const isFork = ways.length > 1 || ways.some(({ sign }) => sign !== null);
  const way = isFork ? await chooseWay(screen, ways) : ways[0];
  if (way && (await walkTo(screen, way))) await screen.perform({ type: "descend" });
}

function chooseWay(screen: GameScreen, ways: readonly Way[]): Promise<Way | null> {
  const rows = ways.flatMap((way, index): Row<Way>[] => [
    { heading: "" },
    {
      value: way,
      key: letterAt(index),
      text: strong(capitalise(featureName(screen.view.map.terrainAt(way.at) ?? "stairs-down"))),
      cells: [faint(way.steps === 0 ? "underfoot" : walkCost(screen, way.steps))],
      under: wrap(describeWay(way, screen.reader), SIGN_WIDTH),
      disabled: way.steps === null,
    },
  ]);
  const terms =
    ways.length > 1 ? "Taking one way closes the other." : "This is the only open way that you know of.";
  return screen.choose({
    title: "The way forks",
    header: [faint(terms)],
    rows,
    start: null,
    footer: keyHints(["letter", "go down that way"], ["Esc", "back"]),
  });
}
