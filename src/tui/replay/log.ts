import { messageText } from "../../drawing/picture.js";
import { type Text, restyle } from "../../drawing/text.js";
import type { Recording } from "../../recording/recording.js";

/** How far back the log looks for messages. */
const STEPS_IN_LOG = 200;

/** All but the latest step's messages are faded. */
export function logAt(recording: Recording, position: number): Text[] {
  const steps = recording.steps.slice(Math.max(0, position - STEPS_IN_LOG), position);
  return steps.flatMap(({ messages }, index) => {
    if (messages.length === 0) return [];
    const text = messageText(messages);
    return [index === steps.length - 1 ? text : restyle(text, { colour: "darkgrey", bold: false })];
  });
}
