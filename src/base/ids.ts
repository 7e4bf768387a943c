/** Reading ids as people type them. */
import { distance } from "fastest-levenshtein";

/** Case does not matter, a space or an underscore stands for a hyphen, and an apostrophe is dropped. */
export function normaliseId(text: string): string {
  return text
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/['\u2019]/g, "")
    .replace(/[\s_-]+/g, "-");
}

export function findId<Id extends string>(text: string, ids: readonly Id[]): Id | undefined {
  const find = (wanted: string): Id | undefined => ids.find((id) => id === wanted);
  return find(text) ?? find(normaliseId(text));
}

/** Longer text is cut before it is compared, so that a huge word cannot make the search slow. */
const LONGEST_COMPARED = 60;

/** The id or the key that the text was most likely meant to be. The list must not be empty. */
export function nearestId<Id extends string>(text: string, ids: readonly Id[]): Id {
  const wanted = normaliseId(text.slice(0, LONGEST_COMPARED));
  const gapTo = (id: Id): number => {
    const known = id.toLowerCase();
    // People often give one word of an id, or its start, so such a part counts almost as much as the whole.
    const parts = known.startsWith(wanted) ? [wanted] : known.split("-");
    return Math.min(distance(wanted, known), ...parts.map((part) => distance(wanted, part) + 0.5));
  };
  return ids.reduce((best, id) => (gapTo(id) < gapTo(best) ? id : best));
}
