/** Examining what is near, and the map of the whole level. */
import type { Canvas } from "../../drawing/canvas.js";
import { Camera, drawMap } from "../../drawing/map.js";
import { type Text, faint, keyHints, strong } from "../../drawing/text.js";
import type { Cell } from "../../engine/map/grid.js";
import { capitalise } from "../../narration/grammar.js";
import { placeName } from "../../narration/names.js";
import type { Key } from "../kit/keys.js";
import { Cursor } from "./cursor.js";
import type { GameScreen } from "./game-screen.js";
import { goHunting, priceOfHunt } from "./hunting.js";
import { monsterShownAt, squareLine, squareParagraphs } from "./squares.js";
import { walkCost } from "./walks.js";

function hintsFor(isPrey: boolean): Text {
  const go = isPrey ? "hunt it" : "go there";
  return keyHints(["Tab", "next"], ["< >", "stairs"], ["v", "describe"], ["Enter", go], ["Esc", "back"]);
}

type Drawing = (grid: Canvas, cursor: Cursor, caption: readonly Text[]) => void;

export function examine(screen: GameScreen): Promise<void> {
  const { view } = screen;
  const inSight = [...view.wagers(), ...view.knownItems(), ...view.landmarks()].filter(({ at }) =>
    view.map.isVisible(at),
  );
  return browse(screen, [...view.monsters, ...inSight], (grid, cursor, caption) => {
    const highlights = [cursor.highlight];
    screen.paintWith(grid, { log: caption, unread: caption.length, highlights, focus: cursor.cell });
  });
}

export function showLevelMap(screen: GameScreen): Promise<void> {
  const { view, frame } = screen;
  const camera = new Camera();
  return browse(
    screen,
    [...view.monsters, ...view.wagers(), ...view.remembered(), ...view.landmarks(), ...view.knownItems()],
    (grid, cursor, caption) => {
      const area = { x: 0, y: 1, width: grid.width, height: grid.height - 4 };
      grid.write(0, 0, strong(capitalise(placeName(view.place)), "yellow"));
      drawMap(grid, area, frame, camera, { focus: cursor.cell, highlights: [cursor.highlight] });
      grid.writeLines({ ...area, y: grid.height - caption.length, height: caption.length }, caption);
    },
  );
}

async function browse(screen: GameScreen, sights: readonly { at: Cell }[], draw: Drawing): Promise<void> {
  const { view } = screen;
  const cursor = new Cursor(screen, view.player.at, [...new Set(sights.map(({ at }) => at))]);
  for (;;) {
    const steps = view.stepsTo(cursor.cell);
    const monster = monsterShownAt(view, cursor.cell);
    const price = monster === undefined ? null : priceOfHunt(screen, monster);
    const walk = steps && price === null ? `  ${walkCost(screen, steps)}` : "";
    const caption = [
      [squareLine(screen, cursor.cell), faint(walk)],
      ...(price === null ? [] : [price]),
      hintsFor(price !== null),
    ];
    const key = await screen.terminal.ask((grid) => draw(grid, cursor, caption));
    if (["escape", "x", "X", "q"].includes(key)) return;
    if (key === "enter" || key === ".") {
      if (price !== null) await goHunting(screen, monster);
      else if (cursor.cell !== view.player.at)
        await screen.perform({ type: "travel", to: { at: cursor.point } });
      return;
    }
    if (key === "v" || key === "?") {
      const lines = squareParagraphs(screen, cursor.cell);
      if (lines.length > 0) await screen.show({ title: "A closer look", lines, closers: ["v"] });
    } else if (key === "<" || key === ">") {
      cursor.cycle(stairsFor(screen, key));
    } else {
      cursor.steer(key);
    }
  }
}

function stairsFor({ view }: GameScreen, key: Key): Cell[] {
  const stairs =
    key === ">" ? view.ways() : view.landmarks().filter(({ feature }) => feature === "stairs-up");
  return stairs.map(({ at }) => at);
}
