import type { ItemView } from "../../engine/core/item-view.js";
import type { Key } from "../kit/keys.js";
import { LETTERS } from "../kit/menu.js";

/** The keys that open menus of the pack are left out, so that pressing one twice picks nothing. */
const PACK_LETTERS = LETTERS.filter((letter) => !"deqrwPRTVW".includes(letter));

/** An item keeps its letter for as long as it is carried. */
export class PackLetters {
  private readonly letters = new Map<number, Key>();

  update(pack: readonly ItemView[]): void {
    for (const id of this.letters.keys()) {
      if (!pack.some((item) => item.id === id)) this.letters.delete(id);
    }
    for (const item of pack) {
      if (this.letters.has(item.id)) continue;
      const taken = new Set(this.letters.values());
      const free = PACK_LETTERS.filter((letter) => !taken.has(letter));
      // Chunks are lettered from z down, so that the letter of the last one does not pass to a ration.
      const fromEnd = item.class === "chunk" ? free.findLast((letter) => letter >= "a") : undefined;
      const letter = fromEnd ?? free[0];
      if (letter !== undefined) this.letters.set(item.id, letter);
    }
  }

  of(item: ItemView): Key | undefined {
    return this.letters.get(item.id);
  }
}
