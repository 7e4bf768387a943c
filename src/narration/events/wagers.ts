import { SIDE_PLACES } from "../../content/forks.js";
import type { DraughtId } from "../../content/wagers.js";
import type { WagerEvent } from "../../engine/core/events.js";
import { counted, listed } from "../grammar.js";
import { itemName } from "../item-names.js";
import { type Message, bad, good, plain, warning } from "../message.js";
import { placeName } from "../names.js";

const SIPS: Readonly<Record<DraughtId, Message>> = {
  growth: good("The pool tastes of iron and rain."),
  broth: good("The pool tastes of thick broth."),
  emptiness: bad("The pool tastes of nothing, and leaves you emptier."),
  withering: bad("Something died in this pool."),
};

export function wagerMessage(event: WagerEvent): Message {
  switch (event.type) {
    case "smoked":
      return good(
        `${counted(event.chunks, "chunk")} come out as ${counted(event.jerky, "strip of jerky")}. The fire dies.`,
      );
    case "sipped":
      return SIPS[event.draught];
    case "paid":
      return plain(`You hand over ${listed(event.items.map(itemName))}.`);
    case "side-place":
      return plain(
        `The way down forks on this level. One way leads to ${placeName(event.place)}: ${SIDE_PLACES[event.place]?.about}.`,
      );
    case "portal":
      return warning(
        `The portal flickers as you look at it. It will close in ${counted(event.closesIn, "turn")}.`,
      );
  }
}
