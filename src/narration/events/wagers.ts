import { SIDE_PLACES } from "../../content/forks.js";
import type { DraughtId } from "../../content/wagers.js";
import type { WagerEvent } from "../../engine/core/events.js";
import { counted, listed } from "../grammar.js";
import { itemName } from "../item-names.js";
import { type Message, type Wording, bad, good, plain, warning } from "../message.js";
import { placeName } from "../names.js";

const SIPS: Readonly<Record<DraughtId, Message>> = {
  growth: good("The pool tastes of iron and rain."),
  broth: good("The pool tastes of thick broth."),
  emptiness: bad("The pool tastes of nothing, and leaves you emptier."),
  withering: bad("Something died in this pool."),
};

export const WAGER_MESSAGES: Wording<WagerEvent> = {
  smoked: ({ chunks, jerky }) =>
    good(`${counted(chunks, "chunk")} come out as ${counted(jerky, "strip of jerky")}. The fire dies.`),
  sipped: ({ draught }) => SIPS[draught],
  paid: ({ items }) => plain(`You hand over ${listed(items.map(itemName))}.`),
  "side-place": ({ place }) =>
    plain(
      `The way down forks on this level. One way leads to ${placeName(place)}: ${SIDE_PLACES[place]?.about}.`,
    ),
  portal: ({ closesIn }) =>
    warning(`The portal flickers as you look at it. It will close in ${counted(closesIn, "turn")}.`),
};
