/** The search of everything seen, which narrows as the player types. */
import type { Canvas } from "../../drawing/canvas.js";
import { type Text, clip, faint, ink, keyHints, padEnd, padStart, widthOf } from "../../drawing/text.js";
import { matchesQuery } from "../../picture/query.js";
import { type Choice, KEY_COLUMNS, List } from "../kit/menu.js";
import { drawPanel, innerWidth, rule } from "../kit/panel.js";
import { edited, inputLine } from "../kit/prompts.js";
import type { GameScreen } from "./game-screen.js";
import { type Stash, placeLabel, stashesOf } from "./stashes.js";
import { travelTo } from "./walks.js";

const WIDTH = 74;
const NAME_WIDTH = 35;
const SHORTEST_NAME = 18;
const LONGEST_QUERY = 60;
const HEADER_LINES = 3;

export async function search(screen: GameScreen): Promise<void> {
  const rows = stashesOf(screen.view).map((stash) => stashChoice(screen, stash));
  let query = "";
  let list = new List(rows);
  // The terminal's cursor stays on the query until the arrows are used.
  let typing = true;
  for (;;) {
    const key = await screen.terminal.askForText((grid) => drawSearch(grid, screen, query, list, typing));
    if (key === "escape") return;
    const typed = edited(query, key, LONGEST_QUERY);
    typing = typed !== query;
    if (typing) {
      query = typed;
      list = new List(rows.filter(({ value }) => matchesQuery(value.words, query)));
      continue;
    }
    const where = list.handle(key)?.value.where;
    if (!where) continue;
    await screen.perform(travelTo(where));
    return;
  }
}

/** Their widths are fixed, so that the list holds still while it narrows. */
function columns(name: Text, place: Text, turns: Text, food: Text, arrival: Text): Text {
  const walk = [padEnd(place, 7), padStart(turns, 6), padStart(food, 7)];
  return [padEnd(name, NAME_WIDTH), " ", walk, "  ", arrival];
}

function stashChoice({ view, numbers }: GameScreen, stash: Stash): Choice<Stash> {
  const { name, suffix, colour, where, steps, onArrival } = stash;
  const food = steps === null || !numbers ? "" : `${view.hungerOver(steps)}`;
  const arrival = ink(onArrival === "fresh" ? "green" : "lightred", onArrival ?? "");
  // A price matters more than the end of a long name.
  const shortName = clip(ink(colour, name), Math.max(SHORTEST_NAME, NAME_WIDTH - widthOf(suffix)));
  return {
    value: stash,
    disabled: steps === null,
    text: columns([shortName, ink(colour, suffix)], placeLabel(where), `${steps ?? "no way"}`, food, arrival),
  };
}

function drawSearch(
  grid: Canvas,
  screen: GameScreen,
  query: string,
  list: List<Stash>,
  typing: boolean,
): void {
  const footer = keyHints(["↑↓", "pick"], ["Enter", "travel there"], ["Esc", "back"]);
  const panel = { title: "Search", footer, behind: screen.paint };
  const width = innerWidth(grid, panel, WIDTH);
  const area = drawPanel(grid, panel, width, grid.height - 6);
  const example = query === "" ? faint(" a name, kind or property, such as food && !rotten") : "";
  const headings = columns(
    "",
    faint("where"),
    faint("turns"),
    faint(screen.numbers ? "food" : ""),
    faint("on arrival"),
  );
  grid.writeLines(area, [
    [inputLine(query, width), example],
    rule(width),
    list.pointed ? [" ".repeat(KEY_COLUMNS), headings] : faint("You have seen nothing like that."),
  ]);
  list.draw(grid, { ...area, y: area.y + HEADER_LINES, height: area.height - HEADER_LINES });
  if (typing) grid.placeCursor(area.x + widthOf(inputLine(query, width)), area.y);
}
