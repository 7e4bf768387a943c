/** A word of explanation, the first time that each food situation arises in any game. */
import { SAFE_TOLL } from "../../advice/danger.js";
import { list, text } from "../../base/shapes.js";
import { TRACKER_WARNINGS } from "../../content/habits.js";
import { STARVATION } from "../../content/hunger.js";
import { CHUNK, DECAY } from "../../content/meat.js";
import { MONSTERS } from "../../content/monsters.js";
import { STRICT_DIET } from "../../content/mutations.js";
import { SPECIES } from "../../content/species.js";
import type { GameEvent } from "../../engine/core/events.js";
import type { ItemView } from "../../engine/core/item-view.js";
import { eatingRefusal } from "../../engine/food/eater.js";
import { isHungry } from "../../engine/food/odds.js";
import type { KnownItem, View } from "../../engine/view/view.js";
import { isMeal } from "../../picture/worth.js";
import { Store } from "../../storage/store.js";
import type { ActionId, Keymap } from "./bindings.js";

interface Tip {
  /** Such a tip waits while the numbers are hidden. */
  readonly givesFigures?: true;
  arises(view: View): boolean;
  words(key: (action: ActionId) => string): string;
}

const feedsOn = (view: View): string => SPECIES[view.player.species].feedsOn;
const eatsMeat = (view: View): boolean =>
  feedsOn(view) === "food" && (SPECIES[view.player.species].mutations.herbivorous ?? 0) < STRICT_DIET;
const eatsFlesh = (view: View): boolean => eatsMeat(view) || feedsOn(view) === "blood";
const knownMeals = (view: View): KnownItem[] =>
  view.knownItems().filter(({ item }) => item.class === "corpse" && isMeal(view.eater(), item));
const seesCorpse = (view: View): boolean => knownMeals(view).some(({ at }) => view.map.isVisible(at));
const carries = (view: View, test: (item: ItemView) => boolean): boolean =>
  view.pack.some((item) => item.class === "chunk" && test(item));

function isHardPressed(view: View): boolean {
  const threats = view.monsters.filter(({ threat }) => threat);
  return threats.length > 0 && view.duel(threats).toll > view.player.hp * SAFE_TOLL;
}

export function preyInSight({ monsters }: View): boolean {
  return monsters.some(
    ({ monster, side }) => side === "hostile" && MONSTERS[monster].habits.includes("grazer"),
  );
}

/** The most urgent come first, since only one is given at a time. */
const TIPS: Readonly<Record<string, Tip>> = {
  starving: {
    givesFigures: true,
    arises: ({ player }) => player.canStarve && player.hungerState === "starving",
    words: (key) =>
      `Under ${STARVATION.faintUnder} you may faint, and under ${STARVATION.dieUnder} you die. This is what rations are for: ${key("eat")} eats.`,
  },
  hungry: {
    arises: (view) => feedsOn(view) === "food" && isHungry(view.player.satiation),
    words: (key) =>
      `Hunger does no harm until you are Starving. Eat what will rot before what keeps. ${key("eat")} shows your choices, and ${key("hint")} advises.`,
  },
  thirsty: {
    arises: (view) => feedsOn(view) === "blood" && isHungry(view.player.satiation),
    words: (key) =>
      `Thirst cannot kill you. It slows your healing, but brings resistances: ${key("character")} shows the whole table.`,
  },
  corpse: {
    givesFigures: true,
    arises: (view) => eatsMeat(view) && seesCorpse(view),
    words: (key) =>
      `That % is a meal. ${key("butcher")} cuts it into chunks, each worth ${CHUNK.nutrition} food, and ${key("eat")} eats. Given the appetite, ${key("devour")} does both.`,
  },
  blood: {
    arises: (view) => feedsOn(view) === "blood" && seesCorpse(view),
    words: (key) => `${key("eat")} drains a corpse of its blood, if you get to it before it rots.`,
  },
  rot: {
    givesFigures: true,
    arises: (view) => eatsMeat(view) && (carries(view, () => true) || knownMeals(view).length > 0),
    words: () =>
      `Meat rots ${DECAY.rotten} turns after the kill, and turns red on the map just before. Prey stays fresh for as long as it lives.`,
  },
  "not-hungry": {
    arises: (view) => carries(view, () => true) && eatingRefusal(view.eater(), "chunk") === "not-hungry",
    words: () => "You can face raw meat only when you are Hungry, so the time to hunt is just before that.",
  },
  contaminated: {
    arises: (view) =>
      eatsMeat(view) && !view.eater().ghoulish && carries(view, ({ meat }) => meat === "contaminated"),
    words: () =>
      "Contaminated meat is a gamble. The larder shows how often it is safe. Otherwise it gives no food, and you fall sick.",
  },
  harmful: {
    arises: (view) =>
      eatsMeat(view) &&
      !SPECIES[view.player.species].ghoulish &&
      carries(view, ({ meat }) => meat === "poisonous" || meat === "mutagenic" || meat === "rot-inducing"),
    words: (key) =>
      `Poisonous, mutagenic and rot-inducing meat feeds you nothing, but ${key("throw")} throws it to a hungry beast.`,
  },
  sick: {
    arises: ({ player }) => player.statuses.sick !== undefined,
    words: () =>
      "You do not heal while you are sick, so resting only burns food. A potion of curing ends it.",
  },
  burden: {
    arises: ({ player }) => player.burden !== "unburdened" && player.canStarve,
    words: (key) =>
      `A heavy pack adds to your hunger on every turn. ${key("drop")} shows what each thing weighs.`,
  },
  bait: {
    arises: (view) => isHardPressed(view) && view.pack.some(({ id }) => view.baitFor(id).length > 0),
    words: (key) => `That one is hungry too. ${key("throw")} throws food, which holds it while it eats.`,
  },
  bow: {
    arises: ({ player, monsters }) => player.shot !== null && monsters.some(({ side }) => side === "hostile"),
    words: (key) =>
      `${key("throw")} fires, and ${key("again")} fires again. Hand to hand a bow is a poor club: ${key("wield")} changes weapons.`,
  },
  "fight-on": {
    arises: ({ monsters }) => monsters.some(({ threat }) => threat),
    words: (key) =>
      `The sidebar tells how hard this fight would be. ${key("fight-on")} fights for as long as that is safe, and ${key("fight")} strikes once.`,
  },
  prey: {
    arises: (view) => eatsFlesh(view) && preyInSight(view),
    words: (key) =>
      `That creature is prey, and will not attack. ${key("hunt")} hunts it, now or when you are nearly Hungry. ${key("examine")} prices the chase.`,
  },
  offer: {
    arises: (view) => view.offers().length > 0,
    words: (key) =>
      `The stairs offer boons, paid for from your stomach. You need some to win, but keep enough to live on. ${key("offer")} shows them.`,
  },
  thief: {
    arises: ({ monsters }) => monsters.some(({ loot }) => loot !== undefined),
    words: (key) => `A thief runs to its den, where its hoard lies. ${key("hunt")} goes after it.`,
  },
  tracker: {
    arises: (view) => (view.trackerIn() ?? Infinity) <= TRACKER_WARNINGS.far,
    words: () => "Something comes for whoever lingers, and has no meat on it. The sidebar counts the turns.",
  },
  wager: {
    arises: (view) => view.knownItems().some(({ wagered }) => wagered),
    words: (key) =>
      `Exploring never goes in there. ${key("travel")} shows each wager's prize and price, and takes it.`,
  },
  comb: {
    arises: ({ place }) => place === "hive-2",
    words: (key) =>
      `Every turn of cutting out the Comb costs food, and rouses the Hive. Come fed. Food that you throw with ${key("throw")} holds the swarm.`,
  },
};

const MOST_TIPS = 1000;
const LONGEST_ID = 100;

export class Tips {
  private readonly store = new Store("tips", 1, list(text(LONGEST_ID), MOST_TIPS), []);
  private readonly unseen = new Map(Object.entries(TIPS));
  private lastTurn = -1;

  constructor(private readonly keymap: Keymap) {
    for (const id of this.store.read()) this.unseen.delete(id);
  }

  /** Prey does not stop a walk, so a player who has never hunted could pass it by unawares. */
  stopsWalk(events: readonly GameEvent[], view: View): boolean {
    const tip = this.unseen.get("prey");
    return tip !== undefined && events.some(({ type }) => type === "sighted") && tip.arises(view);
  }

  /** The tip that is due now, if any is. It is never given again, and a turn has at most one. */
  take(view: View, numbers: boolean): string | null {
    if (view.turn === this.lastTurn) return null;
    this.lastTurn = view.turn;
    for (const [id, tip] of this.unseen) {
      if ((tip.givesFigures && !numbers) || !tip.arises(view)) continue;
      this.unseen.delete(id);
      this.store.update((seen) => [...new Set([...seen, id])]);
      return tip.words((action) => `[${this.keymap.label(action)}]`);
    }
    return null;
  }
}
