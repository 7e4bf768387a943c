/** Which boons would do a character good, and what gaining one does to the body. */
import { BACKGROUNDS } from "../../content/backgrounds.js";
import { idsOf } from "../../content/basics.js";
import { BOONS, BOON_IDS, type BoonId } from "../../content/boons.js";
import { MUTATIONS, MUTATION_IDS, type MutationId } from "../../content/mutations.js";
import { SPECIES } from "../../content/species.js";
import { copyWith } from "../core/copy.js";
import type { Player } from "../core/state.js";
import { type World, chronicle, emit, notify } from "../core/world.js";
import { hungerRate } from "../food/metabolism.js";
import { canStarve } from "../food/satiation.js";
import { ownAbilities } from "../magic/repertoire.js";
import { maxHp, maxMp } from "../player/figures.js";
import { forgetTraits, hasTrait, lastingLevel } from "../player/traits.js";

/** These do little or nothing for a vampire or a mummy. */
const OF_THE_STOMACH: readonly MutationId[] = [
  "carnivorous",
  "herbivorous",
  "fast-metabolism",
  "slow-metabolism",
  "poison-resistance",
];

/** A copy of the player, with the boon. It keeps its wounds, so that new maximum HP comes filled. */
export function withBoon(player: Player, boon: BoonId): Player {
  const grown = copyWith(player, { boons: [...player.boons, boon], mutations: { ...player.mutations } });
  for (const id of MUTATION_IDS) {
    const lasting = lastingLevel(grown, id);
    const change = lasting - lastingLevel(player, id);
    if (change === 0) continue;
    const { levels, opposite } = MUTATIONS[id];
    grown.mutations[id] = Math.max(lasting, Math.min(levels, (player.mutations[id] ?? 0) + change));
    if (grown.mutations[id] === 0) delete grown.mutations[id];
    if (lasting > 0 && opposite !== undefined) delete grown.mutations[opposite];
  }
  grown.hp = Math.max(1, player.hp + maxHp(grown) - maxHp(player));
  grown.mp = player.mp + maxMp(grown) - maxMp(player);
  return grown;
}

export function addBoon(player: Player, boon: BoonId): void {
  Object.assign(player, withBoon(player, boon));
  forgetTraits(player);
}

export function gainBoon(world: World, boon: BoonId): void {
  addBoon(world.player, boon);
  emit(world, { type: "grew", boon });
  chronicle(world, { deed: "grew", boon });
}

/** It is one with no catch, since the player has no say in which. */
export function gainRandomBoon(world: World): void {
  const boons = usefulBoons(world.player, BOON_IDS).filter((boon) => BOONS[boon].kind === "body");
  if (boons.length === 0) notify(world, "nothing-happens");
  else gainBoon(world, world.dice.magic.pick(boons));
}

/** Those whose every part would take effect, the catch included. */
export function usefulBoons(player: Player, among: readonly BoonId[]): BoonId[] {
  return among.filter((boon) => !player.boons.includes(boon) && isUseful(player, boon));
}

function isUseful(player: Player, boon: BoonId): boolean {
  const { mutations = {}, ability, suits, whileHungry } = BOONS[boon];
  const isCaster = player.background !== null && "spellcasting" in BACKGROUNDS[player.background].skills;
  const isAmong = { casters: isCaster, fighters: !isCaster, eaters: canStarve(player) };
  if (suits !== undefined && !isAmong[suits]) return false;
  if (whileHungry !== undefined && SPECIES[player.species].feedsOn === "nothing") return false;
  if (ability === "berserk" && (hasTrait(player, "undead") || player.religion?.god === "trog")) return false;
  if (ability !== undefined && ownAbilities(player).includes(ability)) return false;
  if (mutations["slow-metabolism"] && hungerRate(withBoon(player, boon)) >= hungerRate(player)) return false;
  if (mutations["poison-resistance"] && hasTrait(player, "resistPoison")) return false;
  return idsOf(mutations).every((id) => canRise(player, id));
}

function canRise(player: Player, id: MutationId): boolean {
  const { levels, opposite } = MUTATIONS[id];
  if (OF_THE_STOMACH.includes(id) && !canStarve(player)) return false;
  if (opposite !== undefined && opposite in SPECIES[player.species].mutations) return false;
  return (player.mutations[id] ?? 0) < levels;
}
