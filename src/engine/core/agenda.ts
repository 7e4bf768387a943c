import { Scheduler } from "rot-js";
import type { Monster } from "./state.js";

/** More than there can be monsters. A tick and an id make a key that no other actor shares. */
const KEYS_PER_TICK = 2 ** 21;
const PLAYER = "player";

/**
 * Who acts next. It is rebuilt from each monster's `nextAction`, and never breaks a tie itself, so a restored
 * game runs in the same order. Nothing is ever removed, since that corrupts rot-js's heap: the dead are skipped.
 */
export class Agenda {
  private readonly scheduler = new Scheduler.Action<Monster | typeof PLAYER>();

  add(monster: Monster): void {
    this.addAt(monster, monster.nextAction, monster.id % (KEYS_PER_TICK - 1));
  }

  /** The player acts after every monster that is due on the same tick. */
  addPlayer(tick: number): void {
    this.addAt(PLAYER, tick, KEYS_PER_TICK - 1);
  }

  /** The next monster to act, or undefined once it is the player's turn. */
  next(): Monster | undefined {
    for (;;) {
      const actor = this.scheduler.next() as Monster | typeof PLAYER;
      if (actor === PLAYER) return undefined;
      if (actor.hp > 0) return actor;
    }
  }

  private addAt(actor: Monster | typeof PLAYER, tick: number, rank: number): void {
    this.scheduler.add(actor, false, tick * KEYS_PER_TICK + rank - this.scheduler.getTime());
  }
}
