import { SIDE_PLACES } from "../../content/forks.js";
import type { DraughtId } from "../../content/wagers.js";
import type { WagerEvent } from "../../engine/core/events.js";
import { counted, listed } from "../grammar.js";
import { itemName, kindName } from "../item-names.js";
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
        `${counted(event.chunks, "chunk")} come out as ${kindName("beef-jerky", event.jerky)}. The fire dies.`,
      );
    case "sipped":
      return SIPS[event.draught];
    case "paid":
      return plain(`You hand over ${listed(event.items.map(itemName))}.`);
    case "side-place": {
      const closing =
        event.closesIn === null ? "" : ` Its portal closes in ${counted(event.closesIn, "turn")}.`;
      const name = placeName(event.place);
      return warning(
        `The way down forks on this level. One way leads to ${name}: ${SIDE_PLACES[event.place]?.about}.${closing}`,
      );
    }
  }
}
