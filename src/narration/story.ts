/** The story of a run, for the last screen and the morgue. */
import { idsOf } from "../content/basics.js";
import { HUNGER_STATES } from "../content/hunger.js";
import { PLACES, type PlaceId } from "../content/places.js";
import { setPiece } from "../content/set-pieces.js";
import { SPECIES } from "../content/species.js";
import type { Chapter } from "../engine/core/state.js";
import { isHungry } from "../engine/food/odds.js";
import type { Summary } from "../engine/summary-shape.js";
import { counted, listed } from "./grammar.js";
import { kindName } from "./item-names.js";
import { aMonster, godName, placeName, theMonster, titleOf } from "./names.js";
import { percent } from "./numbers.js";

/** A sentence for each stay in a place where something happened, and last one on hunger. */
export function storyOf(chapters: readonly Chapter[], summary: Summary): string[] {
  const stays: { place: PlaceId; deeds: Set<string> }[] = [];
  for (const chapter of chapters) {
    if (stays.at(-1)?.place !== chapter.place) stays.push({ place: chapter.place, deeds: new Set() });
    const phrase = deedPhrase(chapter);
    if (phrase !== null) stays.at(-1)?.deeds.add(phrase);
  }
  // Of levels that were only passed through, the deepest of a branch tells all.
  const branches = stays.map(({ place }) => PLACES[place].branch);
  const notable = stays.filter(
    ({ deeds }, index) => deeds.size > 0 || branches[index + 1] !== branches[index],
  );
  const told = notable.map(({ place, deeds }) =>
    deeds.size === 0 ? `You went into ${placeName(place)}.` : `${whereIn(place)} you ${listed([...deeds])}.`,
  );
  return [...told, ...hungerOf(summary)];
}

/** "On D:3", "In the Temple". */
function whereIn(place: PlaceId): string {
  const { label } = PLACES[place];
  return label.includes(":") ? `On ${label}` : `In ${placeName(place)}`;
}

function deedPhrase(chapter: Chapter): string | null {
  switch (chapter.deed) {
    case "entered":
      return null;
    case "grew":
      return `gained ${titleOf(chapter.boon)}`;
    case "slew":
      return `slew ${theMonster(chapter.monster)}`;
    case "tamed":
      return `won over ${aMonster(chapter.monster)}`;
    case "raided":
      return `raided ${setPiece(chapter.piece).name}`;
    case "joined":
      return `took ${godName(chapter.god)} for your god`;
    case "bartered":
      return `gave food for ${kindName(chapter.item)}`;
    case "smoked":
      return "smoked your meat";
    case "roused-hive":
      return "roused the Hive";
    case "lured-swarm":
      return "lured the swarm away";
    case "cut-comb":
      return "cut out the Comb";
  }
}

function hungerOf({ species, turn, turnsByState, faints }: Summary): string[] {
  const { feedsOn } = SPECIES[species];
  if (feedsOn === "nothing" || turn === 0) return [];
  const hungry = idsOf(turnsByState)
    .filter((state) => isHungry(HUNGER_STATES[state].upTo))
    .reduce((sum, state) => sum + (turnsByState[state] ?? 0), 0);
  const want = feedsOn === "blood" ? "thirsty" : "hungry";
  if (hungry === 0) return [`You never went ${want}.`];
  const fainted = faints.length === 0 ? "" : `, and fainted ${counted(faints.length, "time")}`;
  return [`You went ${want} for ${percent(hungry / turn)} of the way${fainted}.`];
}
