import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import type { Actor, CombatEvent } from "../../engine/core/events.js";
import type { DeathCause } from "../../engine/core/state.js";
import { capitalise, sentence } from "../grammar.js";
import { itemName } from "../item-names.js";
import { type EventOf, type Message, type Wording, bad, danger, good, plain, warning } from "../message.js";
import { aMonster, elementName, isImpersonal, theMonster } from "../names.js";

export const COMBAT_MESSAGES: Wording<CombatEvent> = {
  missed: (event) => plain(sentence(`${clause(event.attacker, "miss")} ${actorName(event.defender)}`)),
  struck: (event) => blowMessage(event, event.verb === "auxiliary" ? "also catch" : event.verb),
  blasted: (event) =>
    event.element === "physical"
      ? blowMessage(event, "pelt")
      : blowMessage(event, "hit", ` with ${elementName(event.element)}`),
  hurt: (event) => bad(`${capitalise(harmName(event.by))} costs you ${event.damage} HP.`),
  killed: (event) => good(killText(event)),
  sighted: sightingMessage,
  monster: (event) => changeMessage(event.monster, event.change),
  stolen: (event) =>
    danger(sentence(`${theMonster(event.monster)} snatches ${itemName(event.item)} from your pack`)),
};

function actorName(actor: Actor): string {
  return actor === "player" ? "you" : theMonster(actor);
}

/** "you miss", "the orc misses". */
function clause(actor: Actor, verb: string): string {
  if (actor === "player") return `you ${verb}`;
  return `${theMonster(actor)} ${verb}${/(s|ch)$/.test(verb) ? "es" : "s"}`;
}

function blowMessage(
  { attacker, defender, damage }: EventOf<"struck" | "blasted">,
  verb: string,
  means = "",
): Message {
  const blow = `${clause(attacker, verb)} ${actorName(defender)}${means}`;
  if (damage === 0) return plain(sentence(`${blow}, harmlessly`));
  return (defender === "player" ? bad : plain)(sentence(`${blow} for ${damage}`));
}

function harmName(cause: DeathCause): string {
  if (cause === "trap" || cause === "cloud" || cause === "magic") return `the ${cause}`;
  return isImpersonal(cause) ? cause : theMonster(cause);
}

function killText({ monster, corpse }: EventOf<"killed">): string {
  const name = capitalise(theMonster(monster));
  if (corpse) return `${name} falls, and leaves a corpse.`;
  return MONSTERS[monster].body ? `${name} falls. Nothing is left to eat.` : `${name} is no more.`;
}

function sightingMessage({ monster, asleep, first, harmless }: EventOf<"sighted">): Message {
  if (harmless) return plain(`You spot ${aMonster(monster)}, paying you no heed.`);
  if (asleep) return plain(`You spot ${first ? aMonster(monster) : theMonster(monster)}, asleep.`);
  return warning(
    first ? `You spot ${aMonster(monster)}.` : `${capitalise(theMonster(monster))} is back in sight.`,
  );
}

const CHANGES: Readonly<Record<EventOf<"monster">["change"], Message>> = {
  paralysed: good("stands frozen"),
  slow: good("slows to a crawl"),
  haste: warning("speeds up"),
  poisoned: good("sickens with poison"),
  burning: good("catches fire"),
  afraid: good("loses its nerve"),
  noticed: warning("has seen you"),
  summoned: plain("takes shape"),
  charmed: good("takes your side"),
  pacified: good("loses all interest in fighting"),
  healed: plain("is mended, but not won over"),
  displaced: plain("is suddenly elsewhere"),
  banished: good("drops out of the world"),
  "soul-bound": good("now owes you its soul"),
  vanished: plain("fades away"),
  followed: warning("comes after you"),
  unaffected: plain("shrugs it off"),
  confused: good("reels about"),
  bolted: plain("bolts"),
  winded: good("is winded"),
  feeding: plain("falls on the food"),
  tamed: good("licks your hand, and falls in at your heel"),
  hungry: warning("whines for meat"),
  left: bad("gives up on you, and slinks away"),
  shared: plain("takes a chunk as its share"),
  blinked: warning("is suddenly beside you"),
  emerged: warning("bursts from the water"),
  polymorphed: plain("melts into another shape"),
};

function changeMessage(monster: MonsterId, change: EventOf<"monster">["change"]): Message {
  const { text, tone } = CHANGES[change];
  const subject = change === "summoned" || change === "emerged" ? aMonster(monster) : theMonster(monster);
  return { text: sentence(`${subject} ${text}`), tone };
}
