import type { ReligionEvent } from "../../engine/core/events.js";
import { capitalise } from "../grammar.js";
import { type EventOf, type Message, type Wording, bad, good, plain } from "../message.js";
import { godName } from "../names.js";
import { describeSin } from "../risks.js";

const DEEDS: Readonly<Record<EventOf<"god">["deed"], (god: string) => Message>> = {
  joined: (god) => good(`You belong to ${god} now.`),
  renounced: (god) => plain(`You turn your back on ${god}, for good.`),
  prayed: (god) => plain(`You call on ${god}.`),
  fed: (god) => good(`${capitalise(god)} lays a table for you, and notes the debt.`),
  offered: (god) => good(`${capitalise(god)} takes the corpse, meat and all.`),
  forgiven: (god) => good(`${capitalise(god)} counts your penance as paid.`),
  gift: (god) =>
    good(
      `${capitalise(god)} sends you a gift. If it lies at your feet, it is yours for an offering of food.`,
    ),
  "tithe-called": (god) => bad(`${capitalise(god)} turns what you owe for the last meal into penance.`),
};

export const RELIGION_MESSAGES: Wording<ReligionEvent> = {
  god: ({ deed, god }) => DEEDS[deed](godName(god)),
  sinned: (sin) => bad(describeSin(sin)),
};
