import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows' own. */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}

/** Text to write back over a file, in that file's encoding, and with a byte-order mark only if it had one. */
export function encodeLike(original: Buffer, text: string): Buffer {
  const encoding = encodingOf(original);
  const addBOM = iconv.decode(original, encoding, { stripBOM: false }).startsWith("\ufeff");
  return iconv.encode(text, encoding, { addBOM });
}

/** JSON begins with an ASCII character, so in UTF-16 one of its first two bytes is 0. */
function encodingOf(bytes: Buffer): "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
