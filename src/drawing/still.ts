/** The game's screen where there is no terminal to ask: for an observation, a bug report or a cast. */
import { Canvas } from "./canvas.js";
import { Camera } from "./map.js";
import { type Picture, drawPicture } from "./picture.js";

export const STILL_SIZE = { width: 80, height: 24 } as const;

const THEME = { colours: 256, light: false, overrides: {} } as const;

/** Without a camera of its own, it is centred on the player. */
export function drawStill(picture: Omit<Picture, "camera"> & Partial<Picture>, ascii = false): Canvas {
  const canvas = new Canvas(STILL_SIZE.width, STILL_SIZE.height, { ...THEME, ascii });
  drawPicture(canvas, { ...picture, camera: picture.camera ?? new Camera() });
  return canvas;
}
