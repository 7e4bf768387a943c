/** Bars. */
import { type Frame, bandOf } from "../../recording/frame.js";
import { type Ink, type Text, ink } from "../kit/text.js";

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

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

/** Satiation to scale, with a tick where each state ends. Without numbers it fills up to the state's end. */
export function hungerGauge(frame: Frame, width: number, numbers: boolean): Text {
  const band = bandOf(frame);
  const most = Math.max(1, frame.bands.at(-1)?.upTo ?? 1);
  const columnsAt = (satiation: number): number => Math.max(0, Math.min(1, satiation / most)) * width;
  const level = columnsAt(numbers ? frame.satiation : band.upTo);
  const filled = "█".repeat(Math.floor(level)) + (EIGHTHS[Math.floor((level % 1) * EIGHTHS.length)] ?? "");

  const empty = new Array<Text>(width).fill(ink("shadow", "░"));
  for (const { upTo, colour } of frame.bands.slice(0, -1)) {
    empty[Math.min(width - 1, Math.floor(columnsAt(upTo)))] = ink(colour, "┊");
  }
  return [ink(band.colour, filled), empty.slice(filled.length)];
}
