import type { GameEvent } from "../engine/core/events.js";

/** `warning` asks for attention, and `danger` for action now. */
export type Tone = "plain" | "good" | "bad" | "warning" | "danger";

export interface Message {
  readonly text: string;
  readonly tone: Tone;
}

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

/** How each type of event is put into words. Without `numbers` no figure of food is given. */
export type Wording<Event extends GameEvent> = {
  readonly [Type in Event["type"]]: (event: EventOf<Type>, numbers: boolean) => Message | null;
};

export const plain = (text: string): Message => ({ text, tone: "plain" });
export const good = (text: string): Message => ({ text, tone: "good" });
export const bad = (text: string): Message => ({ text, tone: "bad" });
export const warning = (text: string): Message => ({ text, tone: "warning" });
export const danger = (text: string): Message => ({ text, tone: "danger" });
