import { Scheduler } from "rot-js";
import type { Monster } from "./state.js";

/**
 * Who acts next. It is rebuilt from each monster's `nextAction`, and those due on one tick act in the order of their
 * handles and squares, so a restored game runs in the same order. Nothing is ever removed: the dead are skipped.
 */
export class Agenda {
  /** It holds ticks and not actors, since each step of it takes time for all that it holds. */
  private readonly scheduler = new Scheduler.Action<number>();
  private readonly due = new Map<number, Monster[]>();
  /** Those who have yet to act on the present tick, last first. */
  private acting: Monster[] = [];
  private playersTick = 0;

  add(monster: Monster): void {
    this.dueOn(monster.nextAction).push(monster);
  }

  /** The player acts after every monster that is due on the same tick. */
  addPlayer(tick: number): void {
    this.playersTick = tick;
    this.dueOn(tick);
  }

  /** The next monster to act, or undefined once it is the player's turn. */
  next(): Monster | undefined {
    for (;;) {
      const monster = this.acting.pop();
      if (monster === undefined && !this.due.has(this.playersTick)) return undefined;
      if (monster === undefined) this.beginNextTick();
      else if (monster.hp > 0) return monster;
    }
  }

  private beginNextTick(): void {
    const tick = this.scheduler.next() as number;
    this.acting = this.dueOn(tick).sort((one, other) => other.id - one.id || other.at - one.at);
    this.due.delete(tick);
  }

  private dueOn(tick: number): Monster[] {
    let monsters = this.due.get(tick);
    if (monsters === undefined) {
      monsters = [];
      this.due.set(tick, monsters);
      this.scheduler.add(tick, false, tick - this.scheduler.getTime());
    }
    return monsters;
  }
}
