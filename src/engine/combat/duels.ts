/** Rough sums of a fight, from what a monster's description tells any player. */
import { SHOOTING } from "../../content/habits.js";
import { MONSTERS, type MonsterId, hasHabit } from "../../content/monsters.js";
import type { MonsterKind, RangedAttack } from "../../content/monsters/kind.js";
import type { Player } from "../core/state.js";
import { probability } from "../dice.js";
import { ORDINARY_SPEED } from "../monsters/monster.js";
import { armour } from "../player/figures.js";
import { hasTrait, trait } from "../player/traits.js";
import {
  AUXILIARY_ODDS,
  accuracy,
  auxiliaryDamage,
  damageToPlayer,
  elementalExtra,
  hitOdds,
  maxDamage,
  monsterHitOdds,
  throughArmour,
} from "./odds.js";

/** What a poisonous blow adds over the following turns. */
const VENOM = 2;
/** Whoever is slowed takes two blows for one, and a foe that slows keeps it up for about half of a fight. */
const SLOWING = 1.5;

/** The mean damage of the player's melee attack, with its misses and any extra blow. */
export function meanBlow(player: Player, monster: MonsterId): number {
  const { evasion, armour: protection } = MONSTERS[monster];
  const meanOf = (toHit: number, most: number): number =>
    probability(hitOdds(toHit, evasion)) * throughArmour(most, protection).mean;
  const extra = hasTrait(player, "auxiliary")
    ? meanOf(accuracy(player, "auxiliary"), auxiliaryDamage(trait(player, "auxiliary"), player.level))
    : 0;
  return meanOf(accuracy(player), maxDamage(player)) + probability(AUXILIARY_ODDS) * extra;
}

/** Armour stops what is physical, and resistances the rest. */
function meanBlast(player: Player, { element, damage }: RangedAttack): number {
  if (element === "physical") return throughArmour(damage, armour(player)).mean;
  return damageToPlayer(player, element, damage + 1) / (element === "torment" ? 1 : 2);
}

function meanShot(player: Player, { ranged = [] }: MonsterKind): number {
  return Math.max(0, ...ranged.map((shot) => meanBlast(player, shot)));
}

/** What a shooter deals while the player closes in. A skirmisher backs off whenever it does not shoot. */
function tollOfApproach(player: Player, monster: MonsterId, distance: number): number {
  const kind = MONSTERS[monster];
  if (kind.ranged === undefined) return 0;
  const contested = hasHabit(monster, "skirmisher") ? Math.min(distance, SHOOTING.skirmishRange) - 1 : 0;
  const shots = contested + (distance - 1 - contested) * probability(SHOOTING.odds);
  return shots * meanShot(player, kind) * probability(monsterHitOdds(monster, player));
}

/** The mean damage of a monster's melee attack, if every blow lands. */
function meanMauling(player: Player, kind: MonsterKind): number {
  const venom = hasTrait(player, "resistPoison") ? 0 : VENOM;
  let total = 0;
  for (const blow of kind.attacks) {
    const { mean, wounds } = throughArmour(blow.damage, armour(player));
    const extra = elementalExtra(kind, blow);
    total +=
      mean + wounds * ((extra ? meanBlast(player, extra) : 0) + (blow.flavour === "poison" ? venom : 0));
  }
  return total;
}

/** The mean damage that a monster does in a turn to a player who is fighting it. */
export function meanHarm(player: Player, monster: MonsterId): number {
  const kind = MONSTERS[monster];
  const { attacks, speed, retaliates } = kind;
  const slowing = attacks.some(({ flavour }) => flavour === "slow") ? SLOWING : 1;
  const shot = meanShot(player, kind) * probability(SHOOTING.odds);
  const perAction =
    Math.max(meanMauling(player, kind) * slowing, shot) * probability(monsterHitOdds(monster, player));
  const backlash = retaliates && meanBlast(player, retaliates) * chanceToWound(player, kind);
  return (perAction * speed) / ORDINARY_SPEED + (backlash ?? 0);
}

function chanceToWound(player: Player, { evasion, armour: protection }: MonsterKind): number {
  return (
    probability(hitOdds(accuracy(player), evasion)) * throughArmour(maxDamage(player), protection).wounds
  );
}

/** The HP that a fight is expected to cost. Each monster goes on hitting while those before it are being killed. */
export function meanToll(
  player: Player,
  foes: readonly { readonly monster: MonsterId; readonly hp?: number; readonly distance?: number }[],
): number {
  let turns = 0;
  let toll = 0;
  for (const { monster, hp = MONSTERS[monster].hp, distance = SHOOTING.skirmishRange } of foes) {
    turns += hp / meanBlow(player, monster);
    toll += tollOfApproach(player, monster, distance) + turns * meanHarm(player, monster);
  }
  return toll;
}
