/** The progress screen, which leads to the drill that it recommends. */
import type { Painter } from "../../drawing/canvas.js";
import { keyHints } from "../../drawing/text.js";
import { plainText } from "../../reference/page.js";
import { readProgress } from "../../trainer/progress.js";
import type { App } from "../app.js";
import { showPage } from "../kit/pager.js";
import { PROSE_WIDTH } from "./briefing.js";
import { practise } from "./practice.js";

export async function showProgress(app: App, behind?: Painter): Promise<void> {
  const { blocks, next } = readProgress();
  const key = await showPage(app.terminal, {
    title: "Your progress",
    lines: plainText(blocks, PROSE_WIDTH).split("\n"),
    footer: keyHints(["d", "play that drill"], ["Esc", "back"]),
    closers: ["d", "s"],
    behind,
  });
  if (key === "d") await practise(app, next);
}
