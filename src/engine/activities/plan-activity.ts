import type { ItemClass } from "../../content/items.js";
import { planStep } from "../actions/plan-step.js";
import type { ActivityCommand } from "../commands/command.js";
import type { Planned } from "../commands/plan.js";
import { type Refusal, type Risk, refuse } from "../commands/refusal.js";
import type { World } from "../core/world.js";
import { isThreatened } from "../monsters/threat.js";
import { lastingPerils } from "../turn/harm.js";
import type { Activity } from "./activity.js";
import { explore } from "./explore.js";
import type { Watch } from "./interruption.js";
import { fight, hunt } from "./pursuit.js";
import { rest, wait } from "./rest.js";
import { run, travel } from "./travel.js";

export interface ActivityPlan {
  readonly ok: true;
  readonly risks: readonly Risk[];
  readonly first: Planned;
  readonly remainder: Activity;
  /** Null for `wait N` and `fight`, which nothing interrupts. */
  readonly watch: Watch | null;
}

export function planActivity(
  world: World,
  command: ActivityCommand,
  autopickup: readonly ItemClass[],
): ActivityPlan | Refusal {
  const watchful = command.type !== "wait" && command.type !== "fight";
  if (watchful && isThreatened(world)) return refuse("enemy-in-sight");
  const remainder = start(world, command, autopickup);
  const first = remainder.next();
  if (first.done) return refuse(first.value.refusal);
  const step = planStep(world, first.value);
  const ahead = command.type === "fight" ? [] : lastingPerils(world, first.value.type === "wait");
  const risks = [...(step.ok ? step.risks : []), ...ahead];
  return {
    ok: true,
    risks: risks.filter(({ risk }, index) => risks.findIndex((other) => other.risk === risk) === index),
    first: step,
    remainder,
    watch: watchful ? { activity: command.type, autopickup } : null,
  };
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
