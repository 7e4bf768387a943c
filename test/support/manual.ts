/** Reading the README and the pages under docs. */
import { readFileSync } from "node:fs";

/** The path is from the root of the project. */
export function readPage(path: string) {
  return readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
}

/** A page's blocks of code in one language. There must be at least one. */
export function examples(path: string, language: string) {
  const found = [...readPage(path).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))];
  if (found.length === 0) throw new Error(`${path} has no ${language} example.`);
  return found.map(([, text]) => text);
}
