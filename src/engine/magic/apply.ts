/** Carrying out effects, whatever spell, ability, potion, scroll, wand, card or room they came from. */
import { idsOf } from "../../content/basics.js";
import { CARDS } from "../../content/cards.js";
import { type Effect, SUMMONS_TURNS } from "../../content/effects.js";
import { CHANNELLING } from "../../content/gear.js";
import { STARVATION } from "../../content/hunger.js";
import { BERSERK, STATUSES, type StatusId } from "../../content/statuses.js";
import type { Item } from "../core/state.js";
import { type World, emit, isOver, notify } from "../core/world.js";
import { eaterOf } from "../food/eater.js";
import { changeSatiation, setSatiation } from "../food/satiation.js";
import { gainRandomBoon } from "../growth/boons.js";
import { cellsAround, distanceBetween } from "../map/grid.js";
import { ray } from "../map/paths.js";
import { SIGHT_RADIUS } from "../map/sight.js";
import { monstersInSight, summon } from "../monsters/monster.js";
import { spreadCloud } from "../places/clouds.js";
import { enterAbyss, leaveAbyss } from "../places/levels.js";
import { gainExperience, nextLevelAt } from "../player/experience.js";
import { skill } from "../player/figures.js";
import { drainStat, heal, hurt, mendRot, restoreMagic, restoreStats, rotAway } from "../player/health.js";
import { cureMutation, mutate } from "../player/mutation.js";
import { addStatus, endStatus } from "../player/statuses.js";
import { reveal } from "../senses/looking.js";
import type { Aim } from "./aim.js";
import { fireBolt, fireBurst, torment } from "./attack-effects.js";
import { drawCard, firstDeck, markCards, stackCards } from "./decks.js";
import { animate, burnBooks, ignitePoison, rotCorpses, sublimate } from "./flesh-effects.js";
import { influence } from "./influence.js";
import { blink, clearRock, recall, teleport } from "./space-effects.js";

export function applyEffects(world: World, effects: readonly Effect[], aim?: Aim): void {
  for (const effect of effects) {
    if (!isOver(world)) applyEffect(world, effect, aim);
  }
}

/** Plays the best of the top `count` cards. */
export function playCard(world: World, deck: Item, count: number): void {
  const card = drawCard(world, deck, count);
  if (card !== undefined) applyEffects(world, CARDS[card].effects);
}

function applyEffect(world: World, effect: Effect, aim: Aim | undefined): void {
  const { player } = world;
  const dice = world.dice.magic;
  switch (effect.kind) {
    case "bolt":
      return aim && fireBolt(world, effect, aim);
    case "burst":
      return fireBurst(world, effect, aim);
    case "cloud":
      emit(world, { type: "cloud", cloud: effect.cloud });
      return aim && spreadCloud(world, effect.cloud, cellsAround(world.level, aim.cell, 1));
    case "afflict":
    case "charm":
    case "pacify":
    case "displace":
    case "banish":
    case "bind-soul":
    case "polymorph":
    case "mirror":
      return influence(world, effect, aim);
    case "random":
      return applyEffect(world, dice.pick(effect.among), aim);
    case "torment":
      return torment(world);
    case "summon": {
      const side = effect.hostile ? "hostile" : "ally";
      return repeat(effect.count, () =>
        summon(world, effect.monster, side, player.at, dice.roll(SUMMONS_TURNS)),
      );
    }
    case "animate":
      return animate(world, effect.all);
    case "recall":
      return recall(world);
    case "heal":
      return heal(world, dice.roll(effect.amount));
    case "hurt":
      // A price or a mishap, never a death.
      return hurt(world, Math.min(player.hp - 1, dice.roll(effect.amount)), "magic");
    case "restore-magic":
      return restoreMagic(world, dice.roll(effect.amount));
    case "lose-magic":
      player.mp = 0;
      return notify(world, "magic-lost");
    case "channel":
      return channel(world);
    case "status":
      return addStatus(world, effect.status, dice.roll(effect.turns));
    case "end":
      return effect.statuses.forEach((status) => endStatus(world, status));
    case "berserk":
      return addStatus(world, "berserk", dice.roll(BERSERK.turns));
    case "restore-body":
      notify(world, "body-restored");
      restoreStats(world);
      return mendRot(world, player.rot);
    case "drain-stat":
      return drainStat(world, effect.stat, dice.roll(effect.amount));
    case "raise-stat":
      player.bonuses[effect.stat] = (player.bonuses[effect.stat] ?? 0) + 1;
      return emit(world, { type: "stat", stat: effect.stat, change: 1 });
    case "mutate":
      return repeat(effect.count, () => mutate(world, "any"));
    case "cure-mutation":
      return repeat(effect.count, () => cureMutation(world));
    case "grow":
      return gainRandomBoon(world);
    case "wither":
      return rotAway(world, effect.amount);
    case "gain-level":
      return gainExperience(world, (nextLevelAt(player) ?? player.experience) - player.experience);
    case "set-satiation":
      return setSatiation(world, "card", effect.to);
    case "nourish":
      return feed(world, effect.amount);
    case "calm-magic":
      return calmMagic(world);
    case "blink":
      return blink(world);
    case "teleport":
      return teleport(world);
    case "enter-abyss":
      return world.level.place === "abyss" ? teleport(world) : enterAbyss(world);
    case "leave-abyss":
      return leaveAbyss(world);
    case "map":
      notify(world, "mapped");
      return reveal(world, (cell) => distanceBetween(world.level, player.at, cell) <= effect.radius);
    case "dig":
      return aim && clearRock(world, ray(world.level, player.at, aim.heading, SIGHT_RADIUS));
    case "crumble":
      return clearRock(world, cellsAround(world.level, player.at, effect.radius));
    case "uncurse":
      return uncurse(world);
    case "rot-corpses":
      return rotCorpses(world);
    case "ignite-poison":
      return ignitePoison(world);
    case "sublimate":
      return sublimate(world);
    case "burn-books":
      return burnBooks(world);
    case "mark-cards":
      return withDeck(world, (deck) => markCards(world, deck, effect.count));
    case "stack-cards":
      return withDeck(world, (deck) => stackCards(world, deck, effect.count));
    case "draw-best":
      return withDeck(world, (deck) => playCard(world, deck, effect.count));
    case "renounce":
      return renounce(world);
  }
}

function repeat(times: number, deed: () => void): void {
  for (let time = 0; time < times; time++) deed();
}

function withDeck({ player }: World, deed: (deck: Item) => void): void {
  const deck = firstDeck(player);
  if (deck !== undefined) deed(deck);
}

function channel(world: World): void {
  const dice = world.dice.magic;
  const evocations = skill(world.player, "evocations");
  if (!dice.percent(CHANNELLING.percentPerSkill * (evocations + 1))) return notify(world, "nothing-happens");
  if (!dice.chance(CHANNELLING.backlashOdds)) {
    return restoreMagic(world, dice.roll(CHANNELLING.gain) + Math.floor(evocations / 3));
  }
  notify(world, "backlash");
  drainStat(world, "intelligence", 1);
}

function uncurse(world: World): void {
  const cursed = world.player.pack.filter((item) => item.cursed);
  notify(world, cursed.length > 0 ? "curse-lifted" : "nothing-happens");
  for (const item of cursed) {
    item.cursed = undefined;
    item.tried = true;
  }
}

function renounce(world: World): void {
  const { player } = world;
  if (player.religion === null) return notify(world, "nothing-happens");
  const { god } = player.religion;
  player.renounced.push(god);
  player.religion = null;
  endStatus(world, "praying");
  emit(world, { type: "god", god, deed: "renounced" });
}

/** It feeds only those who live on food, and never takes enough to bring on a faint. */
function feed(world: World, amount: number): void {
  if (amount > 0 && eaterOf(world.player).feedsOn !== "food") return;
  const spare = Math.max(0, world.player.satiation - STARVATION.warnUnder);
  changeSatiation(world, "potion", Math.max(amount, -spare));
}

/** Ends the enchantments on everyone in sight, and sends every summons away. Flight is spared, lest the card kill. */
function calmMagic(world: World): void {
  const isEnchantment = (status: StatusId): boolean =>
    status === "slow" ||
    status === "anchored" ||
    (STATUSES[status].tone === "good" && !STATUSES[status].traits?.flight);
  for (const status of idsOf(world.player.statuses).filter(isEnchantment)) endStatus(world, status);
  for (const monster of monstersInSight(world)) {
    monster.statuses = {};
    if (monster.expires !== undefined) monster.expires = world.turn;
  }
}
