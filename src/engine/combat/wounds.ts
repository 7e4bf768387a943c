/** Harm to monsters, and what a kill leaves. */
import type { Element } from "../../content/basics.js";
import type { Affliction } from "../../content/effects.js";
import { BUTCHERY } from "../../content/meat.js";
import { MONSTERS } from "../../content/monsters.js";
import { PLACES } from "../../content/places.js";
import type { Actor } from "../core/events.js";
import type { Monster } from "../core/state.js";
import { type World, emit } from "../core/world.js";
import { createItem } from "../items/item.js";
import { putOnFloor } from "../items/pack.js";
import { isFirm } from "../map/grid.js";
import { removeMonster, report, rouse, summon } from "../monsters/monster.js";
import { experienceFor, gainExperience } from "../player/growth.js";
import { endStatus } from "../player/statuses.js";
import { honourKill } from "../religion/piety.js";
import { damageToMonster, resistsPoison } from "./odds.js";

/** Nothing in the Abyss is flesh, and what dies over water or lava sinks. */
export function canLeaveCorpse({ level }: World, monster: Monster): boolean {
  const hasBody = MONSTERS[monster.kind].body !== undefined && !monster.summoned;
  return hasBody && PLACES[level.place].branch !== "abyss" && isFirm(level, monster.at);
}

/** The player has turned on it: it wakes and fights, and any sanctuary is broken. */
export function provoke(world: World, monster: Monster): void {
  monster.side = "hostile";
  rouse(world, monster);
  endStatus(world, "sanctuary");
}

/** The caller says what happened. This only takes the HP. */
export function wound(world: World, monster: Monster, damage: number): void {
  if (monster.hp <= 0) return;
  monster.hp -= damage;
  if (monster.hp <= 0) kill(world, monster);
  else rouse(world, monster);
}

/** Elemental damage, after the monster's resistance. Returns what got through. */
export function blastMonster(
  world: World,
  attacker: Actor,
  monster: Monster,
  element: Element,
  raw: number,
): number {
  const damage = damageToMonster(monster.kind, element, raw);
  if (attacker === "player") provoke(world, monster);
  if (world.sight.has(monster.at))
    emit(world, { type: "blasted", attacker, defender: monster.kind, element, damage });
  wound(world, monster, damage);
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

function kill(world: World, monster: Monster): void {
  const corpse = canLeaveCorpse(world, monster) && world.dice.combat.chance(BUTCHERY.corpseOdds);
  removeMonster(world, monster);
  if (world.sight.has(monster.at)) emit(world, { type: "killed", monster: monster.kind, corpse });
  if (corpse) putOnFloor(world, createItem(world, { item: "corpse", of: monster.kind }), monster.at);
  if (monster.soulBound) summon(world, "wraith", "ally", monster.at);
  if (monster.summoned || monster.side === "ally") return;
  world.tally.kills++;
  gainExperience(world, experienceFor(MONSTERS[monster.kind]));
  honourKill(world, monster.kind);
}
