/** The messages of a game: one paragraph for each thing that the player did. */
import { messageText } from "../../drawing/picture.js";
import { type Text, faint, unstyled } from "../../drawing/text.js";
import type { Message } from "../../narration/message.js";

const KEPT = 1000;

interface Entry {
  readonly turn: number;
  readonly text: Text;
  readonly words: string;
  times: number;
}

export class Log {
  private readonly entries: Entry[] = [];
  /** How many of the last paragraphs came since the player's last key. */
  unread = 0;

  tell(turn: number, messages: readonly Message[]): void {
    if (messages.length > 0) this.add(turn, messageText(messages));
  }

  add(turn: number, text: Text): void {
    const words = unstyled(text);
    const last = this.entries.at(-1);
    if (last?.words === words) {
      last.times++;
      this.unread = Math.max(1, this.unread);
      return;
    }
    this.entries.push({ turn, text, words, times: 1 });
    this.unread++;
    if (this.entries.length > KEPT) this.entries.shift();
  }

  /** The last paragraphs, with those already read faded. */
  latest(count: number): Text[] {
    const shown = this.entries.slice(-Math.max(count, this.unread));
    return shown.map((entry, index) => [
      index < shown.length - this.unread ? faint(entry.words) : entry.text,
      repeats(entry),
    ]);
  }

  history(): { readonly turn: number; readonly text: Text }[] {
    return this.entries.map((entry) => ({ turn: entry.turn, text: [entry.text, repeats(entry)] }));
  }
}

function repeats({ times }: Entry): Text {
  return times > 1 ? faint(` ×${times}`) : "";
}
