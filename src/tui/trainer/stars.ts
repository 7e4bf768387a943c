import { MOST_STARS } from "../../trainer/drills/progress.js";
import { type Text, faint, strong } from "../kit/text.js";

export function star(won: boolean): Text {
  return won ? strong("★", "yellow") : faint("☆");
}

/** "★★☆". */
export function starRow(count: number): Text {
  return Array.from({ length: MOST_STARS }, (_, index) => star(index < count));
}
