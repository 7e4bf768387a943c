/** The replay's key for `cut`. */
import { existsSync } from "node:fs";
import { printable, slug } from "../../base/text.js";
import type { Painter } from "../../drawing/canvas.js";
import { cutAt } from "../../recording/cut.js";
import { dataPath } from "../../storage/folders.js";
import { writeWhole } from "../../storage/write.js";
import { explainingErrors, showPage } from "../kit/pager.js";
import type { Terminal } from "../kit/terminal.js";
import type { Playback } from "./playback.js";

export async function cutHere(
  terminal: Terminal,
  { recording, position }: Playback,
  behind: Painter,
): Promise<void> {
  await explainingErrors(terminal, { title: "It cannot be cut here", behind }, () => {
    const { text, turn, remark } = cutAt(recording, position);
    const file = unusedName(`${slug(recording.header.seed)}-turn-${turn}`);
    writeWhole(file, text);
    // A path can be copied from the shell's screen, where no frame breaks it up.
    terminal.partingWords.push(`Turn ${turn} was cut to ${printable(file)}`);
    const lines = [remark ?? `Turn ${turn} is now a scenario.`, "", printable(file)];
    return showPage(terminal, { title: "Cut", lines, behind });
  });
}

function unusedName(stem: string): string {
  for (let copy = 1; ; copy++) {
    const file = dataPath("scenarios", copy === 1 ? `${stem}.json` : `${stem}-${copy}.json`);
    if (!existsSync(file)) return file;
  }
}
