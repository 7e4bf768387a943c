/** Making the player. */
import type { Path } from "../../base/document.js";
import { BACKGROUNDS, type BackgroundId, LEVEL_EXPERIENCE } from "../../content/backgrounds.js";
import { type Range, SKILL_IDS, STAT_IDS, idsOf } from "../../content/basics.js";
import { PIETY } from "../../content/gods.js";
import { START_SATIATION } from "../../content/hunger.js";
import { MUTATIONS } from "../../content/mutations.js";
import { POTIONS, POTION_IDS } from "../../content/potions.js";
import { SPECIES, type SpeciesId } from "../../content/species.js";
import type { Player, Religion } from "../core/state.js";
import { Dice } from "../dice.js";
import { addBoon } from "../growth/boons.js";
import type { Cell } from "../map/grid.js";
import { maxHp, maxMp, skill, stat } from "../player/figures.js";
import { forgetTraits } from "../player/traits.js";
import { takesSpecies } from "../religion/conduct.js";
import { newReligion } from "../religion/piety.js";
import { type PlayerSetup, SetupError } from "./setup.js";

export const DEFAULT_SPECIES: SpeciesId = "human";
const DEFAULT_NAME = "Starveling";

export function requireRange(path: Path, value: number, [min, max]: Range): number {
  if (value < min || value > max) throw new SetupError(path, { fault: "out-of-range", min, max });
  return value;
}

export function createPlayer(
  seed: string,
  setup: PlayerSetup,
  background: BackgroundId | null,
  at: Cell,
): Player {
  const { species: speciesId = DEFAULT_SPECIES, level = 1, satiation = START_SATIATION } = setup;
  const species = SPECIES[speciesId];
  const dice = new Dice(`${seed}/gifts`);
  const bloods =
    species.feedsOn === "blood" ? POTION_IDS.filter((id) => POTIONS[id].blood !== undefined) : [];
  const player: Player = {
    name: setup.name ?? DEFAULT_NAME,
    species: speciesId,
    background,
    at,
    level,
    experience: experienceAt(level, setup.experience),
    satiation: requireRange(["player", "satiation"], satiation, species.satiation),
    hp: 0,
    mp: 0,
    hpCarry: 0,
    mpCarry: 0,
    rot: setup.rot ?? 0,
    drained: { strength: 0, intelligence: 0, dexterity: 0, ...setup.drained },
    bonuses: {},
    mutations: { ...species.mutations },
    boons: [],
    statuses: withoutZeros({ ...setup.statuses }),
    gourmand: 0,
    strokes: 0,
    ateBadly: false,
    pack: [],
    gold: setup.gold ?? 0,
    spells: [
      ...new Set([...((background && BACKGROUNDS[background].spells) ?? []), ...(setup.spells ?? [])]),
    ],
    gifts: [
      ...species.gifts.map((gift) => ({ ability: dice.pick(gift.oneOf), level: gift.level })),
      ...(setup.abilities ?? []).map((ability) => ({ ability, level: 1 })),
    ],
    religion: startingReligion(setup, background),
    renounced: [],
    identified: [...new Set([...bloods, ...(setup.identified ?? [])])],
    letters: { items: {}, abilities: {} },
  };
  for (const boon of new Set(setup.boons)) addBoon(player, boon);
  withoutZeros(Object.assign(player.mutations, setup.mutations));
  forgetTraits(player);
  for (const id of idsOf(player.mutations)) {
    requireRange(["player", "mutations", id], player.mutations[id] ?? 0, [0, MUTATIONS[id].levels]);
  }
  return player;
}

function experienceAt(level: number, wanted: number | undefined): number {
  const [least = 0, next = Infinity] = LEVEL_EXPERIENCE.slice(level - 1);
  return wanted === undefined ? least : requireRange(["player", "experience"], wanted, [0, next - 1]);
}

function withoutZeros<Key extends string>(
  levels: Partial<Record<Key, number>>,
): Partial<Record<Key, number>> {
  for (const key of idsOf(levels)) {
    if (!levels[key]) delete levels[key];
  }
  return levels;
}

/** A background brings its god only to a species that the god would take. */
function startingReligion(setup: PlayerSetup, background: BackgroundId | null): Religion | null {
  const offered = background === null ? undefined : BACKGROUNDS[background].religion;
  const born =
    setup.kit !== false && offered && takesSpecies(offered.god, setup.species ?? DEFAULT_SPECIES)
      ? offered
      : undefined;
  const god = setup.god ?? born?.god;
  if (god === undefined) {
    const stray = (["piety", "penance"] as const).find((key) => setup[key]);
    if (stray !== undefined) throw new SetupError(["player", stray], { fault: "needs-god" });
    return null;
  }
  const piety = setup.piety ?? (god === born?.god ? born.piety : PIETY.onJoining);
  return { ...newReligion(god, piety), penance: setup.penance ?? 0, tithe: setup.tithe ?? 0 };
}

/** Brings the figures to what the set-up asks for. It runs last, since gear and statuses count towards them. */
export function setFigures(player: Player, setup: PlayerSetup): void {
  const adjust = (id: keyof Player["bonuses"], wanted: number | undefined, present: number): void => {
    if (wanted !== undefined && wanted !== present) player.bonuses[id] = wanted - present;
  };
  for (const id of STAT_IDS) adjust(id, setup[id], stat(player, id));
  for (const id of SKILL_IDS) adjust(id, setup.skills?.[id], skill(player, id));
  // HP or MP given without a maximum raises the maximum to hold it.
  adjust("hp", setup.maxHp ?? Math.max(setup.hp ?? 0, maxHp(player)), maxHp(player));
  adjust("mp", setup.maxMp ?? Math.max(setup.mp ?? 0, maxMp(player)), maxMp(player));
  player.hp = requireRange(["player", "hp"], setup.hp ?? maxHp(player), [1, maxHp(player)]);
  player.mp = requireRange(["player", "mp"], setup.mp ?? maxMp(player), [0, maxMp(player)]);
}
