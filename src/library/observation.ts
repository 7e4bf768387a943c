/** All that the player knows, as plain JSON. */
import { recordOf } from "../base/records.js";
import { drawStill } from "../drawing/still.js";
import type { Engine } from "../engine/game.js";
import type { View } from "../engine/view/view.js";
import { frameOf } from "../picture/frame-of.js";
import { acceptedCommands } from "./commands.js";

/** A view without its methods. */
type ViewFields = {
  readonly [
    Key in keyof View as View[Key] extends (...parameters: never[]) => unknown ? never : Key
  ]: View[Key];
};

/** The methods of a view whose answers an observation holds, under their names. Each is asked about this level. */
// prettier-ignore
const ASKED = [
  "food", "forecast", "spells", "abilities", "offers", "ways", "knownItems", "landmarks", "wagers", "remembered",
] as const;

type Answers = { readonly [Method in (typeof ASKED)[number]]: Readonly<ReturnType<View[Method]>> };

export interface Observation extends Omit<ViewFields, "map">, Answers {
  /** In the symbols of a scenario's map, with a space for what the player does not know. */
  readonly map: { readonly width: number; readonly height: number; readonly rows: readonly string[] };
  /** The map and the sidebar, as a terminal of 80 by 24 shows them. */
  readonly screen: readonly string[];
  /** The text of each command that would be accepted now. */
  readonly commands: readonly string[];
}

/** It depends on the game's state alone, and never changes it. */
export function observe(game: Pick<Engine, "view">): Observation {
  const view = game.view();
  const fields = Object.entries(view).filter(([, value]) => typeof value !== "function");
  const answers = recordOf(ASKED, (method) => view[method]()) as Answers;
  return {
    ...(Object.fromEntries(fields) as ViewFields),
    map: { width: view.map.width, height: view.map.height, rows: view.map.rows() },
    ...answers,
    screen: drawStill({ frame: frameOf(view, answers.food), log: [] }).lines(),
    commands: acceptedCommands(view),
  };
}
