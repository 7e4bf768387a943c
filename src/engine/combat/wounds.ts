/** Harm to monsters, and what a kill leaves. */
import { ALWAYS, type Element, type Odds } from "../../content/basics.js";
import type { Affliction } from "../../content/effects.js";
import { NOTICE } from "../../content/habits.js";
import { BUTCHERY } from "../../content/meat.js";
import { MONSTERS, type MonsterId, hasHabit } from "../../content/monsters.js";
import { PLACES } from "../../content/places.js";
import type { Actor } from "../core/events.js";
import type { Monster } from "../core/state.js";
import { type World, chronicle, denAt, emit, isWithin } from "../core/world.js";
import { createUnseenItem } from "../items/item.js";
import { putOnFloor } from "../items/pack.js";
import { isFirm } from "../map/grid.js";
import { keepsPost, removeMonster, report, rouse, summon, vacancyNear } from "../monsters/monster.js";
import { experienceFor, gainExperience } from "../player/experience.js";
import { heal } from "../player/health.js";
import { endStatus } from "../player/statuses.js";
import { trait } from "../player/traits.js";
import { honourKill } from "../religion/piety.js";
import { damageToMonster, resistsPoison } from "./odds.js";

/** Nothing in the Abyss is flesh, and what dies over water or lava sinks. */
export function canLeaveCorpse({ level }: World, monster: Monster): boolean {
  const hasBody = MONSTERS[monster.kind].body !== undefined && !monster.summoned;
  return hasBody && PLACES[level.place].branch !== "abyss" && isFirm(level, monster.at);
}

/** The player has turned on it: it is an enemy whatever it was, and any sanctuary is broken. */
export function provoke(world: World, monster: Monster): void {
  monster.side = "hostile";
  anger(world, monster);
  endStatus(world, "sanctuary");
}

/** Harm from the player's side: it wakes, and drops whatever it was doing. */
export function anger(world: World, monster: Monster): void {
  monster.claimed = true;
  monster.trust = 0;
  monster.meal = undefined;
  monster.angryUntil = world.turn + NOTICE.angerTurns;
  if (monster.doing === "feeding" || monster.doing === "guarding") monster.doing = "wandering";
  rouse(world, monster);
  alertFellowGuards(world, monster);
}

/** Those who are awake in a set piece do not stand by while one of them is shot. */
function alertFellowGuards(world: World, victim: Monster): void {
  const den = keepsPost(victim) ? denAt(world.level, victim.home) : undefined;
  if (den === undefined) return;
  for (const other of world.level.monsters) {
    const isOnWatch = other.side === "hostile" && other.doing === "guarding" && other.mind !== "asleep";
    if (!isOnWatch || !isWithin(world.level, den, other.home)) continue;
    other.angryUntil = victim.angryUntil;
    other.doing = "wandering";
    rouse(world, other);
  }
}

/** The caller says what happened. This only takes the HP. */
export function wound(world: World, monster: Monster, damage: number): void {
  if (monster.hp <= 0) return;
  monster.hp -= damage;
  if (monster.hp <= 0) kill(world, monster, rollCorpse(world, monster));
  else if (monster.mind === "asleep") rouse(world, monster);
}

/** A grazer and a unique always leave one. */
export function corpseOdds(kind: MonsterId): Odds {
  return hasHabit(kind, "grazer") || MONSTERS[kind].unique ? ALWAYS : BUTCHERY.corpseOdds;
}

function rollCorpse(world: World, monster: Monster): boolean {
  return canLeaveCorpse(world, monster) && world.dice.combat.chance(corpseOdds(monster.kind));
}

/** Elemental damage, after the monster's resistance. Returns what got through. */
export function blastMonster(
  world: World,
  attacker: Actor,
  monster: Monster,
  element: Element,
  raw: number,
  disintegrates = false,
): number {
  const damage = damageToMonster(monster.kind, element, raw);
  if (attacker === "player") provoke(world, monster);
  if (world.sight.has(monster.at))
    emit(world, { type: "blasted", attacker, defender: monster.kind, element, damage });
  if (disintegrates && damage >= monster.hp) kill(world, monster, false);
  else wound(world, monster, damage);
  return damage;
}

export function afflict(world: World, monster: Monster, { status, turns }: Affliction): void {
  if (monster.hp <= 0) return;
  if (status === "poisoned" && resistsPoison(monster.kind)) return report(world, monster, "unaffected");
  const until = world.turn + world.dice.magic.roll(turns) + 1;
  const renewed = (monster.statuses[status] ?? 0) > world.turn;
  monster.statuses[status] = Math.max(until, monster.statuses[status] ?? 0);
  if (!renewed) report(world, monster, status);
}

export function kill(world: World, monster: Monster, corpse: boolean): void {
  const { kind, at } = monster;
  removeMonster(world, monster);
  if (world.sight.has(at)) emit(world, { type: "killed", monster: kind, corpse });
  if (corpse) putOnFloor(world, createUnseenItem(world, { item: "corpse", of: kind }), at);
  dropLoot(world, monster);
  if (monster.soulBound) summon(world, "wraith", "ally", at);
  if (monster.side === "ally" || !monster.claimed) return;
  heal(world, trait(world.player, "killHealing"));
  if (monster.summoned) return;
  world.tally.kills++;
  if (MONSTERS[kind].unique || kind === "queen-bee") chronicle(world, { deed: "slew", monster: kind });
  // A tracker is a price, and would be a prize if it could be waited for.
  if (hasHabit(kind, "tracker")) return;
  gainExperience(world, experienceFor(MONSTERS[kind]));
  honourKill(world, kind);
}

/** What a thief was carrying falls on the nearest ground. */
export function dropLoot(world: World, thief: Monster): void {
  if (thief.loot === undefined) return;
  putOnFloor(world, thief.loot, vacancyNear(world, thief.at) ?? thief.home);
  thief.loot = undefined;
}
