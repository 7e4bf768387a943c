import { idsOf } from "./basics.js";

export type BranchId =
  "dungeon" | "temple" | "lair" | "hive" | "abyss" | "swamp" | "laboratory" | "ziggurat" | "vaults";

export type PlaceId =
  | `dungeon-${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`
  | "temple"
  | "lair-1"
  | "lair-2"
  | "hive-1"
  | "hive-2"
  | "abyss"
  | "swamp"
  | "laboratory"
  | `ziggurat-${1 | 2 | 3}`
  | "vaults";

export interface Place {
  readonly branch: BranchId;
  /** For the sidebar. */
  readonly label: string;
  /** How many levels down it lies, and so how hard it is. */
  readonly depth: number;
  /** The place whose stairs lead down to it. */
  readonly above?: PlaceId;
  /** Off the way to the Queen's Comb. */
  readonly optional?: true;
}

export const PLACES: Readonly<Record<PlaceId, Place>> = {
  "dungeon-1": { branch: "dungeon", label: "D:1", depth: 1 },
  "dungeon-2": { branch: "dungeon", label: "D:2", depth: 2, above: "dungeon-1" },
  "dungeon-3": { branch: "dungeon", label: "D:3", depth: 3, above: "dungeon-2" },
  "dungeon-4": { branch: "dungeon", label: "D:4", depth: 4, above: "dungeon-3" },
  "dungeon-5": { branch: "dungeon", label: "D:5", depth: 5, above: "dungeon-4" },
  "dungeon-6": { branch: "dungeon", label: "D:6", depth: 6, above: "dungeon-5" },
  "dungeon-7": { branch: "dungeon", label: "D:7", depth: 7, above: "dungeon-6" },
  "dungeon-8": { branch: "dungeon", label: "D:8", depth: 8, above: "dungeon-7" },
  "hive-1": { branch: "hive", label: "Hive:1", depth: 9, above: "dungeon-8" },
  "hive-2": { branch: "hive", label: "Hive:2", depth: 10, above: "hive-1" },
  temple: { branch: "temple", label: "Temple", depth: 2, above: "dungeon-2", optional: true },
  "lair-1": { branch: "lair", label: "Lair:1", depth: 6, above: "dungeon-5", optional: true },
  "lair-2": { branch: "lair", label: "Lair:2", depth: 7, above: "lair-1", optional: true },
  abyss: { branch: "abyss", label: "Abyss", depth: 6, optional: true },
  swamp: { branch: "swamp", label: "Swamp", depth: 4, above: "dungeon-3", optional: true },
  laboratory: { branch: "laboratory", label: "Lab", depth: 6, above: "dungeon-4", optional: true },
  "ziggurat-1": { branch: "ziggurat", label: "Zig:1", depth: 7, above: "dungeon-6", optional: true },
  "ziggurat-2": { branch: "ziggurat", label: "Zig:2", depth: 8, above: "ziggurat-1", optional: true },
  "ziggurat-3": { branch: "ziggurat", label: "Zig:3", depth: 9, above: "ziggurat-2", optional: true },
  vaults: { branch: "vaults", label: "Vaults", depth: 8, above: "dungeon-7", optional: true },
};

export const PLACE_IDS = idsOf(PLACES);
export const FIRST_PLACE: PlaceId = "dungeon-1";

/** The places that stairs lead down to from this one. */
export function placesBelow(place: PlaceId): PlaceId[] {
  return PLACE_IDS.filter((id) => PLACES[id].above === place);
}

/** The next level of the same way down, as against the mouth of a branch. */
export function mainPlaceBelow(place: PlaceId): PlaceId | undefined {
  return placesBelow(place).find((id) => PLACES[id].optional === PLACES[place].optional);
}

/** Where its stairs up lead. Every floor of a ziggurat leads straight out. */
export function placeAbove(place: PlaceId): PlaceId | undefined {
  return PLACES[PLACES[place].branch === "ziggurat" ? "ziggurat-1" : place].above;
}
