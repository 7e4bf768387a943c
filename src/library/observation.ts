/** All that the player knows, as plain JSON. */
import { drawStill } from "../drawing/still.js";
import type { Forecast } from "../engine/food/metabolism.js";
import type { Engine } from "../engine/game.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { BoonOffer } from "../engine/view/offers.js";
import type {
  AbilityView,
  KnownItem,
  Landmark,
  RememberedMonster,
  SpellView,
  View,
  Wager,
} from "../engine/view/view.js";
import type { Way } from "../engine/view/ways.js";
import { frameOf } from "../picture/frame-of.js";
import { acceptedCommands } from "./commands.js";

/** A view without its methods. */
type ViewFields = {
  readonly [
    Key in keyof View as View[Key] extends (...parameters: never[]) => unknown ? never : Key
  ]: View[Key];
};

export interface Observation extends Omit<ViewFields, "map"> {
  /** In the symbols of a scenario's map, with a space for what the player does not know. */
  readonly map: { readonly width: number; readonly height: number; readonly rows: readonly string[] };
  readonly food: FoodSituation;
  readonly forecast: Forecast;
  readonly spells: readonly SpellView[];
  readonly abilities: readonly AbilityView[];
  /** These six are of this level. */
  readonly offers: readonly BoonOffer[];
  readonly ways: readonly Way[];
  readonly knownItems: readonly KnownItem[];
  readonly landmarks: readonly Landmark[];
  readonly wagers: readonly Wager[];
  readonly remembered: readonly RememberedMonster[];
  /** The map and the sidebar, as a terminal of 80 by 24 shows them. */
  readonly screen: readonly string[];
  /** The text of each command that would be accepted now. */
  readonly commands: readonly string[];
}

/** It depends on the game's state alone, and never changes it. */
export function observe(game: Pick<Engine, "view">): Observation {
  const view = game.view();
  const fields = Object.entries(view).filter(([, value]) => typeof value !== "function");
  const food = view.food();
  return {
    ...(Object.fromEntries(fields) as ViewFields),
    map: { width: view.map.width, height: view.map.height, rows: view.map.rows() },
    food,
    forecast: view.forecast(),
    spells: view.spells(),
    abilities: view.abilities(),
    offers: view.offers(),
    ways: view.ways(),
    knownItems: view.knownItems(),
    landmarks: view.landmarks(),
    wagers: view.wagers(),
    remembered: view.remembered(),
    screen: drawStill({ frame: frameOf(view, food), log: [] }).lines(),
    commands: acceptedCommands(view),
  };
}
