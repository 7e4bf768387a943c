import { repairGames } from "../saves/repair.js";
import { showTitle } from "../tui/title/title.js";
import { type ScreenOptions, withScreens } from "./screens.js";

export default async function titleCommand(options: ScreenOptions): Promise<void> {
  repairGames();
  return withScreens(options, showTitle);
}
