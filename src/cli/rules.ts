/** `starveling rules [TOPIC]`. */
import { commandLine } from "../base/command-line.js";
import { requireId } from "../base/input-error.js";
import { layOut, prose, table } from "../reference/page.js";
import { type PageLine, TOPICS, TOPIC_IDS, pageLines } from "../reference/topics.js";
import { EXIT, type ExitCode, print, printJson } from "./output.js";

const WIDTH = 80;

export default function rulesCommand(
  topic: string | undefined,
  { json = false }: { json?: boolean },
): ExitCode {
  if (topic === undefined) {
    if (json) TOPIC_IDS.forEach((id) => printJson({ id, about: TOPICS[id].about }));
    else printLines(topicList());
    return EXIT.fine;
  }
  const id = requireId(topic, TOPIC_IDS, "topic", "rules");
  if (json) TOPICS[id].entries().forEach((entry) => printJson(entry));
  else printLines(pageLines(id, WIDTH));
  return EXIT.fine;
}

function topicList(): PageLine[] {
  const rows = TOPIC_IDS.map((id) => [id, TOPICS[id].about]);
  return layOut(
    [prose(`Read a page with: ${commandLine("rules TOPIC")}`), table(["Topic", "About"], rows)],
    WIDTH,
  );
}

/** Plain text has no bold, so titles and headings are underlined. */
function printLines(lines: readonly PageLine[]): void {
  const underlined = lines.flatMap(({ text: line, style }) => {
    if (style === "title") return [line, "=".repeat(line.length)];
    return style === "heading" ? [line, "-".repeat(line.length)] : [line];
  });
  print(underlined.join("\n"));
}
