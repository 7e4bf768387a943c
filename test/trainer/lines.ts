/** Rules of thumb: ways to play a drill that need no thought. Each sees only the player's view. */
import { foodSuggestions } from "../../src/advice/food.js";
import { wagerStep } from "../../src/advice/wagers.js";
import { formatCommand } from "../../src/engine/commands/text.js";
import { startGame } from "../../src/engine/engine.js";
import type { View } from "../../src/engine/view/view.js";
import { Attempt, countStars } from "../../src/trainer/drills/attempt.js";
import { dealDrill } from "../../src/trainer/drills/drill.js";
import { playThrough } from "../../src/trainer/drills/solution.js";
import { reviewed } from "./support.js";

/** Gives a command, or nothing if it has no wish just now. */
type Habit = (view: View) => unknown;

const always = (command: string) => () => command;
const when = (holds, habit: Habit) => (view: View) => holds(view) && habit(view);
const first = (command: string) => when((view) => view.turn === 0, always(command));
const under = (satiation: number, habit: Habit) => when((view) => view.player.satiation < satiation, habit);
const threatened = (view: View) => view.monsters.some(({ threat }) => threat);
const inPeace = (habit: Habit) => when((view) => !threatened(view), habit);
const cast = (spell: string) => when(threatened, always(`cast ${spell}`));
const advice: Habit = (view) =>
  foodSuggestions(view.food()).find(({ topic }) => topic !== "hunt" && topic !== "growth")?.command;
const wayOnward: Habit = (view) =>
  ["descend", "travel down", "explore"].find((command) => view.check(command).ok);
const growing: Habit = (view) => view.offers()[0] && `grow ${view.offers()[0].boon}`;

/** Eats the largest or the smallest of the meals that pass a test. */
const eat =
  (holds, size: "largest" | "smallest" = "largest"): Habit =>
  (view) => {
    const meals = view
      .food()
      .meals.filter((meal) => meal.command.type === "eat" && meal.refusal === null && holds(meal.item));
    return meals.sort((one, other) => other.odds.gain - one.odds.gain).at(size === "largest" ? 0 : -1)
      ?.command;
  };
const lasting = (item) => item.class === "food";
const brown = (item) => item.class === "chunk" && item.meat !== "poisonous";
const rationIfStarving = inPeace(under(1020, eat(lasting)));
const buy =
  (...ids: string[]): Habit =>
  (view) => {
    const ware = view.floor.find(({ item, price }) => ids.includes(item) && price <= view.player.gold);
    return ware && { type: "buy", item: ware.id };
  };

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

const TAB_AND_O = () => [];

/** For each drill, the first habit with a command that would be accepted has its way. Then come Tab and `o`. */
export const RULES_OF_THUMB: Record<string, Record<string, () => Habit[]>> = {
  "first-butchery": { "Tab and o": TAB_AND_O, "eat the bread": () => [eat(lasting)] },
  "brown-chunk": {
    "eat every brown chunk": () => [eat(brown), rationIfStarving],
    "never gamble": () => [rationIfStarving],
  },
  "racing-the-rot": {
    "butcher them all": () => [always("butcher"), eat((item) => item.meat === "clean"), forage()],
    "butcher the first": () => [first("butcher"), eat((item) => item.meat === "clean")],
    "butcher none": () => [under(2200, eat(lasting))],
  },
  "snack-or-ration": {
    "wait, fight, then eat": () => [
      when((view) => view.monsters[0]?.distance > 1, always("wait")),
      inPeace(advice),
    ],
    "eat the smallest": () => [when((view) => view.turn === 0, eat(lasting, "smallest")), inPeace(advice)],
    "eat the ration": () => [under(1001, eat(lasting))],
  },
  crawling: {
    "take off the ring": () => [
      first("remove ring-of-regeneration"),
      first("remove ring-of-sustenance"),
      eat(lasting),
    ],
    "leave it on": () => [eat(lasting)],
  },
  "dear-rage": { "Tab and o": TAB_AND_O, "always rage": () => [when(threatened, always("ability berserk"))] },
  "casters-budget": {
    "only Magic Dart": () => [cast("magic-dart")],
    "only Lightning Bolt": () => [cast("lightning-bolt")],
    "only Fire Storm": () => [cast("fire-storm")],
  },
  "travelling-light": {
    "drop nothing": () => [rationIfStarving],
    "drop the heaviest": () => [
      when(
        (view) => view.player.burden !== "unburdened",
        ({ pack }) => ({
          type: "drop",
          item: pack.toSorted((one, other) => other.mass * other.count - one.mass * one.count)[0].id,
          count: 1,
        }),
      ),
      rationIfStarving,
    ],
  },
  "trolls-appetite": {
    "wait for hunger": () => [under(2601, advice)],
    "eat at once": () => [eat((item) => item.meat !== "poisonous"), advice],
  },
  "spriggans-supplies": {
    "buy bread": () => [buy("bread-ration"), advice],
    "buy fruit": () => [buy("choko", "lychee", "rambutan"), buy("orange", "banana", "lemon"), advice],
  },
  "ghouls-patience": {
    "eat at once": () => [eat(() => true)],
    "wait for the rot": () => [when(({ pack }) => pack.some(({ rotten }) => rotten), advice)],
  },
  "vampires-thirst": {
    "drink first": () => [always("quaff potion-of-blood")],
    "drink last": () => [when((view) => view.sheet().kills === 2, always("quaff potion-of-blood"))],
  },
  bottling: {
    "always drain": () => [always("drain"), forage()],
    "always bottle": () => [always("bottle"), forage()],
  },
  "zins-table": {
    "always pray": () => [under(1001, always("pray"))],
    "eat the ration": () => [under(1100, eat(lasting))],
  },
  "worth-the-chase": {
    "always hunt": () => [advice, always("hunt")],
    "never hunt": () => [advice, inPeace(wayOnward)],
  },
  "thrown-to-the-wolves": {
    "always throw": () => [
      when(
        (view) => view.turn === 0,
        ({ monsters: [{ dx, dy }] }) => `throw chunk at ${dx},${dy}`,
      ),
      inPeace(wayOnward),
    ],
    "keep the meat": () => [advice],
  },
  "a-fair-wager": {
    "always go in": () => [inPeace((view) => view.wagers()[0] && wagerStep(view, view.wagers()[0])), advice],
    "never go in": () => [inPeace(wayOnward)],
  },
  "the-price-of-growth": {
    "buy all that you can": () => [growing, under(4000, eat(lasting))],
    "buy nothing": TAB_AND_O,
  },
  "meat-is-money": {
    "carry it and pay": () => [
      first("pickup chunk"),
      eat(brown),
      when(({ player }) => player.boons.length === 0, growing),
    ],
    "leave it": TAB_AND_O,
  },
};

/** Deals with the same number of seeds for each of a drill's cases. */
export function dealsOf({ document }, seedsEach: number) {
  return (document.value.cases ?? [{}]).map((only, index) => {
    const file = { ...document, value: { ...document.value, cases: [only] } };
    return Array.from({ length: seedsEach }, (_, seed) => dealDrill(file, `s${index * seedsEach + seed}`));
  });
}

export function isPerfectBy(rule: () => Habit[], drill): boolean {
  const played = (engine) => {
    const habits = [...rule(), always("fight"), wayOnward, always("wait")];
    const attempt = new Attempt(drill, engine);
    playThrough(attempt, (view) => {
      for (const habit of habits) {
        const command = habit(view);
        if (command && view.check(command).ok) return command.type ? formatCommand(command) : command;
      }
    });
    return attempt;
  };
  // Recording costs more than playing, and only a line that has the other two stars needs its review.
  if (countStars(played(startGame(drill.setup)).score(0).stars) < 3) return false;
  return reviewed(drill.setup, played).review.mistakes.length === 0;
}
