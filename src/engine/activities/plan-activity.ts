import type { ItemClass } from "../../content/items.js";
import type { ActivityCommand, StepCommand } from "../commands/command.js";
import { type Refusal, type Risk, refuse } from "../commands/refusal.js";
import type { World } from "../core/world.js";
import { isStarving } from "../food/satiation.js";
import { isThreatened } from "../monsters/threat.js";
import type { Activity } from "./activity.js";
import { explore } from "./explore.js";
import type { Watch } from "./interruption.js";
import { rest, wait } from "./rest.js";
import { fight, run, travel } from "./travel.js";

export interface ActivityPlan {
  readonly ok: true;
  readonly risks: readonly Risk[];
  readonly first: StepCommand;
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
  return {
    ok: true,
    risks: watchful && isStarving(world.player) ? [{ risk: "starving" }] : [],
    first: first.value,
    remainder,
    watch: watchful ? { autopickup, resting: command.type === "rest" } : null,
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
  }
}
