import { SingleBar } from "cli-progress";

/** `words` follow the bar, and may hold cli-progress's placeholders. It draws only if standard error is a terminal. */
export function progressBar(words: string, ascii: boolean): SingleBar {
  return new SingleBar({
    format: `{bar} ${words}`,
    barCompleteChar: ascii ? "#" : "█",
    barIncompleteChar: ascii ? "-" : "░",
    barsize: 30,
    etaBuffer: 200,
    clearOnComplete: true,
    // Its other way to keep to one line is a mode of the terminal, which a killed process would leave set.
    linewrap: true,
  });
}
