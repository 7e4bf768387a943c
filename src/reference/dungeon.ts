/** The pages on where the player goes, and what lives there. */
import type { Range } from "../content/basics.js";
import { SIDE_PLACES, SIDE_PLACE_IDS } from "../content/forks.js";
import { BLOOD } from "../content/meat.js";
import { MONSTERS, MONSTER_IDS, type MonsterId } from "../content/monsters.js";
import { type BranchId, PLACES, PLACE_IDS, type PlaceId, plainPlaceAt } from "../content/places.js";
import { AURA_IDS, OMENS, OMEN_IDS, type OmenId } from "../content/rooms.js";
import { POPULATION } from "../content/supply/monsters.js";
import { PER_GAME } from "../content/supply/treasure.js";
import { mostMeleeDamage } from "../engine/combat/odds.js";
import { chunkYield, drainSize } from "../engine/food/yields.js";
import { UNTRAINED_STROKES } from "../engine/turn/footing.js";
import { describeEffects } from "../narration/describe/effects.js";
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
    prose("These happen as you first walk in. None of them can kill."),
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

const ABOUT: Readonly<Partial<Record<BranchId, string>>> = {
  dungeon: "The plain way down. Food is scarce, and much of the meat is doubtful.",
  hive: "Bees that poison, soldiers that need not, and their Queen. Cut her Comb free to win.",
  abyss: "Where the banished go. It has no food and one exit.",
};

interface Branch {
  readonly id: BranchId;
  readonly levels: number;
  /** The level that usually leads to it. */
  readonly from: PlaceId | null;
  readonly depths: Range | null;
  readonly about: string;
}

/** The first place of a branch stands for it. */
function branchOf(place: PlaceId): Branch {
  const { branch: id, depth } = PLACES[place];
  const side = SIDE_PLACES[place];
  const levels = side ? 1 : PLACE_IDS.filter((each) => PLACES[each].branch === id).length;
  const about = side ? sentence(side.about) : (ABOUT[id] ?? "");
  if (id === "abyss") return { id, levels, from: null, depths: null, about };
  const depths = side?.depths ?? [depth, depth + levels - 1];
  return { id, levels, from: plainPlaceAt(depth - 1) ?? null, depths, about };
}

const BRANCHES = (["dungeon-1", "hive-1", "abyss", ...SIDE_PLACE_IDS] as const).map(branchOf);

export const branches: Topic = {
  about: "the Dungeon, its forks and side places, and deep water",
  blocks: () => [
    table(
      ["Branch", "Depths", "What is there"],
      BRANCHES.map(({ id, depths, about }) => [titleOf(id), depths === null ? "" : span(depths), about]),
    ),
    prose(
      `The way down forks ${PER_GAME.forks} times in a game. A side place stands in for the level of the Dungeon at its depth.`,
      "A sign tells what lies down each way, and taking one closes the other.",
    ),
    prose(
      "Levels stay as you left them, but meat on them goes on rotting.",
      `Nothing breeds, so waiting never pays, and after ${POPULATION.trackerAfter} turns on a level its tracker comes.`,
    ),
    heading("Deep water"),
    prose(
      "A river always has a bridge somewhere, but an island has none.",
      "Swim it, fly over it, freeze it, or blink or teleport across.",
      `Anyone unburdened can swim ${UNTRAINED_STROKES} squares before starting to drown, and the skilled further.`,
      "Lava can only be flown over.",
    ),
  ],
  entries: () => BRANCHES,
};
