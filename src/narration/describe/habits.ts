/** What each habit makes a creature do. */
import { COMPANIONS, type HabitId } from "../../content/habits.js";

const HABIT_WORDS: Readonly<Record<HabitId, string>> = {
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

export function describeHabit(habit: HabitId): string {
  return HABIT_WORDS[habit];
}
