/** What a player might do in a position: the hint, what was played, and the others that are worth playing out. */
import { mealChoices } from "../../advice/meals.js";
import { LEAST_MEAL } from "../../advice/provisions.js";
import { suggestions } from "../../advice/suggestions.js";
import { STARVATION } from "../../content/hunger.js";
import type { Command } from "../../engine/commands/command.js";
import { formatCommand, parseCommand } from "../../engine/commands/text.js";
import type { View } from "../../engine/view/view.js";
import type { RecordedStep, Recording } from "../../recording/recording.js";
import { turnAt } from "../../recording/seek.js";
import { labelOf } from "./labels.js";
import { type Course, HORIZON, type Subject, subjectOfAdvice } from "./playout.js";

export interface Alternative extends Course {
  readonly command: string;
  readonly label: string;
  /** It is what the hint says. */
  readonly advised: boolean;
}

const MOST_ALTERNATIVES = 4;

/** To turn down advice is to leave its subject alone. These are the steps that show it to be taken up again. */
const TAKEN_UP: Partial<Record<Subject, (step: RecordedStep) => boolean>> = {
  meat: ({ food }) =>
    food.some((event) => event.type === "drained" || (event.type === "ate" && event.item.class === "chunk")),
  meal: ({ command }) => /^(eat|quaff|drink|harvest|buy|pray|pickup)\b/.test(command),
  growth: ({ command }) => command.startsWith("grow"),
  gear: ({ command }) => /^(drop|remove|wear|wield)\b/.test(command),
  wager: ({ command }) => command === "descend",
};

/** What was played at a position. A recording holds single steps, but a run of waits was one choice. */
export function playedAt(recording: Recording, position: number): string | null {
  const command = recording.steps[position]?.command;
  if (command === undefined || command === "quit") return null;
  const waited = turnsUntil(recording, position, (later) => later.command !== "wait");
  return waited > 1 ? `wait ${waited}` : command;
}

function turnsUntil(recording: Recording, position: number, holds: (step: RecordedStep) => boolean): number {
  const found = recording.steps.findIndex((step, index) => index >= position && holds(step));
  return turnAt(recording, found === -1 ? recording.steps.length : found) - turnAt(recording, position);
}

/** The first is the hint. Each would be accepted. */
export function alternativesAt(view: View, recording: Recording, position: number): Alternative[] {
  const ranked = [...suggestions(view)];
  const [best] = ranked;
  const played = playedAt(recording, position);
  const parsed = played === null ? null : parseCommand(played);
  const commands = [
    ...(best === undefined ? [] : [best.command]),
    ...(parsed?.ok ? [parsed.command] : []),
    ...ranked.slice(1, 2).map(({ command }) => command),
    ...temptations(view),
    ...ranked.slice(2).map(({ command }) => command),
    { type: "wait" } as const,
  ];
  const subject = best && subjectOfAdvice(best);
  const takesUp = subject && TAKEN_UP[subject];

  const forgoing = (command: string): Course["forgoes"] => {
    const isAlike = ranked.some(
      (other) => formatCommand(other.command) === command && subjectOfAdvice(other) === subject,
    );
    if (subject === undefined || takesUp === undefined || isAlike) return undefined;
    // Nobody plans to faint, so only the course that was really taken is held to the bitter end.
    if (command !== played) return { subject, turns: HORIZON, downTo: STARVATION.warnUnder };
    return { subject, turns: turnsUntil(recording, position, takesUp), downTo: 0 };
  };

  const alternatives: Alternative[] = [];
  for (const each of commands.filter((command) => view.check(command).ok)) {
    const [command, label, advised] = [formatCommand(each), labelOf(view, each), each === best?.command];
    const isNew = alternatives.every(
      (other) => other.command !== command && (other.label !== label || command === played),
    );
    if (isNew) alternatives.push({ command, label, advised, forgoes: forgoing(command) });
  }
  return alternatives.slice(0, MOST_ALTERNATIVES);
}

/** What a player may think of though it is not suggested: a boon, the best meal at hand, and the nearest prey. */
function temptations(view: View): Command[] {
  const situation = view.food();
  const meals = mealChoices(situation).filter(({ meal }) => meal.odds.gain >= LEAST_MEAL);
  return [
    ...situation.offers.slice(0, 1).map(({ boon }): Command => ({ type: "grow", boon })),
    ...meals.slice(0, 2).map(({ command }) => command),
    ...situation.prey.slice(0, 1).map(({ dx, dy }): Command => ({ type: "hunt", target: { dx, dy } })),
  ];
}
