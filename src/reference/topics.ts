/** The player's reference. Every figure on its pages is read from the tables that the engine uses. */
import { idsOf } from "../content/basics.js";
import { titleOf } from "../narration/names.js";
import { boons } from "./boons.js";
import { backgrounds, mutations, species } from "./characters.js";
import { branches, monsters, rooms } from "./dungeon.js";
import { chunks, foods, herbs } from "./food.js";
import { gods } from "./gods.js";
import { habits } from "./habits.js";
import { hunger } from "./hunger.js";
import { cards, gear, potions, scrolls, wands } from "./items.js";
import { abilities, spells, statuses } from "./magic.js";
import { type PageLine, type Topic, layOut } from "./page.js";
import { vampires } from "./vampires.js";
import { wagers } from "./wagers.js";

export type { PageLine } from "./page.js";

const TABLE = {
  hunger,
  boons,
  foods,
  chunks,
  vampires,
  species,
  backgrounds,
  monsters,
  habits,
  wagers,
  spells,
  abilities,
  gods,
  potions,
  herbs,
  rooms,
  wands,
  branches,
  mutations,
  statuses,
  gear,
  scrolls,
  cards,
};

export type TopicId = keyof typeof TABLE;
export const TOPICS: Readonly<Record<TopicId, Topic>> = TABLE;
export const TOPIC_IDS = idsOf(TOPICS);

/** A whole page. Every page fits a width of 76 or more. */
export function pageLines(topic: TopicId, width: number): PageLine[] {
  return [
    { text: titleOf(topic), style: "title" },
    { text: "", style: "text" },
    ...layOut(TOPICS[topic].blocks(), width),
  ];
}
