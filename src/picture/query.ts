/** The language of searches, in a game and over seeds. */
import { ITEMS } from "../content/items.js";
import type { ItemView } from "../engine/core/item-view.js";

/** Every part between `&&` must be found in the words, and one that starts with `!` must not be. */
export function matchesQuery(words: string, query: string): boolean {
  return query
    .toLowerCase()
    .split(/&&?/)
    .map((part) => part.trim())
    .every((part) => {
      const wanted = part.replace(/^!+\s*/, "");
      return wanted === "" || words.toLowerCase().includes(wanted) !== part.startsWith("!");
    });
}

/** What an item is found by, beside its name. */
export function searchTags(item: ItemView): string[] {
  const kind = item.item === null ? undefined : ITEMS[item.item];
  const tags: string[] = [item.class, kind?.food?.type ?? ""];
  if (item.meat !== undefined) tags.push("food", "meat");
  if (kind?.potion?.nutrition !== undefined) tags.push("food");
  if (kind === undefined) tags.push("unidentified");
  if (kind?.gear?.sharp) tags.push("sharp", "blade");
  if (kind?.gear?.artefact) tags.push("artefact");
  if (item.price !== undefined) tags.push("shop");
  return tags;
}
