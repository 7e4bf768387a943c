/** Puts the engine's events into words. */
import type { GameEvent } from "../engine/core/events.js";
import { BODY_MESSAGES } from "./events/body.js";
import { COMBAT_MESSAGES } from "./events/combat.js";
import { FOOD_MESSAGES } from "./events/food.js";
import { ITEM_MESSAGES } from "./events/items.js";
import { RELIGION_MESSAGES } from "./events/religion.js";
import { WAGER_MESSAGES } from "./events/wagers.js";
import { WORLD_MESSAGES } from "./events/world.js";
import { counted } from "./grammar.js";
import { type Message, type Wording, danger } from "./message.js";

/**
 * The messages for the events of one step or of many. Routine events, such as ledger entries, have none.
 * Without `numbers` they give no figure of food.
 */
export function narrate(events: readonly GameEvent[], numbers = true): Message[] {
  const messages: Message[] = [];
  let faint: Faint | null = null;
  for (const event of withGainsThatFit(events)) {
    if (faint !== null && endsFaint(faint, event)) faint = null;
    if (event.type === "fainted") {
      faint = { line: messages.length, turns: event.turns, lastTurn: event.turn + event.turns, damage: 0 };
      messages.push(faintMessage(faint));
    } else if (faint !== null && BLOWS.includes(event.type)) {
      faint.damage += damageToPlayer(event);
      messages[faint.line] = faintMessage(faint);
    } else {
      const message = messageOf(event, numbers);
      if (message !== null) messages.push(message);
    }
  }
  return messages;
}

/** A meal's event has its face value. What the stomach had no room for is booked just after it. */
function withGainsThatFit(events: readonly GameEvent[]): GameEvent[] {
  return events.map((event, index) => {
    if (event.type !== "ate" && event.type !== "quaffed" && event.type !== "drank") return event;
    const [, next] = events.slice(index + 1).filter((later) => later.type === "satiation");
    const lost = next?.cause === "limit" ? Math.max(0, -next.amount) : 0;
    return { ...event, gain: event.gain - lost };
  });
}

/** The player cannot answer the blows that fall during a faint, so they are summed up in its one line. */
interface Faint {
  readonly line: number;
  readonly turns: number;
  readonly lastTurn: number;
  damage: number;
}

const BLOWS: readonly GameEvent["type"][] = ["missed", "struck", "blasted", "hurt"];

function damageToPlayer(blow: GameEvent): number {
  if (!("damage" in blow)) return 0;
  return blow.type === "hurt" || blow.defender === "player" ? blow.damage : 0;
}

function endsFaint(faint: Faint, event: GameEvent): boolean {
  if (event.type === "satiation") return event.turn > faint.lastTurn;
  return "attacker" in event && event.attacker === "player";
}

function faintMessage({ turns, damage }: Faint): Message {
  const harm = damage > 0 ? `, and take ${damage} damage` : "";
  return danger(`Hunger drops you. You lie senseless for ${counted(turns, "turn")}${harm}.`);
}

const MESSAGES: Wording<GameEvent> = {
  ...FOOD_MESSAGES,
  ...ITEM_MESSAGES,
  ...COMBAT_MESSAGES,
  ...BODY_MESSAGES,
  ...WORLD_MESSAGES,
  ...RELIGION_MESSAGES,
  ...WAGER_MESSAGES,
  satiation: () => null,
  fainted: () => null,
};

function messageOf(event: GameEvent, numbers: boolean): Message | null {
  const word = MESSAGES[event.type] as (event: GameEvent, numbers: boolean) => Message | null;
  return word(event, numbers);
}
