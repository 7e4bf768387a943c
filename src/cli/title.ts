import { showTitle } from "../tui/title/title.js";
import type { ExitCode } from "./output.js";
import { type ScreenOptions, withScreens } from "./screens.js";

export default function titleCommand(options: ScreenOptions): Promise<ExitCode> {
  return withScreens(options, showTitle);
}
