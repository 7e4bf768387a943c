import { MUTATIONS } from "../../content/mutations.js";
import { STATUSES, type StatusId } from "../../content/statuses.js";
import type { BodyEvent } from "../../engine/core/events.js";
import { type EventOf, type Message, type Wording, bad, good, plain, warning } from "../message.js";
import { nameOf, statusLabel, titleOf } from "../names.js";

export const BODY_MESSAGES: Wording<BodyEvent> = {
  status: statusMessage,
  healed: (event) => (event.amount > 0 ? good(`You regain ${event.amount} HP.`) : null),
  "magic-restored": (event) => (event.amount > 0 ? good(`You regain ${event.amount} MP.`) : null),
  rotted: (event) => bad(`Rot takes ${event.amount} of your maximum HP.`),
  mended: (event) => good(`Flesh grows back, and with it ${event.amount} of your maximum HP.`),
  stat: (event) =>
    event.change < 0
      ? bad(`Your ${titleOf(event.stat)} falls by ${-event.change}.`)
      : good(`Your ${titleOf(event.stat)} rises by ${event.change}.`),
  mutated: mutationMessage,
  grew: (event) => good(`You grow! ${titleOf(event.boon)} is yours for good.`),
  "level-up": (event) => good(`Hard living has made you tougher: you reach experience level ${event.level}.`),
  "new-ability": (event) => good(`A new ability is yours: ${titleOf(event.ability)}.`),
  cast: (event) => plain(`You cast ${titleOf(event.spell)}.`),
  memorised: (event) => good(`You have ${titleOf(event.spell)} by heart.`),
  "used-ability": (event) => plain(`You use ${titleOf(event.ability)}.`),
};

const STATUS_LINES: Readonly<Record<StatusId, readonly [began: string, ended: string]>> = {
  haste: ["The world slows around you, and your stomach races.", "The world catches up with you."],
  invisible: ["Light passes through you.", "You cast a shadow again."],
  regenerating: ["Your wounds start closing as you watch.", "Your wounds go back to their own pace."],
  berserk: ["Rage takes the reins!", "The rage burns out, and sends in its bill."],
  might: ["Your arms swell with strength.", "Your arms are ordinary again."],
  agile: ["Your feet turn light and sure.", "Your feet are ordinary again."],
  brilliant: ["Your thoughts run clear and quick.", "Your thoughts cloud over again."],
  flying: ["Your feet leave the ground.", "You come down."],
  "resist-poison": ["Poison can get no grip on you.", "Your guard against poison is down."],
  resistant: ["Fire, frost and poison lose their edge.", "Fire, frost and poison have their edge back."],
  stoneskin: ["Your skin sets like mortar.", "Your skin softens."],
  "divine-shield": ["A shield of light hangs before you.", "The shield of light goes out."],
  "divine-vigour": ["You brim with borrowed life.", "The borrowed life is taken back."],
  vitalised: ["Zin steadies you, body and mind.", "Zin's steadying hand lifts."],
  sanctuary: ["A hush falls. Nothing may harm you here.", "The hush breaks."],
  "delayed-fireball": ["A fireball waits in your fist.", "Your fist is empty again."],
  praying: ["You are at prayer.", "You finish praying."],
  "bat-form": ["You fold yourself into a bat.", "You unfold from the bat."],
  "spider-form": ["You drop onto eight legs.", "You stand on your own legs again."],
  "ice-form": ["You freeze into a beast of ice.", "You thaw."],
  "blade-hands": ["Your hands draw out into blades.", "You have fingers again."],
  "statue-form": ["You set into walking stone.", "The stone gives way to flesh."],
  "dragon-form": ["You swell into a dragon!", "You shrink out of the dragon."],
  "lich-form": ["Your heart stops, and your hunger with it.", "Your heart starts, and your hunger with it."],
  slow: ["Your limbs drag.", "Your limbs keep up again."],
  exhausted: ["You are spent.", "You have your breath back."],
  sick: ["You are sick, and will not heal until it passes.", "The sickness has passed."],
  poisoned: ["Poison is in your blood.", "The poison has run its course."],
  rotting: ["Your flesh has begun to rot.", "The rot stops spreading."],
  anchored: ["The ground takes hold of you. You cannot teleport.", "The ground lets you go."],
  blind: ["You cannot see!", "Your eyes clear."],
};

function statusMessage({ status, change }: EventOf<"status">): Message {
  const [began, ended] = STATUS_LINES[status];
  const isWelcome = STATUSES[status].tone === "good";
  switch (change) {
    case "began":
      return isWelcome ? good(began) : bad(began);
    case "worsened":
      return bad(`You will be ${nameOf(status)} for longer.`);
    case "resisted":
      return plain(`That would have left another ${nameOf(status)}, but not you.`);
    case "fading":
      return warning(`Running out: ${STATUSES[status].form ? titleOf(status) : statusLabel(status)}.`);
    case "ended":
      return isWelcome ? plain(ended) : good(ended);
  }
}

function mutationMessage({ mutation, level, gained }: EventOf<"mutated">): Message {
  const isWelcome = gained !== (MUTATIONS[mutation].bad === true);
  const now = level === 0 ? `${nameOf(mutation)} is gone` : `${nameOf(mutation)}, level ${level}`;
  return (isWelcome ? good : bad)(`Your body ${gained ? "changes" : "changes back"}: ${now}.`);
}
