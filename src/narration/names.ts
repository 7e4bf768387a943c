/** What things are called. An id is its English name in kebab-case, so only the exceptions are listed. */
import type { BackgroundId } from "../content/backgrounds.js";
import type { Element } from "../content/basics.js";
import type { GodId } from "../content/gods.js";
import { HUNGER_STATES, type HungerStateId, LEDGER_NAMES, type LedgerCause } from "../content/hunger.js";
import { MONSTERS, type MonsterId } from "../content/monsters.js";
import { type BranchId, PLACES, PLACE_IDS, type PlaceId } from "../content/places.js";
import type { AuraId } from "../content/rooms.js";
import type { SpeciesId } from "../content/species.js";
import type { StatusId } from "../content/statuses.js";
import { TERRAIN, type TerrainId } from "../content/terrain.js";
import type { Hazard } from "../engine/core/meal.js";
import type { DeathCause, GameState } from "../engine/core/state.js";
import type { HungerPart } from "../engine/food/metabolism.js";
import type { Landmark } from "../engine/view/view.js";
import { capitalise, withArticle } from "./grammar.js";

const SPELT_OUT = new Map([
  ["vampires-tooth", "Vampire's Tooth"],
  ["gluttons-cleaver", "Glutton's Cleaver"],
  ["staff-of-wucad-mu", "staff of Wucad Mu"],
  ["cloak-of-the-hare", "Cloak of the Hare"],
  ["crown-of-eternal-torment", "crown of Eternal Torment"],
  ["queens-comb", "Queen's Comb"],
  ["stags-legs", "stag's legs"],
  ["trolls-blood", "troll's blood"],
  ["adders-gut", "adder's gut"],
  ["wolfs-gut", "wolf's gut"],
  ["trogs-hand", "Trog's Hand"],
  ["mummys-restoration", "Mummy's Restoration"],
  ["fly-kenku", "fly (Kenku)"],
  ["fly-draconian", "fly (Draconian)"],
  ["lesser-self-healing", "Lesser Self-Healing"],
  ["greater-self-healing", "Greater Self-Healing"],
  ["ogre-mage", "ogre-mage"],
  ["rot-inducing", "rot-inducing"],
]);

/** Any id as it is written inside a sentence: "meat ration", "orc warrior", "fast metabolism". */
export function nameOf(id: string): string {
  return SPELT_OUT.get(id) ?? id.replaceAll("-", " ");
}

const SMALL_WORDS = new Set(["of", "the", "in"]);

/** Any id as a heading or a proper name: "Hill Orc", "Sublimation of Blood", "The Shining One". */
export function titleOf(id: string): string {
  const words = nameOf(id).split(" ");
  return capitalise(words.map((word) => (SMALL_WORDS.has(word) ? word : capitalise(word))).join(" "));
}

/** A god inside a sentence: "Zin", "the Shining One". */
export function godName(god: GodId): string {
  return titleOf(god).replace(/^The /, "the ");
}

/** "Hill Orc Fighter". */
export function characterTitle(species: SpeciesId, background: BackgroundId | null): string {
  return background === null ? titleOf(species) : `${titleOf(species)} ${titleOf(background)}`;
}

/** A recording from other rules may name a monster that these lack. */
export function hasOwnName(monster: MonsterId): boolean {
  return Object.hasOwn(MONSTERS, monster) && MONSTERS[monster].unique === true;
}

export function aMonster(monster: MonsterId): string {
  return monster === "queen-bee" || hasOwnName(monster) ? theMonster(monster) : withArticle(nameOf(monster));
}

export function theMonster(monster: MonsterId): string {
  return hasOwnName(monster) ? titleOf(monster) : `the ${nameOf(monster)}`;
}

export function hungerStateName(state: HungerStateId, vampire = false): string {
  return vampire ? HUNGER_STATES[state].vampireName : HUNGER_STATES[state].name;
}

export function branchName(branch: BranchId): string {
  return `the ${titleOf(branch)}`;
}

/** "level 3 of the Dungeon", "the Temple". The sidebar's short form is the place's `label`. */
export function placeName(place: PlaceId): string {
  const { branch } = PLACES[place];
  if (PLACES[place].optional) return branchName(branch);
  const levels = PLACE_IDS.filter((id) => PLACES[id].branch === branch);
  return `level ${levels.indexOf(place) + 1} of ${branchName(branch)}`;
}

const FEATURE_NAMES: Readonly<Partial<Record<TerrainId, string>>> = {
  floor: "bare floor",
  door: "a closed door",
  "deep-water": "deep water",
  lava: "lava",
  ice: "ice",
  moss: "moss",
  "shallow-water": "shallow water",
  ripples: "ripples",
  "stairs-down": "stairs down",
  "stairs-up": "stairs up",
  "branch-stairs": "another way down",
};

/** With its article, if it takes one: "a herb bush", "stairs down", "an altar of Zin". */
export function featureName(feature: TerrainId): string {
  const { altar } = TERRAIN[feature];
  if (altar !== undefined) return `an altar of ${godName(altar)}`;
  return FEATURE_NAMES[feature] ?? withArticle(nameOf(feature));
}

const STATUS_LABELS: Readonly<Partial<Record<StatusId, string>>> = {
  invisible: "Invis",
  regenerating: "Regen",
  "resist-poison": "rPoison",
  "divine-shield": "Shield",
  "divine-vigour": "Vigour",
  "delayed-fireball": "Fireball",
  "blade-hands": "Blades",
};

/** One short word, for the sidebar. */
export function statusLabel(status: StatusId): string {
  return STATUS_LABELS[status] ?? titleOf(status.replace(/-form$/, ""));
}

const AURA_LABELS: Readonly<Record<AuraId, string>> = {
  lifeless: "No healing",
  vibrant: "Fast healing",
  charged: "Cheap magic",
  malevolent: "Dear piety",
  benevolent: "Cheap piety",
  haunted: "Strong undead",
};

/** What a room does, in two words for the sidebar. */
export function auraLabel(aura: AuraId): string {
  return AURA_LABELS[aura];
}

/** A term of the hunger rate: "living", "encumbered", "ring of hunger". */
export function hungerCauseName(cause: HungerPart["cause"]): string {
  if (cause === "base") return "living";
  return cause === "least" ? "minimum" : nameOf(cause);
}

/** Satiation has a floor, and a loss that would go under it stands in the ledger as a gain. */
export function ledgerCauseName(cause: LedgerCause, amount = 0): string {
  return cause === "limit" && amount > 0 ? "nothing left to lose" : LEDGER_NAMES[cause];
}

export function hazardName(hazard: Hazard): string {
  return hazard === "mutation" || hazard === "bad-mutation" ? withArticle(nameOf(hazard)) : hazard;
}

const ELEMENT_NAMES: Readonly<Partial<Record<Element, string>>> = {
  physical: "missiles",
  negative: "draining",
  holy: "holy fire",
  dispel: "dispelling",
};

export function elementName(element: Element): string {
  return ELEMENT_NAMES[element] ?? element;
}

const DEATHS: Readonly<Record<Exclude<DeathCause, MonsterId>, string>> = {
  starvation: "starved to death",
  poison: "died of poison",
  rot: "rotted away",
  drowning: "drowned",
  lava: "fell into lava",
  cloud: "choked in a cloud",
  trap: "killed by a trap",
  magic: "killed by stray magic",
};

/** Any other cause is a monster, though perhaps one of other rules. */
export function isImpersonal(cause: string): cause is keyof typeof DEATHS {
  return Object.hasOwn(DEATHS, cause);
}

/** "starved to death", "killed by an orc". */
export function deathName(cause: DeathCause): string {
  return isImpersonal(cause) ? DEATHS[cause] : `killed by ${aMonster(cause)}`;
}

/** How a game stands or ended, for scores and reports. */
export function outcomeName(outcome: GameState["outcome"], cause: DeathCause | null): string {
  switch (outcome) {
    case "playing":
      return "still alive";
    case "won":
      return "won the Queen's Comb";
    case "quit":
      return "gave up";
    case "dead":
      return cause === null ? "died" : deathName(cause);
  }
}

/** "a herb bush", "stairs to the Lair". */
export function landmarkName({ feature, leadsTo, stage }: Landmark): string {
  if (feature === "herb-bush" && stage === 0) return `${featureName(feature)}, picked bare`;
  if (leadsTo === undefined) return featureName(feature);
  return `${feature === "portal" ? "a portal" : "stairs"} to ${placeName(leadsTo)}`;
}
