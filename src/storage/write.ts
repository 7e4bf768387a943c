import writeFileAtomic from "write-file-atomic";
import { cannotWrite, makeFolderFor } from "./files.js";

/** Makes or replaces a file in one go, so that a failure leaves what was there. Throws an InputError. */
export function writeWhole(file: string, contents: string | Buffer): void {
  try {
    makeFolderFor(file);
    writeFileAtomic.sync(file, contents);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}
