/** `warning` asks for attention, and `danger` for action now. */
export type Tone = "plain" | "good" | "bad" | "warning" | "danger";

export interface Message {
  readonly text: string;
  readonly tone: Tone;
}

export const plain = (text: string): Message => ({ text, tone: "plain" });
export const good = (text: string): Message => ({ text, tone: "good" });
export const bad = (text: string): Message => ({ text, tone: "bad" });
export const warning = (text: string): Message => ({ text, tone: "warning" });
export const danger = (text: string): Message => ({ text, tone: "danger" });
