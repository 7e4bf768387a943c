import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The web's rule: UTF-8, or UTF-16 by its byte-order mark. A byte that is neither comes out as U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}
