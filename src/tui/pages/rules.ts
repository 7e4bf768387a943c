/** The pages of the rules. */
import type { Painter } from "../../drawing/canvas.js";
import { type Style, type Text, faint } from "../../drawing/text.js";
import { titleOf } from "../../narration/names.js";
import { type PageLine, TOPICS, TOPIC_IDS, type TopicId, pageLines } from "../../reference/topics.js";
import { choose, letterAt } from "../kit/menu.js";
import { showPage } from "../kit/pager.js";
import type { Terminal } from "../kit/terminal.js";

const STYLES: Readonly<Record<PageLine["style"], Style>> = {
  title: { colour: "yellow", bold: true },
  heading: { colour: "white", bold: true },
  text: {},
  header: { colour: "cyan" },
  marked: { colour: "yellow", bold: true },
};

export function pageText({ text, style }: PageLine): Text {
  return { text, ...STYLES[style] };
}

export async function showRules(terminal: Terminal, behind?: Painter): Promise<void> {
  const rows = TOPIC_IDS.map((id, index) => ({
    value: id,
    key: letterAt(index),
    text: titleOf(id),
    cells: [faint(TOPICS[id].about)],
  }));
  let start: TopicId | undefined;
  for (;;) {
    const topic = await choose<TopicId>(terminal, { title: "Rules", rows, start, behind });
    if (topic === null) return;
    // The page's own title, and the gap under it, give way to the box's.
    const lines = (width: number): Text[] => pageLines(topic, width).slice(2).map(pageText);
    await showPage(terminal, { title: titleOf(topic), lines, behind });
    start = topic;
  }
}
