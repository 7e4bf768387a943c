/** The file that a game is saved to. What cannot be written is kept, and tried again with the next step. */
import {
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readSync,
  realpathSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { causeOf, makeFolderFor } from "../storage/files.js";
import { LockedError, lock } from "./lock.js";

export class SaveFile {
  /** Why the last write failed, such as "the disk is full". */
  cause: string | null = null;
  private descriptor: number | undefined;
  private unlock: (() => void) | undefined;
  /** The bytes on disk that belong to the recording. */
  private size = 0;
  private readonly pending: Buffer[] = [];

  /** A file that does not exist yet. It is made at the first write. */
  constructor(readonly path: string) {}

  /** Takes the lock on a file that exists. It throws a LockedError, or the system's error. */
  static open(path: string): SaveFile {
    const file = new SaveFile(path);
    file.unlock = lock(realpathSync(path));
    try {
      file.descriptor = openSync(path, "r+");
      file.size = fstatSync(file.descriptor).size;
    } catch (error) {
      file.close();
      throw error;
    }
    return file;
  }

  /** Drops a torn last line. */
  truncate(length: number): void {
    if (this.descriptor !== undefined && length < this.size) ftruncateSync(this.descriptor, length);
    this.size = length;
  }

  /** When it returns, the text is with the system and safe from any kill, unless `cause` is set. */
  append(text: string): void {
    this.pending.push(Buffer.from(text));
    this.flush();
  }

  flush(): boolean {
    try {
      const descriptor = (this.descriptor ??= this.create());
      const { size, nlink } = fstatSync(descriptor);
      if (nlink === 0) throw new Error("the file has been deleted or replaced");
      if (size !== this.size) throw new Error("another program has changed the file");
      for (let next = this.pending[0]; next !== undefined; next = this.pending[0]) {
        const written = writeSync(descriptor, next, 0, next.length, this.size);
        this.size += written;
        if (written === next.length) this.pending.shift();
        else this.pending[0] = next.subarray(written);
      }
      this.cause = null;
    } catch (error) {
      this.cause = error instanceof LockedError ? "another Starveling is writing it" : causeOf(error);
    }
    return this.cause === null;
  }

  /** The whole recording, written or not. */
  contents(): Buffer {
    const written = Buffer.alloc(this.size);
    if (this.descriptor !== undefined) readSync(this.descriptor, written, 0, this.size, 0);
    return Buffer.concat([written, ...this.pending]);
  }

  close(): void {
    try {
      if (this.descriptor !== undefined) fsyncSync(this.descriptor);
    } catch {
      // Some file systems cannot sync, and the bytes are with the system all the same.
    }
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.unlock?.();
    this.descriptor = this.unlock = undefined;
  }

  private create(): number {
    makeFolderFor(this.path);
    this.unlock ??= lock(join(realpathSync(dirname(this.path)), basename(this.path)));
    return openSync(this.path, "wx+");
  }
}
