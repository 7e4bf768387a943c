/**
 * From what a terminal sends to the keys that were pressed. A paste, a reply from the terminal and a key held with
 * Alt are none. blessed's own decoder counts Enter twice, and mistakes an arrow that arrives in two reads.
 */
import { ESCAPE, type Key, keyOfCharacter, keyOfCode } from "./keys.js";

/** Milliseconds of silence after which an Escape is the key itself, and after which a sequence is given up. */
const ESCAPE_PATIENCE = 40;
const SEQUENCE_PATIENCE = 2000;

/** No more than this is kept of a sequence, or of a paste. The rest is still skipped. */
const LONGEST_SEQUENCE = 64;
const LONGEST_PASTE = 4096;

const PASTE_START = "[200~";
const PASTE_END = `${ESCAPE}[201~`;

/* eslint-disable no-control-regex -- a reply holds no control character but those that end it */
/** What may follow Escape. `[[A` is the Linux console's, and `[7$` is rxvt's. */
const WHOLE_CODE = /^(?:\[\[[A-E]|\[\d+\$|\[[0-?]*[ -/]*[@-Z\\-~]|O[\d;]*[@-~])$/;
const PART_OF_CODE = /^(?:\[\[|\[[0-?]*[ -/]*|O[\d;]*)$/;
const WHOLE_REPLY = /^\](\d[^\x00-\x1f]*)(?:\x07|\x1b\\)$/;
const PART_OF_REPLY = /^\](?:\d[^\x00-\x1f]*\x1b?)?$/;
/* eslint-enable no-control-regex */

/** The rest of a sequence whose Escape came so early that it was taken for the key. Nobody types this in one read. */
const LATE_REST = /^(?:\[[\d;]*[A-H~]|\[\d[\d;]|O[A-HP-S]|\]11)/;

export interface InputListeners {
  readonly onBackground?: (light: boolean) => void;
  readonly onPaste?: (text: string) => void;
}

export class KeyDecoder {
  /** What has followed an Escape so far. Null outside a sequence. */
  private sequence: string | null = null;
  /** A second Escape came before this sequence, which is how rxvt sends Alt with an arrow. */
  private doubled = false;
  private paste: { text: string; tail: string } | null = null;
  private lastKey: "return" | "escape" | "other" = "other";

  constructor(private readonly listeners: InputListeners = {}) {}

  /** How many milliseconds to wait for more before calling `flush`. Null if nothing is unfinished. */
  get patience(): number | null {
    if (this.sequence === "") return ESCAPE_PATIENCE;
    return this.sequence === null && this.paste === null ? null : SEQUENCE_PATIENCE;
  }

  feed(input: string): Key[] {
    if (this.lastKey === "escape" && LATE_REST.test(input)) this.sequence = "";
    return [...input].flatMap((character) => this.take(character));
  }

  /** Gives an Escape that nothing followed, and drops anything else that is unfinished. */
  flush(): Key[] {
    const alone = this.sequence === "";
    const earlier = this.endSequence();
    this.paste = null;
    if (!alone) return [];
    this.lastKey = "escape";
    return [...earlier, "escape"];
  }

  private take(character: string): Key[] {
    const endsLine = character === "\n" && this.lastKey === "return";
    this.lastKey = character === "\r" ? "return" : "other";
    if (this.paste !== null) this.extendPaste(this.paste, character);
    else if (this.sequence !== null) return this.extendSequence(this.sequence, character);
    else if (character === ESCAPE) this.sequence = "";
    else if (!endsLine) return [keyOfCharacter(character)];
    return [];
  }

  private extendSequence(before: string, character: string): Key[] {
    const sequence = before + character;
    if (sequence === ESCAPE) {
      const earlier = this.doubled ? ["escape"] : [];
      this.doubled = true;
      return earlier;
    }
    if (WHOLE_CODE.test(sequence) || WHOLE_REPLY.test(sequence)) return this.complete(sequence);
    if (PART_OF_CODE.test(sequence) || PART_OF_REPLY.test(sequence)) {
      this.sequence = before.slice(0, LONGEST_SEQUENCE) + character;
      return [];
    }
    // Escape and one character is that key held with Alt. Later, a character that does not fit is a key again.
    const earlier = this.endSequence();
    return before === "" ? earlier : [...earlier, ...this.take(character)];
  }

  private complete(sequence: string): Key[] {
    const earlier = this.endSequence();
    const reply = WHOLE_REPLY.exec(sequence)?.[1];
    if (reply?.startsWith("11;rgb")) this.listeners.onBackground?.(isLight(reply));
    if (sequence === PASTE_START) this.paste = { text: "", tail: "" };
    if (reply !== undefined || sequence === PASTE_START) return earlier;

    const withAlt = earlier.length > 0;
    const key = keyOfCode(sequence);
    return key === undefined || withAlt ? [] : [key];
  }

  /** Gives the Escape that came before the sequence's own, if one did. */
  private endSequence(): Key[] {
    const earlier = this.doubled ? ["escape"] : [];
    this.sequence = null;
    this.doubled = false;
    return earlier;
  }

  private extendPaste(paste: { text: string; tail: string }, character: string): void {
    paste.tail = (paste.tail + character).slice(-PASTE_END.length);
    if (paste.text.length < LONGEST_PASTE) paste.text += character;
    if (paste.tail !== PASTE_END) return;
    this.paste = null;
    this.listeners.onPaste?.(paste.text.replace(PASTE_END, ""));
  }
}

/** Reads a reply such as `11;rgb:ffff/ffff/dddd`. */
function isLight(reply: string): boolean {
  const channels = reply.slice(reply.indexOf(":") + 1).split("/");
  const [red = 0, green = 0, blue = 0] = channels.map((hex) => parseInt(hex, 16) / 16 ** hex.length);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 0.5;
}
