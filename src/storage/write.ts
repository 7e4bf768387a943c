import writeFileAtomic from "write-file-atomic";
import { cannotWrite, makeFolderFor } from "./files.js";

/** Makes or replaces a file in one go, so that a failure leaves what was there. Throws an InputError. */
export function writeWhole(file: string, contents: string | Buffer): void {
  // Node ignores this signal, so that a write past a size limit fails and can be tried again. The library
  // listens for it while it works, and would leave it fatal afterwards.
  if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => undefined);
  try {
    makeFolderFor(file);
    writeFileAtomic.sync(file, contents);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}
