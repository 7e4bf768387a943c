/** A sound line of play for each drill, and the tempting wrong one. Both see only the player's view. */
import { counsel } from "../../src/advice/counsel.js";
import type { Command } from "../../src/engine/commands/command.js";
import type { View } from "../../src/engine/view/view.js";
import { Attempt, countStars } from "../../src/trainer/drills/attempt.js";
import type { DrillFile } from "../../src/trainer/drills/catalogue.js";
import { dealDrill } from "../../src/trainer/drills/drill.js";
import { reviewed } from "./support.js";

/** Gives a command, or nothing if it has no wish just now. */
type Habit = (view: View) => Command | string | null | undefined | false;

/** The first habit with a command that would not be refused has its way. */
export type Line = readonly Habit[];

const hint: Habit = (view) => counsel(view.food()).command;
const fight: Habit = (view) => view.monsters.length > 0 && "fight";
const always =
  (command: string): Habit =>
  () =>
    command;
const first =
  (command: string): Habit =>
  (view) =>
    view.turn === 0 && command;

const eatFromPack =
  (kind: string): Habit =>
  (view) => {
    const foods = view.food().meals.filter(({ item, refusal }) => item?.class === kind && refusal === null);
    return foods.sort((one, other) => other.odds.gain - one.odds.gain)[0]?.command;
  };
const when =
  (holds: (view: View) => boolean, habit: Habit): Habit =>
  (view) =>
    holds(view) && habit(view);
const under = (satiation: number, habit: Habit) => when((view) => view.player.satiation < satiation, habit);
const cast =
  (spell: string): Habit =>
  (view) =>
    view.monsters.length > 0 && `cast ${spell}`;

/** Walks to each corpse and bush that it sees, once. */
function forage(): Habit {
  const visited = new Set<number>();
  return (view) => {
    visited.add(view.player.at);
    const corpses = view.knownItems().filter(({ item }) => item.class === "corpse");
    const bushes = view.landmarks().filter(({ feature }) => feature === "herb-bush");
    const next = [...corpses, ...bushes].find(({ at }) => !visited.has(at));
    return next && { type: "travel", to: { at: { x: next.x, y: next.y } } };
  };
}

const ONWARD: Line = [fight, always("descend"), always("travel down"), always("explore"), always("wait")];

const byTheHints = () => [hint, fight, forage()];

export const LINES: Record<string, { sound: () => Line; tempting: () => Line }> = {
  "first-butchery": { sound: byTheHints, tempting: () => [eatFromPack("food")] },
  "brown-chunk": { sound: byTheHints, tempting: () => [eatFromPack("food")] },
  "racing-the-rot": { sound: byTheHints, tempting: () => [under(2200, eatFromPack("food"))] },
  "snack-or-ration": { sound: byTheHints, tempting: () => [under(1001, eatFromPack("food"))] },
  crawling: {
    sound: () => [first("remove ring-of-regeneration"), hint],
    tempting: () => [hint, always("rest")],
  },
  "dear-rage": { sound: byTheHints, tempting: () => [first("ability berserk")] },
  "casters-budget": {
    sound: () => [
      when((view) => (view.monsters[0]?.hp ?? 0) > 20, cast("lightning-bolt")),
      cast("magic-dart"),
    ],
    tempting: () => [cast("lightning-bolt"), cast("magic-dart")],
  },
  "travelling-light": { sound: byTheHints, tempting: () => [under(1100, eatFromPack("food"))] },
  "trolls-appetite": { sound: byTheHints, tempting: () => [under(2601, hint)] },
  "spriggans-supplies": { sound: byTheHints, tempting: () => [first("buy bread-ration"), ...byTheHints()] },
  "ghouls-patience": { sound: byTheHints, tempting: () => [eatFromPack("chunk")] },
  "vampires-thirst": {
    sound: () => [when((view) => view.sheet().kills === 2, always("quaff potion-of-blood"))],
    tempting: () => [always("quaff potion-of-blood")],
  },
  bottling: { sound: byTheHints, tempting: () => [always("drain"), forage()] },
  "zins-table": { sound: byTheHints, tempting: () => [eatFromPack("chunk"), hint] },
};

/** Plays one attempt as the screen would, and scores it. */
export function playLine({ document }: DrillFile, seed: string, line: Line) {
  const drill = dealDrill(document, seed);
  const { engine, review } = reviewed(drill.setup, (game) => {
    const attempt = new Attempt(drill, game);
    while (attempt.ending() === null) {
      const progress = game.begin(choose([...line, ...ONWARD], game.view()));
      // A few steps at a time, as someone who keeps an eye on the sidebar would.
      for (let step = 0; step < 10 && progress.ok && attempt.ending() === null; step++) progress.next();
    }
  });
  const score = new Attempt(drill, engine).score(review.mistakes.length);
  return { score, review, stars: countStars(score.stars) };
}

function choose(line: Line, view: View) {
  for (const habit of line) {
    const command = habit(view);
    if (command && view.check(command).ok) return command;
  }
  return "quit";
}
