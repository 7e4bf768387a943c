/** Rough sums of who would kill whom first, from what the monster's description tells any player. */
import { MONSTERS, type MonsterId } from "../content/monsters.js";
import { throughArmour } from "../engine/combat/odds.js";
import { probability } from "../engine/dice.js";
import { ORDINARY_SPEED } from "../engine/monsters/monster.js";
import type { MonsterView, View } from "../engine/view/view.js";

export interface Danger {
  /** Nearest first. */
  readonly threats: readonly [MonsterView, ...MonsterView[]];
  /** The HP that fighting them all is expected to cost, as a share of the HP that is left. */
  readonly toll: number;
  /** What a bad round could take before the player's next action. */
  readonly badRound: number;
}

/** A bad round is this share of the very worst. */
const BAD_LUCK = 0.8;
/** What a poisonous blow adds over the following turns. */
const VENOM = 2;

/** Null when nothing in sight threatens the player. */
export function sizeUp(view: View): Danger | null {
  const [nearest, ...others] = view.monsters.filter(({ threat }) => threat);
  if (nearest === undefined) return null;
  const threats = [nearest, ...others] as const;

  let turns = 0;
  let loss = 0;
  let badRound = 0;
  for (const { monster, hp, distance } of threats) {
    // Each goes on hitting while those before it are being killed.
    turns += hp / blowOn(view, monster);
    loss += turns * harmPerTurn(view, monster);
    badRound += worstRound(view, monster, distance) * BAD_LUCK;
  }
  return { threats, toll: loss / view.player.hp, badRound };
}

/** The HP that one fight with an unhurt monster is expected to cost. */
export function costOfDuel(view: View, monster: MonsterId): number {
  return (MONSTERS[monster].hp / blowOn(view, monster)) * harmPerTurn(view, monster);
}

/** The mean damage of the player's melee attack, misses included. */
export function blowOn(view: View, monster: MonsterId): number {
  return (
    probability(view.hitOdds(monster).player) * throughArmour(view.player.damage, MONSTERS[monster].armour)
  );
}

function harmPerTurn(view: View, monster: MonsterId): number {
  const { attacks, ranged = [], speed } = MONSTERS[monster];
  const { armour, resistances } = view.player;
  let melee = 0;
  for (const { damage, flavour } of attacks) {
    melee += throughArmour(damage, armour) + (flavour === "poison" && resistances.poison === 0 ? VENOM : 0);
  }
  const shot = Math.max(0, ...ranged.map(({ damage }) => throughArmour(damage, armour)));
  return (Math.max(melee, shot / 2) * probability(view.hitOdds(monster).monster) * speed) / ORDINARY_SPEED;
}

function worstRound({ player }: View, monster: MonsterId, distance: number): number {
  const { attacks, ranged = [], speed } = MONSTERS[monster];
  const actions = Math.ceil(speed / ORDINARY_SPEED);
  const through = (damage: number): number => Math.max(1, damage - player.armour / 2);
  if (distance > actions) return Math.max(0, ...ranged.map(({ damage }) => through(damage)));
  return attacks.reduce((sum, { damage }) => sum + through(damage), 0) * (speed / ORDINARY_SPEED);
}
