import { InputError } from "../base/input-error.js";
import { requireNew } from "../saves/games.js";
import { repairGames } from "../saves/repair.js";
import { mismatch } from "../tui/title/character-choices.js";
import { type NewGame, playNewGame } from "../tui/title/new-game.js";
import { type ScreenOptions, withScreens } from "./screens.js";

export default async function playCommand(options: NewGame & ScreenOptions): Promise<void> {
  const objection = options.species && mismatch(options.species, options.background);
  if (objection) throw new InputError(`--background: ${objection}`);
  if (options.record !== undefined) requireNew(options.record);
  repairGames();
  return withScreens(options, (app) => playNewGame(app, options));
}
