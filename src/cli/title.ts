import { showTitle } from "../tui/title/title.js";
import type { ExitCode } from "./output.js";
import { type ScreenOptions, withScreens } from "./screens.js";

export function main(options: ScreenOptions): Promise<ExitCode> {
  return withScreens(options, showTitle);
}
