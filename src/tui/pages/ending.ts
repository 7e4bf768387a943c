/** The last screen of a game. */
import type { Canvas, Painter } from "../../drawing/canvas.js";
import { type Text, clip, faint, ink, keyHints, padEnd, strong, wrap } from "../../drawing/text.js";
import type { Summary } from "../../engine/summary-shape.js";
import { capitalise, counted, listed } from "../../narration/grammar.js";
import { outcomeName, placeName, titleOf } from "../../narration/names.js";
import { storyOf } from "../../narration/story.js";
import type { Results } from "../../saves/results.js";
import { type CurvePoint, chanceCurve } from "../../trainer/chance/curve.js";
import { chanceLines } from "../../trainer/review/chart.js";
import type { GameScreen, Playable } from "../game/game-screen.js";
import type { Key } from "../kit/keys.js";
import { portraitOf } from "./portrait.js";

const ONWARD: readonly Key[] = ["enter", "space", "escape"];
const WIDTH = 76;
const PORTRAIT_WIDTH = 21;
const CURVE_HEIGHT = { least: 5, most: 10 } as const;

/**
 * First the map as it was left, so that the player can see what happened, and then the reckoning.
 * Tells whether the player wants another game at once.
 */
export async function showEnding(screen: GameScreen, game: Playable): Promise<boolean> {
  const until = async (keys: readonly Key[], draw: Painter): Promise<Key> => {
    for (;;) {
      const key = await screen.terminal.ask(draw);
      if (keys.includes(key)) return key;
    }
  };
  if (screen.view.outcome !== "quit") {
    screen.log.add(screen.view.turn, keyHints(["Enter", "goes on"]));
    await until(ONWARD, screen.paint);
  }
  const summary = game.engine.summary();
  const curve = chanceCurve(game.read());
  return (await until([...ONWARD, "n"], (grid) => drawEnding(grid, game, summary, curve))) === "n";
}

function drawEnding(grid: Canvas, game: Playable, summary: Summary, curve: readonly CurvePoint[]): void {
  const width = Math.min(WIDTH, grid.width - 2);
  const beside = creatureLines(game, summary).flatMap((line) => wrap(line, width - PORTRAIT_WIDTH));
  const head = portraitOf(game.view).map((row, index) => [padEnd(row, PORTRAIT_WIDTH), beside[index] ?? ""]);
  const foot = [
    "",
    ...wrap(keepsake(game.results), width),
    keyHints(["n", "new game as the same character"], ["Enter", "review this one"]),
  ];
  // In a short window the story gives way to the curve. The morgue file has it whole.
  const room = grid.height - head.length - foot.length - 1;
  const story = wrap(storyOf(game.view.story(), summary).join(" "), width);
  const tale = room > CURVE_HEIGHT.least + story.length ? [...story, ""] : [];
  const height = Math.min(CURVE_HEIGHT.most, room - tale.length);
  const chart = [
    faint("Your chance of winning"),
    ...chanceLines(curve, { width, height, ascii: grid.theme.ascii }),
  ];
  const lines = [...head, ...tale, ...(height >= CURVE_HEIGHT.least ? chart : []), ...foot];
  const [x, y] = [(grid.width - width) >> 1, Math.max(0, (grid.height - lines.length) >> 1)];
  grid.writeLines({ x, y, width, height: lines.length }, lines);
}

function creatureLines({ frame, view, results }: Playable, summary: Summary): Text[] {
  const { outcome, cause, place, turn, kills, level, seed } = summary;
  const won = outcome === "won";
  const boons = view.player.boons.map(titleOf);
  return [
    "",
    strong(won ? "The famine is over" : capitalise(outcomeName(outcome, cause)), won ? "yellow" : "lightred"),
    `${won ? "You took the Queen's Comb" : `On ${placeName(place)},`} after ${counted(turn, "turn")} and ${counted(kills, "kill")}.`,
    [
      clip(strong(frame.name), 20),
      `, ${frame.title} of level ${level}, `,
      boons.length > 0 ? ["with ", ink("yellow", listed(boons))] : "with no boon",
      ".",
    ],
    standing(results, seed),
  ];
}

function standing(results: Results | null, seed: string): Text {
  const points = results ? `${counted(results.score.points, "point")}, ` : "";
  const rank = results?.rank ? `number ${results.rank} in your scores, ` : "";
  const retry = results?.score.retry ? ", not your first try" : "";
  return faint(capitalise(`${points}${rank}seed ${seed}${retry}`));
}

function keepsake(results: Results | null): Text {
  if (results?.problem) return ink("lightred", results.problem);
  return results?.morgue ? faint(results.morgue) : "";
}
