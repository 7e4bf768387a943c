/** Scrolls, wands, decks and books. */
import type { Range } from "./basics.js";
import type { CardId } from "./cards.js";
import { type Effect, beam, bolt, healing, status } from "./effects.js";
import type { SpellId } from "./spells.js";
import type { MonsterStatusId } from "./statuses.js";

export const SCROLLS = {
  "scroll-of-teleportation": [{ kind: "teleport" }],
  "scroll-of-remove-curse": [{ kind: "uncurse" }],
  "scroll-of-mapping": [{ kind: "map", radius: 200 }],
} satisfies Record<string, readonly Effect[]>;

export interface Wand {
  readonly effects: readonly Effect[];
  /** What one is found with. */
  readonly charges: Range;
  /** If given, these happen when it is aimed at someone else, and `effects` when it is not aimed. */
  readonly aimed?: readonly Effect[];
  /** It is gone with its last charge. */
  readonly shatters?: true;
}

function hex(status: MonsterStatusId, min: number, max: number): Effect {
  return { kind: "afflict", reach: "target", prey: "any", status, turns: [min, max] };
}

const SLOWING = hex("slow", 15, 25);
const HASTING = hex("haste", 25, 40);
const PARALYSIS = hex("paralysed", 6, 10);
const CONFUSION = hex("confused", 10, 16);
const POLYMORPH: Effect = { kind: "polymorph" };

const WAND_TABLE = {
  "wand-of-flame": { charges: [6, 12], effects: [bolt("fire", 5, 12)] },
  "wand-of-ice": { charges: [3, 6], effects: [beam("cold", 8, 18)] },
  "wand-of-digging": { charges: [4, 8], effects: [{ kind: "dig" }] },
  "wand-of-teleportation": {
    charges: [2, 4],
    effects: [{ kind: "teleport" }],
    aimed: [{ kind: "displace" }],
  },
  "wand-of-hasting": {
    charges: [2, 4],
    effects: [status("haste", 25, 40)],
    aimed: [HASTING],
  },
  "wand-of-slowing": { charges: [4, 8], effects: [SLOWING] },
  "wand-of-charming": { charges: [1, 2], effects: [{ kind: "charm", reach: "target", prey: "living" }] },
  "wand-of-paralysis": { charges: [2, 4], effects: [PARALYSIS] },
  "wand-of-confusion": { charges: [3, 5], effects: [CONFUSION] },
  "wand-of-polymorph": { charges: [2, 4], effects: [POLYMORPH] },
  "wand-of-disintegration": {
    charges: [2, 4],
    effects: [{ ...bolt("energy", 16, 30), disintegrates: true }],
  },
  "wand-of-lightning": { charges: [3, 5], effects: [beam("lightning", 8, 24)] },
  "wand-of-acid": { charges: [3, 5], effects: [bolt("acid", 12, 24)] },
  "wand-of-healing": { charges: [2, 3], effects: [healing(15, 30)] },
  "wand-of-random-effects": {
    charges: [5, 9],
    effects: [
      {
        kind: "random",
        among: [
          bolt("fire", 5, 12),
          beam("lightning", 8, 24),
          SLOWING,
          HASTING,
          PARALYSIS,
          CONFUSION,
          POLYMORPH,
        ],
      },
    ],
  },
  "phantom-mirror": { charges: [1, 1], effects: [{ kind: "mirror" }], shatters: true },
} satisfies Record<string, Wand>;

export const WANDS: Readonly<Record<keyof typeof WAND_TABLE, Wand>> = WAND_TABLE;

export interface Deck {
  /** A deck holds `size` of these, shuffled. */
  readonly cards: readonly CardId[];
  readonly size: number;
}

const DECK_TABLE = {
  "deck-of-oddities": {
    size: 4,
    cards: [
      "feast",
      "famine",
      "helix",
      "portal",
      "compass",
      "elixir",
      "velocity",
      "plague",
      "exile",
      "placid-magic",
    ],
  },
  "deck-of-punishment": { size: 4, cards: ["famine", "plague", "wraith", "exile", "helix", "thunder"] },
  "deck-of-war": {
    size: 7,
    cards: [
      "champion",
      "champion",
      "thunder",
      "thunder",
      "elixir",
      "velocity",
      "portal",
      "wraith",
      "plague",
      "placid-magic",
    ],
  },
} satisfies Record<string, Deck>;

export const DECKS: Readonly<Record<keyof typeof DECK_TABLE, Deck>> = DECK_TABLE;

export const BOOKS = {
  "book-of-conjurations": [
    "magic-dart",
    "stoneskin",
    "stone-arrow",
    "dispel-undead",
    "lightning-bolt",
    "haste",
  ],
  "book-of-necromancy": ["magic-dart", "corpse-rot", "sublimation-of-blood", "regeneration", "dispel-undead"],
  "book-of-changes": ["stoneskin", "spider-form", "ice-form", "blade-hands", "statue-form"],
  "book-of-venom": ["cure-poison", "resist-poison", "ignite-poison"],
  "book-of-the-wild": ["berserk-rage", "tame-beasts", "invisibility", "alter-self"],
  "book-of-power": ["delayed-fireball", "dragon-form", "necromutation", "fire-storm"],
} satisfies Record<string, readonly SpellId[]>;
