/** The drill file: a scenario, wrapped with a briefing, a goal, a par and a lesson. docs/training.md describes it. */
import * as v from "valibot";
import type { Document } from "../../base/document.js";
import { LIMITS } from "../../base/limits.js";
import {
  type Shape,
  byId,
  check,
  fields,
  flag,
  id,
  isFields,
  list,
  text,
  unquoted,
  whole,
} from "../../base/shapes.js";
import { printable } from "../../base/text.js";
import { TERRAIN, TERRAIN_IDS } from "../../content/terrain.js";
import { VERBS, parseCommand } from "../../engine/commands/text.js";
import { Dice } from "../../engine/dice.js";
import type { Setup } from "../../engine/setup/setup.js";
import { startChecked } from "../../scenario/run.js";
import { NAME, SETUP } from "../../engine/setup/setup-shape.js";
import { withCase } from "./cases.js";
import { type NeedBounds, MEASURE_IDS } from "./measures.js";
import { LONGEST_TRAIL, layTrail } from "./trail.js";
import { vary, within } from "./variation.js";

const DRILL_VERSION = 1;

const LONGEST_PARAGRAPH = 2000;
const MOST_PARAGRAPHS = 50;
const USUAL_TURNS = 1000;

const PARAGRAPH = v.pipe(text(LONGEST_PARAGRAPH), v.transform(printable));
const PARAGRAPHS = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === "string" ? [value] : value)),
  list(PARAGRAPH, MOST_PARAGRAPHS),
);

const BOUND = v.optional(whole(-LIMITS.turns, LIMITS.turns));
const BOUNDS: Shape<NeedBounds> = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof unquoted(value) === "number" ? { min: value, max: value } : value)),
  fields({ min: BOUND, max: BOUND }),
  v.check(
    ({ min = -Infinity, max = Infinity }) => min <= max,
    '"min" is above "max", so nothing could pass.',
  ),
);
const NEEDS = byId(MEASURE_IDS, "measure", () => BOUNDS);

const VERSION = v.object(
  {
    version: v.pipe(
      whole(1, Number.MAX_SAFE_INTEGER),
      v.maxValue(DRILL_VERSION, "this drill is for a later release of Starveling."),
    ),
  },
  `this is not a drill. A drill is an object that begins with "version": ${DRILL_VERSION}.`,
);

const GOAL = v.pipe(
  fields({
    text: PARAGRAPH,
    /** The needs count only once the player has gone down the stairs. */
    stairs: v.optional(flag, false),
    needs: v.optional(NEEDS, {}),
    turns: v.optional(whole(1, LIMITS.turns), USUAL_TURNS),
  }),
  v.check(
    ({ stairs, needs }) => stairs || Object.keys(needs).length > 0,
    'it must have "needs", or "stairs": true.',
  ),
);

const FIRM_IDS = TERRAIN_IDS.filter((terrain) => TERRAIN[terrain].footing === "firm");
const STEPS = whole(1, LONGEST_TRAIL);

const COMMAND = v.pipe(
  text(LONGEST_PARAGRAPH),
  v.check((command) => parseCommand(command).ok, 'it must be a command, such as "eat apple".'),
);

const DRILL = fields({
  version: v.unknown(),
  title: NAME,
  briefing: PARAGRAPHS,
  goal: GOAL,
  par: fields({ text: PARAGRAPH, needs: NEEDS }),
  lesson: PARAGRAPHS,
  /** Each is shown until it, or any after it, has been done. */
  coach: v.optional(
    list(
      fields({
        say: PARAGRAPH,
        until: v.optional(NEEDS),
        bars: v.optional(list(id(VERBS, "command"), VERBS.length), []),
      }),
      MOST_PARAGRAPHS,
    ),
    [],
  ),
  /** The first rule that holds is followed. Where none does, the solution is the hint. */
  solution: v.optional(
    list(fields({ do: COMMAND, when: v.optional(NEEDS, {}), why: PARAGRAPH }), MOST_PARAGRAPHS),
    [],
  ),
  trail: v.optional(
    fields({
      steps: STEPS,
      features: v.optional(list(fields({ feature: id(FIRM_IDS, "feature"), at: STEPS }), LIMITS.entries), []),
    }),
  ),
  scenario: v.unknown(),
});

type DrillFields = v.InferOutput<typeof DRILL>;
type TrailPlan = NonNullable<DrillFields["trail"]>;

/** A drill with every choice made. */
export interface Drill extends DrillFields {
  readonly setup: Setup;
}

/** Makes the seed's choices, and checks all but the scenario. */
export function chooseDrill(file: Document, seed: string): { drill: DrillFields; document: Document } {
  check(file, VERSION);
  const document = vary(withCase(file, seed), new Dice(`${seed}/choices`));
  return { drill: check(document, DRILL), document };
}

/** The drill as this seed has it. Throws an InputError that names the place and the cause. */
export function dealDrill(file: Document, seed: string): Drill {
  const { drill, document } = chooseDrill(file, seed);
  const { goal, trail, scenario } = drill;
  if (goal.stairs && trail !== undefined && trail.steps >= goal.turns) {
    const cause = `the stairs are ${trail.steps} steps away, so they cannot be taken in the goal's ${goal.turns} turns.`;
    throw document.errorAt(["trail", "steps"], cause);
  }
  const laid = trail === undefined ? scenario : onTrail(document, scenario, trail, new Dice(`${seed}/trail`));
  const part = within(document, ["scenario"], laid);
  const written = check(part, SETUP);
  // A drill is about one thing, so its stairs offer only the boons that it names.
  const setup = { ...(!written.dungeon && { offers: [] }), ...written, seed };
  const { feature, map } = setup;
  // Only the engine can tell whether the set-up holds together.
  startChecked(setup, part.errorAt);
  const hasStairs = setup.dungeon || feature === "stairs-down" || map?.some((row) => row.includes(">"));
  if (goal.stairs && !hasStairs) {
    throw document.errorAt(["goal", "stairs"], 'there are no stairs. Add a "trail", or a > to the map.');
  }
  return { ...drill, setup };
}

/** Gives the scenario the trail as its map, and turns each `at` that is a number of steps into a position. */
function onTrail(document: Document, scenario: unknown, { steps, features }: TrailPlan, dice: Dice): unknown {
  if (!isFields(scenario)) return scenario;
  if ("map" in scenario || "dungeon" in scenario) {
    throw document.errorAt(["trail"], 'a trail is the map, so the scenario can have no "map" or "dungeon".');
  }
  features.forEach(({ at }, index) =>
    check(within(document, ["trail", "features", index, "at"], at), whole(1, steps - 1)),
  );
  const { rows, squares } = layTrail(steps, features, dice);

  const placed = (key: "floor" | "monsters"): unknown => {
    const entries = scenario[key] ?? [];
    if (!Array.isArray(entries)) return entries;
    return entries.map((entry: unknown, index) => {
      if (!isFields(entry) || typeof unquoted(entry.at) !== "number") return entry;
      const step = check(within(document, ["scenario", key, index, "at"], entry.at), whole(0, steps));
      return { ...entry, at: squares[step] };
    });
  };
  return { ...scenario, map: rows, floor: placed("floor"), monsters: placed("monsters") };
}
