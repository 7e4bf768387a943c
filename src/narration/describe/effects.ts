/** What the rows of the spell, ability, potion, wand and card tables do. */
import {
  type Affliction,
  type BoltEffect,
  type BurstEffect,
  type Effect,
  type Prey,
  type Reach,
  SUMMONS_TURNS,
} from "../../content/effects.js";
import { FORM_IDS, type MonsterStatusId, type StatusId } from "../../content/statuses.js";
import { hungerStateOf } from "../../engine/food/satiation.js";
import { magicDamage } from "../../engine/magic/damage.js";
import { counted, listed, plural, sentence } from "../grammar.js";
import { aMonster, elementName, hungerStateName, nameOf, titleOf } from "../names.js";
import { span } from "../numbers.js";
import { NEWCOMER, type Reader, someFood } from "./reader.js";
import { statusPhrase } from "./traits.js";

/** One sentence, or nothing for no effects. */
export function describeEffects(effects: readonly Effect[], reader = NEWCOMER): string {
  const phrases = effects.map((effect) => effectPhrase(effect, reader));
  return phrases.length === 0 ? "" : sentence(phrases.join("; "));
}

/** A map this wide covers any level. */
const WHOLE_LEVEL = 100;

/** The effects that are always the same. */
const FIXED_PHRASES = {
  displace: "sends a monster elsewhere on the level",
  banish: "casts a monster out of the world, meat and all",
  "bind-soul": "marks a living monster, to rise as your wraith when it dies",
  polymorph: "turns a monster into some living thing of about its strength, which may be good to eat",
  torment: "halves the HP of everything alive in sight, you included",
  recall: "brings your followers to your side",
  "lose-magic": "takes all your MP",
  channel: "trades food for MP",
  "restore-body": "restores lost stats and rotted HP",
  grow: "gives a boon of the body",
  "gain-level": "raises your experience level by 1",
  "calm-magic": "ends the enchantments on everyone in sight, and sends summons away",
  blink: "moves you to a random square in sight",
  teleport: "moves you elsewhere on the level",
  "enter-abyss": "drops you into the Abyss, which has no food",
  "leave-abyss": "takes you out of the Abyss",
  dig: "digs a tunnel through rock",
  uncurse: "lifts every curse on what you carry",
  "rot-corpses": "turns the corpses near you into clouds of miasma",
  "ignite-poison": "burns the poison in sight: in monsters, in clouds, and in meat and potions on the floor",
  sublimate: "turns your oldest chunk into MP, or else a potion of blood, or else your own HP",
  "burn-books": "burns the books on the floor in sight, for piety",
  renounce: "leaves your god for good",
};

function effectPhrase(effect: Effect, reader: Reader): string {
  switch (effect.kind) {
    case "bolt":
      return boltPhrase(effect, reader);
    case "burst":
      return burstPhrase(effect, reader);
    case "cloud":
      return `makes a cloud of ${effect.cloud}`;
    case "afflict":
      return afflictionPhrase(effect, preyName(effect.prey, effect.reach));
    case "charm":
      return `wins ${preyName(effect.prey, effect.reach)} to your side`;
    case "pacify":
      return `heals a living monster by ${span(magicDamage(effect.amount, reader.level))}, and makes it peaceful if its full HP are no more than that`;
    case "mirror":
      return `makes a double of a monster, which fights for you for ${span(SUMMONS_TURNS)} turns`;
    case "random":
      return `does one of ${effect.among.length} things to a monster, most of them to its harm`;
    case "summon": {
      const who =
        effect.count === 1 ? aMonster(effect.monster) : counted(effect.count, nameOf(effect.monster));
      return `calls ${who} to fight ${effect.hostile ? "against" : "for"} you`;
    }
    case "animate":
      return `raises ${effect.all ? "all the remains in sight" : "one corpse or skeleton"} to fight for you`;
    case "heal":
      return `heals ${span(effect.amount)} HP`;
    case "hurt":
      return `costs ${span(effect.amount)} HP, but never the last`;
    case "restore-magic":
      return `restores ${span(effect.amount)} MP`;
    case "status":
      return `${statusNoun(effect.status)} for ${span(effect.turns)} turns: ${statusPhrase(effect.status, reader)}`;
    case "end":
      return `ends ${endedName(effect.statuses)}`;
    case "berserk":
      return `a berserk rage (${statusPhrase("berserk", reader)})`;
    case "drain-stat":
      return `lowers ${effect.stat === "any" ? "a stat" : titleOf(effect.stat)} by ${span(effect.amount)} for a time`;
    case "raise-stat":
      return `raises ${titleOf(effect.stat)} by 1 for good`;
    case "mutate":
      return `gives ${counted(effect.count, "mutation")}`;
    case "cure-mutation":
      return `takes away up to ${counted(effect.count, "level")} of mutation`;
    case "wither":
      return `rots away ${effect.amount} maximum HP`;
    case "set-satiation":
      return reader.numbers
        ? `leaves you ${hungerStateName(hungerStateOf(effect.to))}, with ${effect.to} food`
        : `leaves you ${hungerStateName(hungerStateOf(effect.to))}`;
    case "nourish":
      if (effect.amount > 0 && reader.view && reader.view.eater().feedsOn !== "food")
        return "gives food that is no use to you";
      return `${effect.amount > 0 ? "gives" : "takes away"} ${someFood(Math.abs(effect.amount), reader)}`;
    case "map":
      return effect.radius >= WHOLE_LEVEL
        ? "maps the level"
        : `maps everything within ${effect.radius} squares`;
    case "crumble":
      return `brings down walls within ${effect.radius} squares`;
    case "mark-cards":
      return `shows the top ${effect.count} cards of a deck`;
    case "stack-cards":
      return `sorts the top ${effect.count} cards of a deck, best first`;
    case "draw-best":
      return `draws ${effect.count} cards, and plays only the best`;
    default:
      return FIXED_PHRASES[effect.kind];
  }
}

function damageName({ damage, element }: BoltEffect | BurstEffect, { level }: Reader): string {
  const dealt = span(magicDamage(damage, level));
  if (element === "dispel") return `${dealt} damage to the undead`;
  if (element === "holy")
    return `${dealt} holy fire, doubled on the undead and demons and halved on the rest`;
  return element === "physical" ? `${dealt} damage` : `${dealt} ${elementName(element)} damage`;
}

function boltPhrase(bolt: BoltEffect, reader: Reader): string {
  const shot = `${bolt.pierces ? "a piercing beam" : "a bolt"} of ${damageName(bolt, reader)}`;
  if (bolt.disintegrates) return `${shot}, which leaves no corpse`;
  return bolt.afflicts ? `${shot}, which ${afflictionPhrase(bolt.afflicts, "its victim")}` : shot;
}

function burstPhrase(burst: BurstEffect, reader: Reader): string {
  if (burst.radius === 0) return `${damageName(burst, reader)} to any one monster in sight`;
  const centre = burst.around === "self" ? "you" : "the target";
  const blast = `${damageName(burst, reader)} within ${counted(burst.radius, "square")} of ${centre}`;
  return burst.leeches ? `${blast}, half of which heals you` : blast;
}

const AFFLICTION_VERBS: Readonly<Record<MonsterStatusId, string>> = {
  paralysed: "paralyses",
  slow: "slows",
  haste: "hastes",
  poisoned: "poisons",
  burning: "burns",
  afraid: "frightens",
  confused: "confuses",
};

function afflictionPhrase({ status, turns }: Affliction, victim: string): string {
  return `${AFFLICTION_VERBS[status]} ${victim} for ${span(turns)} turns`;
}

export const PREY_NAMES: Readonly<Record<Prey, string>> = {
  any: "monster",
  living: "living monster",
  undead: "undead monster",
  demon: "demon",
  beast: "beast",
  thinking: "thinking monster",
};

function preyName(prey: Prey, reach: Reach): string {
  return reach === "target" ? `one ${PREY_NAMES[prey]}` : `the ${plural(PREY_NAMES[prey])} in sight`;
}

const STATUS_NOUNS: Readonly<Partial<Record<StatusId, string>>> = {
  poisoned: "poison",
  sick: "sickness",
  rotting: "rot",
  slow: "slowness",
  flying: "flight",
  invisible: "invisibility",
  praying: "prayer",
  vitalised: "vitalisation",
  regenerating: "regeneration",
  agile: "agility",
  brilliant: "brilliance",
  resistant: "resistance",
  "resist-poison": "poison resistance",
  exhausted: "exhaustion",
  blind: "blindness",
};

function statusNoun(status: StatusId): string {
  return STATUS_NOUNS[status] ?? nameOf(status);
}

function endedName(statuses: readonly StatusId[]): string {
  if (FORM_IDS.every((form) => statuses.includes(form))) return "any form that you are in";
  if (statuses.includes("delayed-fireball")) return "the wait";
  return listed(statuses.map(statusNoun));
}
