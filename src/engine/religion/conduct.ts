/** Whom the gods take, what they forbid, and what it costs. */
import { type Conduct, GODS, type GodId } from "../../content/gods.js";
import { MONSTERS, type MonsterId } from "../../content/monsters.js";
import { SPECIES, type SpeciesId } from "../../content/species.js";
import type { Risk } from "../commands/refusal.js";
import type { Sin } from "../core/meal.js";
import type { Player } from "../core/state.js";
import { type World, emit } from "../core/world.js";

export function takesSpecies(god: GodId, species: SpeciesId): boolean {
  const { good, onlyGenus } = GODS[god];
  const { holiness, genus } = SPECIES[species];
  if (good && holiness !== "natural") return false;
  return onlyGenus === undefined || onlyGenus === genus;
}

export function sinOf({ religion }: Player, conduct: Conduct): Sin | null {
  const punishment = religion && GODS[religion.god].forbids[conduct];
  if (!punishment) return null;
  const piety = Math.max(...punishment.piety);
  return { god: religion.god, conduct, piety, penance: (piety * punishment.penance) / 100 };
}

/** What a god may hold against meat, gravest first. They are not added up. */
export const MEAT_CONDUCTS = ["cannibalism", "wise-meat", "souled-meat"] as const;

export function conductOfMeat(player: Player, of: MonsterId): (typeof MEAT_CONDUCTS)[number] | undefined {
  const { genus, intelligence } = MONSTERS[of];
  if (genus === SPECIES[player.species].genus) return "cannibalism";
  if (intelligence === "high") return "wise-meat";
  return intelligence === "normal" ? "souled-meat" : undefined;
}

export function sinOfMeat(player: Player, of: MonsterId): Sin | null {
  const conduct = conductOfMeat(player, of);
  return conduct === undefined ? null : sinOf(player, conduct);
}

export function sinRisks(sin: Sin | null): Risk[] {
  return sin === null ? [] : [{ risk: "sin", sin }];
}

export function commitSin(world: World, sin: Sin | null): void {
  const { religion } = world.player;
  const punishment = sin && GODS[sin.god].forbids[sin.conduct];
  if (!punishment || religion === null) return;
  const piety = world.dice.magic.pick(punishment.piety);
  const penance = (piety * punishment.penance) / 100;
  religion.piety = Math.max(0, religion.piety - piety);
  religion.penance += penance;
  emit(world, { type: "sinned", god: sin.god, conduct: sin.conduct, piety, penance });
}
