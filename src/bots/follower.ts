import { type Filter, bestSuggestion } from "../advice/suggestions.js";
import type { Bot } from "./bot.js";

/** A bot that takes the first suggestion that a filter allows. It remembers nothing. */
export function follower(allow?: Filter): Bot {
  return () => (view) => bestSuggestion(view, allow)?.command ?? { type: "wait" };
}
