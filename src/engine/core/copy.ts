/**
 * A shallow copy with some changes. Use it for the world, the player, a monster or an item. Node gives the copies
 * from each `{ ...thing }` in the source a shape of their own, and the rules slow down as they meet more shapes.
 */
export function copyWith<Thing extends object>(thing: Thing, changes: Partial<Thing> = {}): Thing {
  return Object.assign({}, thing, changes);
}
