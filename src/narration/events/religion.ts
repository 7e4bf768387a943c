import { CONDUCTS } from "../../content/gods.js";
import type { ReligionEvent } from "../../engine/core/events.js";
import { capitalise } from "../grammar.js";
import { type Message, bad, good, plain } from "../message.js";
import { godName } from "../names.js";

export function religionMessage(event: ReligionEvent): Message {
  const god = godName(event.god);
  const subject = capitalise(god);
  if (event.type === "sinned") {
    const penance = event.penance > 0 ? `, +${event.penance} penance` : "";
    return bad(`${subject} hates ${CONDUCTS[event.conduct]}: -${event.piety} piety${penance}.`);
  }
  switch (event.deed) {
    case "joined":
      return good(`You belong to ${god} now.`);
    case "renounced":
      return plain(`You turn your back on ${god}, for good.`);
    case "prayed":
      return plain(`You call on ${god}.`);
    case "fed":
      return good(`${subject} lays a table for you, and notes the debt.`);
    case "offered":
      return good(`${subject} takes the corpse, meat and all.`);
    case "forgiven":
      return good(`${subject} counts your penance as paid.`);
    case "gift":
      return good(
        `${subject} sends you a gift. If it lies at your feet, it is yours for an offering of food.`,
      );
    case "tithe-called":
      return bad(`${subject} turns what you owe for the last meal into penance.`);
  }
}
