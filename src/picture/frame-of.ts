/** Puts what the player knows into a frame. */
import { LEVEL_EXPERIENCE } from "../content/backgrounds.js";
import { type Colour, idsOf } from "../content/basics.js";
import { HUNGER_STATES, HUNGER_STATE_IDS } from "../content/hunger.js";
import { PLACES } from "../content/places.js";
import { SPECIES } from "../content/species.js";
import { STATUSES } from "../content/statuses.js";
import { copyWith } from "../engine/core/copy.js";
import { isEdibleLater } from "../engine/food/eater.js";
import type { HungerPart } from "../engine/food/metabolism.js";
import type { FoodSituation } from "../engine/view/food-situation.js";
import type { PlayerView, View } from "../engine/view/view.js";
import { counted } from "../narration/grammar.js";
import { itemNoun, nextDecay } from "../narration/item-names.js";
import {
  auraLabel,
  characterTitle,
  hungerCauseName,
  hungerStateName,
  statusLabel,
  titleOf,
} from "../narration/names.js";
import { wholePercent } from "../narration/numbers.js";
import { type Band, FRAME_VERSION, type Frame, type LarderLine, type StatusLine } from "./frame.js";
import { itemColour, mapOf } from "./frame-map.js";
import { inSightOf } from "./in-sight.js";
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

export function frameOf(view: View, food = view.lazyFood()): Frame {
  const { player } = view;
  const vampire = SPECIES[player.species].feedsOn === "blood";
  const weapon = view.pack.find((item) => item.equipped && item.class === "weapon");
  return {
    version: FRAME_VERSION,
    seed: view.seed,
    turn: view.turn,
    ...mapOf(view, food.eater),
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
    causes: causesOf(food.hungerParts),
    forecast: forecastOf(view, vampire),
    larder: larderOf(food),
    inSight: inSightOf(view, food.eater),
    offers: view
      .offers()
      .map(({ boon, price, refusal }) => ({ name: titleOf(boon), price, affordable: refusal === null })),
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
  const add = (name: string, colour: Colour, turns?: number): void => {
    lines.push({ name, colour, endsAt: turns === undefined ? null : turn + turns });
  };
  if (aura !== null) add(`Room: ${auraLabel(aura).toLowerCase()}`, "lightmagenta");
  if (player.burden !== "unburdened") add(titleOf(player.burden), "yellow");
  for (const status of idsOf(player.statuses)) {
    const colour = STATUSES[status].tone === "good" ? "lightblue" : "lightred";
    add(statusLabel(status), colour, player.statuses[status]);
  }
  const scent = view.scent();
  if (scent > 0) add(`Your meat is smelt ${scent} steps off`, "brown");
  const wax = view.floor.find((item) => item.wax)?.wax;
  if (wax !== undefined) add(`Wax: ${counted(wax, "turn")}, ${wax * view.cutCost()} food`, "yellow");
  const closesIn = view.closesIn();
  if (closesIn !== null) add("Portal closes in", "lightmagenta", closesIn);
  const trackerIn = view.trackerIn() ?? 0;
  if (trackerIn > 0 && trackerIn <= TRACKER_SHOWN_FROM) add("Tracker in", "yellow", trackerIn);
  return lines;
}

function causesOf(parts: readonly HungerPart[]): string {
  return parts
    .filter(({ cause }) => cause !== "base")
    .map(({ cause, amount }) => {
      const blood = amount < 0 ? "thirst" : "rich blood";
      return `${cause === "blood" ? blood : hungerCauseName(cause)} ${amount < 0 ? "saves" : "adds"} ${Math.abs(amount)}`;
    })
    .join(", ");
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
  const lines = food.meals.flatMap(({ item, where, odds, servingRefusal }): LarderLine | [] => {
    if (item === null || where !== "pack" || !isEdibleLater(servingRefusal)) return [];
    const decay = nextDecay(item);
    return {
      name: counted(item.count, itemNoun(copyWith(item, { meat: undefined }))),
      colour: itemColour(item),
      kind: item.meat ?? "",
      gain: gainOf(food, odds),
      safe: wholePercent(odds.safe),
      decay: decay === null ? null : [decay, food.turn + (item.decaysIn ?? 0)],
    };
  });
  const spoilsAt = ({ decay }: LarderLine): number => decay?.[1] ?? Number.MAX_SAFE_INTEGER;
  const harms = ({ safe }: LarderLine): number => Number(safe === 0);
  return lines.sort(
    (one, other) => harms(one) - harms(other) || spoilsAt(one) - spoilsAt(other) || other.gain - one.gain,
  );
}
