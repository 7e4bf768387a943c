/** The walls of a level, with whatever is drawn in them: its set pieces, the Queen's chamber, or the whole of it. */
import { GOD_IDS, type GodId } from "../../content/gods.js";
import { MONSTERS } from "../../content/monsters.js";
import { LAST_PLACE, type PlaceId } from "../../content/places.js";
import { type Drawing, type SetPieceId, setPiece } from "../../content/set-pieces.js";
import { type LevelSupply, SCENERY } from "../../content/supply/levels.js";
import { COMB } from "../../content/wagers.js";
import type { Blueprint } from "../core/blueprint.js";
import type { Den } from "../core/state.js";
import type { Dice } from "../dice.js";
import { type Cell, setTerrain, solidGrid } from "../map/grid.js";
import { hangDoors } from "./doors.js";
import { type Drawn, draw, drawnWidth } from "./drawing.js";
import { isClearOf } from "./inhabitants.js";
import { type Layout, digRooms, growCaves } from "./layouts.js";
import { clearPlots } from "./plots.js";
import { floodRiver } from "./scenery.js";
import { Site } from "./site.js";

export interface Shape extends Pick<Blueprint, "start" | "items" | "monsters" | "dens"> {
  readonly layout: Layout;
  readonly site: Site;
  /** The square for the way down. */
  readonly exit: Cell;
}

const LAYOUT_MAKERS = { rooms: digRooms, caves: growCaves };

/** The Queen stands in the only way to her Comb. */
const CHAMBER: Drawing = {
  map: [
    "##############",
    "##.....#######",
    "#....g..##..##",
    "#.......#....#",
    ":.......q...c#",
    "#.......#....#",
    "#....g..##..##",
    "##.....#######",
    "##############",
  ],
  items: { c: ["queens-comb"] },
  monsters: { q: ["queen-bee"], g: ["killer-bee-larva"] },
};

export function digShape(
  dice: Dice,
  place: PlaceId,
  supply: LevelSupply,
  pieces: readonly SetPieceId[],
  hasScenery: boolean,
): Shape {
  const layout = LAYOUT_MAKERS[dice.weighted(supply.layouts)](dice, supply.width, supply.height);
  const { grid } = layout;
  if (hasScenery && dice.percent(SCENERY.river)) floodRiver(grid, dice);
  const plots = clearPlots(grid, dice, [...pieces.map(setPiece), ...(place === LAST_PLACE ? [CHAMBER] : [])]);
  hangDoors(layout, dice);
  // The plots are still solid, so nothing else is put inside them.
  const site = new Site(grid, dice);
  const dens: Den[] = [];
  let chamberMouth: Cell | undefined;
  const drawn = plots.map(({ drawing, ...plot }, index) => {
    const contents = draw(grid, dice, drawing, { x: plot.left, y: plot.top });
    const piece = pieces[index];
    if (piece === undefined) chamberMouth = plot.mouth;
    else dens.push({ piece, ...plot, stage: "hidden" });
    return piece === undefined ? holdCourt(contents) : withHerb(contents);
  });

  const monsters = drawn.flatMap((each) => each.monsters);
  const isClear = (cell: Cell): boolean => monsters.every(({ at }) => isClearOf(grid, at, cell));
  const start =
    chamberMouth === undefined
      ? site.claim((cell) => site.isOpen(cell) && isClear(cell))
      : site.claimFarFrom(chamberMouth, isClear);
  const items = drawn.flatMap((each) => each.items);
  return { layout, site, start, exit: site.claimFarFrom(start), items, monsters, dens };
}

/** Her court is asleep, and once it is roused it keeps no post. */
function holdCourt({ items, monsters }: Drawn): Pick<Blueprint, "items" | "monsters"> {
  return {
    items: items.map((comb) => ({ ...comb, wax: COMB.wax })),
    monsters: monsters.map(({ monster, at }) => ({ monster, at, asleep: true })),
  };
}

/** A unique's larder holds a herb, which does for a herbivore what its flesh does for others. */
function withHerb({ items, monsters }: Drawn): Pick<Blueprint, "items" | "monsters"> {
  const unique = monsters.find(({ monster }) => MONSTERS[monster].unique)?.monster;
  const at = items[0]?.at;
  if (unique === undefined || at === undefined) return { items, monsters };
  return { items: [...items, { item: "herb", of: unique, at }], monsters };
}

/** In a drawn place `_` is an altar, and its creatures keep no post, so they all come at once. */
export function drawShape(dice: Dice, drawing: Drawing): Shape {
  const grid = solidGrid(drawnWidth(drawing), drawing.map.length);
  const { items, monsters, squaresOf } = draw(grid, dice, drawing, { x: 0, y: 0 });
  const gods = dice.shuffled(GOD_IDS);
  squaresOf("_").forEach((at, index) => setTerrain(grid, at, `altar-of-${gods[index] as GodId}`));
  return {
    layout: { grid, rooms: [], doorways: [] },
    site: new Site(grid, dice),
    start: squaresOf("<")[0] as Cell,
    exit: squaresOf(">")[0] as Cell,
    items,
    monsters: monsters.map(({ monster, at }) => ({ monster, at })),
    dens: [],
  };
}
