/**
 * The file that a game is saved to. What cannot be written is tried again with the next step. All of it is
 * kept in memory too, so that the game can be rescued whatever becomes of the file.
 */
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  realpathSync,
  renameSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { LIMITS } from "../base/limits.js";
import { causeOf, makeFolderFor } from "../storage/files.js";
import { LockedError, lock } from "./lock.js";

export class SaveFile {
  /** Why the last write failed, such as "the disk is full". */
  cause: string | null = null;
  /** Of the whole recording, written or not. */
  length = 0;
  private descriptor: number | undefined;
  private unlock: (() => void) | undefined;
  /** The bytes on disk that belong to the recording. */
  private size = 0;
  private parts: Buffer[] = [];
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

  /** Goes on from these first bytes of a file that was opened. A torn line after them is cut off. */
  keep(bytes: Buffer): void {
    if (this.descriptor !== undefined && bytes.length < this.size)
      ftruncateSync(this.descriptor, bytes.length);
    this.parts = [bytes];
    this.size = this.length = bytes.length;
  }

  /** When it returns, the text is with the system and safe from any kill, unless `cause` is set. */
  append(text: string): void {
    const bytes = Buffer.from(text);
    this.length += bytes.length;
    this.parts.push(bytes);
    this.pending.push(bytes);
    this.flush();
  }

  flush(): boolean {
    try {
      const descriptor = (this.descriptor ??= this.create());
      const { size, nlink } = fstatSync(descriptor);
      if (nlink === 0) throw new Error("the file has been deleted or replaced");
      if (size !== this.size) throw new Error("another program has changed the file");
      if (this.length > LIMITS.recordingBytes) throw new Error("the file is as large as a recording can be");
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
    return Buffer.concat(this.parts);
  }

  /** Renames the file to PATH.1, PATH.2 or the like, and leaves this one empty. Null if that cannot be done. */
  setAside(): string | null {
    if (!this.flush()) return null;
    let number = 1;
    while (existsSync(`${this.path}.${number}`)) number++;
    try {
      renameSync(this.path, `${this.path}.${number}`);
    } catch {
      return null;
    }
    this.closeDescriptor();
    this.keep(Buffer.alloc(0));
    return `${this.path}.${number}`;
  }

  close(): void {
    this.closeDescriptor();
    this.unlock?.();
    this.unlock = undefined;
  }

  private closeDescriptor(): void {
    if (this.descriptor === undefined) return;
    try {
      fsyncSync(this.descriptor);
    } catch {
      // Some file systems cannot sync, and the bytes are with the system all the same.
    }
    closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private create(): number {
    makeFolderFor(this.path);
    this.unlock ??= lock(join(realpathSync(dirname(this.path)), basename(this.path)));
    return openSync(this.path, "wx+");
  }
}
