/** The loop of a game: draw, take a key, act. */
import { type Text, ink, strong } from "../../drawing/text.js";
import { danger, good, warning } from "../../narration/message.js";
import { placeName } from "../../narration/names.js";
import type { App } from "../app.js";
import { answerKey } from "./actions.js";
import type { ActionId } from "./bindings.js";
import { GameScreen, type PlayOptions, type Playable } from "./game-screen.js";
import { keyLine } from "./key-line.js";

/**
 * `saved`: the player left. `done`: the caller's own test ended it. `over`: won, dead or abandoned.
 * `again`: over, and the player wants another game.
 */
export type PlayEnd = "saved" | "done" | "over" | "again";

/** Closing the recorder is left to the caller. */
export async function playGame(app: App, game: Playable, options: PlayOptions = {}): Promise<PlayEnd> {
  const screen = new GameScreen(app, game, options);
  // A recording's messages give every figure.
  for (const message of screen.numbers ? game.messages : []) screen.say(message);
  screen.log.unread = 0;
  greet(screen, options.banner === undefined);
  if (game.notice !== null) screen.say(warning(game.notice));

  let problem: string | null = null;
  while (screen.goesOn) {
    if (game.problem !== problem) {
      problem = game.problem;
      screen.say(problem === null ? good("The game is being saved again.") : danger(problem));
    }
    // Whatever calls for a tip comes with a message, so a quiet step is spared the search.
    const tip = screen.log.unread > 0 ? screen.tips?.take(screen.view, screen.numbers) : null;
    if (tip) screen.log.add(screen.view.turn, [strong("Tip: ", "lightcyan"), ink("cyan", tip)]);

    const key = await app.terminal.ask((grid) =>
      screen.paintWith(grid, app.config.tips ? { keys: keyLine(screen) } : {}),
    );
    screen.log.unread = 0;
    await answerKey(screen, key);
  }
  if (screen.leaving !== null) return screen.leaving;
  if (options.ending === false) return "over";
  // The last screen brings in the trainer, which a launch has no need of.
  const { showEnding } = await import("../pages/ending.js");
  return (await showEnding(screen, game)) ? "again" : "over";
}

function greet(screen: GameScreen, quest: boolean): void {
  const { view, keymap } = screen;
  if (quest && view.turn > 0) screen.say(`Welcome back to ${placeName(view.place)}.`);
  if (quest && view.turn === 0) {
    screen.say("Famine has emptied the dungeon. Go down to the Hive, and take the Queen's Comb.");
  }
  const key = (action: ActionId): Text => ink("yellow", keymap.label(action));
  screen.log.add(view.turn, [
    ["Press ", key("help"), " for help. "],
    [view.turn === 0 ? "You are the @. " : "", "The arrows move, and ", key("explore"), " explores."],
  ]);
}
