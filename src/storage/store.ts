import { existsSync } from "node:fs";
import * as v from "valibot";
import { parseDocument } from "../base/document.js";
import { InputError, attempt } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { type Shape, check } from "../base/shapes.js";
import { decodeText } from "./encoding.js";
import { readBytes, shownPath } from "./files.js";
import { dataPath } from "./folders.js";
import { writeWhole } from "./write.js";

/** A little data that outlives a game, such as the tips seen. Trouble with it never stops play. */
export class Store<Data> {
  /** Why the last read or update failed, as a sentence. */
  problem: string | null = null;

  constructor(
    /** The file is NAME.json in the data folder. */
    private readonly name: string,
    private readonly version: number,
    private readonly shape: Shape<Data>,
    private readonly empty: Data,
  ) {}

  /** A missing or unreadable file gives the empty value. */
  read(): Data {
    return this.noting(() => this.load()) ?? this.empty;
  }

  /** Reads afresh, in case another game has written since. A damaged or newer file is left untouched. */
  update(change: (data: Data) => Data): void {
    this.noting(() => {
      const contents = { version: this.version, data: change(this.load()) };
      writeWhole(this.file, `${JSON.stringify(contents, null, 2)}\n`);
    });
  }

  private get file(): string {
    return dataPath(`${this.name}.json`);
  }

  private load(): Data {
    if (!existsSync(this.file)) return this.empty;
    const version = v.literal(this.version, "the file is from another release of Starveling.");
    // The game wrote this file, so a U+FFFD in it was part of a name or a seed, and is no fault of encoding.
    const text = decodeText(readBytes(this.file, LIMITS.documentBytes)).replaceAll("\ufffd", "\\ufffd");
    return check(parseDocument(text, shownPath(this.file)), v.object({ version, data: this.shape })).data;
  }

  private noting<Result>(work: () => Result): Result | null {
    const result = attempt(work);
    this.problem = result instanceof InputError ? result.message : null;
    return result instanceof InputError ? null : result;
  }
}
