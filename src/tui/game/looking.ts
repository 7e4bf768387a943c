/** Examining what is near, and the map of the whole level. */
import type { Cell } from "../../engine/map/grid.js";
import { capitalise } from "../../narration/grammar.js";
import { placeName } from "../../narration/names.js";
import type { Canvas } from "../kit/canvas.js";
import type { Key } from "../kit/keys.js";
import { type Text, faint, keyHints, strong } from "../kit/text.js";
import { Camera, drawMap } from "../picture/map.js";
import { Cursor } from "./cursor.js";
import type { GameScreen } from "./game-screen.js";
import { squareLine, squareParagraphs } from "./squares.js";
import { walkCost } from "./travel.js";

const HINTS = keyHints(
  ["Tab", "next"],
  ["< >", "stairs"],
  ["v", "describe"],
  ["Enter", "go there"],
  ["Esc", "back"],
);

type Drawing = (grid: Canvas, cursor: Cursor, caption: Text) => void;

export function examine(screen: GameScreen): Promise<void> {
  const { view } = screen;
  const inSight = [...view.knownItems(), ...view.landmarks()].filter(({ at }) => view.map.isVisible(at));
  return browse(screen, [...view.monsters, ...inSight], (grid, cursor, caption) => {
    const highlights = [cursor.highlight];
    screen.paintWith(grid, { log: [caption, HINTS], unread: 2, highlights, focus: cursor.cell });
  });
}

export function showLevelMap(screen: GameScreen): Promise<void> {
  const { view, frame } = screen;
  const camera = new Camera();
  return browse(
    screen,
    [...view.landmarks(), ...view.knownItems(), ...view.sleepers()],
    (grid, cursor, caption) => {
      const area = { x: 0, y: 1, width: grid.width, height: grid.height - 3 };
      grid.write(0, 0, strong(capitalise(placeName(view.place)), "yellow"));
      drawMap(grid, area, frame, camera, { focus: cursor.cell, highlights: [cursor.highlight] });
      grid.writeLines({ ...area, y: grid.height - 2, height: 2 }, [caption, HINTS]);
    },
  );
}

async function browse(screen: GameScreen, sights: readonly { at: Cell }[], draw: Drawing): Promise<void> {
  const { view } = screen;
  const cursor = new Cursor(screen, view.player.at, [...new Set(sights.map(({ at }) => at))]);
  for (;;) {
    const steps = view.stepsTo(cursor.cell);
    const caption = [squareLine(screen, cursor.cell), faint(steps ? `  ${walkCost(screen, steps)}` : "")];
    const key = await screen.terminal.ask((grid) => draw(grid, cursor, caption));
    if (["escape", "x", "X", "q"].includes(key)) return;
    if (key === "enter" || key === ".") {
      if (cursor.cell !== view.player.at) await screen.perform({ type: "travel", to: { at: cursor.point } });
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
  const features = key === "<" ? ["stairs-up"] : ["stairs-down", "branch-stairs"];
  return view.landmarks().flatMap(({ feature, at }) => (features.includes(feature) ? [at] : []));
}
