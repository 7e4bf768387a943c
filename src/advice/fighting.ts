/** What to do about the threats in sight. */

import { MONSTERS } from "../content/monsters.js";
import type { StepCommand } from "../engine/commands/command.js";

import { isAimed } from "../engine/magic/aim.js";

import type { FoodSituation } from "../engine/view/food-situation.js";
import type { MonsterView, View } from "../engine/view/view.js";
import { isAboutToFaint } from "./appetite.js";
import { lastCuts } from "./comb.js";
import { DEADLY_TOLL } from "./danger.js";
import { type Threats, baiting, fleeing, rescues } from "./escaping.js";
import { pressingHome } from "./exploring.js";
import { foodInAFight } from "./food.js";

import { allPowers } from "./powers.js";
import { isStalled } from "./route.js";
import { shooting, takingUpBlade, throwingAStone } from "./shooting.js";
import { type Suggestion, suggest } from "./suggestion.js";
import { type Power, mean, tacticsOf } from "./tactics.js";

/** From this toll, a fight is worth arrows. */
const WORTH_AN_ARROW = 0.15;
/** From this toll, the enemy is left to come all the way, except on one turn in so many. */
const WORTH_WAITING = 0.1;
const PATIENCE = 8;
/** An enemy that is this many steps further by the ground than by sight is across water or lava. */
const LONGEST_DETOUR = 4;
/** Under this share of HP, one blow may kill however well the fight is going. */
const NEAR_DEATH = 0.25;

/** It has nothing to say of an enemy that cannot be got at. */
export function* fighting(view: View, situation: FoodSituation, threats: Threats): Generator<Suggestion> {
  const [target] = threats;
  const { monster } = target;
  const powers = view.player.statuses.berserk === undefined ? allPowers(view, situation) : [];
  const tactics = tacticsOf(
    situation,
    powers.filter((power) => !isRedundant(view, power, target)),
  );
  const melee = tactics.findIndex(({ power }) => power === null);
  const toll = tactics[0]?.toll ?? 0;

  yield* lastCuts(view, situation);
  yield* rescues(view, situation, threats, powers, toll);
  yield* foodInAFight(situation);
  yield* baiting(view, situation, threats, toll);
  yield* fleeing(view, situation, threats, toll);
  for (const { power, cost } of tactics.slice(0, melee)) {
    if (power === null) continue;
    const reason = { kind: "best-tactic", power: power.id, food: mean(power.food) } as const;
    yield suggest("fight", aimed(power, target), reason, (tactics[melee]?.cost ?? cost) - cost);
  }
  if (toll >= WORTH_AN_ARROW) yield* shooting(view, target, "fight");
  yield* takingUpBlade(view);

  const isDeadly =
    toll >= DEADLY_TOLL || situation.hp < situation.maxHp * NEAR_DEATH || isAboutToFaint(situation);
  const attack = { kind: isDeadly ? "no-way-out" : "attack", monster } as const;
  if (target.distance === 1) return yield suggest("fight", { type: "fight" }, attack);

  yield* pressingHome(
    view,
    view.monsters.filter(({ distance }) => distance === 1),
  );
  const inReach = (view.stepsTo(target.at) ?? Infinity) <= target.distance + LONGEST_DETOUR;
  const isComing = target.mind === "hunting" && target.doing !== "lurking" && !MONSTERS[monster].ranged;
  if (isComing || !inReach) yield* throwingAStone(view, target);
  // Whoever steps up gives the other the first blow, and may wake more. Some never come, so the player does not wait for ever.
  const holds = target.distance === 2 || toll >= WORTH_WAITING;
  if (isComing && inReach && holds && view.turn % PATIENCE !== 0)
    yield suggest("fight", { type: "wait" }, { kind: "let-it-come", monster });
  // One that is stuck behind another creature can be stepped towards, and lost from sight, for ever.
  const isStuck = isComing && isStalled(view);
  if (inReach && !isStuck) yield suggest("fight", { type: "fight" }, attack);
}

/** A second hex on one enemy, or a second ally, adds little to the first. */
function isRedundant(view: View, { effects }: Power, target: MonsterView): boolean {
  return effects.some(({ kind }) => {
    if (kind === "afflict") return target.statuses.length > 0;
    return kind === "summon" && view.monsters.some(({ side }) => side === "ally");
  });
}

function aimed({ command, effects }: Power, { dx, dy }: MonsterView): StepCommand {
  const takesAim = command.type === "cast" || command.type === "ability" || command.type === "evoke";
  return takesAim && effects.some(isAimed) ? { ...command, target: { dx, dy } } : command;
}
