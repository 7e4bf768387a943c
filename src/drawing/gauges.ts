/** Bars. */
import { STARVATION } from "../content/hunger.js";
import { type Frame, bandOf } from "../picture/frame.js";
import { type Ink, type Span, type Text, ink } from "./text.js";

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const EMPTY = ink("shadow", "░");

/** Anything above nothing shows, and only the whole looks full. */
export function bar(value: number, most: number, width: number, colour: Ink): Text {
  const share = most > 0 ? Math.max(0, Math.min(1, value / most)) : 0;
  const filled = share === 0 ? 0 : Math.max(1, Math.floor(share * width));
  return [ink(colour, "━".repeat(filled)), ink("shadow", "─".repeat(Math.max(0, width - filled)))];
}

export function healthColour(share: number): Ink {
  if (share <= 1 / 4) return "red";
  return share <= 1 / 2 ? "yellow" : "green";
}

/**
 * Satiation to scale. The filled part takes the colour of each state that it passes, the rest has a tick where
 * each state ends, and `!` is where fainting begins. Without numbers it fills up to the end of the state.
 */
export function hungerGauge(frame: Frame, width: number, numbers: boolean): Text {
  const { bands, forecast } = frame;
  const band = bandOf(frame);
  const perColumn = Math.max(1, bands.at(-1)?.upTo ?? 1) / width;
  const level = (numbers ? frame.satiation : band.upTo) / perColumn;
  const full = Math.floor(level);

  const cells = new Array<Span>(width).fill(EMPTY);
  // From the top down, so that the hungrier of two states in one column shows.
  for (const { upTo, colour } of bands.toReversed()) {
    const end = upTo / perColumn;
    if (end >= full && end < width) cells[Math.floor(end)] = ink(colour, "┊");
    cells.fill(ink(colour, "█"), 0, Math.min(full, Math.round(end)));
  }
  const part = EIGHTHS[Math.floor((level - full) * EIGHTHS.length)];
  if (part && full < width) cells[full] = ink(band.colour, part);
  if (forecast.some(([what]) => what === "faint" || what === "death")) {
    const column = Math.floor(STARVATION.faintUnder / perColumn);
    cells[column] = { text: "!", colour: "red", reverse: level >= column + 0.5 };
  }
  return cells;
}
