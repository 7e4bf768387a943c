import { FEEDING, FLIGHT, HABITS, HABIT_IDS, type HabitId, NOTICE, PREDATORS } from "../content/habits.js";
import { MONSTERS, MONSTER_IDS, type MonsterId, hasHabit } from "../content/monsters.js";
import { fullWind } from "../engine/monsters/monster.js";
import { nameOf, titleOf } from "../narration/names.js";
import { span } from "../narration/numbers.js";
import { type Topic, heading, prose, table } from "./page.js";

function keepersOf(habit: HabitId): MonsterId[] {
  return MONSTER_IDS.filter((monster) => hasHabit(monster, habit));
}

export const habits: Topic = {
  about: "what creatures do, and how meat serves as bait",
  blocks: () => [
    prose(
      "Creatures act by their habits, in sight and out of it. One that is asleep, feeding, or grazing unawares can be stabbed.",
      `One that you hurt thinks only of you for ${NOTICE.angerTurns} turns, unless you throw it food.`,
    ),
    table(
      ["Habit", "What it does, and who has it"],
      HABIT_IDS.map((id) => [titleOf(id), `${HABITS[id]} (${keepersOf(id).map(nameOf).join(", ")})`]),
    ),
    heading("Bait"),
    prose(
      `A chunk or any other piece of food holds a creature for ${FEEDING.turns} turns, and a corpse for as long again for each chunk in it.`,
      `Each feeds it for ${FEEDING.fedTurns} turns, and it takes no more while it has ${FEEDING.fullAt} in hand.`,
      `Poisonous meat poisons it for ${span(FEEDING.poisonTurns)} turns.`,
      `A swarm is held for a turn for each ${FEEDING.swarmNutrition} of nutrition.`,
    ),
    heading("Scent"),
    prose(
      `A hungry predator smells the meat that you carry from ${PREDATORS.scent.base} steps, and ${PREDATORS.scent.perChunk} more for each chunk.`,
      `A scavenger smells food on the floor from ${FEEDING.smell.scavenger} steps, but not what lay there before you came.`,
    ),
    heading("The chase"),
    prose(
      `A grazer bolts within ${FLIGHT.distance} steps, and runs until its wind is spent. Then it gets away on only one turn in ${FLIGHT.windedPace}.`,
      `After ${NOTICE.patience} turns out of your sight it forgets you, and wins back a step a turn.`,
    ),
    table(
      ["Grazer", "Speed", "Wind"],
      keepersOf("grazer").map((id) => [nameOf(id), MONSTERS[id].speed, fullWind(id)]),
    ),
  ],
  entries: () => HABIT_IDS.map((id) => ({ id, about: HABITS[id], monsters: keepersOf(id) })),
};
