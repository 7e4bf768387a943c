import { idsOf } from "./basics.js";
import { type Effect, beam, blast, bolt, end, healing, status, summons } from "./effects.js";
import { FORM_IDS } from "./statuses.js";

export interface Ability {
  /** An ability with food c costs from c + 1 to 2c, most often near the middle. 0 is free. */
  readonly food: number;
  readonly effects: readonly Effect[];
  /** What it costs when it is a god's gift. */
  readonly piety?: number;
  readonly whileStarving?: true;
}

const TABLE = {
  // From species, mutations and items.
  blink: { food: 50, effects: [{ kind: "blink" }] },
  "bolt-of-draining": { food: 100, effects: [beam("negative", 8, 20)] },
  "breathe-fire": { food: 125, effects: [beam("fire", 8, 20)] },
  "breathe-frost": { food: 125, effects: [beam("cold", 8, 20)] },
  "breathe-poison-gas": { food: 125, effects: [{ kind: "cloud", cloud: "poison" }] },
  "breathe-lightning": { food: 125, effects: [beam("lightning", 6, 22)] },
  "breathe-power": { food: 125, effects: [beam("energy", 8, 17)] },
  "breathe-sticky-flame": {
    food: 125,
    effects: [{ ...bolt("fire", 5, 12), afflicts: { status: "burning", turns: [4, 7] } }],
  },
  "breathe-steam": { food: 125, effects: [{ kind: "cloud", cloud: "steam" }] },
  channeling: { food: 30, effects: [{ kind: "restore-magic", amount: [1, 3] }] },
  "control-demon": { food: 100, effects: [{ kind: "charm", reach: "target", prey: "demon" }] },
  "fly-kenku": { food: 100, effects: [status("flying", 30, 50)] },
  "fly-draconian": { food: 25, effects: [status("flying", 20, 30)] },
  hellfire: { food: 200, effects: [blast("energy", 14, 30, 1)] },
  invisibility: { food: 250, effects: [status("invisible", 25, 40)] },
  levitate: { food: 100, effects: [status("flying", 25, 40)] },
  "raise-dead": { food: 150, effects: [{ kind: "animate", all: true }] },
  "sense-surroundings": { food: 30, effects: [{ kind: "map", radius: 12 }] },
  "spit-acid": { food: 125, effects: [bolt("acid", 10, 22)] },
  "spit-poison": {
    food: 40,
    effects: [{ ...bolt("poison", 2, 7), afflicts: { status: "poisoned", turns: [6, 10] } }],
  },
  "summon-minor-demon": { food: 75, effects: [summons("imp")] },
  "summon-demon": { food: 150, effects: [summons("fire-demon")] },
  teleportation: { food: 200, effects: [{ kind: "teleport" }] },
  "throw-flame": { food: 50, effects: [bolt("fire", 4, 10)] },
  "throw-frost": { food: 50, effects: [bolt("cold", 4, 10)] },
  torment: { food: 250, effects: [{ kind: "torment" }] },

  // From the gods.
  recite: {
    food: 120,
    effects: [{ kind: "afflict", reach: "sight", prey: "thinking", status: "paralysed", turns: [3, 6] }],
  },
  vitalisation: { food: 100, piety: 2, effects: [end("sick"), status("vitalised", 40, 60)] },
  sanctuary: {
    food: 150,
    piety: 12,
    effects: [
      status("sanctuary", 12, 18),
      { kind: "afflict", reach: "sight", prey: "any", status: "afraid", turns: [12, 18] },
    ],
  },
  "divine-shield": { food: 50, piety: 2, effects: [status("divine-shield", 25, 40)] },
  "cleansing-flame": { food: 100, piety: 2, effects: [{ ...blast("holy", 8, 18, 2), around: "self" }] },
  "summon-divine-warrior": { food: 150, piety: 7, effects: [summons("angel")] },
  "recall-undead-slaves": { food: 50, effects: [{ kind: "recall" }] },
  "enslave-undead": { food: 150, piety: 3, effects: [{ kind: "charm", reach: "target", prey: "undead" }] },
  "invoke-death": { food: 250, piety: 7, effects: [summons("reaper")] },
  "animate-remains": { food: 100, effects: [{ kind: "animate", all: false }] },
  "animate-dead": { food: 100, piety: 1, effects: [{ kind: "animate", all: true }] },
  "drain-life": {
    food: 200,
    piety: 2,
    effects: [{ ...blast("negative", 4, 11, 7), around: "self", leeches: true }],
  },
  "enslave-soul": { food: 150, piety: 6, effects: [{ kind: "bind-soul" }] },
  might: { food: 50, piety: 1, effects: [status("might", 25, 40)] },
  haste: { food: 100, piety: 4, effects: [status("haste", 25, 40)] },
  "minor-destruction": { food: 20, piety: 1, effects: [bolt("fire", 4, 10)] },
  "lesser-servant-of-makhleb": { food: 50, piety: 2, effects: [summons("white-imp", 2)] },
  "major-destruction": { food: 100, piety: 2, effects: [beam("fire", 12, 26)] },
  "greater-servant-of-makhleb": { food: 100, piety: 6, effects: [summons("fire-demon")] },
  "channel-energy": { food: 100, effects: [{ kind: "restore-magic", amount: [3, 6] }] },
  "burn-spellbooks": { food: 10, effects: [{ kind: "burn-books" }] },
  berserk: { food: 200, effects: [{ kind: "berserk" }] },
  "trogs-hand": { food: 50, piety: 3, effects: [status("regenerating", 20, 30)] },
  "brothers-in-arms": { food: 100, piety: 6, effects: [summons("troll")] },
  "lesser-self-healing": { food: 100, piety: 1, effects: [healing(6, 14)] },
  "lesser-healing": { food: 100, piety: 1, effects: [{ kind: "pacify", amount: [10, 20] }] },
  purification: { food: 150, piety: 1, effects: [end("poisoned", "sick", "rotting", "slow")] },
  "greater-self-healing": { food: 250, piety: 3, effects: [healing(20, 40)] },
  "greater-healing": { food: 250, piety: 3, effects: [{ kind: "pacify", amount: [30, 60] }] },
  restoration: { food: 400, piety: 4, effects: [{ kind: "restore-body" }] },
  "divine-vigour": { food: 600, piety: 6, effects: [status("divine-vigour", 60, 90), healing(20, 40)] },
  "depart-the-abyss": { food: 150, piety: 5, effects: [{ kind: "leave-abyss" }] },
  "bend-space": { food: 50, effects: [{ kind: "blink" }, { kind: "hurt", amount: [1, 4] }] },
  banish: { food: 200, piety: 4, effects: [{ kind: "banish" }] },
  corrupt: {
    food: 500,
    piety: 10,
    effects: [{ kind: "crumble", radius: 5 }, summons("very-ugly-thing", 3)],
  },
  "enter-the-abyss": { food: 500, piety: 10, effects: [{ kind: "enter-abyss" }] },
  "triple-draw": { food: 100, piety: 2, effects: [{ kind: "draw-best", count: 3 }] },
  "mark-four": { food: 125, piety: 3, effects: [{ kind: "mark-cards", count: 4 }] },
  "stack-five": { food: 250, piety: 6, effects: [{ kind: "stack-cards", count: 5 }] },
  smiting: { food: 80, piety: 2, effects: [blast("energy", 8, 18, 0)] },
  "recall-orcish-followers": { food: 50, effects: [{ kind: "recall" }] },

  // The seven that work while Starving.
  "renounce-religion": { food: 0, whileStarving: true, effects: [{ kind: "renounce" }] },
  "stop-levitating": { food: 0, whileStarving: true, effects: [end("flying")] },
  "turn-visible": { food: 0, whileStarving: true, effects: [end("invisible")] },
  "end-transformation": { food: 0, whileStarving: true, effects: [end(...FORM_IDS)] },
  "release-delayed-fireball": {
    food: 0,
    whileStarving: true,
    effects: [end("delayed-fireball"), blast("fire", 18, 36, 1)],
  },
  "mummys-restoration": {
    food: 0,
    whileStarving: true,
    effects: [{ kind: "restore-body" }, { kind: "lose-magic" }],
  },
  "bat-transformation": { food: 0, whileStarving: true, effects: [status("bat-form", 200, 200)] },
} satisfies Record<string, Ability>;

export type AbilityId = keyof typeof TABLE;
export const ABILITIES: Readonly<Record<AbilityId, Ability>> = TABLE;
export const ABILITY_IDS = idsOf(ABILITIES);
