/** What the player knows of one square, in words. */
import { wagerName } from "../../advice/wagers.js";
import { canBeSwayed } from "../../content/monsters.js";
import { TERRAIN } from "../../content/terrain.js";
import { type Text, faint, ink, joined, strong } from "../../drawing/text.js";
import type { ItemView } from "../../engine/core/item-view.js";
import type { Cell } from "../../engine/map/grid.js";
import type { MonsterView, View } from "../../engine/view/view.js";
import { describeItem, describeMonster } from "../../narration/describe/things.js";
import { describeWay } from "../../narration/describe/ways.js";
import { doingName } from "../../narration/doings.js";
import { capitalise } from "../../narration/grammar.js";
import { decayNote, itemLine, itemName } from "../../narration/item-names.js";
import { aMonster, featureName, landmarkName, titleOf } from "../../narration/names.js";
import { percent } from "../../narration/numbers.js";
import { itemColour } from "../../picture/frame-map.js";
import { describeGod } from "../../reference/gods.js";
import type { GameScreen } from "./game-screen.js";
import { priceOfHunt } from "./hunting.js";
import { wagerParagraphs } from "./wagers.js";

export function monsterShownAt(view: View, cell: Cell): MonsterView | undefined {
  return [...view.monsters, ...view.remembered()].find(({ at }) => at === cell);
}

function itemsAt(view: View, cell: Cell): ItemView[] {
  return view.knownItems().flatMap(({ at, item }) => (at === cell ? [item] : []));
}

function groundAt(view: View, cell: Cell): string {
  const terrain = view.map.terrainAt(cell);
  const den = terrain === "threshold" ? view.wagers().find(({ at }) => at === cell) : undefined;
  if (den !== undefined) return `the way into ${wagerName(den)}`;
  const landmark = view.landmarks().find(({ at }) => at === cell);
  if (landmark !== undefined) return landmarkName(landmark);
  return terrain === null ? "unexplored ground" : featureName(terrain);
}

function monsterLine(monster: MonsterView): Text {
  const { hp, maxHp, statuses, summoned, loot } = monster;
  const notes = [`${hp}/${maxHp} HP`, ...new Set([doingName(monster), ...statuses])];
  if (loot !== undefined) notes.push(`with ${itemName(loot)}`);
  if ("seenOn" in monster) notes.push("when last seen");
  if (summoned) notes.push("summoned");
  if (!canBeSwayed(monster.monster)) notes.push("too strong to paralyse or charm");
  return [strong(aMonster(monster.monster)), ` (${notes.join(", ")})`];
}

/** Everything on it, in one line. */
export function squareLine({ view, numbers }: GameScreen, cell: Cell): Text {
  const monster = monsterShownAt(view, cell);
  const cloud = view.map.cloudAt(cell);
  const parts: Text[] = [];
  if (cell === view.player.at) parts.push(strong("you"));
  if (monster !== undefined) parts.push(monsterLine(monster));
  if (cloud !== null) parts.push(`a cloud of ${cloud}`);
  for (const item of itemsAt(view, cell)) {
    const decay = numbers ? decayNote(item) : null;
    parts.push([ink(itemColour(item), itemLine(item)), faint(decay === null ? "" : ` (${decay})`)]);
  }
  if (parts.length === 0 || view.map.terrainAt(cell) !== "floor") parts.push(groundAt(view, cell));
  return joined(parts, ", ");
}

/** The monster, the items and the altar on it, at length. Empty if there are none. */
export function squareParagraphs(screen: GameScreen, cell: Cell): Text[] {
  const { view, reader } = screen;
  const monster = monsterShownAt(view, cell);
  const sections = itemsAt(view, cell).map((item): Text[] => [
    strong(capitalise(itemLine(item)), itemColour(item)),
    ...describeItem(item, reader),
  ]);
  const { altar } = TERRAIN[view.map.terrainAt(cell) ?? "floor"];
  if (altar !== undefined) sections.push([strong(titleOf(altar)), ...describeGod(altar, reader.numbers)]);
  const wager = view.wagers().find(({ at }) => at === cell);
  if (wager !== undefined) sections.unshift(wagerParagraphs(view, wager, reader.numbers));
  const way = view.ways().find(({ at }) => at === cell);
  if (way !== undefined) sections.push([describeWay(way, reader)]);
  if (monster !== undefined) {
    const odds = view.hitOdds(monster.monster);
    const blows = `You hit it ${percent(odds.player)} of the time, and it hits you ${percent(odds.monster)}.`;
    const about = [...describeMonster(monster.monster, reader), blows, priceOfHunt(screen, monster)];
    sections.unshift([monsterLine(monster), ...about.filter((paragraph) => paragraph !== null)]);
  }
  return sections.flatMap((section, index) => (index > 0 ? ["", ...section] : section));
}
