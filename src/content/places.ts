import { idsOf } from "./basics.js";

export type BranchId =
  "dungeon" | "temple" | "lair" | "hive" | "abyss" | "swamp" | "laboratory" | "ziggurat" | "vaults";

export interface Place {
  readonly branch: BranchId;
  /** For the sidebar. */
  readonly label: string;
  /** How many levels down it lies. A side place has this depth in a scenario; in a real game the seed chooses. */
  readonly depth: number;
  /** Off the plain way to the Queen's Comb. */
  readonly optional?: true;
}

const TABLE = {
  "dungeon-1": { branch: "dungeon", label: "D:1", depth: 1 },
  "dungeon-2": { branch: "dungeon", label: "D:2", depth: 2 },
  "dungeon-3": { branch: "dungeon", label: "D:3", depth: 3 },
  "dungeon-4": { branch: "dungeon", label: "D:4", depth: 4 },
  "dungeon-5": { branch: "dungeon", label: "D:5", depth: 5 },
  "dungeon-6": { branch: "dungeon", label: "D:6", depth: 6 },
  "dungeon-7": { branch: "dungeon", label: "D:7", depth: 7 },
  "dungeon-8": { branch: "dungeon", label: "D:8", depth: 8 },
  "hive-1": { branch: "hive", label: "Hive:1", depth: 9 },
  "hive-2": { branch: "hive", label: "Hive:2", depth: 10 },
  temple: { branch: "temple", label: "Temple", depth: 3, optional: true },
  swamp: { branch: "swamp", label: "Swamp", depth: 4, optional: true },
  laboratory: { branch: "laboratory", label: "Lab", depth: 5, optional: true },
  "lair-1": { branch: "lair", label: "Lair", depth: 6, optional: true },
  "ziggurat-1": { branch: "ziggurat", label: "Ziggurat", depth: 7, optional: true },
  vaults: { branch: "vaults", label: "Vaults", depth: 8, optional: true },
  abyss: { branch: "abyss", label: "Abyss", depth: 6, optional: true },
  // No new game leads to these, but a saved game or a scenario may.
  "lair-2": { branch: "lair", label: "Lair:2", depth: 7, optional: true },
  "ziggurat-2": { branch: "ziggurat", label: "Zig:2", depth: 8, optional: true },
  "ziggurat-3": { branch: "ziggurat", label: "Zig:3", depth: 8, optional: true },
} satisfies Record<string, Place>;

export type PlaceId = keyof typeof TABLE;
export const PLACES: Readonly<Record<PlaceId, Place>> = TABLE;
export const PLACE_IDS = idsOf(PLACES);
export const FIRST_PLACE: PlaceId = "dungeon-1";
export const LAST_PLACE: PlaceId = "hive-2";

const PLAIN_WAY = PLACE_IDS.filter((id) => !PLACES[id].optional);

/** The level of the Dungeon or the Hive at a depth, if there is one. */
export function plainPlaceAt(depth: number): PlaceId | undefined {
  return PLAIN_WAY[depth - 1];
}
