/** Handling a deck. Playing a card is left to the effects. */
import { CARDS, type CardId } from "../../content/cards.js";
import type { Item, Player } from "../core/state.js";
import { type World, emit, notify } from "../core/world.js";
import { destroyItem } from "../items/pack.js";

/** The deck that Nemelex's powers work on: the one carried longest. */
export function firstDeck(player: Player): Item | undefined {
  return player.pack.find(({ cards }) => cards !== undefined);
}

function bestFirst(cards: readonly CardId[]): CardId[] {
  return cards.toSorted((a, b) => CARDS[b].worth - CARDS[a].worth);
}

/** Takes cards off the top, and gives the best of them. */
export function drawCard(world: World, deck: Item, count: number): CardId | undefined {
  const drawn = deck.cards?.splice(0, count) ?? [];
  const [card] = bestFirst(drawn);
  if (deck.marked !== undefined && deck.marked > count) deck.marked -= count;
  else deck.marked = undefined;

  if (drawn.length > 1) emit(world, { type: "cards-seen", cards: drawn });
  if (card !== undefined) emit(world, { type: "card", card });
  if (deck.cards?.length === 0) {
    destroyItem(world, deck);
    notify(world, "deck-spent");
  }
  return card;
}

export function markCards(world: World, deck: Item, count: number): void {
  const cards = deck.cards?.slice(0, count) ?? [];
  deck.marked = Math.max(deck.marked ?? 0, cards.length);
  emit(world, { type: "cards-seen", cards });
}

export function stackCards(world: World, deck: Item, count: number): void {
  deck.cards?.unshift(...bestFirst(deck.cards.splice(0, count)));
  markCards(world, deck, count);
}
