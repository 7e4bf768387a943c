import { type BranchId, PLACES } from "../../content/places.js";
import type { AuraId, OmenId } from "../../content/rooms.js";
import { setPiece } from "../../content/set-pieces.js";
import type { CloudKind } from "../../content/statuses.js";
import type { Notice, Sound, StopReason, WorldEvent } from "../../engine/core/events.js";
import type { Direction } from "../../engine/map/grid.js";
import { capitalise, counted, listed } from "../grammar.js";
import { itemLine, itemName } from "../item-names.js";
import { type EventOf, type Message, type Wording, bad, danger, good, plain, warning } from "../message.js";
import { featureName, outcomeName, placeName } from "../names.js";

export const WORLD_MESSAGES: Wording<WorldEvent> = {
  arrived: arrivalMessage,
  underfoot: underfootMessage,
  "found-feature": (event) => plain(`You make out ${featureName(event.feature)}.`),
  "found-item": (event) => plain(`You make out ${itemName(event.item)}.`),
  "found-den": (event) =>
    warning(`You come upon ${setPiece(event.piece).name}. ${setPiece(event.piece).about}`),
  heard: soundMessage,
  omen: (event) => OMEN_MESSAGES[event.omen],
  aura: (event) => AURA_MESSAGES[event.aura],
  cloud: (event) => warning(CLOUD_LINES[event.cloud]),
  notice: (event) => NOTICES[event.notice],
  stopped: (event) => STOPS[event.why],
  ended: endingMessage,
};

const FIRST_IMPRESSIONS: Readonly<Record<BranchId, string>> = {
  dungeon: "",
  temple: " Pray at an altar to join its god.",
  lair: " It smells of well-fed beasts.",
  hive: " The walls hum. Keep food back, since cutting out the Comb is hungry work.",
  swamp: " Wading takes two turns a step. Keep clear of the ripples.",
  laboratory: " The air prickles.",
  ziggurat: " The way down is on the far side of the arena.",
  vaults: " Somebody still keeps watch here.",
  abyss: " There is no food here. Find the exit.",
};

function arrivalMessage({ place, first }: EventOf<"arrived">): Message {
  if (!first) return plain(`You return to ${placeName(place)}.`);
  const { branch } = PLACES[place];
  return (branch === "abyss" ? danger : plain)(`You reach ${placeName(place)}.${FIRST_IMPRESSIONS[branch]}`);
}

const SOUNDS: Readonly<Record<Sound, Message>> = {
  kill: plain("Something screams, and stops"),
  gnawing: plain("You hear bones cracking"),
  snuffling: warning("You hear snuffling. Something has smelt your meat"),
  wings: plain("You hear a thief crow over its hoard"),
  "tracker-far": warning("You have been here long. Something thin is casting about for your trail"),
  "tracker-near": danger("Dry feet patter on the level above. It is nearly here"),
  tracker: danger("The tracker has come, and it knows where you are"),
  swarm: danger("The walls boil with wings. Another wave is coming"),
};

function soundMessage({ sound, from }: EventOf<"heard">): Message {
  const { text, tone } = SOUNDS[sound];
  return { text: from === null ? `${text}.` : `${text} (${COMPASS[from]}).`, tone };
}

const COMPASS: Readonly<Record<Direction, string>> = {
  n: "north",
  ne: "north-east",
  e: "east",
  se: "south-east",
  s: "south",
  sw: "south-west",
  w: "west",
  nw: "north-west",
};

const LOG_WIDTH = 79;
const MOST_NAMED = 5;

/** Names as many things as fit on a line, and counts the rest. */
function underfootMessage({ items, feature }: EventOf<"underfoot">): Message | null {
  const things = [...(feature === null ? [] : [featureName(feature)]), ...items.map(itemLine)];
  if (things.length === 0) return null;
  const naming = (shown: number): string => {
    const rest = shown < things.length ? [counted(things.length - shown, "more thing")] : [];
    return `Here: ${listed([...things.slice(0, shown), ...rest])}.`;
  };
  let shown = Math.min(things.length, MOST_NAMED);
  while (shown > 1 && naming(shown).length > LOG_WIDTH) shown--;
  return plain(naming(shown));
}

function endingMessage({ outcome, cause }: EventOf<"ended">): Message {
  switch (outcome) {
    case "won":
      return good("The Queen's Comb is yours. You will never go hungry again!");
    case "quit":
      return plain("You give up the search.");
    case "dead":
      return danger(`${capitalise(outcomeName(outcome, cause))}. Your story ends here.`);
  }
}

const OMEN_MESSAGES: Readonly<Record<OmenId, Message>> = {
  wail: plain("Far off, something howls for its supper."),
  "fading-light": plain("A wisp gutters in the corner like a spent candle."),
  "scurrying-rat": plain("A rat too thin to be worth chasing slips into the wall."),
  "crumbling-bones": good("Old bones sigh and settle. You breathe easier."),
  "magic-shock": bad("A spark leaps from the doorway, and takes your magic with it."),
  "unholy-air": warning("No blessing lasts in this air."),
  "hidden-clunk": plain("Behind the wall, a heavy latch drops."),
  "looming-shade": plain("A gaunt shadow holds out an empty bowl, and is gone."),
  "speaking-wall": plain('The stones mutter: "Meat will not wait, but bread will."'),
  mirrors: bad("A dozen starved copies of you stare back. Then the glass bursts."),
  library: plain("For a moment you sit in a library, growing wise and soft."),
  "mud-bath": warning("Warm mud slaps you across the eyes. It does loosen the joints."),
};

const AURA_MESSAGES: Readonly<Record<AuraId, Message>> = {
  lifeless: warning("Not even mould grows in this room. Wounds will not close here."),
  vibrant: good("Moss crowds every crack of this room. Wounds close fast here."),
  charged: good("Your hair stands on end. Spells take less MP here."),
  malevolent: warning("Prayers fall flat in this room. A god's help costs more here."),
  benevolent: good("Prayers ring out in this room. A god's help costs less here."),
  haunted: warning("This room belongs to the dead. They hit harder here."),
};

const CLOUD_LINES: Readonly<Record<CloudKind, string>> = {
  miasma: "A reek of the grave hangs in the air.",
  flame: "Flames roll through the air.",
  poison: "Green fumes fill the air.",
  steam: "Scalding steam fills the air.",
};

const NOTICES: Readonly<Record<Notice, Message>> = {
  "nothing-happens": plain("Nothing comes of it."),
  "too-hungry": bad("It cannot take hold on so empty a stomach."),
  "cannot-rage": bad("The rage will not catch."),
  "mutation-failed": bad("Your dead flesh cannot change, and withers instead."),
  "fountain-dried": plain("The fountain coughs, and runs dry."),
  "curse-felt": bad("It clamps onto you. Cursed!"),
  "curse-lifted": good("Every curse on your gear lets go."),
  "deck-spent": plain("That was the last card."),
  blinked: plain("You skip a few paces through nothing."),
  teleported: plain("The walls swap themselves for others."),
  mapped: good("The lie of the land settles into your head."),
  dug: plain("Rock runs like sand."),
  froze: good("The water freezes hard enough to walk on."),
  recalled: plain("Your followers gather round."),
  "corpses-rotted": plain("The corpses slump into a foul vapour."),
  "poison-ignited": plain("Every drop of poison in sight takes fire."),
  "books-burnt": plain("The pages go up with a roar."),
  "sublimated-meat": plain("The meat boils away into magic."),
  "sublimated-blood": plain("The bottled blood boils away into magic."),
  "sublimated-self": warning("Your own blood boils away into magic."),
  "magic-lost": bad("Your MP is gone."),
  "body-restored": good("What had wasted away in you is made whole."),
  backlash: bad("The staff bucks, and rattles your wits."),
  smoking: warning("The smell of smoking meat rolls through the whole level."),
  "pool-dried": plain("That was the last of the pool."),
  "door-prised": plain("The seal cracks, and the door swings in."),
  "treasury-shut": plain("The other treasures sink into the floor."),
  "way-closed": plain("The way that you did not take has closed for good."),
  "hive-roused": danger("At the first cut, the whole Hive starts to scream."),
  swimming: plain("You strike out through the water."),
  tiring: danger("Your strokes are failing. Get to land!"),
};

/** A find or an omen has just been told, and is reason enough. */
const STOPS: Readonly<Record<StopReason, Message | null>> = {
  hunger: warning("You stop to think about food."),
  "low-health": danger("You stop: you are badly hurt."),
  attacked: warning("You stop: you are under attack."),
  enemy: warning("You stop: an enemy is near."),
  discovery: null,
  "meat-rotted": warning("You stop at the smell of rot."),
  "blood-spoiling": warning("You stop: the blood that you carry will not keep much longer."),
  "meat-rotting": warning("You stop: your meat will not keep much longer."),
  danger: warning("You stop short of danger."),
  "prey-lost": plain("You have lost the trail."),
  omen: null,
  blocked: plain("You stop: the way is blocked."),
  barred: warning("You stop: a creature bars the only way on."),
  "way-closing": warning("You stop: the portal is closing, and you can still just reach it."),
  "friend-leaving": warning("You stop: your companion will leave unless it is fed soon."),
  explored: plain("You have seen all that you can reach here."),
  recovered: good("You are rested."),
};
