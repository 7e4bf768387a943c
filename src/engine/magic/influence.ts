/** Effects that change a monster without wounding it. */
import { type Effect, type Prey, type Reach, SUMMONS_TURNS } from "../../content/effects.js";
import { MONSTERS, MONSTER_IDS, canBeSwayed, hasHabit } from "../../content/monsters.js";
import { afflict, dropLoot, provoke } from "../combat/wounds.js";
import type { Monster } from "../core/state.js";
import { type World, notify } from "../core/world.js";
import {
  addMonster,
  createMonster,
  enemiesInSight,
  isPrey,
  placeMonster,
  removeMonster,
  report,
  rouse,
  summon,
  vacancyNear,
} from "../monsters/monster.js";
import { distantCell } from "../places/scatter.js";
import { type Aim, victimOf } from "./aim.js";
import { rollMagicDamage } from "./damage.js";

/** A polymorphed creature is within this many levels of what it was. */
const POLYMORPH_SPREAD = 2;

type Influence = Extract<
  Effect,
  { kind: "afflict" | "charm" | "pacify" | "displace" | "banish" | "bind-soul" | "polymorph" | "mirror" }
>;

export function influence(world: World, effect: Influence, aim: Aim | undefined): void {
  const reach: Reach = "reach" in effect ? effect.reach : "target";
  const monsters = reach === "sight" ? enemiesInSight(world) : [victimOf(world, aim) ?? []].flat();
  if (monsters.length === 0) notify(world, "nothing-happens");
  for (const monster of monsters) {
    if (yieldsTo(effect, monster)) sway(world, effect, monster);
    else report(world, monster, "unaffected");
  }
}

function yieldsTo(effect: Influence, monster: Monster): boolean {
  const needsLife = effect.kind === "pacify" || effect.kind === "bind-soul";
  const prey: Prey = "prey" in effect ? effect.prey : "any";
  if (!isPrey(monster.kind, needsLife ? "living" : prey)) return false;
  return !isDecisive(effect) || canBeSwayed(monster.kind);
}

function isDecisive(effect: Influence): boolean {
  if (effect.kind === "afflict") return effect.status === "paralysed" || effect.status === "confused";
  return effect.kind !== "displace" && effect.kind !== "bind-soul";
}

function sway(world: World, effect: Influence, monster: Monster): void {
  switch (effect.kind) {
    case "afflict":
      return afflict(world, monster, effect);
    case "charm":
      rouse(world, monster);
      dropLoot(world, monster);
      monster.side = "ally";
      return report(world, monster, "charmed");
    case "pacify":
      return pacify(world, monster, rollMagicDamage(world, effect.amount));
    case "displace":
      report(world, monster, "displaced");
      placeMonster(world, monster, distantCell(world, world.dice.magic) ?? monster.at);
      monster.seen = undefined;
      monster.inSight = undefined;
      return;
    case "banish":
      report(world, monster, "banished");
      dropLoot(world, monster);
      return removeMonster(world, monster);
    case "bind-soul":
      monster.soulBound = true;
      return report(world, monster, "soul-bound");
    case "polymorph":
      return polymorph(world, monster);
    case "mirror":
      return summon(world, monster.kind, "ally", world.player.at, world.dice.magic.roll(SUMMONS_TURNS));
  }
}

/** Healing wins over a creature whose whole health is no more than the gift. */
function pacify(world: World, monster: Monster, healing: number): void {
  const won = healing >= monster.maxHp;
  monster.hp = Math.min(monster.maxHp, monster.hp + healing);
  if (won) monster.side = "neutral";
  report(world, monster, won ? "pacified" : "healed");
}

/** It becomes some living thing, with the same share of its HP. A summons stays one, so no meat comes from nothing. */
function polymorph(world: World, old: Monster): void {
  const { level } = MONSTERS[old.kind];
  const forms = MONSTER_IDS.filter((id) => {
    const form = MONSTERS[id];
    const isNear = Math.abs(form.level - level) <= POLYMORPH_SPREAD && canBeSwayed(id);
    return id !== old.kind && isNear && form.holiness === "natural" && !form.unique;
  });
  const kind = world.dice.magic.pick(forms);
  const maxHp = MONSTERS[kind].hp;
  const hp = Math.ceil((maxHp * old.hp) / old.maxHp);
  const summoned = old.summoned === true || hasHabit(old.kind, "tracker");
  report(world, old, "polymorphed");
  dropLoot(world, old);
  removeMonster(world, old);
  const monster = createMonster(
    world,
    { monster: kind, hp, maxHp, summoned },
    vacancyNear(world, old.at) ?? old.at,
  );
  monster.expires = old.expires;
  addMonster(world, monster);
  provoke(world, monster);
}
