/** `warning` asks for attention, and `danger` for action now. */
export type Tone = "plain" | "good" | "bad" | "warning" | "danger";

export interface Message {
  readonly text: string;
  readonly tone: Tone;
}

/** How each type of event is put into words. Without `numbers` no figure of food is given. */
export type Wording<Event extends { type: string }> = {
  readonly [Type in Event["type"]]: (
    event: Extract<Event, { type: Type }>,
    numbers: boolean,
  ) => Message | null;
};

export const plain = (text: string): Message => ({ text, tone: "plain" });
export const good = (text: string): Message => ({ text, tone: "good" });
export const bad = (text: string): Message => ({ text, tone: "bad" });
export const warning = (text: string): Message => ({ text, tone: "warning" });
export const danger = (text: string): Message => ({ text, tone: "danger" });
