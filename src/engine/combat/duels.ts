/** Rough sums of a fight, from what a monster's description tells any player. */
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import type { Player } from "../core/state.js";
import { probability } from "../dice.js";
import { ORDINARY_SPEED } from "../monsters/monster.js";
import { armour } from "../player/figures.js";
import { hasTrait } from "../player/traits.js";
import { accuracy, hitOdds, maxDamage, monsterHitOdds, throughArmour } from "./odds.js";

/** What a poisonous blow adds over the following turns. */
const VENOM = 2;
/** Whoever is slowed takes two blows for one, and a foe that slows keeps it up for about half of a fight. */
const SLOWING = 1.5;

/** The mean damage of the player's melee attack, misses included. */
export function meanBlow(player: Player, monster: MonsterId): number {
  const { evasion, armour: protection } = MONSTERS[monster];
  return probability(hitOdds(accuracy(player), evasion)) * throughArmour(maxDamage(player), protection);
}

/** The mean damage that a monster does to the player in a turn. */
export function meanHarm(player: Player, monster: MonsterId): number {
  const { attacks, ranged = [], speed } = MONSTERS[monster];
  const protection = armour(player);
  const venom = hasTrait(player, "resistPoison") ? 0 : VENOM;
  let melee = 0;
  for (const { damage, flavour } of attacks)
    melee += throughArmour(damage, protection) + (flavour === "poison" ? venom : 0);
  const shot = Math.max(0, ...ranged.map(({ damage }) => throughArmour(damage, protection)));
  const slowing = attacks.some(({ flavour }) => flavour === "slow") ? SLOWING : 1;
  const perBlow = Math.max(melee * slowing, shot / 2) * probability(monsterHitOdds(monster, player));
  return (perBlow * speed) / ORDINARY_SPEED;
}

/** The HP that a fight is expected to cost. Each monster goes on hitting while those before it are being killed. */
export function meanToll(
  player: Player,
  foes: readonly { readonly monster: MonsterId; readonly hp?: number }[],
): number {
  let turns = 0;
  let toll = 0;
  for (const { monster, hp = MONSTERS[monster].hp } of foes) {
    turns += hp / meanBlow(player, monster);
    toll += turns * meanHarm(player, monster);
  }
  return toll;
}
