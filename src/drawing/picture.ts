/** The whole game screen, from a frame. A live game and a replay both draw with this. */
import type { Message, Tone } from "../narration/message.js";
import type { Frame } from "../picture/frame.js";
import type { Area, Canvas } from "./canvas.js";
import { type Attention, type Camera, drawMap } from "./map.js";
import { drawSidebar } from "./sidebar.js";
import { type Style, type Text, ink, wrap } from "./text.js";

export interface Picture extends Attention {
  readonly frame: Frame;
  /** Keep one for as long as the screen is open. */
  readonly camera: Camera;
  /** Paragraphs under the map, of which the last that fit are shown. */
  readonly log: readonly Text[];
  /** How many of the last paragraphs must be shown whole, even if they cover some of the map. */
  readonly unread?: number;
  /** Paragraphs above the map, such as a drill's goal. */
  readonly banner?: readonly Text[];
  /** A line at the foot of the map, with the keys that apply now. */
  readonly keys?: Text;
  readonly numbers?: boolean;
}

const TONES: Readonly<Record<Tone, Style>> = {
  plain: {},
  good: { colour: "lightgreen" },
  bad: { colour: "lightred" },
  warning: { colour: "yellow" },
  danger: { colour: "red", bold: true },
};

/** Messages as one paragraph, each in its tone. */
export function messageText(messages: readonly Message[]): Text {
  return messages.map(({ text, tone }, index) => ({ text: index > 0 ? ` ${text}` : text, ...TONES[tone] }));
}

/** Fills `area`, which is the whole grid unless a screen keeps some rows for itself. */
export function drawPicture(grid: Canvas, picture: Picture, area: Area = grid): void {
  const { frame, camera, keys } = picture;
  const sidebarWidth = Math.max(34, Math.min(44, Math.floor(area.width * 0.45)));
  const logHeight = Math.max(3, Math.min(10, Math.floor(area.height / 6)));
  const upper = { ...area, height: area.height - logHeight };
  const mapWidth = area.width - sidebarWidth - 2;

  const banner = (picture.banner ?? []).flatMap((paragraph) => wrap(paragraph, mapWidth));
  if (banner.length > 0) banner.push(ink("shadow", "─".repeat(mapWidth)));
  grid.writeLines({ ...upper, width: mapWidth }, banner);

  const mapHeight = upper.height - banner.length - (keys === undefined ? 0 : 1);
  const map = { x: area.x, y: area.y + banner.length, width: mapWidth, height: mapHeight };
  drawMap(grid, map, frame, camera, picture);
  if (keys !== undefined) grid.write(area.x, map.y + mapHeight, keys, mapWidth);

  // A long log covers the foot of the map, which then holds still, but the sidebar makes room for it.
  const log = logLines(picture, area, logHeight);
  const logBox = { ...area, y: area.y + area.height - log.height, height: log.height };
  grid.clear(logBox);
  grid.writeLines(logBox, log.lines);
  const sidebar = {
    x: area.x + mapWidth + 2,
    y: area.y,
    width: sidebarWidth,
    height: area.height - log.height,
  };
  drawSidebar(grid, sidebar, frame, picture.numbers ?? true);
}

function logLines(
  { log, unread = 0 }: Picture,
  area: Area,
  leastHeight: number,
): { lines: Text[]; height: number } {
  const paragraphs = log.slice(-Math.max(leastHeight, unread)).map((text) => wrap(text, area.width));
  const needed = paragraphs.slice(paragraphs.length - unread).flat().length;
  const height = Math.max(leastHeight, Math.min(needed, Math.floor(area.height / 3)));
  return { lines: paragraphs.flat().slice(-height), height };
}
