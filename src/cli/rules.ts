/** `starveling rules [TOPIC]`. */
import { commandLine } from "../base/command-line.js";
import { requireId } from "../base/input-error.js";
import { plainText, prose, table } from "../reference/page.js";
import { type PageLine, TOPICS, TOPIC_IDS, pageLines } from "../reference/topics.js";
import { type OutputOptions, print, printJson } from "./output.js";

const WIDTH = 80;

export default function rulesCommand(topic: string | undefined, { json }: OutputOptions): void {
  if (topic === undefined) return listTopics(json);
  const id = requireId(topic, TOPIC_IDS, "topic", "rules");
  if (json) TOPICS[id].entries().forEach(printJson);
  else print(pageLines(id, WIDTH).flatMap(underlined).join("\n"));
}

function listTopics(json = false): void {
  if (json) return TOPIC_IDS.forEach((id) => printJson({ id, about: TOPICS[id].about }));
  const rows = TOPIC_IDS.map((id) => [id, TOPICS[id].about]);
  print(
    plainText([prose(`Read a page with: ${commandLine("rules TOPIC")}`), table(["Topic", "About"], rows)]),
  );
}

/** Plain text has no bold, so titles and headings are underlined. */
function underlined({ text, style }: PageLine): string[] {
  if (style === "title") return [text, "=".repeat(text.length)];
  return style === "heading" ? [text, "-".repeat(text.length)] : [text];
}
