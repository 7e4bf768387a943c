import type { ItemView } from "../../engine/view/item-view.js";
import type { Key } from "../kit/keys.js";
import { LETTERS } from "../kit/menu.js";

/** An item keeps its letter while it is carried, and lasting things are lettered from the other end than meat. */
export class PackLetters {
  private readonly letters = new Map<number, Key>();

  update(pack: readonly ItemView[]): void {
    for (const id of this.letters.keys()) {
      if (!pack.some((item) => item.id === id)) this.letters.delete(id);
    }
    for (const item of pack) {
      if (this.letters.has(item.id)) continue;
      const taken = new Set(this.letters.values());
      const free = LETTERS.filter((letter) => !taken.has(letter));
      // So the letter that meant a chunk a moment ago does not come to mean a ration.
      const fromEnd = item.class === "chunk" ? free.findLast((letter) => letter >= "a") : undefined;
      const letter = fromEnd ?? free[0];
      if (letter !== undefined) this.letters.set(item.id, letter);
    }
  }

  of(item: ItemView): Key | undefined {
    return this.letters.get(item.id);
  }
}
