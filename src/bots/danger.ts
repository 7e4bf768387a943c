/** Rough sums of who would kill whom first, from what the monster's description tells any player. */
import { MONSTERS, type MonsterId } from "../content/monsters.js";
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

/** Null when nothing in sight threatens the player. */
export function sizeUp(view: View): Danger | null {
  const [nearest, ...others] = view.monsters.filter(({ threat }) => threat);
  if (nearest === undefined) return null;
  const threats = [nearest, ...others] as const;

  const worst = threats.reduce((sum, { monster, distance }) => sum + worstRound(view, monster, distance), 0);
  return { threats, toll: view.duel(threats).toll / view.player.hp, badRound: worst * BAD_LUCK };
}

/** The HP that one fight with an unhurt monster is expected to cost. */
export function costOfDuel(view: View, monster: MonsterId): number {
  return view.duel([{ monster }]).toll;
}

/** The mean damage of the player's melee attack, misses included. */
export function blowOn(view: View, monster: MonsterId): number {
  return view.duel([{ monster }]).blow;
}

function worstRound({ player }: View, monster: MonsterId, distance: number): number {
  const { attacks, ranged = [], speed } = MONSTERS[monster];
  const actions = Math.ceil(speed / ORDINARY_SPEED);
  const through = (damage: number): number => Math.max(1, damage - player.armour / 2);
  if (distance > actions) return Math.max(0, ...ranged.map(({ damage }) => through(damage)));
  return attacks.reduce((sum, { damage }) => sum + through(damage), 0) * (speed / ORDINARY_SPEED);
}
