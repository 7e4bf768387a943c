import { type DraughtId, sidePlaceAt } from "../../content/wagers.js";
import type { WagerEvent } from "../../engine/core/events.js";
import { counted, listed } from "../grammar.js";
import { itemName, kindName } from "../item-names.js";
import { type Message, bad, good, plain, warning } from "../message.js";
import { placeName } from "../names.js";

const SIPS: Readonly<Record<DraughtId, Message>> = {
  broth: good("The pool tastes of thick broth."),
  balm: good("The pool is cool and clean."),
  strength: good("The pool tastes of iron."),
  wit: good("The pool tastes of ink."),
  grace: good("The pool tastes of rain."),
  emptiness: bad("The pool tastes of nothing, and leaves you emptier."),
  venom: bad("The pool is bitter."),
  filth: bad("Something died in this pool."),
  change: warning("The pool wriggles on the way down."),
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
      return warning(`A way leads to ${name}: ${sidePlaceAt(event.place)?.offers}.${closing}`);
    }
  }
}
