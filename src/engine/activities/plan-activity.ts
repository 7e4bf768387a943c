import type { ItemClass } from "../../content/items.js";
import type { ActivityCommand, StepCommand } from "../commands/command.js";
import type { Plan } from "../commands/plan.js";
import { type Refusal, type Risk, refuse } from "../commands/refusal.js";
import type { World } from "../core/world.js";
import { isThreatened } from "../monsters/threat.js";
import { lastingPerils } from "../turn/harm.js";
import type { Activity } from "./activity.js";
import { planProposal } from "./caution.js";
import { explore } from "./explore.js";
import type { Watch } from "./interruption.js";
import { fight, hunt } from "./pursuit.js";
import { rest, wait } from "./rest.js";
import { run, travel } from "./travel.js";

export interface ActivityPlan {
  readonly ok: true;
  readonly risks: readonly Risk[];
  readonly first: Plan;
  readonly remainder: Activity;
  /** Null for `wait N` and `fight`, which nothing interrupts. */
  readonly watch: Watch | null;
}

export function planActivity(
  world: World,
  command: ActivityCommand,
  autopickup: readonly ItemClass[],
): ActivityPlan | Refusal {
  const isWatchful = command.type !== "wait" && command.type !== "fight";
  const isInFight = isThreatened(world);
  if (isWatchful && isInFight) return refuse("enemy-in-sight");
  const remainder = start(world, command, autopickup);
  const proposed = remainder.next();
  if (proposed.done) return refuse(proposed.value.refusal);
  const first = planProposal(world, proposed.value);
  if (!first.ok) return first;

  // A fight that has begun cannot wait for what is still some way off.
  const ahead =
    command.type === "fight" && isInFight ? [] : lastingPerils(world, first.command.type === "wait");
  const risks = [
    ...first.risks,
    ...ahead.filter(({ risk }) => !first.risks.some((named) => named.risk === risk)),
  ];
  return {
    ok: true,
    risks,
    first,
    remainder,
    watch: isWatchful ? { activity: command.type, autopickup } : null,
  };
}

/** The step that an activity would begin with if it took no care: with an enemy in sight, or into a creature that bars the way. */
export function firstStepOf(
  world: World,
  command: ActivityCommand,
  autopickup: readonly ItemClass[],
): StepCommand | undefined {
  const { done, value } = start(world, command, autopickup).next();
  if (done) return undefined;
  return value.type === "strike" ? { ...value, type: "move" } : value;
}

function start(world: World, command: ActivityCommand, autopickup: readonly ItemClass[]): Activity {
  switch (command.type) {
    case "wait":
      return wait(world, command.turns);
    case "rest":
      return command.turns === undefined ? rest(world) : wait(world, command.turns);
    case "explore":
      return explore(world, autopickup);
    case "run":
      return run(world, command.direction);
    case "travel":
      return travel(world, command.to);
    case "fight":
      return fight(world);
    case "hunt":
      return hunt(world, command.target);
  }
}
