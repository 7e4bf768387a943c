/** What creatures do with their actions, and the figures that set how they do it. */
import { type Odds, type Range, idsOf } from "./basics.js";

/** What a creature is seen to be doing. */
export type Doing =
  | "sleeping"
  | "wandering"
  | "attacking"
  | "grazing"
  | "wary"
  | "fleeing"
  | "winded"
  | "cornered"
  | "seeking-food"
  | "feeding"
  | "stalking"
  | "on-your-scent"
  | "carrying-off"
  | "guarding"
  | "lurking"
  | "following";

export const NOTICE = {
  /** The chance of being noticed on a turn is a weight x nearness / (stealth + `baseStealth`). */
  weights: { asleep: 2, grazing: 4, awake: 10 },
  baseStealth: 30,
  /** A monster that notices the player alarms its own kind within this many steps. */
  alarmRadius: 4,
  /** Turns without a sighting after which it forgets the player. */
  patience: 20,
  /** Turns for which a blow keeps its mind off food and off its post. */
  angerTurns: 12,
  /** Steps within which something out of sight is heard. */
  earshot: 24,
} as const;

export const FLIGHT = {
  /** A grazer bolts from a danger this near, and watches one that is further off. */
  distance: 6,
  /** The steps that a creature can run, unless its row gives another figure. */
  usualWind: 6,
  /** Once winded, it gets away on only one turn in this many. */
  windedPace: 3,
  /** A coward runs under this share of its HP. */
  cowardsShare: [2, 5] as Odds,
  /** How far a grazer strays from its pasture. */
  pasture: 3,
} as const;

export const FEEDING = {
  /** Steps from which each appetite smells food on the floor. */
  smell: { scavenger: 20, predator: 8, grazer: 8, swarm: 14 },
  /** Turns to eat one chunk, one other piece of food, or each chunk's worth of a corpse. */
  turns: 8,
  /** Turns for which each of those keeps a creature fed. */
  fedTurns: 250,
  /** A creature that is fed for this much longer has no room for more. */
  fullAt: 500,
  /** A swarm settles on food for a turn for each this much nutrition, but for no longer than `turns`. */
  swarmNutrition: 200,
  poisonTurns: [16, 24] as Range,
} as const;

export const PREDATORS = {
  /** Steps from which a hungry one finds a grazer. */
  huntingRange: 14,
  /** Turns for which a kill feeds it. It lies by the kill meanwhile, and leaves the corpse. */
  killTurns: 500,
  /** Carried meat is smelt from `base` steps, and `perChunk` more for each chunk. */
  scent: { base: 2, perChunk: 4 },
} as const;

export const COMPANIONS = {
  /** Pieces of meat from the player's hand that win it over. */
  meals: 2,
  /** Turns that it goes hungry before it leaves. */
  patience: 150,
  /** An ally with nothing to fight stays within this many steps. */
  leash: 2,
} as const;

export const GUARDS = {
  /** It lets the player be beyond this many steps from its post. */
  range: 3,
  /** It turns back once the player is this far from its post. */
  pursuit: 9,
} as const;

export const SHOOTING = {
  odds: [1, 4] as Odds,
  /** A skirmisher backs away from a player nearer than this, and comes no nearer itself. */
  skirmishRange: 4,
} as const;

/** Turns for which a thief is content with what it has brought home. */
export const THIEF_CONTENT = 400;

/** Turns before a tracker's coming at which the player is warned of it. */
export const TRACKER_WARNINGS = { far: 150, near: 40 } as const;

/** The habits that a monster's row can list, most pressing first, and what the player is told of each. */
export const HABITS = {
  grazer:
    "It bolts when it sees you near, tires, and fights only when cornered. It comes for thrown greens, and always leaves a corpse.",
  thief: "It snatches a piece of your food, and runs to its den with it.",
  coward: "It runs when it is badly hurt.",
  swarm: "It settles on thrown food that keeps, and the whole swarm with it.",
  scavenger: "It smells corpses and dropped food from afar, and eats them, rotten or not.",
  predator:
    "When hungry it hunts grazers, and follows the smell of meat that you carry. It lies by its kill, and stops for fresh meat that is thrown.",
  companion: `Throw it ${COMPANIONS.meals} pieces of good meat, and it follows you, runs down prey and takes its share. Left hungry, it leaves.`,
  guard: "It keeps to its post, and attacks only whoever trespasses.",
  tracker: "It comes for whoever lingers, and always knows the way. Killing it earns nothing.",
  blinker: "It can cross the distance to you in one step.",
  skirmisher: "It shoots from a distance, and backs away until it tires. Out of sight, it has to follow.",
  pack: "With others of its kind, it surrounds you, and will not file into a corridor.",
};
export type HabitId = keyof typeof HABITS;
export const HABIT_IDS = idsOf(HABITS);
