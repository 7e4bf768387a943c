/** The abilities that the player has, and the spells that the player could learn. */
import type { AbilityId } from "../../content/abilities.js";
import { idsOf } from "../../content/basics.js";
import { BOONS } from "../../content/boons.js";
import { GODS } from "../../content/gods.js";
import { ITEMS } from "../../content/items.js";
import { MUTATIONS, MUTATION_IDS } from "../../content/mutations.js";
import type { SpellId } from "../../content/spells.js";
import type { Player } from "../core/state.js";
import { formOf, hasStatus, itemsInUse, keptWithTraits, mutationLevel } from "../player/traits.js";

const bodysAbilities = keptWithTraits((player): readonly AbilityId[] => {
  const abilities = [
    ...player.boons.map((boon) => BOONS[boon].ability),
    ...MUTATION_IDS.filter((id) => mutationLevel(player, id) > 0).map((id) => MUTATIONS[id].ability),
    ...itemsInUse(player).map(({ kind }) => ITEMS[kind].gear?.ability),
  ].filter((ability) => ability !== undefined);
  if (hasStatus(player, "flying")) abilities.push("stop-levitating");
  if (hasStatus(player, "invisible")) abilities.push("turn-visible");
  if (hasStatus(player, "delayed-fireball")) abilities.push("release-delayed-fireball");
  if (formOf(player) !== undefined) abilities.push("end-transformation");
  return abilities;
});

/** Those that need no god: from species, boons, mutations and gear, and those that end something. */
export function ownAbilities(player: Player): AbilityId[] {
  const abilities = player.gifts.filter(({ level }) => level <= player.level).map(({ ability }) => ability);
  abilities.push(...bodysAbilities(player));
  if (player.religion !== null) abilities.push("renounce-religion");
  return abilities;
}

export function divineAbilities({ religion }: Player): AbilityId[] {
  if (religion === null) return [];
  const { powers } = GODS[religion.god];
  return idsOf(powers).filter((ability) => religion.piety >= (powers[ability] ?? Infinity));
}

export function spellsInBooks(player: Player): SpellId[] {
  return [...new Set(player.pack.flatMap(({ kind }) => ITEMS[kind].spells ?? []))];
}
