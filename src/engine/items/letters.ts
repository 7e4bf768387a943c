/** The letters of carried things and of abilities. They are state, so that they hold when a game is resumed. */
import type { AbilityId } from "../../content/abilities.js";
import type { Item, Letters } from "../core/state.js";

/** `j` and `k` move in a menu, and `y` answers a question. */
const ALPHABET = [..."abcdefghilmnopqrstuvwxzABCDEFGHIJKLMNOPQRSTUVWXZ"];

/** The keys that open menus of the pack are left out, so that pressing one twice picks nothing. */
const PACK_LETTERS = ALPHABET.filter((letter) => !"deqrwPRTVW".includes(letter));

/** An item keeps its letter for as long as it is carried. */
export function letterPack(letters: Letters, pack: readonly Item[]): void {
  if (pack.every(({ id }) => id in letters.items)) return;
  const kept = pack.filter(({ id }) => id in letters.items);
  letters.items = Object.fromEntries(kept.map(({ id }) => [id, letters.items[id] ?? ""]));
  const taken = new Set(Object.values(letters.items));
  const free = PACK_LETTERS.filter((letter) => !taken.has(letter));
  for (const { id, kind } of pack) {
    if (id in letters.items) continue;
    // Chunks are lettered from z down, so that the letter of the last one does not pass to a ration.
    const index = kind === "chunk" ? free.findLastIndex((letter) => letter >= "a") : 0;
    letters.items[id] = free.splice(Math.max(0, index), 1)[0] ?? "";
  }
}

/** An ability keeps its letter for the whole game, even while it is lost. */
export function letterAbilities(letters: Letters, abilities: readonly AbilityId[]): void {
  for (const ability of abilities) {
    letters.abilities[ability] ??= ALPHABET[Object.keys(letters.abilities).length] ?? "";
  }
}
