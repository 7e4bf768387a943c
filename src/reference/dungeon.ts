/** The pages on where the player goes, and what lives there. */
import { idsOf } from "../content/basics.js";
import { BLOOD } from "../content/meat.js";
import { MONSTERS, MONSTER_IDS, type MonsterId } from "../content/monsters.js";
import { type BranchId, PLACES, PLACE_IDS, type PlaceId } from "../content/places.js";
import { AURA_IDS, OMENS, OMEN_IDS, type OmenId } from "../content/rooms.js";
import { POPULATION } from "../content/supply/monsters.js";
import { PER_GAME } from "../content/supply/treasure.js";
import { SIDE_PLACES } from "../content/wagers.js";
import { chunkYield, drainSize } from "../engine/food/yields.js";
import { UNTRAINED_STROKES } from "../engine/turn/footing.js";
import { describeEffects } from "../narration/describe/effects.js";
import { mostMeleeDamage } from "../narration/describe/things.js";
import { describeAura } from "../narration/describe/traits.js";
import { sentence } from "../narration/grammar.js";
import { auraLabel, nameOf, titleOf } from "../narration/names.js";
import { span } from "../narration/numbers.js";
import { type Topic, heading, prose, table } from "./page.js";

function monsterRow(id: MonsterId): (string | number)[] {
  const { glyph, hp, speed, ranged, body, intelligence } = MONSTERS[id];
  const figures = [
    `${glyph} ${nameOf(id)}`,
    hp,
    `${mostMeleeDamage(MONSTERS[id])}${ranged ? "+" : ""}`,
    speed,
  ];
  if (body === undefined) return [...figures, "-", "-", "", "no corpse"];
  const { min, max } = chunkYield(body.mass);
  const soul = intelligence === "normal" || intelligence === "high" ? intelligence : "";
  return [...figures, span([min, max]), body.blood ? drainSize(body.mass).portions : "-", soul, body.meat];
}

export const monsters: Topic = {
  about: "every monster, and what its corpse is worth",
  blocks: () => [
    prose(
      "Hit is the most that it deals in melee, with + if it also attacks from afar. A speed of 10 keeps pace with a human.",
      `Blood is in portions of ${BLOOD.portion}. Zin forbids the meat of anything whose mind is listed.`,
    ),
    table(
      ["Monster", "HP", "Hit", "Speed", "Chunks", "Blood", "Mind", "Meat"],
      MONSTER_IDS.toSorted().map(monsterRow),
    ),
  ],
  entries: () =>
    MONSTER_IDS.map((id) => {
      const { glyph, level, hp, armour, evasion, speed, genus, intelligence, holiness, body } = MONSTERS[id];
      return {
        id,
        glyph,
        level,
        hp,
        armour,
        evasion,
        speed,
        damage: mostMeleeDamage(MONSTERS[id]),
        genus,
        intelligence,
        holiness,
        habits: MONSTERS[id].habits,
        meat: body?.meat ?? null,
        mass: body?.mass ?? 0,
        blood: body?.blood ?? false,
        maxChunks: body ? chunkYield(body.mass).max : 0,
      };
    }),
};

function omenEffect(id: OmenId): string {
  return describeEffects(OMENS[id]) || "Only a fright.";
}

export const rooms: Topic = {
  about: "rooms with something in the air",
  blocks: () => [
    heading("Lasting"),
    prose("These hold while you stand in the room, and the sidebar shows them."),
    table(
      ["Room", "Shown as", "Effect"],
      AURA_IDS.map((id) => [id, auraLabel(id), describeAura(id)]),
    ),
    heading("Once only"),
    prose(
      "These happen as you first walk in, and only in a scenario or an older game. None of them can kill.",
    ),
    table(
      ["Room", "Effect"],
      OMEN_IDS.map((id) => [nameOf(id), omenEffect(id)]),
    ),
  ],
  entries: () => [
    ...AURA_IDS.map((id) => ({ id, lasting: true, about: describeAura(id) })),
    ...OMEN_IDS.map((id) => ({ id, lasting: false, about: omenEffect(id) })),
  ],
};

const BRANCHES: Readonly<Record<BranchId, string>> = {
  dungeon: "The way down. Food is scarce, and much of what lives here is not fit to eat.",
  temple: "A safe detour, with an altar to every god.",
  lair: "A detour with plenty of clean meat, all of which fights back.",
  hive: "Bees that poison, soldiers that need not, and their Queen. Cut her Comb free to win.",
  abyss: "Where the banished go. It has no food and one exit.",
  swamp: sentence(SIDE_PLACES.swamp.offers),
  laboratory: sentence(SIDE_PLACES.laboratory.offers),
  ziggurat: sentence(SIDE_PLACES["ziggurat-1"].offers),
  vaults: sentence(SIDE_PLACES.vaults.offers),
};

function levelsOf(branch: BranchId): PlaceId[] {
  return PLACE_IDS.filter((id) => PLACES[id].branch === branch);
}

function entranceOf(branch: BranchId): PlaceId | null {
  const [first] = levelsOf(branch);
  return (first && PLACES[first].above) ?? null;
}

export const branches: Topic = {
  about: "the Dungeon and its branches, deep water and the shop",
  blocks: () => [
    table(
      ["Branch", "Levels", "From", "What is there"],
      idsOf(BRANCHES).map((id) => {
        const entrance = entranceOf(id);
        return [
          titleOf(id),
          levelsOf(id).length,
          entrance === null ? "" : PLACES[entrance].label,
          BRANCHES[id],
        ];
      }),
    ),
    prose(
      `A game has ${PER_GAME.sidePlaces} of the last four. Levels stay as you left them, but meat on them goes on rotting.`,
      `Nothing breeds, so waiting never pays, and after ${POPULATION.trackerAfter} turns on a level its tracker comes.`,
    ),
    heading("Deep water"),
    prose(
      "It guards an island, and never the way down.",
      "Swim it, fly over it, freeze it, or blink or teleport across.",
      `Anyone unburdened can swim ${UNTRAINED_STROKES} squares before starting to drown, and the skilled further.`,
      "Lava can only be flown over.",
    ),
    heading("The shop"),
    prose("Gold buys food there, at famine prices, and buys nothing anywhere else."),
  ],
  entries: () =>
    idsOf(BRANCHES).map((id) => ({
      id,
      levels: levelsOf(id).length,
      from: entranceOf(id),
      about: BRANCHES[id],
    })),
};
