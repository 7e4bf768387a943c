/** Bars. */
import { STARVATION } from "../../content/hunger.js";
import { type Frame, bandOf } from "../../picture/frame.js";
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

/**
 * Satiation to scale. The filled part takes the colour of each state that it passes, the rest has a tick where
 * each state ends, and `!` is where fainting begins. Without numbers it fills up to the end of the state.
 */
export function hungerGauge(frame: Frame, width: number, numbers: boolean): Text {
  const { bands, forecast } = frame;
  const band = bandOf(frame);
  const perColumn = Math.max(1, bands.at(-1)?.upTo ?? 1) / width;
  const level = (numbers ? frame.satiation : band.upTo) / perColumn;

  const cells = Array.from({ length: width }, (_, column): Text => {
    const share = level - column;
    const middle = bandOf({ bands, satiation: (column + 0.5) * perColumn });
    if (share >= 1) return ink(middle.colour, "█");
    if (share >= 1 / EIGHTHS.length)
      return ink(band.colour, EIGHTHS[Math.floor(share * EIGHTHS.length)] ?? "");
    const ending = bands.find(({ upTo }) => Math.floor(upTo / perColumn) === column);
    return ending === undefined ? ink("shadow", "░") : ink(ending.colour, "┊");
  });
  if (forecast.some(([what]) => what === "faint" || what === "death")) {
    const column = Math.floor(STARVATION.faintUnder / perColumn);
    cells[column] = { text: "!", colour: "red", reverse: level >= column + 0.5 };
  }
  return cells;
}
