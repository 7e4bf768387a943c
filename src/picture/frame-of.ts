/** Puts what the player knows into a frame. */
import { LEVEL_EXPERIENCE } from "../content/backgrounds.js";
import { idsOf } from "../content/basics.js";
import { HUNGER_STATES, HUNGER_STATE_IDS } from "../content/hunger.js";
import { CHUNK_COLOURS } from "../content/meat.js";
import { MONSTERS } from "../content/monsters.js";
import { PLACES } from "../content/places.js";
import { SPECIES } from "../content/species.js";
import { STATUSES } from "../content/statuses.js";
import type { ItemView } from "../engine/core/item-view.js";
import { isEdibleLater } from "../engine/food/eater.js";
import type { HungerPart } from "../engine/food/metabolism.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { MonsterView, PlayerView, View } from "../engine/view/view.js";
import { doingName, monsterNoun } from "../narration/doings.js";
import { counted } from "../narration/grammar.js";
import { itemNoun, nextDecay } from "../narration/item-names.js";
import {
  auraLabel,
  characterTitle,
  hungerCauseName,
  hungerStateName,
  nameOf,
  statusLabel,
  titleOf,
} from "../narration/names.js";
import { signed, span, wholePercent } from "../narration/numbers.js";
import {
  type Band,
  FRAME_VERSION,
  type Frame,
  HEALTH_STEPS,
  type LarderLine,
  type SightLine,
  type StatusLine,
} from "./frame.js";
import { itemColour, mapOf, moodOf } from "./frame-map.js";
import { gainOf } from "./worth.js";

function bandsFor(vampire: boolean): Band[] {
  return HUNGER_STATE_IDS.map((state) => {
    const { upTo, colour } = HUNGER_STATES[state];
    return { upTo, name: hungerStateName(state, vampire), colour };
  });
}

/** Turns before a tracker comes. It is about a long rest, which is what the player has to weigh. */
const TRACKER_SHOWN_FROM = 300;

const HUNGER_BANDS = bandsFor(false);
const THIRST_BANDS = bandsFor(true);

export function frameOf(view: View, food = view.food()): Frame {
  const { player } = view;
  const vampire = SPECIES[player.species].feedsOn === "blood";
  const weapon = view.pack.find((item) => item.equipped && item.class === "weapon");
  // Spreading these would make V8 build the whole frame a field at a time.
  const { width, legend, rows, sight, clouds, items, monsters, at } = mapOf(view, food.eater);
  return {
    version: FRAME_VERSION,
    seed: view.seed,
    turn: view.turn,
    width,
    legend,
    rows,
    sight,
    clouds,
    items,
    monsters,
    at,
    name: player.name,
    title: characterTitle(player.species, player.background),
    place: PLACES[view.place].label,
    level: player.level,
    progress: progressOf(player),
    hp: player.hp,
    maxHp: player.maxHp,
    rot: player.rot,
    mp: player.mp,
    maxMp: player.maxMp,
    armour: player.armour,
    evasion: player.evasion,
    gold: player.gold,
    weapon: weapon === undefined ? "unarmed" : itemNoun(weapon),
    faith: faithOf(player),
    statuses: statusesOf(view),
    satiation: player.satiation,
    bands: vampire ? THIRST_BANDS : HUNGER_BANDS,
    rate: player.hungerRate,
    causes: food.hungerParts.map(causeOf).join(", "),
    forecast: forecastOf(view, vampire),
    larder: larderOf(food),
    inSight: inSightOf(view.monsters, vampire),
  };
}

function progressOf({ level, experience, nextLevelAt }: PlayerView): number | null {
  if (nextLevelAt === null) return null;
  const start = LEVEL_EXPERIENCE[level - 1] ?? 0;
  return Math.floor((100 * (experience - start)) / (nextLevelAt - start));
}

function faithOf({ god, piety, penance }: PlayerView): string {
  if (god === null) return "";
  return penance > 0 ? `${titleOf(god)}: penance` : `${titleOf(god)} ${piety}`;
}

function statusesOf(view: View): StatusLine[] {
  const { player, aura, turn } = view;
  const lines: StatusLine[] = [];
  if (aura !== null)
    lines.push({ name: `Room: ${auraLabel(aura).toLowerCase()}`, colour: "lightmagenta", endsAt: null });
  if (player.burden !== "unburdened") {
    lines.push({ name: titleOf(player.burden), colour: "yellow", endsAt: null });
  }
  for (const status of idsOf(player.statuses)) {
    const colour = STATUSES[status].tone === "good" ? "lightblue" : "lightred";
    lines.push({ name: statusLabel(status), colour, endsAt: turn + (player.statuses[status] ?? 0) });
  }
  const scent = view.scent();
  if (scent > 0) lines.push({ name: `Scent ${scent}`, colour: "brown", endsAt: null });
  const wax = view.floor.find((item) => item.wax)?.wax;
  if (wax !== undefined) lines.push({ name: `Wax to cut ${wax}`, colour: "yellow", endsAt: null });
  const closesIn = view.closesIn();
  if (closesIn !== null)
    lines.push({ name: "Portal closes in", colour: "lightmagenta", endsAt: turn + closesIn });
  const trackerIn = view.trackerIn();
  if (trackerIn !== null && trackerIn > 0 && trackerIn <= TRACKER_SHOWN_FROM) {
    lines.push({ name: "Tracker in", colour: "yellow", endsAt: turn + trackerIn });
  }
  return lines;
}

function causeOf({ cause, amount }: HungerPart): string {
  return `${hungerCauseName(cause)} ${cause === "base" ? amount : signed(amount)}`;
}

function forecastOf(view: View, vampire: boolean): Frame["forecast"] {
  const { nextState, nextStateIn, faintIn, deathIn } = view.forecast();
  const coming: [string, number][] = [];
  if (nextState !== null && nextStateIn !== null) {
    coming.push([hungerStateName(nextState, vampire), view.turn + nextStateIn]);
  }
  if (faintIn !== null && faintIn > 0) coming.push(["faint", view.turn + faintIn]);
  if (deathIn !== null && coming.length < 2) coming.push(["death", view.turn + deathIn]);
  return coming;
}

/** What is carried and could be eaten some day: what spoils, then the largest meals, then what harms. */
function larderOf(food: FoodSituation): LarderLine[] {
  const { meals, turn } = food;
  const lines = meals.flatMap(({ item, where, odds, servingRefusal }): LarderLine[] => {
    if (item === null || where !== "pack" || !isEdibleLater(servingRefusal)) return [];
    return [
      {
        name: counted(item.count, itemNoun({ ...item, meat: undefined })),
        colour: itemColour(item),
        kind: item.meat ?? "",
        gain: gainOf(food, odds),
        safe: wholePercent(odds.safe),
        decay: decayOf(item, turn),
      },
    ];
  });
  const spoilsAt = ({ decay }: LarderLine): number => decay?.[1] ?? Number.MAX_SAFE_INTEGER;
  const harms = ({ safe }: LarderLine): number => Number(safe === 0);
  return lines.sort(
    (one, other) => harms(one) - harms(other) || spoilsAt(one) - spoilsAt(other) || other.gain - one.gain,
  );
}

function decayOf(item: ItemView, turn: number): LarderLine["decay"] {
  const what = nextDecay(item);
  return what === null ? null : [what, turn + (item.decaysIn ?? 0)];
}

/** Monsters of one kind that do the same share a line. */
function inSightOf(monsters: readonly MonsterView[], vampire: boolean): SightLine[] {
  const groups = new Map<string, [MonsterView, ...MonsterView[]]>();
  for (const monster of monsters) {
    const key = `${monster.monster} ${doingName(monster)} ${monster.meat}`;
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [monster]);
    else group.push(monster);
  }
  return [...groups.values()].map((group) => {
    const [one] = group;
    const { glyph, colour } = MONSTERS[one.monster];
    const hasDouble = monsters.some(
      ({ monster }) => monster !== one.monster && MONSTERS[monster].glyph === glyph,
    );
    return {
      glyph,
      colour,
      mood: moodOf(one),
      doing: doingName(one),
      name: group.length > 1 ? counted(group.length, nameOf(one.monster)) : monsterNoun(one.monster),
      health: Math.min(...group.map(({ hp, maxHp }) => Math.ceil((HEALTH_STEPS * hp) / maxHp))),
      ...(hasDouble && { where: bearingOf(one) }),
      ...worthOf(one, vampire),
    };
  });
}

/** "3 NE". */
function bearingOf({ dx, dy, distance }: MonsterView): string {
  const along = (offset: number, before: string, after: string): string => {
    if (Math.abs(offset) * 2 < distance) return "";
    return offset < 0 ? before : after;
  };
  return `${distance} ${along(dy, "N", "S")}${along(dx, "W", "E")}`;
}

function worthOf(monster: MonsterView, vampire: boolean): Pick<SightLine, "meat" | "meatColour" | "chunks"> {
  const { meat, chunks, forbidden } = monster;
  if (meat === null || (vampire && !MONSTERS[monster.monster].body?.blood)) {
    return { meat: vampire ? "no blood" : "no meat", meatColour: "darkgrey", chunks: "" };
  }
  return {
    meat: forbidden ? "forbidden" : meat,
    meatColour: forbidden ? "red" : CHUNK_COLOURS[meat],
    chunks: chunks === null || vampire ? "" : span(chunks),
  };
}
