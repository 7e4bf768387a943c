/** Which of a command's events are worth telling, and which should make the player's fingers stop. */
import type { GameEvent } from "../../engine/core/events.js";
import type { View } from "../../engine/view/view.js";
import { type Message, bad, plain } from "../../narration/message.js";
import { narrate } from "../../narration/narrate.js";

const LOW_HEALTH = 1 / 4;
const ROUNDS_TOLD_IN_FULL = 2;

/** A long walk is told at its end, when what was passed over or has been picked up since is no longer news. */
export function newsOf(steps: readonly (readonly GameEvent[])[], numbers: boolean): Message[] {
  const events = steps.flat();
  const taken = new Set(events.flatMap((event) => (event.type === "picked-up" ? [event.item.id] : [])));
  const lastStep = steps.findLast((step) => step[0]?.type !== "stopped") ?? [];
  const isNews = (event: GameEvent): boolean => {
    if (event.type === "found-item") return !taken.has(event.item.id);
    return event.type !== "underfoot" || lastStep.includes(event);
  };
  const rounds = steps.filter((step) => step.some(isExchange)).length;
  if (rounds <= ROUNDS_TOLD_IN_FULL) {
    return withRepeatsCounted(steps.flatMap((step) => narrate(step.filter(isNews), numbers)));
  }
  const rest = steps.map((step) =>
    step.filter((event) => isNews(event) && !isExchange(event) && !isComing(event)),
  );
  return [tally(events, rounds), ...withRepeatsCounted(rest.flatMap((step) => narrate(step, numbers)))];
}

/** By the end of a long fight, the sidebar tells better who is there. */
function isComing(event: GameEvent): boolean {
  return event.type === "sighted" || (event.type === "monster" && event.change === "noticed");
}

function isExchange({ type }: GameEvent): boolean {
  return type === "struck" || type === "missed" || type === "blasted";
}

/** The blows of a long fight, as one sentence. */
function tally(events: readonly GameEvent[], rounds: number): Message {
  const blows = events.filter((event) => event.type === "struck" || event.type === "blasted");
  const total = (role: "attacker" | "defender"): number =>
    blows.reduce((sum, blow) => sum + (blow[role] === "player" ? blow.damage : 0), 0);
  const words = `In ${rounds} rounds you deal ${total("attacker")} and take ${total("defender")}.`;
  return total("defender") > 0 ? bad(words) : plain(words);
}

function withRepeatsCounted(messages: readonly Message[]): Message[] {
  const runs: { message: Message; times: number }[] = [];
  for (const message of messages) {
    const last = runs.at(-1);
    if (last?.message.text === message.text) last.times++;
    else runs.push({ message, times: 1 });
  }
  return runs.map(({ message, times }) =>
    times > 1 ? { ...message, text: `${message.text} ×${times}` } : message,
  );
}

export function isDying({ outcome, player }: View): boolean {
  return outcome === "playing" && player.hp < player.maxHp * LOW_HEALTH;
}

/** Keys typed before the player could have seen this were meant for another situation. */
export function isAlarming(event: GameEvent): boolean {
  if (event.type === "stopped") return event.why === "hunger" || event.why === "low-health";
  return event.type === "fainted" || event.type === "ended";
}
