import { idsOf } from "./basics.js";
import { type Effect, blast, healing, status, summons } from "./effects.js";

export interface Card {
  readonly effects: readonly Effect[];
  /** How welcome it is. Nemelex's powers pick and sort by this. */
  readonly worth: number;
}

const TABLE = {
  feast: { worth: 9, effects: [{ kind: "set-satiation", to: 12000 }] },
  elixir: { worth: 6, effects: [healing(20, 40), { kind: "restore-magic", amount: [8, 16] }] },
  champion: { worth: 5, effects: [summons("ogre")] },
  thunder: { worth: 4, effects: [{ ...blast("lightning", 8, 18, 3), around: "self" }] },
  velocity: { worth: 3, effects: [status("haste", 20, 30)] },
  compass: { worth: 2, effects: [{ kind: "map", radius: 30 }] },
  "placid-magic": { worth: 1, effects: [{ kind: "calm-magic" }, { kind: "lose-magic" }] },
  portal: { worth: 0, effects: [{ kind: "teleport" }] },
  helix: { worth: -1, effects: [{ kind: "mutate", count: 1 }] },
  plague: { worth: -3, effects: [status("sick", 50, 100)] },
  wraith: { worth: -4, effects: [{ kind: "summon", monster: "wight", count: 2, hostile: true }] },
  exile: { worth: -6, effects: [{ kind: "enter-abyss" }] },
  famine: { worth: -9, effects: [{ kind: "set-satiation", to: 500 }] },
} satisfies Record<string, Card>;

export type CardId = keyof typeof TABLE;
export const CARDS: Readonly<Record<CardId, Card>> = TABLE;
export const CARD_IDS = idsOf(CARDS);
