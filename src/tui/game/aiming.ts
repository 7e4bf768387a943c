/** Picking a target. */
import type { StepCommand } from "../../engine/commands/command.js";
import type { Aiming } from "../../engine/magic/aim.js";
import type { Cell } from "../../engine/map/grid.js";
import { keyHints } from "../kit/text.js";
import type { Highlight } from "../picture/map.js";
import { Cursor } from "./cursor.js";
import type { GameScreen } from "./game-screen.js";
import { squareLine } from "./squares.js";

type Aimable = Extract<StepCommand, { type: "evoke" | "throw" | "cast" | "ability" }>;

const FIRING = ["enter", "space", ".", "f", "z", "a", "V"];

/** Performs a command, after asking where to aim it if it is aimed. */
export async function withTarget(screen: GameScreen, command: Aimable, aiming: Aiming): Promise<void> {
  const { player, map } = screen.view;
  const cell = aiming === "none" ? player.at : await pickTarget(screen, aiming);
  if (cell === null) return;
  const target = { dx: (cell % map.width) - player.x, dy: Math.floor(cell / map.width) - player.y };
  await screen.perform(cell === player.at ? command : { ...command, target });
}

/** Starts on the nearest enemy, or on the player for what is mostly used on oneself. */
async function pickTarget(screen: GameScreen, aiming: Aiming): Promise<Cell | null> {
  const { player, monsters } = screen.view;
  const enemies = monsters.filter(({ side }) => side === "hostile");
  const cells = enemies
    .toSorted((one, other) => Number(other.threat) - Number(one.threat))
    .map(({ at }) => at);
  const stops = aiming === "optional" ? [player.at, ...cells] : cells;
  const cursor = new Cursor(screen, stops[0] ?? player.at, stops);
  for (;;) {
    const valid = cursor.cell !== player.at || aiming === "optional";
    const fire = cursor.cell === player.at ? "use on yourself" : "fire";
    const hints = keyHints(["move keys", "aim"], ["Tab", "next"], ["Esc", "cancel"]);
    const log = [
      ["Aiming at ", squareLine(screen, cursor.cell)],
      [valid ? [keyHints(["Enter", fire]), "  "] : "", hints],
    ];
    const highlights = [...lineOfFire(screen, cursor.cell), cursor.highlight];
    const key = await screen.terminal.ask((grid) => {
      screen.paintWith(grid, { log, unread: 0, highlights, focus: cursor.cell });
    });
    if (key === "escape") return null;
    if (valid && FIRING.includes(key)) return cursor.cell;
    cursor.steer(key);
  }
}

function lineOfFire({ view }: GameScreen, target: Cell): Highlight[] {
  const path = view.lineOfFire(target);
  const reach = path.includes(target) ? path.slice(0, path.indexOf(target)) : path;
  return reach.map((cell) =>
    view.monsters.some(({ at }) => at === cell)
      ? { cell, style: { colour: "lightred", reverse: true } }
      : { cell, glyph: "*", style: { colour: "lightmagenta" } },
  );
}
