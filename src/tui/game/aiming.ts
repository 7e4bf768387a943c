/** Picking a target. */
import type { Highlight } from "../../drawing/map.js";
import { keyHints } from "../../drawing/text.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { Aiming } from "../../engine/magic/aim.js";
import type { Cell } from "../../engine/map/grid.js";
import type { MonsterView, View } from "../../engine/view/view.js";
import { Cursor } from "./cursor.js";
import type { Aimable, GameScreen } from "./game-screen.js";
import { squareLine } from "./squares.js";

const FIRING = ["enter", "space", ".", "f", "z", "a", "V"];

/** Performs a command, after asking where to aim it if it is aimed. */
export async function withTarget(screen: GameScreen, command: Aimable, aiming: Aiming): Promise<void> {
  const { player } = screen.view;
  const cell = aiming === "none" ? player.at : await pickTarget(screen, command, aiming);
  if (cell === null) return;
  if (cell === player.at) await screen.perform(command);
  else await shootAt(screen, command, cell);
}

async function shootAt(screen: GameScreen, command: Aimable, cell: Cell): Promise<void> {
  const { player, map, monsters } = screen.view;
  const target = { dx: (cell % map.width) - player.x, dy: Math.floor(cell / map.width) - player.y };
  const victim = monsters.find(({ at, side }) => at === cell && side === "hostile");
  // Food is never spent by a key that does not name it.
  const isBait = baitIn(screen.view, command) !== undefined;
  const events = await screen.perform({ ...command, target });
  if (events !== null && victim !== undefined && !isBait) screen.lastShot = { command, victim: victim.id };
}

/** At the same enemy while that is in sight, unless it has ceased to be a threat and another is one. */
export async function shootAgain(screen: GameScreen): Promise<void> {
  const { lastShot, view, keymap } = screen;
  if (lastShot === null) {
    const [cast, evoke, hurl] = [keymap.label("cast"), keymap.label("evoke"), keymap.label("throw")];
    return screen.say(`This repeats what you last aimed at an enemy, with ${cast}, ${evoke} or ${hurl}.`);
  }
  const enemies = enemiesIn(view);
  const same = enemies.find(({ id, threat }) => id === lastShot.victim && (threat || !screen.threatened));
  const victim = same ?? enemies[0];
  if (victim === undefined) return screen.refuse("no-enemy");
  await shootAt(screen, lastShot.command, victim.at);
}

/** Threats before the harmless, and the nearest first. */
function enemiesIn({ monsters }: View): MonsterView[] {
  return monsters
    .filter(({ side }) => side === "hostile")
    .sort((one, other) => Number(other.threat) - Number(one.threat));
}

function baitIn({ pack }: View, command: Aimable): ItemView | undefined {
  return pack.find(
    ({ id, class: kind }) => command.type === "throw" && id === command.item && kind !== "missile",
  );
}

/** The creatures that would come for what is thrown. */
function takersOf(view: View, command: Aimable): MonsterView[] {
  const bait = baitIn(view, command);
  const takers = bait === undefined ? [] : view.baitFor(bait.id);
  return view.monsters.filter(({ id }) => takers.some(({ monster }) => monster === id));
}

/** Starts on the nearest taker of bait or enemy, or on the player for what is mostly used on oneself. */
async function pickTarget(screen: GameScreen, command: Aimable, aiming: Aiming): Promise<Cell | null> {
  const { player } = screen.view;
  const cells = [
    ...new Set([...takersOf(screen.view, command), ...enemiesIn(screen.view)].map(({ at }) => at)),
  ];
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
