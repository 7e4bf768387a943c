/** The sidebar's list of creatures: how dangerous each is, and what it would be as a meal. */
import type { Colour } from "../content/basics.js";
import { CHUNK_COLOURS } from "../content/meat.js";
import { MONSTERS } from "../content/monsters.js";
import { mostMeleeDamage } from "../engine/combat/odds.js";
import { dietRefusal } from "../engine/food/eater.js";
import { type Eater, chunkOdds } from "../engine/food/odds.js";
import type { MonsterView, View } from "../engine/view/view.js";
import { doingName, monsterNoun } from "../narration/doings.js";
import { counted } from "../narration/grammar.js";
import { nameOf } from "../narration/names.js";
import { span } from "../narration/numbers.js";
import { HEALTH_STEPS, type SightLine } from "./frame.js";
import { moodOf } from "./frame-map.js";
import { isAllButSafe } from "./worth.js";

type Group = [MonsterView, ...MonsterView[]];

/** By the share of the player's present health that a fight hand to hand is expected to take. */
const DANGERS: readonly { readonly from: number; readonly word: string; readonly colour: Colour }[] = [
  { from: 0.75, word: "deadly", colour: "red" },
  { from: 0.3, word: "tough", colour: "yellow" },
  { from: 0, word: "easy", colour: "green" },
];

/** Threats come first, the worst of them at the top, and the rest follow nearest first. */
export function inSightOf(view: View, eater: Eater): SightLine[] {
  return groupsOf(view.monsters)
    .map((group) => ({ group, toll: group[0].threat ? dangerOf(view, group) : -1 }))
    .sort((one, other) => other.toll - one.toll)
    .map(({ group, toll }) => lineOf(view, eater, group, toll));
}

/** However short the fight should be, one that a single blow could end counts as costing everything. */
function dangerOf(view: View, group: Group): number {
  const { hp } = view.player;
  const share = view.duel(group).toll / hp;
  return mostMeleeDamage(MONSTERS[group[0].monster]) >= hp ? 1 + share : share;
}

/** Monsters of one kind that do the same share a line. */
function groupsOf(monsters: readonly MonsterView[]): Group[] {
  const groups = new Map<string, Group>();
  for (const monster of monsters) {
    const key = `${monster.monster} ${doingName(monster)} ${monster.threat} ${monster.meat}`;
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [monster]);
    else group.push(monster);
  }
  return [...groups.values()];
}

function lineOf({ monsters }: View, eater: Eater, group: Group, toll: number): SightLine {
  const [one] = group;
  const { glyph, colour } = MONSTERS[one.monster];
  const sharesGlyph = monsters.some(
    ({ monster }) => monster !== one.monster && MONSTERS[monster].glyph === glyph,
  );
  const danger = DANGERS.find(({ from }) => toll >= from);
  // That a threat is attacking goes without saying, but not that it is confused, or at bay.
  const doing = [danger?.word, danger && doingName(one) === "attacking" ? undefined : doingName(one)];
  return {
    glyph,
    colour,
    mood: moodOf(one),
    doing: doing.filter((word) => word !== undefined).join(", "),
    ...(danger && { doingColour: danger.colour }),
    name: group.length > 1 ? counted(group.length, nameOf(one.monster)) : monsterNoun(one.monster),
    health: Math.min(...group.map(({ hp, maxHp }) => Math.ceil((HEALTH_STEPS * hp) / maxHp))),
    ...(sharesGlyph && { where: whereIs(one) }),
    ...asMeal(one, eater),
  };
}

/** "3 NE". */
function whereIs({ dx, dy, distance }: MonsterView): string {
  const along = (offset: number, before: string, after: string): string => {
    if (Math.abs(offset) * 2 < distance) return "";
    return offset < 0 ? before : after;
  };
  return `${distance} ${along(dy, "N", "S")}${along(dx, "W", "E")}`;
}

function asMeal(monster: MonsterView, eater: Eater): Pick<SightLine, "meat" | "meatColour" | "chunks"> {
  const { meat, chunks, forbidden } = monster;
  const drinks = eater.feedsOn === "blood";
  const food = drinks ? "blood" : "meat";
  if (!drinks && dietRefusal(eater, "chunk") !== null)
    return { meat: "", meatColour: "darkgrey", chunks: "" };
  if (meat === null || (drinks && !MONSTERS[monster.monster].body?.blood)) {
    return { meat: `no ${food}`, meatColour: "darkgrey", chunks: "" };
  }
  if (forbidden) return { meat: "forbidden", meatColour: "red", chunks: "" };
  const odds = meat === "rotten" ? null : chunkOdds(eater, meat, false);
  if (odds === null || odds.safe[0] === 0) return { meat, meatColour: CHUNK_COLOURS[meat], chunks: "" };
  const isGood = drinks ? meat !== "contaminated" : isAllButSafe(odds);
  const doubt = drinks ? "poor" : "risky";
  return {
    meat: `${isGood ? "good" : doubt} ${food}`,
    meatColour: CHUNK_COLOURS[isGood ? "clean" : meat],
    chunks: chunks === null || drinks ? "" : span(chunks),
  };
}
