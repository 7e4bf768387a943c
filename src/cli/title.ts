import { settleGames } from "../saves/unsettled.js";
import { showTitle } from "../tui/title/title.js";
import type { ExitCode } from "./output.js";
import { type ScreenOptions, withScreens } from "./screens.js";

export default async function titleCommand(options: ScreenOptions): Promise<ExitCode> {
  await settleGames();
  return withScreens(options, showTitle);
}
