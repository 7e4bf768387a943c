import { type Text, faint, strong } from "../../drawing/text.js";
import { MOST_STARS } from "../../trainer/drills/stars.js";

export function star(won: boolean): Text {
  return won ? strong("★", "yellow") : faint("☆");
}

/** "★★☆". */
export function starRow(count: number): Text {
  return Array.from({ length: MOST_STARS }, (_, index) => star(index < count));
}
